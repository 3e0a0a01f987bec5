"""Reading photos as a person sees them, and resizing them for a model."""

import io
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from detectron2.data import transforms as T
from PIL import ExifTags, Image, ImageOps
from torch import Tensor

from deco.data.colours import profile_transform, to_srgb
from deco.data.decoding import DEEP, check_size, decode, open_header
from deco.utils import limits
from deco.utils.distributed import shared_map
from deco.utils.errors import DecoError, cause_of, listing
from deco.utils.paths import user_path
from deco.utils.storage import Cache, file_digest
from deco.utils.writing import write_bytes

ImageSource = str | os.PathLike[str] | Image.Image

# The revision of how photos of more than 8 bits become pixels. It ends their digest, so no cached result is stale.
_DECODING = 2
_PLAIN_FORMATS = {".jpg": ("JPEG", "MPO"), ".jpeg": ("JPEG", "MPO"), ".png": ("PNG",)}


def read_image(source: ImageSource) -> Image.Image:
    """Upright, 8-bit sRGB, with transparency laid over white. An image that is all that already is not copied."""
    if not isinstance(source, str | os.PathLike | Image.Image):
        # An array does not say whether it is RGB or BGR, and the wrong one still gives plausible boxes.
        raise DecoError(f"A photo is a path or a PIL image, not {type(source).__name__}. Try Image.fromarray(rgb).")
    try:
        image = source if isinstance(source, Image.Image) else decode(user_path(source))
        check_size(*image.size)
        image.load()
        return to_srgb(ImageOps.exif_transpose(image) if _is_turned(image) else image)
    except Exception as error:  # The decoders' errors share no other base class.
        name = (getattr(source, "filename", "") or "given") if isinstance(source, Image.Image) else source
        raise DecoError(f"Cannot read the photo {name}: {_cause(error)}. Replace it or leave it out.") from error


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
        resize = T.ResizeShortestEdge(self.shortest, self.longest).get_transform(np.empty((height, width, 0)))
        return max(resize.new_h, 1), max(resize.new_w, 1)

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
