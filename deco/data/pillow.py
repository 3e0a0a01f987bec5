"""A second import of Pillow, whose settings belong to deco alone.

Pillow keeps its size limit, its handling of truncated files and its list of formats in module globals, and has no way
to set them for one call. Changing them would affect every thread of the caller's program, and obeying them would refuse
a phone's 200 megapixels or accept half an image. Pillow's modules import each other relatively, so importing the
package under another name gives the same code with globals of its own.
"""

import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from typing import IO, Any

import PIL
from PIL import Image, features

from deco.utils.limits import check_image_size

_HAS_AVIF = bool(features.check("avif"))
# Pillow reads more, but it hands EPS to Ghostscript, which runs the program in the file.
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF", "JPEG2000", "PPM") + ("AVIF",) * _HAS_AVIF

_spec: Any = spec_from_file_location("_deco_pillow", PIL.__file__)
sys.modules[_spec.name] = module_from_spec(_spec)
_spec.loader.exec_module(sys.modules[_spec.name])
_image: Any = import_module(f"{_spec.name}.Image")
_image.MAX_IMAGE_PIXELS = None
# The plugins call this before they allocate memory.
_image._decompression_bomb_check = lambda size, **_: check_image_size(*size)


def open_header(file: IO[bytes]) -> Image.Image:
    """Read an image's format, mode, size and tags. Pass the result through `loaded` before handing it on."""
    try:
        return _image.open(file, formats=_FORMATS)
    except _image.UnidentifiedImageError:
        file.seek(0)
        if not _HAS_AVIF and b"avif" in file.read(64):
            return _open_with_avif_plugin(file)
        raise Image.UnidentifiedImageError("not an image") from None


def _open_with_avif_plugin(file: IO[bytes]) -> Image.Image:
    """Open an AVIF if Pillow lacks it, as conda-forge's does. The plugin changes Pillow, so it is imported late."""
    try:
        from pillow_avif.AvifImagePlugin import AvifImageFile
    except ImportError:
        raise ValueError("this Pillow was built without AVIF; run `pip install pillow-avif-plugin`") from None
    file.seek(0)
    return AvifImageFile(file)


def loaded(image: Image.Image) -> Image.Image:
    """Decode an opened image, and return it as an image of the ordinary Pillow, without copying its pixels."""
    check_image_size(*image.size)
    image.load()
    return Image.Image._new(image, image.im)
