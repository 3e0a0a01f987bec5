"""Training batches for a finder: the frozen backbone's maps of random views of the photos.

The backbone costs five times what the finder does, so each view is computed once and shown several times.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

import numpy as np
import torch
from detectron2.structures import Boxes, Instances
from PIL import Image, ImageEnhance
from torch.utils.data import Dataset

from deco.data.loading import Inputs
from deco.data.photos import Photo, read_photo, to_tensor
from deco.inference.detector import Detector
from deco.tuning.lessons import Lesson

_SIDE = 448
_BATCH = 4
# A step computes one new view and takes the others from this many before it, which fill about 1 GB.
_WINDOW = 192
_HEAD_START = 16
_LOG_ZOOM, _LOG_STRETCH = 0.35, 0.1
_COLOUR_CHANGES = {ImageEnhance.Brightness: 0.25, ImageEnhance.Contrast: 0.25, ImageEnhance.Color: 0.3}
_ON_AN_OBJECT = 0.7
_LEAST_VISIBLE = 0.25
# Photos of a class that less than this share of photos show are repeated, by LVIS's rule.
_RARE = 0.25
_PHOTOS_KEPT = 200


def view_numbers(seed: int) -> Callable[[range], Iterator[list[int]]]:
    """The views of each step. They follow from the seed and the step alone, so a resumed run sees the same."""

    def draws(steps: range) -> Iterator[list[int]]:
        for step in steps:
            newest = step + _HEAD_START
            earlier = np.arange(max(0, newest - _WINDOW), newest)
            yield [newest, *np.random.default_rng([seed, step]).choice(earlier, _BATCH - 1, replace=False).tolist()]

    return draws


class Views(Dataset[Inputs]):
    """By number: squares of the photos at about the scale of inference, mostly around an object of a rare class."""

    def __init__(self, lessons: Sequence[Lesson], detector: Detector, seed: int, flip: bool) -> None:
        self.lessons, self.detector, self.seed, self.flip = lessons, detector, seed, flip
        labels = [lesson.shares.argmax(dim=1) for lesson in lessons]
        self._rarity = 1 / torch.bincount(torch.cat(labels)).double().numpy().clip(min=1)
        repeats = (_RARE * len(lessons) / torch.bincount(torch.cat([own.unique() for own in labels]))).sqrt()
        weights = np.array([max([1.0, *repeats[own].tolist()]) for own in labels])
        self._chances = weights / weights.sum()
        self._recent: dict[int, Inputs] = {}
        self._image = lru_cache(_PHOTOS_KEPT)(self._read)

    def __getitem__(self, number: int) -> Inputs:
        if number not in self._recent:
            self._recent = {key: view for key, view in self._recent.items() if key >= number - _WINDOW}
            self._recent[number] = self._view(np.random.default_rng([self.seed, number, 1]))
        return self._recent[number]

    def _seen_size(self, photo: Photo) -> np.ndarray:
        """Its width and height at inference."""
        resized = self.detector.input_size.of(photo.height, photo.width)
        return np.array(self.detector.model.localizer.seen_size(*resized)[::-1], dtype=float)

    def _read(self, photo: Photo) -> Image.Image:
        """No larger than the closest view needs."""
        image = read_photo(photo.path)
        image.thumbnail([float(self._seen_size(photo).max() * np.exp(_LOG_ZOOM))] * 2)  # type: ignore[arg-type]
        return image

    def _corner(
        self, lesson: Lesson, boxes: np.ndarray, size: np.ndarray, side: int, random: np.random.Generator
    ) -> np.ndarray:
        corner = random.uniform(-0.1, 1.1, 2) * (size - side)
        if len(boxes) and random.random() < _ON_AN_OBJECT:
            rarity = self._rarity[lesson.shares.argmax(dim=1).numpy()]
            box = random.choice(boxes, p=rarity / rarity.sum())
            corner = (box[:2] + box[2:]) / 2 - side * random.uniform(0.15, 0.85, 2)
        return corner.clip(np.minimum(size - side, 0), np.maximum(size - side, 0)).round()

    @torch.no_grad()
    def _view(self, random: np.random.Generator) -> Inputs:
        lesson = self.lessons[random.choice(len(self.lessons), p=self._chances)]
        photo, side = lesson.photo, min(_SIDE, self.detector.input_size.longest)
        zoom = random.uniform(-_LOG_ZOOM, _LOG_ZOOM) + random.uniform(-_LOG_STRETCH, _LOG_STRETCH) * np.array([1, -1])
        size = np.ceil(self._seen_size(photo) * np.exp(zoom))
        scale = np.tile(size / [photo.width, photo.height], 2)
        corner = self._corner(lesson, lesson.boxes.numpy() * scale, size, side, random)
        image = self._image(photo).resize(size.astype(int).tolist(), Image.Resampling.BILINEAR)
        image = image.crop((*corner, *(corner + side)))
        for change, most in _COLOUR_CHANGES.items():
            image = change(image).enhance(1 + random.uniform(-most, most))
        is_flipped = self.flip and random.random() < 0.5

        def moved(corners: torch.Tensor) -> tuple[Boxes, torch.Tensor]:
            whole = Boxes(corners * torch.from_numpy(scale) - torch.from_numpy(np.tile(corner, 2)))
            if is_flipped:
                whole.tensor[:, [0, 2]] = side - whole.tensor[:, [2, 0]]
            (boxes := whole.clone()).clip((side, side))
            return boxes, boxes.area() / whole.area()

        boxes, visible = moved(lesson.boxes)
        instances = Instances(
            (side, side), gt_boxes=boxes, shares=lesson.shares, gt_classes=lesson.shares.argmax(dim=1)
        )
        pixels = to_tensor(image.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if is_flipped else image)
        maps = self.detector.model.localizer.maps(pixels[None].to(self.detector.model.device))
        return {
            "file_name": str(photo.path),
            "maps": [level.to(torch.bfloat16, memory_format=torch.channels_last) for level in maps],
            "instances": instances[visible >= _LEAST_VISIBLE],
            "ignored": boxes[visible < _LEAST_VISIBLE],
            "crowds": moved(lesson.crowds)[0],
        }
