"""Training batches for a dense head: the frozen backbone's feature maps of augmented crops of the images.

The backbone costs five times what the head does, so each crop's maps are computed once and used in several steps.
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

from deco.data.examples import NO_BOXES
from deco.data.images import ImageInfo, InputSize, crop, read_image, to_tensor
from deco.modeling.heads.dense_criterion import DenseTargets
from deco.modeling.localizers.localizer import FeatureExtractor
from deco.training.repeat_factors import repeat_factors

_SIDE = 448
_BATCH = 4
# A step computes one new crop and takes the others from this many before it, which fill about 1 GB.
_WINDOW = 192
_HEAD_START = 16  # crops that the first step can choose from
_ON_AN_OBJECT = 0.7  # the share of crops that are placed on an object
_LEAST_VISIBLE = 0.25  # an object with less of its area in the crop is left out of the loss
# The threshold of repeat factor sampling.
_RARE = 0.25
_IMAGES_KEPT = 200
_MOSAIC_CUTS = (1 / 3, 2 / 3)
_MOSAIC_ZOOM = 0.6
_BLUR_RADII = (0.5, 1.5)


class Sample(NamedTuple):
    """One training image and its objects. Boxes are corners in its pixels."""

    image: ImageInfo
    boxes: Tensor  # (T, 4)
    soft_labels: Tensor  # (T, K) each box's distribution over the classes
    crowds: Tensor = NO_BOXES

    @property
    def labels(self) -> Tensor:
        return self.soft_labels.argmax(dim=1)


@dataclass(frozen=True)
class Augmentation:
    """The strength of each augmentation.

    Attributes:
        zooms: the least and the greatest scale, relative to the image's size at inference.
        stretch: the width is multiplied, and the height divided, by the exponential of up to this.
        brightness, contrast, colour: the largest change of each, as a share.
        tint: half of the crops are blended with a random colour, up to this share.
        mirrored, upended, transposed, blurred: the share of crops that are flipped left to right, flipped upside
            down, transposed and blurred.
        mosaics: the share of crops that are put together from four images, at a smaller scale.
        by_object: sample objects and not images, so that crowded scenes come more often.
        least_side: an object whose area is under the square of this is left out of the loss.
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


