"""Fitting a specialist's namer: a logistic regression, which is convex and takes seconds."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

_RIDGE = 2e-4
_ITERATIONS = 60


def fit_namer(descriptions: Tensor, shares: Tensor) -> nn.Linear:
    """(n, D) boxes and (n, K) how much each is of each class. Rare classes count by the root of their rarity."""
    descriptions = descriptions.float()
    centre = descriptions.mean(dim=0)
    scale = (descriptions - centre).norm(dim=1).mean().clamp(min=1e-6)
    inputs, importance = (descriptions - centre) / scale, shares.sum(dim=0).clamp(min=1).rsqrt()
    importance /= shares.mean(dim=0) @ importance
    namer = nn.Linear(inputs.shape[1], shares.shape[1])
    for parameter in namer.parameters():
        nn.init.zeros_(parameter)
    optimizer = torch.optim.LBFGS(namer.parameters(), max_iter=_ITERATIONS, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        value = F.cross_entropy(namer(inputs), shares, importance) + _RIDGE * namer.weight.square().sum()
        value.backward()
        return value

    optimizer.step(loss)
    namer.requires_grad_(False)
    namer.weight.div_(scale)
    namer.bias.sub_(namer.weight @ centre)
    return namer
