"""What a specialist makes of a box's description."""

import torch
from torch import Tensor, nn

# Over this much cosine, a box goes from familiar to foreign.
_FADE = 0.08


class Namer(nn.Module):
    """Args:
        region_dim: how many of a description's first numbers are CLIP's region feature; 0 if there is none.

    Buffers:
        centres: (K, region_dim) each class's mean region feature, of unit length.
        familiar: the cosine to the nearest centre from which a box counts in full.
    """

    centres: Tensor
    familiar: Tensor

    def __init__(self, description_dim: int, region_dim: int, num_classes: int) -> None:
        super().__init__()
        self.linear = nn.Linear(description_dim, num_classes)
        self.register_buffer("centres", torch.zeros(num_classes, region_dim))
        self.register_buffer("familiar", torch.tensor(0.0))

    def forward(self, descriptions: Tensor) -> Tensor:
        """(N, D) -> (N, K) logits of which class each box is, if it is of any."""
        return self.linear(descriptions)

    def nearness(self, descriptions: Tensor) -> Tensor:
        """(N, D) -> (N,) the cosine to the nearest centre."""
        return (descriptions[:, : self.centres.shape[1]] @ self.centres.T).amax(dim=1)

    def familiarity(self, descriptions: Tensor) -> Tensor:
        """(N, D) -> (N,) from 0 to 1. A finder that has seen only an aquarium would take people for penguins."""
        return (1 + (self.nearness(descriptions) - self.familiar) / _FADE).clamp(0, 1)
