"""The Dynamic Hierarchical Concept Pool (DHCP) inside the model, and its online update (Eq. 8-10 and 16)."""

from collections.abc import Mapping
from typing import Any, Literal

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from deco.utils.distributed import sum_over_ranks


class ConceptPool(nn.Module):
    """M paired prototypes in CLIP's space, coarse ones first. The state that is loaded sets M.

    Buffers:
        visual: (M, d) the paper's A, transposed: image centroids, which follow the training data.
        textual: (M, d) the paper's P: text centroids, which stay fixed.
        parents: (M,) the coarse prototype above each fine one, and -1 for coarse ones.
        centre: (d,) the mean image embedding, which all prototypes share and which says nothing about a concept.

    Args:
        momentum, temperature, min_similarity: the paper's γ, τ and δ.
        neighbours: how many prototypes of each level one embedding moves.
        rule: "printed" is Eq. 9-10 to the letter, which collapses the pool; it is there for ablation.
    """

    def __init__(
        self,
        dim: int,
        momentum: float = 0.99,
        temperature: float = 0.07,
        min_similarity: float = 0.25,
        neighbours: int = 3,
        rule: Literal["local", "printed"] = "local",
    ) -> None:
        super().__init__()
        if rule not in ("local", "printed"):
            raise ValueError(f"The pool's rule is 'local' or 'printed', not {rule!r}.")
        self.momentum, self.temperature, self.min_similarity = momentum, temperature, min_similarity
        self.neighbours, self.rule = neighbours, rule
        self.visual: Tensor = nn.Buffer(torch.zeros(0, dim))
        self.textual: Tensor = nn.Buffer(torch.zeros(0, dim))
        self.parents: Tensor = nn.Buffer(torch.zeros(0, dtype=torch.long))
        self.centre: Tensor = nn.Buffer(torch.zeros(dim))

    def __len__(self) -> int:
        return len(self.visual)

    def _load_from_state_dict(self, state_dict: Mapping[str, Tensor], prefix: str, *args: Any, **kwargs: Any) -> None:
        # Clustering decides M, so no config can know it.
        size = len(state_dict.get(prefix + "visual", self.visual))
        for name in ("visual", "textual", "parents") if size != len(self) else ():
            buffer = getattr(self, name)
            setattr(self, name, buffer.new_zeros(size, *buffer.shape[1:]))
        super()._load_from_state_dict(state_dict, prefix, *args, **kwargs)

    def aligned(self, embeddings: Tensor) -> Tensor:
        """Return (K,) which of (K, d) unit image embeddings pass the δ filter (Eq. 5) with their nearest row of P."""
        return (embeddings @ self.textual.T).amax(dim=1) > self.min_similarity

    def assign(self, embeddings: Tensor) -> Tensor:
        """Return the (K, M) assignment D (Eq. 9). Under the local rule, a row sums to one within each level."""
        if self.rule == "printed":
            return (cosine(embeddings, self.visual) / self.temperature).softmax(dim=1)
        logits = cosine(embeddings - self.centre, self.visual - self.centre) / self.temperature
        assignment = torch.zeros_like(logits)
        for level in (self.parents < 0, self.parents >= 0):
            (members,) = level.nonzero(as_tuple=True)
            nearest = logits[:, members].topk(min(self.neighbours, len(members)), dim=1)
            assignment.scatter_(1, members[nearest.indices], nearest.values.softmax(dim=1))
        return assignment

    @torch.no_grad()
    def update(self, embeddings: Tensor) -> None:
        """Move A towards (K, d) unit image embeddings (Eq. 10). Every rank must call it, even with K = 0."""
        assignment = self.assign(embeddings)
        sums = sum_over_ranks(assignment.T @ embeddings)
        if self.rule == "printed":
            self.visual.lerp_(F.layer_norm(sums, sums.shape[1:]), 1 - self.momentum)
            return
        mass = sum_over_ranks(assignment.sum(dim=0))[:, None]
        step = (sums - mass * self.visual) / mass.clamp(min=1)
        self.visual.copy_(F.normalize(self.visual + (1 - self.momentum) * step, dim=1))

    def mean_cosine(self) -> Tensor:
        """Return the mean cosine between different rows of A. It nears 1 as the pool collapses."""
        size = len(self)
        return (F.normalize(self.visual, dim=1).sum(dim=0).square().sum() - size) / max(size * (size - 1), 1)


def cosine(left: Tensor, right: Tensor) -> Tensor:
    """Return the (..., M) cosines between (..., d) and (M, d) vectors."""
    return F.normalize(left, dim=-1) @ F.normalize(right, dim=-1).T
