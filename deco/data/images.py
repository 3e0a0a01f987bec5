"""Reading photos as a person sees them, and resizing them for a model."""

import io
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np
import torch
from PIL import ExifTags, Image, ImageOps
from torch import Tensor

from deco.data.arrays import from_array
from deco.data.colours import profile_transform, to_srgb
from deco.data.decoding import DEEP, check_size, decode, open_header
from deco.utils import limits
from deco.utils.distributed import shared_map
from deco.utils.errors import DecoError, cause_of, listing
from deco.utils.paths import user_path
from deco.utils.storage import Cache, file_digest
from deco.utils.writing import write_bytes

ImageSource = str | os.PathLike[str] | bytes | bytearray | memoryview | IO[bytes] | Image.Image | np.ndarray | Tensor

# The revision of how photos of more than 8 bits become pixels. It ends their digest, so no cached result is stale.
_DECODING = 2
_PLAIN_FORMATS = {".jpg": ("JPEG", "MPO"), ".jpeg": ("JPEG", "MPO"), ".png": ("PNG",)}


def read_image(source: ImageSource, channels: str | None = None) -> Image.Image:
    """Return an image upright and in 8-bit sRGB, with transparency laid over white.

    Args:
        source: a path, the bytes of an image file, a binary file object, a PIL image, or an array or tensor of shape
            (H, W), (H, W, C) or (C, H, W). A PIL image that needs no conversion is returned without a copy.
        channels: "rgb" or "bgr", the order of the colours in an array or tensor. Other sources ignore it.
    """
    if channels not in (None, "rgb", "bgr"):
        raise DecoError(f'`channels` is "rgb" or "bgr", not {channels!r}.')
    try:
        image = _load(source, channels)
        return to_srgb(ImageOps.exif_transpose(image) if _is_turned(image) else image)
    except Exception as error:  # The decoders' errors share no other base class.
        if isinstance(source, str | os.PathLike):
            raise DecoError(f"Cannot read the photo {source}: {_cause(error)}. Replace it or leave it out.") from error
        name = getattr(source, "filename", None) or getattr(source, "name", None)
        name = name if isinstance(name, str) else f"given as {type(source).__name__}"
        raise DecoError(f"Cannot read the image {name}: {_cause(error)}.") from error


def _load(source: ImageSource, channels: str | None) -> Image.Image:
    if isinstance(source, str | os.PathLike):
        return decode(user_path(source))
    if isinstance(source, bytes | bytearray | memoryview):
        return decode(bytes(source))
    if isinstance(source, np.ndarray | Tensor):
        return from_array(source, channels)
    if isinstance(source, Image.Image):
        check_size(*source.size)
        source.load()
        return source
    if not hasattr(source, "read") or isinstance(source, io.TextIOBase):
        raise TypeError("pass a path, encoded bytes, a file opened in binary mode, a PIL image, an array or a tensor")
    # As in Pillow, a buffer that was just written need not be rewound. A pipe or a response cannot be.
    with suppress(AttributeError, OSError):
        source.seek(0)
    return decode(source.read())


def _cause(error: BaseException) -> str:
    if isinstance(error, Image.DecompressionBombError):
        return f"it has more pixels than the limit of {limits.PIXELS:,}"
    return "not an image" if isinstance(error, Image.UnidentifiedImageError) else cause_of(error)


def save_jpeg(image: Image.Image, path: Path, quality: int) -> None:
    """By way of memory: writing to a file, Pillow does not notice that a full disk took only a part."""
    image.save(encoded := io.BytesIO(), "JPEG", quality=quality)
    write_bytes(path, encoded.getvalue())


def to_tensor(image: Image.Image | np.ndarray) -> Tensor:
    """(H, W, 3) -> (3, H, W) uint8."""
    return torch.from_numpy(np.array(image)).permute(2, 0, 1)


@dataclass(frozen=True)
class InputSize:
    """Detectron2's test-time rule: the short side goes to `shortest`, unless the long one would pass `longest`."""

    shortest: int = 736
    longest: int = 736

    def of(self, height: int, width: int) -> tuple[int, int]:
        """Return the resized (height, width). The arithmetic keeps Detectron2's order, so it rounds alike."""
        scale = self.shortest / min(height, width)
        sides = (self.shortest, scale * width) if height < width else (scale * height, self.shortest)
        shrink = min(self.longest / max(sides), 1)
        return max(int(sides[0] * shrink + 0.5), 1), max(int(sides[1] * shrink + 0.5), 1)

    def __call__(self, image: Image.Image) -> Tensor:
        """-> (3, H, W) uint8 RGB, the very pixels that `DefaultPredictor` makes."""
        return to_tensor(image.resize(self.of(image.height, image.width)[::-1], Image.Resampling.BILINEAR))


class ImageInfo(NamedTuple):
    """A file that is known to decode. `digest` starts with that of its bytes, and keys everything computed from it."""

    path: Path
    digest: str
    height: int
    width: int


def is_turned(path: Path) -> bool:
    """Whether an EXIF tag turns or mirrors the photo, which some programs obey and others do not."""
    try:
        with open_header(path) as image:
            return _is_turned(image)
    except Image.UnidentifiedImageError:  # a TIFF that Pillow has no mode for
        return False


def _is_turned(image: Image.Image) -> bool:
    return image.getexif().get(ExifTags.Base.Orientation) in range(2, 9)


def is_read_alike_everywhere(path: Path, image: Image.Image) -> bool:
    """Whether other tools see in the file what `read_image` gave as `image`."""
    if DEEP in image.info or not (wanted := _PLAIN_FORMATS.get(path.suffix.lower())):
        return False
    with suppress(Image.UnidentifiedImageError), open_header(path) as stored:
        is_plain = stored.mode in ("RGB", "L", "P") and not (stored.has_transparency_data or profile_transform(stored))
        return stored.format in wanted and is_plain and not _is_turned(stored)
    return False


def inspect_images(paths: Sequence[Path]) -> list[ImageInfo | str]:
    """Each photo, or what is wrong with it."""
    checked = Cache("photos", {"decoding": _DECODING})

    def inspect(path: Path) -> ImageInfo | str:
        try:
            key = file_digest(path)
            if entry := checked.get(key):
                return ImageInfo(path, **entry.metadata)
            image = read_image(path)
        except (OSError, DecoError) as error:
            return f"{path}: {_cause(error.__cause__ or error)}"
        photo = ImageInfo(path, f"{key}.{_DECODING}" if DEEP in image.info else key, image.height, image.width)
        checked.put(key, {}, digest=photo.digest, height=photo.height, width=photo.width)
        return photo

    return shared_map(inspect, paths, "Checking photos")


def check_images(paths: Sequence[Path]) -> list[ImageInfo]:
    """Check every photo before any work starts, and list all that fail at once."""
    found = inspect_images(paths)
    if faults := [item for item in found if isinstance(item, str)]:
        raise DecoError(f"{len(faults)} of {len(paths)} photos cannot be read. Replace or remove:\n{listing(faults)}")
    return [item for item in found if isinstance(item, ImageInfo)]
