"""The head for a localizer that classifies by text itself, as OWL-ViT does."""

from collections.abc import Sequence
from typing import Self

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from deco.modeling.features import ImageFeatures
from deco.modeling.heads.exemplar import with_exemplars
from deco.modeling.heads.head import Head, ScoredBoxes
from deco.modeling.heads.proposal import REGION_CALIBRATION
from deco.modeling.localizers.owl_vit import text_logits
from deco.modeling.scoring import ScoringConfig
from deco.modeling.semantic.stream import SemanticStream
from deco.modeling.vocabulary import Vocabulary

_RIDGE = 0.01


class EnsembleHead(Head):
    """Scores each query by a geometric ensemble of its objectness, the localizer's classifier and its region feature.

    The localizer's own text encoder knows only short English texts. In its place, kernel ridge regression carries the
    model's text embeddings into the localizer's space, so any name that the model's text encoder understands works.

    Args:
        num_names: M, the number of names that the regression is fitted to.
        text_dim, localizer_dim: d and e, the lengths of the model's and of the localizer's text embeddings.
        exponents: those of the three probabilities, in the order above. Their sum is set for the threshold of 0.3.
        calibration: the slope and the offset of the region feature's logits.
    """

    def __init__(
        self,
        num_names: int,
        text_dim: int,
        localizer_dim: int,
        exponents: Sequence[float] = (0.27, 0.27, 0.375),
        calibration: Sequence[float] = REGION_CALIBRATION,
    ) -> None:
        super().__init__()
        self.exponents, self.calibration = exponents, calibration
        self.keys: Tensor = nn.Buffer(torch.zeros(num_names, text_dim))
        self.values: Tensor = nn.Buffer(torch.zeros(num_names, localizer_dim))
        self.mean: Tensor = nn.Buffer(torch.zeros(localizer_dim))

    def fit(self, texts: Tensor, localizer_texts: Tensor) -> Self:
        """Fit the regression to the (M, d) and (M, e) unit embeddings that the two text encoders give M names."""
        self.keys, self.mean = texts, localizer_texts.mean(dim=0)
        gram = self._kernel(texts).double() + _RIDGE * torch.eye(len(texts))
        self.values = torch.linalg.solve(gram, (localizer_texts - self.mean).double()).float().contiguous()
        return self

    def _kernel(self, texts: Tensor) -> Tensor:
        return (texts @ self.keys.T - 1).exp()

    def encode(self, texts: Tensor) -> Tensor:
        """Carry (T, d) text embeddings into the localizer's space, as (T, e) unit vectors."""
        return F.normalize(self._kernel(texts) @ self.values + self.mean, dim=1)

    def forward(
        self, features: ImageFeatures, vocabulary: Vocabulary, semantic: SemanticStream, config: ScoringConfig
    ) -> ScoredBoxes:
        found, (slope, offset) = features.proposals, self.calibration
        assert found.class_embeddings is not None
        assert found.regions is not None
        texts = vocabulary.encoded[self] if self in vocabulary.encoded else self.encode(vocabulary.texts)
        boxes, objectness = found.boxes[0], found.objectness[0]
        by_localizer = text_logits(found.class_embeddings[0], texts)
        by_region = slope * semantic.region_logits(found.regions[0], vocabulary.texts) + offset
        terms = zip(self.exponents, (objectness[:, None], by_localizer, by_region), strict=True)
        first, second, third = (exponent * F.softplus(-logits) for exponent, logits in terms)
        scores = vocabulary.by_class(-(first + second + third)).exp()
        return ScoredBoxes(boxes, with_exemplars(scores, features, boxes, objectness, by_region, vocabulary, config))
