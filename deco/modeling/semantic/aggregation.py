"""Hi-Know DPA, which turns a detector's query into a point in CLIP's space (Eq. 13-15)."""

import math

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from deco.modeling.semantic.pool import cosine


def feed_forward(in_dim: int, hidden_dim: int, out_dim: int, dropout: float, start_at_zero: bool) -> nn.Sequential:
    last = nn.Linear(hidden_dim, out_dim)
    if start_at_zero:
        nn.init.zeros_(last.weight)
        nn.init.zeros_(last.bias)
    return nn.Sequential(nn.Linear(in_dim, hidden_dim), nn.GELU(), nn.Dropout(dropout), last)


class HiKnowAggregation(nn.Module):
    """Projects queries, assigns them softly to the prototypes, and adds the prototypes' weighted sum.

    With `use_regions`, everything learned starts at zero, so that the first output is the region feature itself:
    it already classifies things that the localizer has no labels for, and training should only correct it.
    `use_prototypes=False` leaves their sum out of Eq. 15, for ablation. `query_noise` is added to the normalised
    queries in training, so that a class with a dozen boxes is not overfitted.
    """

    def __init__(
        self,
        query_dim: int,
        dim: int,
        use_regions: bool,
        hidden_dim: int = 1024,
        dropout: float = 0.1,
        temperature: float = 0.02,
        use_prototypes: bool = True,
        query_noise: float = 0.0,
    ) -> None:
        super().__init__()
        self.use_regions, self.query_noise = use_regions, query_noise
        self.query_norm = nn.LayerNorm(query_dim)
        self.projection = feed_forward(query_dim + dim * use_regions, hidden_dim, dim, dropout, use_regions)
        self.refinement = feed_forward(dim, hidden_dim, dim, dropout, start_at_zero=True)
        self.log_temperature = nn.Parameter(torch.tensor(math.log(temperature)))
        gate = torch.tensor(float(use_prototypes and not use_regions))
        self.gate = nn.Parameter(gate, requires_grad=use_prototypes and use_regions)
        # Layers expect entries of about 1, and a unit vector's are about 1 / sqrt(d).
        self.unit_scale = math.sqrt(dim)

    def project(self, queries: Tensor, regions: Tensor | None) -> Tensor:
        """Apply h_θ (Eq. 13) to (..., C) queries and (..., d) region features, and return (..., d) unit vectors."""
        queries = self.query_norm(queries)
        if self.training and self.query_noise:
            queries = queries + self.query_noise * torch.randn_like(queries)
        if regions is None or not self.use_regions:
            return F.normalize(self.projection(queries), dim=-1)
        regions = regions * self.unit_scale
        return F.normalize(regions + self.projection(torch.cat([queries, regions], dim=-1)), dim=-1)

    def forward(self, queries: Tensor, regions: Tensor | None, prototypes: Tensor) -> tuple[Tensor, Tensor]:
        """Return the (..., d) unit vectors r (Eq. 15) and (..., M) log w (Eq. 14), given the (M, d) prototypes A."""
        projected = self.project(queries, regions)
        log_weights = (cosine(projected, prototypes) / self.log_temperature.exp()).log_softmax(dim=-1)
        residual = projected + self.refinement(projected * self.unit_scale) / self.unit_scale
        return F.normalize(self.gate * (log_weights.exp() @ prototypes) + residual, dim=-1), log_weights
