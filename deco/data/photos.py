"""Reading photos as a person sees them, and resizing them for a model."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from detectron2.data import transforms as T
from PIL import ExifTags, Image, ImageOps
from torch import Tensor

from deco.errors import DecoError, listing
from deco.sharing import shared_map
from deco.storage import Cache, file_digest

PhotoSource = str | os.PathLike[str] | Image.Image


def read_photo(source: PhotoSource) -> Image.Image:
    """Upright, 8-bit RGB, with transparency laid over white. An image that is all that already is not copied."""
    if not isinstance(source, str | os.PathLike | Image.Image):
        # An array does not say whether it is RGB or BGR, and the wrong one still gives plausible boxes.
        raise DecoError(f"A photo is a path or a PIL image, not {type(source).__name__}. Try Image.fromarray(rgb).")
    try:
        if isinstance(source, Image.Image):
            return _as_seen(source)
        with Image.open(source) as image:
            return _as_seen(image)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        name = getattr(source, "filename", source) or "given"
        cause = "not an image" if isinstance(error, Image.UnidentifiedImageError) else getattr(error, "strerror", None)
        raise DecoError(f"Cannot read the photo {name}: {cause or error}. Replace it or leave it out.") from error


def _as_seen(image: Image.Image) -> Image.Image:
    image.load()
    if _is_turned(image):  # Otherwise it would only copy the photo.
        image = ImageOps.exif_transpose(image)
    if image.mode.startswith(("I", "F")):
        # Pillow's conversion clips at 255, which turns 16-bit photos white.
        levels = np.asarray(image, dtype=np.float32)
        white = 1.0 if image.mode == "F" and levels.max() <= 1 else 65535.0 if levels.max() > 255 else 255.0
        image = Image.fromarray((levels * (255 / white)).round().clip(0, 255).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")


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


class Photo(NamedTuple):
    """A file that is known to decode. `digest` is of its bytes, and keys everything computed from it."""

    path: Path
    digest: str
    height: int
    width: int


def is_turned(path: Path) -> bool:
    """Whether an EXIF tag turns or mirrors the photo, which some programs obey and others do not."""
    with Image.open(path) as image:
        return _is_turned(image)


def _is_turned(image: Image.Image) -> bool:
    return image.getexif().get(ExifTags.Base.Orientation) in range(2, 9)


def inspect_photos(paths: Sequence[Path]) -> list[Photo | str]:
    """Each photo, or what is wrong with it."""
    sizes = Cache("photos", {})

    def inspect(path: Path) -> Photo | str:
        try:
            key = file_digest(path)
            if entry := sizes.get(key):
                return Photo(path, key, **entry.metadata)
            image = read_photo(path)
        except (OSError, DecoError) as error:
            cause = error.__cause__ or error
            return f"{path}: {getattr(cause, 'strerror', None) or cause}"
        sizes.put(key, {}, height=image.height, width=image.width)
        return Photo(path, key, image.height, image.width)

    return shared_map(inspect, paths, "Checking photos")


def survey(paths: Sequence[Path]) -> list[Photo]:
    """Check every photo before any work starts, and list all that fail at once."""
    found = inspect_photos(paths)
    if faults := [item for item in found if isinstance(item, str)]:
        raise DecoError(f"{len(faults)} of {len(paths)} photos cannot be read. Replace or remove:\n{listing(faults)}")
    return [item for item in found if isinstance(item, Photo)]
