"""Fitting a specialist's namer: a logistic regression, which is convex and takes seconds."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from deco.modeling import DeCoDETR
from deco.modeling.heads.fine_tuned import LinearProbe

_RIDGE = 2e-4
_ITERATIONS = 60
# All but this share of the training boxes are familiar. However alike they are, so is any box at this cosine, or a
# new camera would make everything foreign.
_UNUSUAL, _ALWAYS_FAMILIAR = 0.05, 0.8


def fit_linear_probe(descriptions: Tensor, shares: Tensor, model: DeCoDETR) -> LinearProbe:
    """(n, D) boxes and (n, K) how much each is of each class. Rare classes count by the root of their rarity."""
    descriptions = descriptions.float()
    centre = descriptions.mean(dim=0)
    scale = (descriptions - centre).norm(dim=1).mean().clamp(min=1e-6)
    inputs, importance = (descriptions - centre) / scale, shares.sum(dim=0).clamp(min=1).rsqrt()
    importance /= shares.mean(dim=0) @ importance
    region_dim = len(model.semantic.pool.centre) if model.region_features else 0
    namer = LinearProbe(inputs.shape[1], region_dim, shares.shape[1])
    for parameter in namer.parameters():
        nn.init.zeros_(parameter)
    optimizer = torch.optim.LBFGS(namer.parameters(), max_iter=_ITERATIONS, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        value = F.cross_entropy(namer(inputs), shares, importance) + _RIDGE * namer.linear.weight.square().sum()
        value.backward()
        return value

    optimizer.step(loss)
    namer.requires_grad_(False)
    namer.linear.weight.div_(scale)
    namer.linear.bias.sub_(namer.linear.weight @ centre)
    namer.centres = F.normalize(shares.T @ descriptions[:, :region_dim], dim=1)
    namer.min_similarity = namer.similarity(descriptions).quantile(_UNUSUAL).clamp(max=_ALWAYS_FAMILIAR)
    return namer
