"""Training batches for a finder: the frozen backbone's maps of random views of the photos.

The backbone costs five times what the finder does, so each view is computed once and shown several times.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, product
from typing import Any, NamedTuple

import numpy as np
import torch
from PIL import Image, ImageEnhance, ImageFilter
from torch import Tensor
from torchvision.ops import box_area, clip_boxes_to_image

from deco.data.images import ImageInfo, InputSize, crop, read_image, to_tensor
from deco.modeling import Localizer
from deco.modeling.heads.dense_criterion import DenseTargets
from deco.training.repeat_factors import repeat_factors

_SIDE = 448
_BATCH = 4
# A step computes one new view and takes the others from this many before it, which fill about 1 GB.
_WINDOW = 192
_HEAD_START = 16
_ON_AN_OBJECT = 0.7
_LEAST_VISIBLE = 0.25
# Photos of a class that less than this share of photos show are repeated, by LVIS's rule.
_RARE = 0.25
_PHOTOS_KEPT = 200
_MOSAIC_CUTS = (1 / 3, 2 / 3)
_MOSAIC_ZOOM = 0.6
_BLUR_RADII = (0.5, 1.5)


class Sample(NamedTuple):
    """One photo's objects. Boxes are corners in its pixels."""

    image: ImageInfo
    boxes: Tensor  # (T, 4)
    shares: Tensor  # (T, K) how much each is of each class; a label is one-hot
    crowds: Tensor = torch.zeros(0, 4)


@dataclass(frozen=True)
class Augmentation:
    """How far views stray from the photos as inference sees them.

    Attributes:
        zooms: the least and the most.
        stretch: the largest logarithm by which a side changes against the other.
        brightness, contrast, colour: the largest change of each, as a share.
        tint: half of the photos are blended with a random colour, up to this share.
        mirrored, upended, transposed, blurred: the share of views that are.
        mosaics: the share of views that are pieces of four photos, each smaller still.
        by_object: draw from all objects and not from the photos, so that crowded scenes come often.
        least_side: an object with fewer pixels than this square is neither an object nor background.
    """

    zooms: Sequence[float] = (0.7, 1.42)
    stretch: float = 0.1
    brightness: float = 0.25
    contrast: float = 0.25
    colour: float = 0.3
    tint: float = 0.0
    mirrored: float = 0.5
    upended: float = 0.0
    transposed: float = 0.0
    mosaics: float = 0.0
    blurred: float = 0.0
    by_object: bool = False
    least_side: float = 0.0


class _Piece(NamedTuple):
    """A rectangle of a view. Boxes are corners in the view."""

    image: Image.Image
    boxes: Tensor  # (T, 4)
    shares: Tensor  # (T, K)
    ignored: Tensor  # the slivers of objects that the rectangle cuts
    crowds: Tensor


