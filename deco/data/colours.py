"""Converting images of any colour mode and bit depth to 8-bit sRGB."""

import io
from contextlib import suppress
from functools import lru_cache

import numpy as np
from PIL import Image, ImageCms

# Sensors of 10, 12 and 14 bits are saved in files of 16.
_WHITES = tuple(2**bits - 1 for bits in (1, 8, 10, 12, 14, 16))
# Levels that span a smaller share of their range, as a thermal camera's do, would look like one flat grey.
_MIN_SPAN = 0.25
# Levels outside these percentiles are outliers if those inside span less than this share of the whole range.
_PERCENTILES, _MIN_INLIER_SPAN = (0.1, 99.9), 1 / 15
_SAMPLE_SIZE = 1_000_000


def _range(levels: np.ndarray) -> tuple[float, float]:
    """Return the lowest and highest level, without hot or dead pixels that would leave the others one flat tone."""
    known = np.isfinite(levels)
    low, high = float(levels.min(where=known, initial=np.inf)), float(levels.max(where=known, initial=-np.inf))
    sample = levels.flat[:: 1 + 6 * (levels.size // _SAMPLE_SIZE)]  # A step of 6n + 1 visits every channel.
    least, most = np.percentile(found, _PERCENTILES) if len(found := sample[np.isfinite(sample)]) else (0, 0)
    return (float(least), float(most)) if 0 < most - least < _MIN_INLIER_SPAN * (high - low) else (low, high)


def to_8_bits(levels: np.ndarray) -> np.ndarray:
    """Scale levels of any shape and type to uint8.

    White is the maximum of the smallest usual bit depth that holds all levels. Levels that are negative, or that span
    little of that range, are stretched from black to white instead.
    """
    levels = levels.astype(np.float32)
    low, high = _range(levels)
    black, white = 0.0, next((white for white in _WHITES if high <= white), np.inf)
    if low < high and (low < 0 or high - low < _MIN_SPAN * white):
        black, white = low, high
    levels -= black
    levels *= 255 / (white - black)
    return np.nan_to_num(levels, copy=False).clip(0, 255, out=levels).round(out=levels).astype(np.uint8)


@lru_cache(8)
def _srgb_transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    with suppress(OSError, ImageCms.PyCMSError):  # Viewers also ignore a profile that is damaged or for another mode.
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if "srgb" not in ImageCms.getProfileDescription(source).lower():
            # A transform that caches its last pixel cannot be shared between threads.
            return ImageCms.buildTransform(
                source, ImageCms.createProfile("sRGB"), mode, "RGB", flags=ImageCms.Flags.NOCACHE
            )
    return None


def profile_transform(image: Image.Image) -> ImageCms.ImageCmsTransform | None:
    """Return the transform from the image's ICC profile to sRGB, or None if it needs none."""
    profile = image.info.get("icc_profile")
    mode = {"CMYK": "CMYK", "L": "L", "LA": "L"}.get(image.mode, "RGB")
    return _srgb_transform(profile, mode) if isinstance(profile, bytes) else None


def to_srgb(image: Image.Image) -> Image.Image:
    """Return the image in 8-bit sRGB, with transparency laid over white. One that needs no change is not copied."""
    transform = profile_transform(image)
    if image.mode.startswith(("I", "F")):
        image = Image.fromarray(to_8_bits(np.asarray(image)))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    mode = transform.input_mode if transform else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    return transform.apply(image) if transform else image
