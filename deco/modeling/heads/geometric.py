"""An untrained formula: the head of the models that release 0.6 saved with an OWL-ViT, and the ablations' baseline."""

from collections.abc import Sequence

from deco.modeling.features import ImageFeatures
from deco.modeling.heads.exemplar import with_exemplars
from deco.modeling.heads.head import ScoredBoxes
from deco.modeling.heads.localizer_text import LocalizerTextHead
from deco.modeling.ops.precision import log_sigmoid
from deco.modeling.scoring import ScoringConfig
from deco.modeling.semantic.stream import SemanticStream
from deco.modeling.vocabulary import Vocabulary


class GeometricHead(LocalizerTextHead):
    """Scores each query by a geometric ensemble of its objectness, the localizer's classifier and its region feature.

    Args:
        exponents: those of the three probabilities, in that order.
        calibration: the slope and the offset of the region feature's logits.
    """

    def __init__(
        self,
        num_names: int,
        text_dim: int,
        localizer_dim: int,
        exponents: Sequence[float],
        calibration: Sequence[float],
    ) -> None:
        super().__init__(num_names, text_dim, localizer_dim)
        self.exponents, self.calibration = exponents, calibration

    def forward(
        self, features: ImageFeatures, vocabulary: Vocabulary, semantic: SemanticStream, config: ScoringConfig
    ) -> ScoredBoxes:
        found, (slope, offset) = features.proposals, self.calibration
        assert found.regions is not None
        boxes, objectness = found.boxes[0], found.objectness[0]
        by_region = slope * semantic.region_logits(found.regions[0], vocabulary.texts) + offset
        terms = zip(self.exponents, (objectness[:, None], self.prior(found, vocabulary)[0], by_region), strict=True)
        first, second, third = (exponent * log_sigmoid(logits) for exponent, logits in terms)
        scores = vocabulary.by_class(first + second + third).exp()
        return ScoredBoxes(boxes, with_exemplars(scores, features, boxes, objectness, by_region, vocabulary, config))