class AugmentedCrops:
    """An endless, numbered sequence of square crops. Most are placed on an object, preferably of a rare class."""

    def __init__(
        self,
        samples: Sequence[Sample],
        extractor: FeatureExtractor,
        input_size: InputSize,
        settings: Augmentation,
        seed: int,
    ) -> None:
        self.samples, self.settings, self.seed = samples, settings, seed
        self.extractor, self.input_size = extractor, input_size
        labels = [sample.labels for sample in samples]
        self._rarity = 1 / torch.bincount(torch.cat(labels)).double().numpy().clip(min=1)
        weights = repeat_factors(labels, _RARE)
        if settings.by_object:
            self._rarity **= 0.5
            weights = np.array([self._rarity[own.numpy()].sum() for own in labels])
        self._chances = weights / weights.sum()
        self._recent: dict[int, dict[str, Any]] = {}
        self._image = lru_cache(_IMAGES_KEPT)(self._read)

    def batch(self, step: int) -> list[dict[str, Any]]:
        """Return this step's new crop and some recent ones. They follow from the seed and the step alone."""
        newest = step + _HEAD_START
        earlier = np.arange(max(0, newest - _WINDOW), newest)
        chosen = np.random.default_rng([self.seed, step]).choice(earlier, _BATCH - 1, replace=False).tolist()
        return [self[number] for number in (newest, *chosen)]

    def __getitem__(self, number: int) -> dict[str, Any]:
        if number not in self._recent:
            self._recent = {key: item for key, item in self._recent.items() if key >= number - _WINDOW}
            self._recent[number] = self._crop(np.random.default_rng([self.seed, number, 1]))
        return self._recent[number]

    def _inference_size(self, image: ImageInfo) -> np.ndarray:
        """Return the image's width and height as the backbone gets it at inference."""
        resized = self.input_size.of(image.height, image.width)
        return np.array(self.extractor.backbone_size(*resized)[::-1], dtype=float)

    def _read(self, info: ImageInfo) -> Image.Image:
        """Read an image, and shrink it to the size that the greatest zoom needs."""
        image = read_image(info.path)
        image.thumbnail([float(self._inference_size(info).max() * max(self.settings.zooms))] * 2)  # type: ignore[arg-type]
        return image

    def _corner(
        self, sample: Sample, boxes: np.ndarray, size: np.ndarray, sides: np.ndarray, random: np.random.Generator
    ) -> np.ndarray:
        corner = random.uniform(-0.1, 1.1, 2) * (size - sides)
        if len(boxes) and (self.settings.by_object or random.random() < _ON_AN_OBJECT):
            rarity = self._rarity[sample.labels.numpy()]
            box = random.choice(boxes, p=rarity / rarity.sum())
            corner = (box[:2] + box[2:]) / 2 - sides * random.uniform(0.15, 0.85, 2)
        return corner.clip(np.minimum(size - sides, 0), np.maximum(size - sides, 0)).round()

    def _recoloured(self, image: Image.Image, random: np.random.Generator) -> Image.Image:
        settings = self.settings
        changes = (ImageEnhance.Brightness, ImageEnhance.Contrast, ImageEnhance.Color)
        for change, most in zip(changes, (settings.brightness, settings.contrast, settings.colour), strict=True):
            image = change(image).enhance(1 + random.uniform(-most, most))
        if settings.tint and random.random() < 0.5:
            colour = Image.new("RGB", image.size, tuple(random.integers(0, 256, 3).tolist()))
            image = Image.blend(image, colour, random.uniform(0, settings.tint))
        if random.random() < settings.blurred:
            image = image.filter(ImageFilter.GaussianBlur(random.uniform(*_BLUR_RADII)))
        return image

    def _piece(
        self, sample: Sample, place: np.ndarray, zoom: float, random: np.random.Generator
    ) -> tuple[Image.Image, DenseTargets]:
        """Scale, cut and recolour the sample's image to fill the corners `place` of a crop, and move its boxes too."""
        info, sides = sample.image, place[2:] - place[:2]
        stretch = random.uniform(-self.settings.stretch, self.settings.stretch) * np.array([1, -1])
        factors = np.exp(random.uniform(*np.log(self.settings.zooms)) + stretch)
        size = np.ceil(self._inference_size(info) * zoom * factors)
        scale = np.tile(size / [info.width, info.height], 2)
        corner = self._corner(sample, sample.boxes.numpy() * scale, size, sides, random)
        image = self._image(info).resize(size.astype(int).tolist(), Image.Resampling.BILINEAR)

        def moved(corners: Tensor) -> tuple[Tensor, Tensor]:
            whole = (corners * torch.from_numpy(scale) - torch.from_numpy(np.tile(corner, 2))).float()
            boxes = clip_boxes_to_image(whole, sides[::-1].tolist())
            return boxes + torch.from_numpy(np.tile(place[:2], 2)), box_area(boxes) / box_area(whole)

        boxes, visible = moved(sample.boxes)
        image = self._recoloured(crop(image, (*corner, *(corner + sides))), random)
        shown = (visible >= _LEAST_VISIBLE) & (box_area(boxes) >= self.settings.least_side**2)
        return image, DenseTargets(boxes[shown], sample.soft_labels[shown], boxes[~shown], moved(sample.crowds)[0])

    @torch.no_grad()
    def _crop(self, random: np.random.Generator) -> dict[str, Any]:
        side, settings = min(_SIDE, self.input_size.longest), self.settings
        is_mosaic = random.random() < settings.mosaics
        columns, rows = (pairwise([0, *[round(side * random.uniform(*_MOSAIC_CUTS))] * is_mosaic, side]) for _ in "xy")
        canvas, targets = Image.new("RGB", (side, side)), []
        for (left, right), (top, bottom) in product(columns, rows):
            sample = self.samples[random.choice(len(self.samples), p=self._chances)]
            place = np.array([left, top, right, bottom])
            piece, own = self._piece(sample, place, _MOSAIC_ZOOM if is_mosaic else 1.0, random)
            canvas.paste(piece, (left, top))
            targets.append(own)
        boxes, soft_labels, ignored, crowds = map(torch.cat, zip(*targets, strict=True))

        pixels = to_tensor(canvas)
        for axis, share in enumerate((settings.mirrored, settings.upended)):
            if random.random() < share:
                pixels = pixels.flip(2 - axis)
                for corners in (boxes, ignored, crowds):
                    corners[:, [axis, axis + 2]] = side - corners[:, [axis + 2, axis]]
        if random.random() < settings.transposed:
            pixels = pixels.mT
            boxes, ignored, crowds = (corners[:, [1, 0, 3, 2]] for corners in (boxes, ignored, crowds))
        maps = self.extractor.maps(pixels[None].to(self.extractor.device))
        return {
            "file_name": str(sample.image.path),
            "maps": [level.to(torch.bfloat16, memory_format=torch.channels_last) for level in maps],
            "instances": DenseTargets(boxes, soft_labels, ignored, crowds),
        }
