"""Decoding image files by their content, whatever they are called."""

import io
import math
from typing import IO, Any

import numpy as np
import pillow_heif
from PIL import ExifTags, Image

from deco.data.colours import to_8_bits
from deco.data.formats import START_BYTES, image_format
from deco.data.pillow import loaded, open_header
from deco.data.repair import repair_jpeg, repair_png
from deco.utils.limits import check_image_size

UNSUPPORTED = "deco does not read this format; save it as JPEG, PNG or TIFF"
_PNG_DEPTH = 24  # the offset of the bit depth in a PNG file
# A further page of a TIFF with less than this share of the pixels is a preview or a slide's label.
_MIN_PAGE_SHARE = 0.25
# Pillow lacks these compressions of TIFF: JPEG 2000, LERC, WebP and JPEG XL.
_TIFFFILE_COMPRESSIONS = (33003, 33005, 34712, 34887, 50001, 50002)
# Keys in an image's `info`, which say that it had more than 8 bits, or that its file needed a repair.
DEEP, REPAIRED = "deep", "repaired"


def decode(file: IO[bytes]) -> Image.Image:
    """Decode a seekable file to an image with its stored orientation and colours. Libraries' errors are passed on."""
    kind = image_format(file.read(START_BYTES))
    file.seek(0)
    if kind == "HEIF":
        heif = pillow_heif.open_heif(file)
        check_image_size(*heif.size)
        return heif.to_pillow()
    if kind == "TIFF" and (image := _scientific_tiff(file)):
        return image
    if kind in ("JPEG", "PNG"):
        stored = file.read()
        data = repair_jpeg(stored) if kind == "JPEG" else repair_png(stored)
        image = open_header(io.BytesIO(data))
        if kind == "PNG" and data[_PNG_DEPTH] == 16:
            import imagecodecs  # Pillow keeps only the upper byte of a colour, which leaves 12 bits nearly black.

            return from_levels(imagecodecs.png_decode(data), image.info)
        if not stored.startswith(data):
            image.info[REPAIRED] = True
        return loaded(image)
    image = open_header(file)
    if kind == "JPEG2000" and image.mode in ("RGB", "RGBA"):
        import imagecodecs  # With over 8 bits, Pillow wraps the brightest levels around to black.

        file.seek(0)
        if (levels := imagecodecs.jpeg2k_decode(file.read())).dtype != np.uint8:
            return from_levels(levels, image.info)
    image = loaded(image)
    if kind == "BMP" and image.mode == "RGBA" and not image.getbbox():
        image = image.convert("RGB")  # Screen grabbers pad each pixel with a zero, which is not alpha.
    if image.mode.startswith(("I", "F")):
        image.info[DEEP] = True
    return image


def from_levels(levels: np.ndarray, info: dict[Any, Any], has_alpha: bool | None = None) -> Image.Image:
    """Convert (H, W) or (H, W, C) levels of any depth to an 8-bit image. By default, channel 2 or 4 is alpha."""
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


def _scientific_tiff(file: IO[bytes]) -> Image.Image | None:
    """Decode a TIFF with separate channels, over 8 bits or a rare compression. Pillow reads others better."""
    from tifffile import EXTRASAMPLE, PHOTOMETRIC, TiffFile

    # An OME file may name others as its further planes, and deco reads those as images of their own.
    with TiffFile(file, name="image.tif", _multifile=False) as tiff:
        page, (series, *others) = tiff.pages.first, tiff.series
        if page.is_dng or (page.is_reduced and page.subifds):  # A raw file starts with a thumbnail.
            raise ValueError(UNSUPPORTED)
        check_image_size(page.imagewidth, page.imagelength)
        sizes = dict(zip(series.axes, series.shape, strict=True))
        channels = sizes.get("C", 1) * sizes.get("S", 1)
        planes = math.prod(size for axis, size in sizes.items() if axis not in "YXCS")
        planes += sum(not own.keyframe.is_reduced and own.size > _MIN_PAGE_SHARE * series.size for own in others)
        if planes > 1:
            raise ValueError(f"it is a stack of {planes:,} pages or planes; save each as a file of its own")
        has_alpha = any(page.extrasamples)
        if channels - has_alpha > 3 + (page.photometric == PHOTOMETRIC.SEPARATED):
            if page.photometric != PHOTOMETRIC.RGB or "C" in sizes:
                raise ValueError(f"it has {channels} channels; save up to three of them, for red, green and blue")
            channels = 3  # A film scanner adds an infrared channel.
        is_grey = page.photometric in (PHOTOMETRIC.MINISBLACK, PHOTOMETRIC.MINISWHITE)
        has_channels = "C" in sizes or (is_grey and channels - has_alpha > 1)
        if not (has_channels or np.max(page.bitspersample) > 8 or page.compression in _TIFFFILE_COMPRESSIONS):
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
        if image.mode == "RGBA" and page.extrasamples == (EXTRASAMPLE.ASSOCALPHA,):
            image.paste(Image.merge("RGBa", image.split()).convert("RGBA"))
        image.getexif()[ExifTags.Base.Orientation] = int(page.tags.valueof("Orientation", 1))
        return image
