"""From any colour mode and depth to the 8-bit sRGB that a person sees."""

import io
from functools import lru_cache

import numpy as np
from PIL import Image, ImageCms

# Sensors of 10, 12 and 14 bits are saved in files of 16.
_WHITES = tuple(2**bits - 1 for bits in (1, 8, 10, 12, 14, 16))
# Levels that span less of their range, as a thermal camera's do, would look like one flat grey.
_LEAST_SPAN = 0.25
_USUAL, _FLAT, _SAMPLE = (0.1, 99.9), 1 / 15, 1_000_000


def _range(levels: np.ndarray) -> tuple[float, float]:
    """The least and the greatest, unless a few hot or dead pixels would leave all others one flat tone."""
    known = np.isfinite(levels)
    low, high = float(levels.min(where=known, initial=np.inf)), float(levels.max(where=known, initial=-np.inf))
    sample = levels.flat[:: 1 + 6 * (levels.size // _SAMPLE)]  # The step meets every channel.
    least, most = np.percentile(found, _USUAL) if len(found := sample[np.isfinite(sample)]) else (0, 0)
    return (float(least), float(most)) if 0 < most - least < _FLAT * (high - low) else (low, high)


def to_8_bits(levels: np.ndarray) -> np.ndarray:
    """White is the top of the fewest bits that hold all levels. Where that shows too little, they are stretched."""
    levels = levels.astype(np.float32)
    low, high = _range(levels)
    black, white = 0.0, next((white for white in _WHITES if high <= white), np.inf)
    if low < high and (low < 0 or high - low < _LEAST_SPAN * white):
        black, white = low, high
    levels -= black
    levels *= 255 / (white - black)
    return np.nan_to_num(levels, copy=False).clip(0, 255, out=levels).round(out=levels).astype(np.uint8)


@lru_cache(8)
def _srgb_transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if "srgb" not in ImageCms.getProfileDescription(source).lower():
            # With its cache of the last pixel, a transform could not serve several threads.
            return ImageCms.buildTransform(
                source, ImageCms.createProfile("sRGB"), mode, "RGB", flags=ImageCms.Flags.NOCACHE
            )
    except (OSError, ImageCms.PyCMSError):
        pass  # Viewers too pass over a profile that is damaged, or of another mode.
    return None


def profile_transform(image: Image.Image) -> ImageCms.ImageCmsTransform | None:
    """From the image's colour profile to sRGB, if they differ."""
    profile = image.info.get("icc_profile")
    mode = {"CMYK": "CMYK", "L": "L", "LA": "L"}.get(image.mode, "RGB")
    return _srgb_transform(profile, mode) if isinstance(profile, bytes) else None


def to_srgb(image: Image.Image) -> Image.Image:
    """With transparency laid over white. An image that is all that already is not copied."""
    transform = profile_transform(image)
    if image.mode.startswith(("I", "F")):
        image = Image.fromarray(to_8_bits(np.asarray(image)))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    mode = transform.input_mode if transform else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    return transform.apply(image) if transform else image
