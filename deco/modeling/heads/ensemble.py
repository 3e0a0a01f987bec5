"""The head that joins OWL-ViT's classifier, the region feature and the semantic stream."""

from collections.abc import Sequence

from torch import Tensor
from torchvision.ops import box_area

from deco.modeling.features import ImageFeatures
from deco.modeling.heads.exemplar import ExemplarClassifier
from deco.modeling.heads.head import ScoredBoxes
from deco.modeling.heads.localizer_text import LocalizerTextHead
from deco.modeling.heads.proposal import REGION_CALIBRATION
from deco.modeling.ops.overlap import intersections
from deco.modeling.ops.precision import log_sigmoid
from deco.modeling.scoring import ScoringConfig
from deco.modeling.semantic.stream import SemanticStream
from deco.modeling.structures import to_corners
from deco.modeling.vocabulary import Vocabulary

_TINY = 1e-20
_PADDING_LOGIT = -200.0


class EnsembleHead(LocalizerTextHead):
    """Scores each query by the localizer's classifier and its region feature, relative to the rest of its image.

    The localizer is far less sure of everything in an unfamiliar image, and of an unfamiliar name, though it still
    ranks their boxes well. Subtracting the image's and the name's best values lets one threshold serve all.

    Args:
        labelled: the classes that the semantic stream had labels for, as `readable` spells them.
        localizer_weight, region_weight: those of the localizer's log-probability and of the region feature's logit.
        image_weight: that of the image's best objectness, as a log-probability, which is subtracted.
        min_objectness: the least value that is taken for it, so that an empty image's noise is not raised.
        nesting_weight, area_weight: those of the penalties for nested boxes and for boxes that fill the image.
        offset: it is added to each logit, so that 0.3 is a good threshold.
        stream_weight: the share of the semantic stream in the logits of the `labelled` classes.
        exemplar_calibration: for classes with examples, the slope and the offset of the examples' evidence.
        name_share: the most that the name of such a class counts.
        calibration: the slope and the offset that turn the region feature's logits into probabilities.
    """

    def __init__(
        self,
        num_names: int,
        text_dim: int,
        localizer_dim: int,
        labelled: Sequence[str] = (),
        localizer_weight: float = 1.8,
        region_weight: float = 0.3,
        image_weight: float = 0.8,
        min_objectness: float = -3.0,
        nesting_weight: float = 1.3,
        area_weight: float = 1.0,
        offset: float = 2.6,
        stream_weight: float = 0.4,
        exemplar_calibration: Sequence[float] = (0.7, 2.5),
        name_share: float = 0.65,
        calibration: Sequence[float] = REGION_CALIBRATION,
    ) -> None:
        super().__init__(num_names, text_dim, localizer_dim)
        self.labelled, self.stream_weight = list(labelled), stream_weight
        self.localizer_weight, self.region_weight = localizer_weight, region_weight
        self.image_weight, self.min_objectness = image_weight, min_objectness
        self.nesting_weight, self.area_weight = nesting_weight, area_weight
        self.offset, self.calibration = offset, calibration
        self.exemplar_calibration, self.name_share = exemplar_calibration, name_share

    def forward(
        self, features: ImageFeatures, vocabulary: Vocabulary, semantic: SemanticStream, config: ScoringConfig
    ) -> ScoredBoxes:
        found = features.proposals
        assert found.regions is not None
        boxes, objectness, prior = found.boxes[0], log_sigmoid(found.objectness[0]), self.prior(found, vocabulary)[0]
        by_region = semantic.region_logits(found.regions[0], vocabulary.texts)
        # The empty boxes that pad the queries have the region feature of the image's corner, which must not count.
        by_region = by_region.where(boxes[:, 2:3] > 0, _PADDING_LOGIT)
        logits = vocabulary.by_class(self._by_name(prior, by_region))
        stream_weights = self.stream_weight * vocabulary.is_labelled
        if len(columns := vocabulary.exemplar_columns):
            exemplars, (slope, offset) = ExemplarClassifier.unflatten(vocabulary.exemplars), self.exemplar_calibration
            by_example = slope * (exemplars.logits(features.roi_features(boxes, config)) + objectness[:, None]) + offset
            shares = self.name_share * exemplars.name_weight
            logits = logits.scatter(1, columns.expand_as(by_example), by_example.lerp(logits[:, columns], shares))
            stream_weights = stream_weights.scatter(0, columns, stream_weights[columns] * shares)
        corners = to_corners(boxes).clamp(0, 1)
        logits = logits - self.area_weight * box_area(corners)[:, None].square()
        logits = logits - self.nesting_weight * nesting(corners, logits)
        logits = logits - self.image_weight * objectness.amax(dim=0).clamp(min=self.min_objectness)
        if self.labelled:
            by_stream = prior + semantic(found, vocabulary.texts, vocabulary.classifier)[0]
            logits = logits.lerp(vocabulary.by_class(by_stream), stream_weights)
        return ScoredBoxes(boxes, logits.sigmoid())

    def _by_name(self, by_localizer: Tensor, by_region: Tensor) -> Tensor:
        """Join the (N, T) logits of the localizer and of the region features."""
        by_localizer, (slope, offset) = log_sigmoid(by_localizer), self.calibration
        # The region features judge better than the localizer whether the class is anywhere in the image.
        is_present = log_sigmoid(slope * by_region.amax(dim=0) + offset) - by_localizer.amax(dim=0)
        return self.localizer_weight * by_localizer + self.region_weight * by_region + (is_present + self.offset)


def nesting(corners: Tensor, logits: Tensor) -> Tensor:
    """Return (N, K) from 0 to 2 how far the boxes around each of (N, 4) corners, and those inside it, outweigh it.

    NMS leaves a box on a part of an object, and one on a group of them, as neither overlaps an object by much.
    """
    inside = intersections(corners) / box_area(corners)[:, None].clamp(min=_TINY)
    lies_in = (inside - inside.T).relu().square()
    # The exporter would drop the addition of so small a number, and an empty box would then get 0 / 0.
    weights = (logits - logits.amax(dim=0)).exp().clamp(min=_TINY)
    wholes, parts = lies_in @ weights, lies_in.T @ weights
    return wholes / (wholes + weights) + parts / (parts + weights)
