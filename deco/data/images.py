"""Reading images as a viewer shows them, checking them, and resizing them for a model."""

import io
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np
import torch
from PIL import ExifTags, Image
from torch import Tensor

from deco.data.arrays import from_array
from deco.data.colours import profile_transform, to_srgb
from deco.data.decoding import DEEP, REPAIRED, UNSUPPORTED, decode
from deco.data.formats import UNSUPPORTED_SUFFIXES
from deco.data.pillow import open_header
from deco.utils.distributed import shared_map
from deco.utils.errors import DecoError, cause_of, listing
from deco.utils.limits import check_image_size
from deco.utils.paths import user_path
from deco.utils.storage import Cache, file_digest
from deco.utils.writing import write_bytes

ImageSource = str | os.PathLike[str] | bytes | bytearray | memoryview | IO[bytes] | Image.Image | np.ndarray | Tensor

# The version of how images of over 8 bits are scaled. It is part of their digest, so raising it renews cached results.
_DECODING_VERSION = 2
_PLAIN_FORMATS = {".jpg": ("JPEG", "MPO"), ".jpeg": ("JPEG", "MPO"), ".png": ("PNG",)}
# For each EXIF orientation, the transposition that makes the image upright.
_TRANSPOSITIONS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_ORIENTATION_KEYS = ("exif", "Raw profile type exif", "xmp", "XML:com.adobe.xmp")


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
        return to_srgb(_upright(_load(source, channels)))
    except Exception as error:  # The decoders' errors share no other base class.
        if isinstance(source, str | os.PathLike):
            raise DecoError(
                f"Cannot read the photo {source}: {cause_of(error)}. Replace it or leave it out."
            ) from error
        name = getattr(source, "filename", None) or getattr(source, "name", None)
        name = name if isinstance(name, str) else f"given as {type(source).__name__}"
        raise DecoError(f"Cannot read the image {name}: {cause_of(error)}.") from error


def _load(source: ImageSource, channels: str | None) -> Image.Image:
    if isinstance(source, str | os.PathLike):
        with (path := user_path(source)).open("rb") as file:
            if path.suffix.lower() in UNSUPPORTED_SUFFIXES:
                raise ValueError(UNSUPPORTED)
            return decode(file)
    if isinstance(source, bytes | bytearray | memoryview):
        return decode(io.BytesIO(bytes(source)))
    if isinstance(source, np.ndarray | Tensor):
        return from_array(source, channels)
    if isinstance(source, Image.Image):
        check_image_size(*source.size)
        source.load()
        return source
    if not hasattr(source, "read") or isinstance(source, io.TextIOBase):
        raise TypeError("pass a path, encoded bytes, a file opened in binary mode, a PIL image, an array or a tensor")
    # As in Pillow, a buffer that was just written need not be rewound. A pipe or a response cannot be.
    with suppress(AttributeError, OSError):
        source.seek(0)
    return decode(io.BytesIO(source.read()))


def _transposition(image: Image.Image) -> Image.Transpose | None:
    """Return what the image's orientation tag asks for. As in viewers, EXIF data that is damaged asks for nothing."""
    try:
        return _TRANSPOSITIONS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # The parser's errors share no other base class.
        return None


def _upright(image: Image.Image) -> Image.Image:
    """Apply the orientation tag and drop it. `ImageOps.exif_transpose` would fail on other tags that are malformed."""
    if (transposition := _transposition(image)) is not None:
        image = image.transpose(transposition)
        image.info = {key: value for key, value in image.info.items() if key not in _ORIENTATION_KEYS}
    return image


def crop(image: Image.Image, box: Sequence[float]) -> Image.Image:
    """Return `image.crop(box)` for x1, y1, x2, y2, without Pillow's global limit on the size of the result."""
    left, top, right, bottom = (round(float(value)) for value in box)
    return image.transform((right - left, bottom - top), Image.Transform.AFFINE, (1, 0, left, 0, 1, top))