class AugmentedCrops:
    """By number: squares of the photos, mostly around an object of a rare class."""

    def __init__(
        self, lessons: Sequence[Sample], localizer: Localizer, input_size: InputSize, variety: Augmentation, seed: int
    ) -> None:
        self.lessons, self.variety, self.seed = lessons, variety, seed
        self.localizer, self.input_size = localizer, input_size
        labels = [lesson.shares.argmax(dim=1) for lesson in lessons]
        self._rarity = 1 / torch.bincount(torch.cat(labels)).double().numpy().clip(min=1)
        weights = repeat_factors(labels, _RARE)
        if variety.by_object:
            self._rarity **= 0.5
            weights = np.array([self._rarity[own.numpy()].sum() for own in labels])
        self._chances = weights / weights.sum()
        self._recent: dict[int, dict[str, Any]] = {}
        self._image = lru_cache(_PHOTOS_KEPT)(self._read)

    def batch(self, step: int) -> list[dict[str, Any]]:
        """Return this step's new crop and some recent ones. They follow from the seed and the step alone."""
        newest = step + _HEAD_START
        earlier = np.arange(max(0, newest - _WINDOW), newest)
        chosen = np.random.default_rng([self.seed, step]).choice(earlier, _BATCH - 1, replace=False).tolist()
        return [self[number] for number in (newest, *chosen)]

    def __getitem__(self, number: int) -> dict[str, Any]:
        if number not in self._recent:
            self._recent = {key: view for key, view in self._recent.items() if key >= number - _WINDOW}
            self._recent[number] = self._view(np.random.default_rng([self.seed, number, 1]))
        return self._recent[number]

    def _seen_size(self, image: ImageInfo) -> np.ndarray:
        """Its width and height at inference."""
        resized = self.input_size.of(image.height, image.width)
        return np.array(self.localizer.seen_size(*resized)[::-1], dtype=float)

    def _read(self, photo: ImageInfo) -> Image.Image:
        """No larger than the closest view needs."""
        image = read_image(photo.path)
        image.thumbnail([float(self._seen_size(photo).max() * max(self.variety.zooms))] * 2)  # type: ignore[arg-type]
        return image

    def _corner(
        self, lesson: Sample, boxes: np.ndarray, size: np.ndarray, sides: np.ndarray, random: np.random.Generator
    ) -> np.ndarray:
        corner = random.uniform(-0.1, 1.1, 2) * (size - sides)
        if len(boxes) and (self.variety.by_object or random.random() < _ON_AN_OBJECT):
            rarity = self._rarity[lesson.shares.argmax(dim=1).numpy()]
            box = random.choice(boxes, p=rarity / rarity.sum())
            corner = (box[:2] + box[2:]) / 2 - sides * random.uniform(0.15, 0.85, 2)
        return corner.clip(np.minimum(size - sides, 0), np.maximum(size - sides, 0)).round()

    def _recoloured(self, image: Image.Image, random: np.random.Generator) -> Image.Image:
        variety = self.variety
        changes = (ImageEnhance.Brightness, ImageEnhance.Contrast, ImageEnhance.Color)
        for change, most in zip(changes, (variety.brightness, variety.contrast, variety.colour), strict=True):
            image = change(image).enhance(1 + random.uniform(-most, most))
        if variety.tint and random.random() < 0.5:
            colour = Image.new("RGB", image.size, tuple(random.integers(0, 256, 3).tolist()))
            image = Image.blend(image, colour, random.uniform(0, variety.tint))
        if random.random() < variety.blurred:
            image = image.filter(ImageFilter.GaussianBlur(random.uniform(*_BLUR_RADII)))
        return image

    def _piece(self, lesson: Sample, place: np.ndarray, zoom: float, random: np.random.Generator) -> _Piece:
        """`place`: the piece's corners in the view."""
        photo, sides = lesson.image, place[2:] - place[:2]
        stretch = random.uniform(-self.variety.stretch, self.variety.stretch) * np.array([1, -1])
        size = np.ceil(self._seen_size(photo) * zoom * np.exp(random.uniform(*np.log(self.variety.zooms)) + stretch))
        scale = np.tile(size / [photo.width, photo.height], 2)
        corner = self._corner(lesson, lesson.boxes.numpy() * scale, size, sides, random)
        image = self._image(photo).resize(size.astype(int).tolist(), Image.Resampling.BILINEAR)

        def moved(corners: Tensor) -> tuple[Tensor, Tensor]:
            whole = (corners * torch.from_numpy(scale) - torch.from_numpy(np.tile(corner, 2))).float()
            boxes = clip_boxes_to_image(whole, sides[::-1].tolist())
            return boxes + torch.from_numpy(np.tile(place[:2], 2)), box_area(boxes) / box_area(whole)

        boxes, visible = moved(lesson.boxes)
        image = self._recoloured(crop(image, (*corner, *(corner + sides))), random)
        shown = (visible >= _LEAST_VISIBLE) & (box_area(boxes) >= self.variety.least_side**2)
        return _Piece(image, boxes[shown], lesson.shares[shown], boxes[~shown], moved(lesson.crowds)[0])

    @torch.no_grad()
    def _view(self, random: np.random.Generator) -> dict[str, Any]:
        side, variety = min(_SIDE, self.input_size.longest), self.variety
        is_mosaic = random.random() < variety.mosaics
        columns, rows = (pairwise([0, *[round(side * random.uniform(*_MOSAIC_CUTS))] * is_mosaic, side]) for _ in "xy")
        view, pieces = Image.new("RGB", (side, side)), []
        for (left, right), (top, bottom) in product(columns, rows):
            lesson = self.lessons[random.choice(len(self.lessons), p=self._chances)]
            place = np.array([left, top, right, bottom])
            pieces.append(self._piece(lesson, place, _MOSAIC_ZOOM if is_mosaic else 1.0, random))
            view.paste(pieces[-1].image, (left, top))
        boxes, shares, ignored, crowds = map(torch.cat, list(zip(*pieces, strict=True))[1:])

        pixels = to_tensor(view)
        for axis, share in enumerate((variety.mirrored, variety.upended)):
            if random.random() < share:
                pixels = pixels.flip(2 - axis)
                for corners in (boxes, ignored, crowds):
                    corners[:, [axis, axis + 2]] = side - corners[:, [axis + 2, axis]]
        if random.random() < variety.transposed:
            pixels = pixels.mT
            boxes, ignored, crowds = (corners[:, [1, 0, 3, 2]] for corners in (boxes, ignored, crowds))
        maps = self.localizer.maps(pixels[None].to(self.localizer.device))
        return {
            "file_name": str(lesson.image.path),
            "maps": [level.to(torch.bfloat16, memory_format=torch.channels_last) for level in maps],
            "instances": DenseTargets(boxes, shares, ignored, crowds),
        }
