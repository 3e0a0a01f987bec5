"""Rounding the filters of the backbone's first convolution to int8.

If each weight is rounded alone, the errors add up on smooth parts of an image, and cost more accuracy than those of
all other layers. Here a filter's weights are rounded so that their errors cancel, to values that NNCF then keeps.
"""

import torch
from torch import Tensor, nn

from deco.modeling.frozen import networks

# NNCF gives the first layer 7 bits, as its sums would saturate on CPUs without VNNI.
_LEVELS = 63
# The correlation between neighbouring pixels of a natural image, and between the colour channels of a pixel.
_NEIGHBOURS, _COLOURS = 0.98, 0.9
_ITERATIONS = 300


def _correlation(count: int, neighbours: float) -> Tensor:
    places = torch.arange(count)
    return neighbours ** (places[:, None] - places).abs()


@torch.no_grad()
def round_filters(conv: nn.Conv2d) -> None:
    """Round in place. Each iteration moves the one weight of each filter that most lowers the output's error."""
    _, colours, height, width = conv.weight.shape
    covariance = torch.kron(_correlation(height, _NEIGHBOURS), _correlation(width, _NEIGHBOURS))
    covariance = torch.kron(torch.full((colours, colours), _COLOURS).fill_diagonal_(1), covariance)
    steps = conv.weight.abs().amax(dim=(1, 2, 3), keepdim=True).clamp(min=1e-12) / _LEVELS
    exact = (conv.weight / steps).flatten(1)
    levels = exact.round()
    is_largest = levels.abs() == _LEVELS  # They determine the step size, so they must not move.
    for _ in range(_ITERATIONS):
        slopes = ((levels - exact) @ covariance).masked_fill(is_largest, 0)
        slopes *= (levels - slopes.sign()).abs() <= _LEVELS
        slope = slopes.gather(1, chosen := slopes.abs().argmax(dim=1, keepdim=True))
        levels.scatter_add_(1, chosen, -slope.sign() * (slope.abs() > 0.5))
    conv.weight.copy_(levels.view(conv.weight.shape) * steps)


def round_stem(localizer: nn.Module) -> None:
    """Round the localizer's convolutions on RGB. Call it after `accelerate`, which folds their BatchNorm."""
    for layer in (layer for network in networks(localizer) for layer in network.modules()):
        if isinstance(layer, nn.Conv2d) and layer.in_channels == 3:
            round_filters(layer)
