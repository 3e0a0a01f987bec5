"""RoI pooling: reading a feature map inside boxes."""

import torch
from torch import Tensor


def _weights(starts: Tensor, ends: Tensor, cells: int, samples: int) -> Tensor:
    """Return (N, cells) weights of the cells along one axis, for N boxes from `starts` to `ends`."""
    places = (torch.arange(samples, device=starts.device) + 0.5) / samples
    points = (torch.lerp(starts[:, None], ends[:, None], places) - 0.5).clamp(0, cells - 1)
    bilinear = (1 - (points[..., None] - torch.arange(cells, device=starts.device)).abs()).clamp(min=0)
    # A box's corners are mostly background, so its middle counts more.
    window = (torch.arange(1, samples + 1, device=starts.device) * (torch.pi / (samples + 1))).sin().square()
    return window / window.sum() @ bilinear


def roi_pool(level: Tensor, corners: Tensor, samples: int) -> Tensor:
    """Return (N, C) weighted means of RoIAlign's samples of a (1, C, h, w) map, for (N, 4) corners in its cells.

    The weights factor by axis, so this is one matrix product, which is many times faster than RoIAlign on a CPU.
    """
    left, top, right, bottom = corners.unbind(dim=1)
    rows, columns = _weights(top, bottom, level.shape[2], samples), _weights(left, right, level.shape[3], samples)
    return (rows[:, :, None] * columns[:, None]).flatten(1) @ level[0].flatten(1).T.float()
