"""The interface of a head. A new head is a subclass in this folder, and an entry in a config's `model.heads`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from torch import Tensor, nn

from deco.modeling.features import ImageFeatures
from deco.modeling.scoring import ScoringConfig
from deco.modeling.semantic.stream import SemanticStream
from deco.modeling.structures import Proposals
from deco.modeling.vocabulary import Vocabulary


class ScoredBoxes(NamedTuple):
    """One head's result for one image. `base_weight` scales the scores of the heads before it."""

    boxes: Tensor  # (N, 4) relative centre form
    scores: Tensor  # (N, K)
    base_weight: Tensor | float = 1.0  # (K,)
    objectness: Tensor | None = None  # (N,) logits, for pseudo-labelling


class Head(nn.Module, ABC):
    """Turns image features and a vocabulary into scored boxes. A class's scores must not depend on the other classes.

    Attributes:
        classes: the only names that it scores, or none if it scores any. It is skipped if the vocabulary lacks all.
        labelled: the names that `Vocabulary.is_labelled` should mark.
    """

    classes: tuple[str, ...] = ()
    labelled: Sequence[str] = ()

    def __init__(self) -> None:
        # A model file records a head's signature, which must not be the `*args, **kwargs` of `nn.Module`.
        super().__init__()

    def encode(self, texts: Tensor) -> Tensor | None:
        """Return what the head computes from (T, d) text embeddings alone, which `Vocabulary.encoded` then keeps."""
        return None

    def prior(self, proposals: Proposals, vocabulary: Vocabulary) -> Tensor | float:
        """Return (B, N, T) logits that the head adds to the semantic stream's, so that training corrects them."""
        return 0.0

    @abstractmethod
    def forward(
        self, features: ImageFeatures, vocabulary: Vocabulary, semantic: SemanticStream, config: ScoringConfig
    ) -> ScoredBoxes:
        """Score one image. No shape may depend on its content, so that the head compiles and exports."""
