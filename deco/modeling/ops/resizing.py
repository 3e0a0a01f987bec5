"""Antialiased resizing that gives the same pixels in every runtime."""

from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor

from deco.modeling.ops.device_values import on_device, sides


def _weights(old: int, new: int, mode: str, device: torch.device) -> Tensor:
    """Return the (new, old) matrix that resamples one axis as Pillow does."""
    scale = on_device([old], device) / on_device([new], device)
    sources, targets = (torch.arange(count, device=device) + 0.5 for count in (old, new))
    distance = ((sources - scale * targets[:, None]) / scale.clamp(min=1)).abs()
    weights = (1 - distance).relu()
    if mode == "bicubic":
        near = 1 + distance * distance * (1.5 * distance - 2.5)
        far = (1 - distance) * (2 - distance).relu().square() / 2
        weights = torch.where(distance < 1, near, far)
    return weights / weights.sum(dim=1, keepdim=True)


def resized_by_matrices(images: Tensor, size: Sequence[int], mode: str) -> Tensor:
    rows, columns = (_weights(*sides, mode, images.device) for sides in zip(images.shape[2:], size, strict=True))
    return rows @ images @ columns.T


def resized(images: Tensor, size: Sequence[int], mode: str = "bicubic") -> Tensor:
    """Resize (B, C, H, W) images to (B, C, *size) in fp32. `mode` is "bicubic" or "bilinear"."""
    # OpenVINO reads ONNX's Resize without its antialiasing, and says nothing.
    if torch.compiler.is_exporting():
        return resized_by_matrices(images.float(), size, mode)
    return F.interpolate(images.float(), size, mode=mode, antialias=True)


def to_whole_patches(images: Tensor, long_side: int, patch_size: int, stretch: float = 1.0) -> Tensor:
    """Resize (B, C, H, W) images to about this `long_side`, with each side rounded to a multiple of `patch_size`.

    The short side is also multiplied by `stretch`, until the image is square.
    """
    # This is integer arithmetic, which an export can trace.
    longest, percent = 100 * max(*sides(images)), round(100 * stretch)
    lengths, unit = [min(side * percent, longest) for side in sides(images)], longest * patch_size
    return resized(images, [patch_size * max(1, (2 * side * long_side + unit) // (2 * unit)) for side in lengths])
