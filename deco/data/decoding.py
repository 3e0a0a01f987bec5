"""From a photo's file to its pixels, by what the file holds and whatever it is called."""

import io
import math
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import pillow_heif
from PIL import ExifTags, Image, features

from deco.data.colours import to_8_bits
from deco.utils import limits

if not features.check("avif"):  # conda-forge's Pillow has no AVIF of its own.
    with suppress(ImportError):
        import pillow_avif  # noqa: F401
pillow_heif.register_heif_opener()
# Pillow's own limit would refuse a phone's 200 megapixels.
Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS and max(Image.MAX_IMAGE_PIXELS, limits.PIXELS)

# Pillow reads more, but it hands EPS to Ghostscript, which runs the program in the file.
_FORMATS = ("JPEG", "PNG", "AVIF", "HEIF", "WEBP", "TIFF", "BMP", "GIF", "JPEG2000", "PPM")
IMAGE_SUFFIXES = {".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".avif", ".heic", ".heif", ".hif", ".webp"}
IMAGE_SUFFIXES |= {".tif", ".tiff", ".bmp", ".gif", ".jp2", ".j2k", ".pbm", ".pgm", ".ppm", ".pnm"}
# Many cameras' raw files are TIFFs whose first picture is a thumbnail.
UNREAD_SUFFIXES = {".dng", ".cr2", ".cr3", ".nef", ".arw", ".orf", ".raf", ".rw2", ".pef", ".srw"}
UNREAD_SUFFIXES |= {".jxl", ".psd", ".pdf", ".dcm", ".czi", ".nd2", ".lif", ".oib", ".vsi"}
_UNREAD = "deco does not read this format; save it as JPEG, PNG or TIFF"
_TIFF_STARTS = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_PNG_DEPTH = 24
# A further picture with less than this share of the pixels is a preview or a slide's label.
_LEAST_PAGE = 0.25
# The key in `info` of an image that had more than 8 bits.
DEEP = "deep"


def check_size(width: int, height: int) -> None:
    if width * height > limits.PIXELS or max(width, height) > limits.SIDE:
        raise ValueError(
            f"it has {width:,} x {height:,} pixels, and the limit is {limits.PIXELS:,}, with {limits.SIDE:,} a side"
        )


def open_header(path: Path | bytes) -> Image.Image:
    """Its format, mode, size and tags. The caller closes it."""
    return Image.open(
        io.BytesIO(path) if isinstance(path, bytes) else path,
        formats=[f for f in _FORMATS if f != "AVIF" or features.check("avif") or f in Image.OPEN],
    )


def _start(path: Path | bytes) -> bytes:
    if isinstance(path, bytes):
        return path[: _PNG_DEPTH + 1]
    with path.open("rb") as file:
        return file.read(_PNG_DEPTH + 1)


def starts_as_image(path: Path) -> bool:
    try:
        if not _start(path).startswith(_TIFF_STARTS):  # Pillow has no mode for some of those.
            open_header(path).close()
    except Exception as error:  # The decoders' errors share no other base class.
        return isinstance(error, Image.DecompressionBombError)
    return True


def decode(path: Path | bytes) -> Image.Image:
    """As it is stored, but in 8 bits. It raises whatever its libraries do."""
    if isinstance(path, Path) and path.suffix.lower() in UNREAD_SUFFIXES and path.exists():
        raise ValueError(_UNREAD)
    if (start := _start(path)).startswith(_TIFF_STARTS) and (image := _scientific_tiff(path)):
        return image
    with open_header(path) as image:
        check_size(*image.size)
        if image.format == "PNG" and start[_PNG_DEPTH] == 16:
            import imagecodecs  # Pillow keeps only the upper byte of a colour, which leaves 12 bits nearly black.

            return from_levels(
                imagecodecs.png_decode(path if isinstance(path, bytes) else path.read_bytes()), image.info
            )
        image.load()
        image.info.update({DEEP: True} if image.mode.startswith(("I", "F")) else {})
        return image


def from_levels(levels: np.ndarray, info: dict[Any, Any], has_alpha: bool | None = None) -> Image.Image:
    """(H, W) or (H, W, channels). By default a second or a fourth channel is alpha."""
    levels = np.atleast_3d(levels)
    has_alpha = levels.shape[2] % 2 == 0 if has_alpha is None else has_alpha
    colours = to_8_bits(levels[..., : levels.shape[2] - has_alpha])
    if colours.shape[2] == 2:
        colours = np.pad(colours, ((0, 0), (0, 0), (0, 1)))
    mode = {1: "L", 3: "RGB", 4: "CMYK"}[colours.shape[2]]
    image = Image.frombytes(mode, colours.shape[1::-1], colours.tobytes())
    if has_alpha:
        image.putalpha(Image.fromarray(to_8_bits(levels[..., -1])))
    image.info = {key: value for key, value in info.items() if key != "transparency"} | {DEEP: True}
    return image


def _scientific_tiff(path: Path | bytes) -> Image.Image | None:
    """One with channels or with more than 8 bits. Others are left to Pillow, which knows more kinds of colour."""
    from tifffile import PHOTOMETRIC, TiffFile

    # An OME file may name others as its further planes, and those are photos of their own.
    with TiffFile(io.BytesIO(path) if isinstance(path, bytes) else path, _multifile=False) as tiff:
        page, (series, *others) = tiff.pages.first, tiff.series
        if page.is_dng:
            raise ValueError(_UNREAD)
        check_size(page.imagewidth, page.imagelength)
        sizes = dict(zip(series.axes, series.shape, strict=True))
        channels = sizes.get("C", 1) * sizes.get("S", 1)
        pictures = math.prod(size for axis, size in sizes.items() if axis not in "YXCS")
        pictures += sum(not own.keyframe.is_reduced and own.size > _LEAST_PAGE * series.size for own in others)
        if pictures > 1:
            raise ValueError(f"it is a stack of {pictures:,} pages or planes; save each as a file of its own")
        has_alpha = any(page.extrasamples)
        if channels - has_alpha > 3 + (page.photometric == PHOTOMETRIC.SEPARATED):
            if page.photometric != PHOTOMETRIC.RGB or "C" in sizes:
                raise ValueError(f"it has {channels} channels; save up to three of them, for red, green and blue")
            channels = 3  # A scanner adds infrared.
        is_grey = page.photometric in (PHOTOMETRIC.MINISBLACK, PHOTOMETRIC.MINISWHITE)
        if (
            max(np.atleast_1d(page.bitspersample)) <= 8
            and "C" not in sizes
            and not (is_grey and channels - has_alpha > 1)
        ):
            return None
        if not is_grey and page.photometric not in (PHOTOMETRIC.RGB, PHOTOMETRIC.SEPARATED):
            raise ValueError(f"its colours are {PHOTOMETRIC(page.photometric).name} of over 8 bits; save it as RGB")
        levels = np.moveaxis(series.asarray(), [series.axes.index(axis) for axis in "YX"], [0, 1])
        levels = levels.reshape(*levels.shape[:2], -1)[..., :channels]
        if "GDAL_NODATA" in page.tags:
            levels = np.where(levels == page.nodata, np.float32("nan"), levels)
        if page.photometric == PHOTOMETRIC.MINISWHITE:
            levels = 255 - to_8_bits(levels)
        image = from_levels(levels, {"icc_profile": page.iccprofile}, has_alpha)
        image.getexif()[ExifTags.Base.Orientation] = int(page.tags.valueof("Orientation", 1))
        return image
