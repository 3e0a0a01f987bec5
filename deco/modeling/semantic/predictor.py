"""The predictor g_φ, which scores enhanced queries against class embeddings (Eq. 19-20)."""

import math

import torch
import torch.nn.functional as F
from torch import Tensor, nn


class PrototypeAttention(nn.Module):
    """Cross-attention from the classes to the prototypes, and never to each other. It starts as the identity."""

    def __init__(self, dim: int, attention_dim: int, num_heads: int) -> None:
        super().__init__()
        self.num_heads = num_heads
        self.query = nn.Linear(dim, attention_dim)
        self.key = nn.Linear(dim, attention_dim, bias=False)
        self.value = nn.Linear(dim, attention_dim, bias=False)
        self.output = nn.Linear(attention_dim, dim, bias=False)
        nn.init.zeros_(self.output.weight)

    def forward(self, classes: Tensor, keys: Tensor, values: Tensor) -> Tensor:
        """Return (K, d) classes after they have attended to (M, d) keys and values."""
        heads = [
            layer(rows).unflatten(1, (self.num_heads, -1)).transpose(0, 1)[None]
            for layer, rows in ((self.query, classes), (self.key, keys), (self.value, values))
        ]
        return classes + self.output(F.scaled_dot_product_attention(*heads)[0].transpose(0, 1).flatten(1))


class SemanticPredictor(nn.Module):
    """Scores queries against any list of classes, normalised by the pool and not by that list."""

    def __init__(
        self,
        dim: int,
        num_layers: int = 2,
        attention_dim: int = 128,
        num_heads: int = 4,
        scale: float = 100.0,
        bias: float = 3.0,
    ) -> None:
        super().__init__()
        self.layers = nn.ModuleList(PrototypeAttention(dim, attention_dim, num_heads) for _ in range(num_layers))
        self.log_scale = nn.Parameter(torch.tensor(math.log(scale)))
        self.bias = nn.Parameter(torch.tensor(bias))
        self.unit_scale = math.sqrt(dim)

    def classifier(self, classes: Tensor, textual: Tensor, visual: Tensor) -> Tensor:
        """Return (K, d) unit vectors for (K, d) text embeddings, with the rows of P as keys and of A as values."""
        classes, keys, values = (rows * self.unit_scale for rows in (classes, textual, visual - visual.mean(dim=0)))
        for layer in self.layers:
            classes = layer(classes, keys, values)
        return F.normalize(classes, dim=-1)

    def similarities(self, embeddings: Tensor, vectors: Tensor) -> Tensor:
        """Return the (..., K) scaled cosines between (..., d) and (K, d) unit vectors."""
        return (self.log_scale.exp() * embeddings) @ vectors.T

    def forward(self, to_classes: Tensor, to_pool: Tensor) -> Tensor:
        """Return (..., K) logits from the similarities to K classes and to the M rows of P."""
        return to_classes + (self.bias - to_pool.logsumexp(dim=-1, keepdim=True))
