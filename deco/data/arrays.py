"""Converting NumPy arrays and torch tensors of pixels to PIL images."""

import numpy as np
from PIL import Image
from torch import Tensor

from deco.data.decoding import from_levels
from deco.utils.limits import check_image_size

_CHANNEL_COUNTS = (1, 3, 4)
# Bicubic resizing overshoots at edges, so floats may pass white by this factor.
_OVERSHOOT = 1.5
# Normalising by the usual mean and standard deviation gives values below this.
_MAX_NORMALISED = 3


def from_array(array: np.ndarray | Tensor, channels: str | None) -> Image.Image:
    """Convert (H, W), (H, W, C) or (C, H, W) pixels to an 8-bit image, or raise a ValueError that names the fault."""
    if isinstance(array, Tensor):
        # NumPy has no bfloat16.
        array = (array.float() if array.is_floating_point() else array).numpy(force=True)
    pixels = _channels_last(np.asarray(array))
    check_image_size(pixels.shape[1], pixels.shape[0])
    if pixels.shape[2] > 1 and channels is None:
        # The wrong order would still give plausible boxes, so it is never guessed.
        raise ValueError('its colour order is unknown; pass channels="rgb", or channels="bgr" if it is from OpenCV')
    if pixels.shape[2] == 4 and pixels[..., 3].max() <= 0:
        pixels = pixels[..., :3]  # Screen grabbers pad each pixel with a zero, which is not alpha.
    pixels = _unsigned(pixels)
    if pixels.shape[2] > 1 and channels == "bgr":
        pixels = pixels[..., [2, 1, 0, 3][: pixels.shape[2]]]
    if pixels.dtype != np.uint8:
        return from_levels(pixels, {})
    return Image.fromarray(pixels[..., 0].copy() if pixels.shape[2] == 1 else pixels)


def _channels_last(array: np.ndarray) -> np.ndarray:
    """Return the array as (H, W, C)."""
    if array.ndim == 4:
        raise ValueError(f"its shape {array.shape} is that of a batch; pass list(batch)")
    if array.size and array.ndim == 2:
        return array[..., None]
    axes = [axis for axis in (0, 2) if array.size and array.ndim == 3 and array.shape[axis] in _CHANNEL_COUNTS]
    if not axes:
        raise ValueError(f"its shape {array.shape} is not (H, W), (H, W, C) or (C, H, W) with 1, 3 or 4 channels")
    if len(axes) == 2:
        raise ValueError(f"its shape {array.shape} could be (H, W, C) or (C, H, W); pass a PIL image")
    return np.moveaxis(array, axes[0], 2)


def _unsigned(pixels: np.ndarray) -> np.ndarray:
    """Return the pixels as uint8, or as uint16 if they have more than 8 bits."""
    if pixels.dtype.kind not in "buif":
        raise ValueError(f"it holds {pixels.dtype}, not real numbers")
    if pixels.dtype in (np.uint8, np.uint16):
        return pixels
    low, high = float(pixels.min()), float(pixels.max())
    if pixels.dtype.kind in "ui":
        if low >= 0 and high < 2**16:
            return pixels.astype(np.uint8 if high < 2**8 else np.uint16)
    elif np.isfinite([low, high]).all():
        levels = pixels.astype(np.float32) * (255 if high <= _OVERSHOOT else 1)
        # Overshoot below black is slight and rare, while subtracting a mean leaves much of the image there.
        is_shifted = levels.min() < -64 or levels.clip(max=0).mean() < -1
        is_normalised = _OVERSHOOT < high < _MAX_NORMALISED and (levels % 1).any()
        if not (is_shifted or is_normalised or high > 255 * _OVERSHOOT):
            return levels.clip(0, 255).round().astype(np.uint8)
    raise ValueError(
        f"its values run from {low:.4g} to {high:.4g}, but pixels are floats in 0-1 or 0-255, or integers of 8 or 16 "
        "bits; pass the image as it was before any normalisation"
    )
