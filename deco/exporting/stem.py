"""Rounding the backbone's first filters for int8.

Rounded one by one, their errors add up on smooth parts of a photo, and cost more than those of all other layers. Here
they are rounded together so that they cancel, onto the very values that NNCF will then leave as they are.
"""

import torch
from torch import Tensor, nn

from deco.modeling.frozen import networks

# NNCF gives the first layer 7 bits, as its sums would saturate on CPUs without VNNI.
_LEVELS = 63
# How alike a photo's neighbouring pixels are, and a pixel's colours.
_NEIGHBOURS, _COLOURS = 0.98, 0.9
_MOVES = 300


def _likeness(count: int, neighbours: float) -> Tensor:
    places = torch.arange(count)
    return neighbours ** (places[:, None] - places).abs()


@torch.no_grad()
def round_filters(conv: nn.Conv2d) -> None:
    """Each move takes, in each filter, the step of one weight that most lowers the expected error of the output."""
    _, colours, height, width = conv.weight.shape
    covariance = torch.kron(_likeness(height, _NEIGHBOURS), _likeness(width, _NEIGHBOURS))
    covariance = torch.kron(torch.full((colours, colours), _COLOURS).fill_diagonal_(1), covariance)
    steps = conv.weight.abs().amax(dim=(1, 2, 3), keepdim=True).clamp(min=1e-12) / _LEVELS
    exact = (conv.weight / steps).flatten(1)
    levels = exact.round()
    is_largest = levels.abs() == _LEVELS  # They set the steps, so they stay.
    for _ in range(_MOVES):
        slopes = ((levels - exact) @ covariance).masked_fill(is_largest, 0)
        slopes *= (levels - slopes.sign()).abs() <= _LEVELS
        slope = slopes.gather(1, chosen := slopes.abs().argmax(dim=1, keepdim=True))
        levels.scatter_add_(1, chosen, -slope.sign() * (slope.abs() > 0.5))
    conv.weight.copy_(levels.view(conv.weight.shape) * steps)


def round_stem(localizer: nn.Module) -> None:
    """After `accelerate`, which has folded its BatchNorm."""
    for layer in (layer for network in networks(localizer) for layer in network.modules()):
        if isinstance(layer, nn.Conv2d) and layer.in_channels == 3:
            round_filters(layer)
