"""Fitting a fine-tuned head's linear probe: a logistic regression, which is convex and takes seconds."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from deco.modeling import DeCoDETR
from deco.modeling.heads.fine_tuned import LinearProbe

_RIDGE = 2e-4
_ITERATIONS = 60
# All but this share of the training boxes pass the out-of-distribution gate. So does any box at this cosine, because
# the gate would otherwise close on a new camera if the training images are much alike.
_OUTLIERS, _MAX_GATE_COSINE = 0.05, 0.8


def fit_linear_probe(features: Tensor, soft_labels: Tensor, model: DeCoDETR) -> LinearProbe:
    """Fit a probe to (n, D) RoI features and (n, K) soft labels. A class is weighted by its frequency ** -0.5."""
    features = features.float()
    centre = features.mean(dim=0)
    scale = (features - centre).norm(dim=1).mean().clamp(min=1e-6)
    inputs, weights = (features - centre) / scale, soft_labels.sum(dim=0).clamp(min=1).rsqrt()
    weights /= soft_labels.mean(dim=0) @ weights
    region_dim = len(model.semantic.pool.centre) if model.region_features else 0
    probe = LinearProbe(inputs.shape[1], region_dim, soft_labels.shape[1])
    for parameter in probe.parameters():
        nn.init.zeros_(parameter)
    optimizer = torch.optim.LBFGS(probe.parameters(), max_iter=_ITERATIONS, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        value = F.cross_entropy(probe(inputs), soft_labels, weights) + _RIDGE * probe.linear.weight.square().sum()
        value.backward()
        return value

    optimizer.step(loss)
    probe.requires_grad_(False)
    probe.linear.weight.div_(scale)
    probe.linear.bias.sub_(probe.linear.weight @ centre)
    probe.centres = F.normalize(soft_labels.T @ features[:, :region_dim], dim=1)
    probe.min_similarity = probe.similarity(features).quantile(_OUTLIERS).clamp(max=_MAX_GATE_COSINE)
    return probe
