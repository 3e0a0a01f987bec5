"""The head that one tuning run adds to a model. The rest of the model stays as it was, so nothing is forgotten."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from deco.modeling.features import ImageFeatures
from deco.modeling.heads.dense import DenseHead
from deco.modeling.heads.head import Head, ScoredBoxes
from deco.modeling.scoring import ScoringConfig
from deco.modeling.semantic.stream import SemanticStream
from deco.modeling.vocabulary import Vocabulary


class LinearProbe(nn.Module):
    """Classifies RoI features, whose first `region_dim` numbers are the region feature.

    Buffers:
        centres: (K, region_dim) each class's mean region feature, of unit length.
        min_similarity: a box with this cosine to the nearest centre passes the out-of-distribution gate in full.
    """

    def __init__(self, roi_dim: int, region_dim: int, num_classes: int) -> None:
        super().__init__()
        self.linear = nn.Linear(roi_dim, num_classes)
        self.centres: Tensor = nn.Buffer(torch.zeros(num_classes, region_dim))
        self.min_similarity: Tensor = nn.Buffer(torch.tensor(0.0))

    def forward(self, roi_features: Tensor) -> Tensor:
        """Return (N, K) class logits for (N, D) RoI features."""
        return self.linear(roi_features)

    def similarity(self, roi_features: Tensor) -> Tensor:
        """Return the (N,) cosines of (N, D) RoI features to their nearest centres."""
        return (roi_features[:, : self.centres.shape[1]] @ self.centres.T).amax(dim=1)


class FineTunedHead(Head):
    """Its dense head finds the boxes of a few classes, and that head and a linear probe together classify them.

    Args:
        classes: the names that it scores, as `readable` spells them.

    Buffers:
        head_weight, base_weight: (K,) factors on its own scores, and on those that earlier heads give its classes.
    """

    def __init__(
        self,
        classes: Sequence[str],
        channels: Sequence[int],
        strides: Sequence[int],
        width: int,
        roi_dim: int,
        region_dim: int,
    ) -> None:
        super().__init__()
        self.classes = tuple(classes)
        self.dense = DenseHead(channels, strides, len(classes), width)
        self.probe = LinearProbe(roi_dim, region_dim, len(classes))
        self.base_weight: Tensor = nn.Buffer(torch.ones(len(classes)))
        self.head_weight: Tensor = nn.Buffer(torch.ones(len(classes)))

    def forward(
        self, features: ImageFeatures, vocabulary: Vocabulary, semantic: SemanticStream, config: ScoringConfig
    ) -> ScoredBoxes:
        boxes, objectness, logits = self.dense.best_boxes(
            features, config.tuned_cells, config.tuned_nms_iou, config.tuned_boxes, config
        )
        roi_features, objectness = features.probe_features(boxes, config), objectness.sigmoid()
        probabilities = (config.tuned_dense_weight * logits + self.probe(roi_features)).softmax(dim=1)
        # The out-of-distribution gate: a head that was trained on an aquarium would take people for penguins.
        margin = self.probe.similarity(roi_features) - self.probe.min_similarity
        gate = (1 + margin / config.tuned_gate_width).clamp(0, 1)
        confidence = objectness * (objectness >= config.tuned_min_objectness) * gate
        covers = vocabulary.covers[self.classes]
        base_weight = (covers * self.base_weight).amax(dim=1) + (1 - covers.amax(dim=1))
        return ScoredBoxes(boxes, (confidence[:, None] * probabilities * self.head_weight) @ covers.T, base_weight)
