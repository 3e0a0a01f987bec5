"""Making small tensors on the device. Copying them from the host would wait for all queued work."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn


def on_device(values: Sequence[float], device: torch.device) -> Tensor:
    """Return the values as an fp32 tensor. They may be an export's symbolic sizes."""
    return torch.stack([torch.ones((), device=device) * value for value in values])


def grid(height: int, width: int, device: torch.device) -> Tensor:
    """Return (height · width, 2) each cell's column and row, in row-major order."""
    axes = (torch.arange(count, device=device) for count in (width, height))
    return torch.stack(torch.meshgrid(*axes, indexing="xy"), dim=-1).flatten(0, 1)


def sides(images: Tensor) -> list[int]:
    """Return [H, W] of (..., H, W) images, also under `torch.jit.trace`, where a shape holds tensors."""
    return [int(side) if isinstance(side, Tensor) else side for side in images.shape[-2:]]


class Normalise(nn.Module):
    """Standardises (..., 3, H, W) RGB in 0-255 to fp32, by a `mean` and `std` that are given for RGB in 0-1."""

    def __init__(self, mean: Sequence[float], std: Sequence[float]) -> None:
        super().__init__()
        self.mean = nn.Buffer(255 * torch.tensor(list(mean))[:, None, None], persistent=False)
        self.std = nn.Buffer(255 * torch.tensor(list(std))[:, None, None], persistent=False)

    def forward(self, images: Tensor) -> Tensor:
        return (images.float() - self.mean) / self.std
