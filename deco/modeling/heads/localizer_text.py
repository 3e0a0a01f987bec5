"""The base of heads for a localizer that classifies by text itself, as OWL-ViT does."""

from typing import Self

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from deco.modeling.heads.head import Head
from deco.modeling.localizers.owl_vit import text_logits
from deco.modeling.structures import Proposals
from deco.modeling.vocabulary import Vocabulary

_RIDGE = 0.01


class LocalizerTextHead(Head):
    """Gives the localizer's own classifier its text embeddings.

    The localizer's text encoder knows only short English texts. In its place, kernel ridge regression carries the
    model's text embeddings into the localizer's space, so any name that the model's text encoder understands works.

    Args:
        num_names: M, the number of names that the regression is fitted to.
        text_dim, localizer_dim: d and e, the lengths of the model's and of the localizer's text embeddings.
    """

    def __init__(self, num_names: int, text_dim: int, localizer_dim: int) -> None:
        super().__init__()
        self.keys: Tensor = nn.Buffer(torch.zeros(num_names, text_dim))
        self.values: Tensor = nn.Buffer(torch.zeros(num_names, localizer_dim))
        self.mean: Tensor = nn.Buffer(torch.zeros(localizer_dim))

    def fit(self, texts: Tensor, localizer_texts: Tensor) -> Self:
        """Fit the regression to the (M, d) and (M, e) unit embeddings that the two text encoders give M names."""
        # Bundled files hold the keys in half precision, and the values amplify any change to them.
        self.keys, self.mean = texts.half().float(), localizer_texts.mean(dim=0)
        gram = self._kernel(self.keys).double() + _RIDGE * torch.eye(len(texts), device=texts.device)
        self.values = torch.linalg.solve(gram, (localizer_texts - self.mean).double()).float().contiguous()
        return self

    def _kernel(self, texts: Tensor) -> Tensor:
        return (texts @ self.keys.T - 1).exp()

    def encode(self, texts: Tensor) -> Tensor:
        """Carry (T, d) text embeddings into the localizer's space, as (T, e) unit vectors."""
        return F.normalize(self._kernel(texts) @ self.values + self.mean, dim=1)

    def prior(self, proposals: Proposals, vocabulary: Vocabulary) -> Tensor:
        """Return the localizer's own (B, N, T) logits."""
        assert proposals.class_embeddings is not None
        texts = vocabulary.encoded[self] if self in vocabulary.encoded else self.encode(vocabulary.texts)
        return text_logits(proposals.class_embeddings, texts)