def save_jpeg(image: Image.Image, path: Path, quality: int) -> None:
    """Save a JPEG. It is encoded in memory first, because Pillow does not notice when a full disk cuts a file short."""
    image.save(encoded := io.BytesIO(), "JPEG", quality=quality)
    write_bytes(path, encoded.getvalue())


def to_tensor(image: Image.Image | np.ndarray) -> Tensor:
    """Convert an RGB image or an (H, W, 3) array to a (3, H, W) tensor."""
    return torch.from_numpy(np.array(image)).permute(2, 0, 1)


@dataclass(frozen=True)
class InputSize:
    """Resizes an image's short side to `shortest`, or less if its long side would then exceed `longest`."""

    shortest: int = 736
    longest: int = 736

    def of(self, height: int, width: int) -> tuple[int, int]:
        """Return the resized (height, width). The arithmetic keeps Detectron2's order, so it rounds alike."""
        scale = self.shortest / min(height, width)
        sides = (self.shortest, scale * width) if height < width else (scale * height, self.shortest)
        shrink = min(self.longest / max(sides), 1)
        return max(int(sides[0] * shrink + 0.5), 1), max(int(sides[1] * shrink + 0.5), 1)

    def __call__(self, image: Image.Image) -> Tensor:
        """Return the resized image as (3, H, W) uint8 RGB, with the same pixels as Detectron2's `DefaultPredictor`."""
        return to_tensor(image.resize(self.of(image.height, image.width)[::-1], Image.Resampling.BILINEAR))


class ImageInfo(NamedTuple):
    """An image file that is known to decode. `digest` identifies its content and is the key of its cached results."""

    path: Path
    digest: str
    height: int
    width: int


def is_turned(path: Path) -> bool:
    """Return whether an EXIF tag rotates or mirrors the image. Some programs obey that tag and others do not."""
    # Pillow opens neither HEIF, whose decoder applies the orientation itself, nor every kind of TIFF.
    with suppress(Image.UnidentifiedImageError), path.open("rb") as file:
        return _transposition(open_header(file)) is not None
    return False


def is_read_alike_everywhere(path: Path, image: Image.Image) -> bool:
    """Return whether other tools decode the file to `image`, which is what `read_image` returned for it."""
    if DEEP in image.info or REPAIRED in image.info or not (wanted := _PLAIN_FORMATS.get(path.suffix.lower())):
        return False
    with suppress(Image.UnidentifiedImageError), path.open("rb") as file, open_header(file) as stored:
        is_plain = stored.mode in ("RGB", "L", "P") and not (stored.has_transparency_data or profile_transform(stored))
        return stored.format in wanted and is_plain and _transposition(stored) is None
    return False


def inspect_images(paths: Sequence[Path]) -> list[ImageInfo | str]:
    """Return an `ImageInfo` for each path, or a message that says why the file cannot be read."""
    checked = Cache("photos", {"decoding": _DECODING_VERSION}, optional=True)

    def inspect(path: Path) -> ImageInfo | str:
        try:
            key = file_digest(path)
            if entry := checked.get(key):
                return ImageInfo(path, **entry.metadata)
            image = read_image(path)
        except (OSError, DecoError) as error:
            return f"{path}: {cause_of(error.__cause__ or error)}"
        info = ImageInfo(path, f"{key}.{_DECODING_VERSION}" if DEEP in image.info else key, image.height, image.width)
        checked.put(key, {}, digest=info.digest, height=info.height, width=info.width)
        return info

    return shared_map(inspect, paths, "Checking photos")


def check_images(paths: Sequence[Path]) -> list[ImageInfo]:
    """Return an `ImageInfo` for each path, or raise one DecoError that lists all files that cannot be read."""
    found = inspect_images(paths)
    if faults := [item for item in found if isinstance(item, str)]:
        raise DecoError(f"{len(faults)} of {len(paths)} photos cannot be read. Replace or remove:\n{listing(faults)}")
    return [item for item in found if isinstance(item, ImageInfo)]
