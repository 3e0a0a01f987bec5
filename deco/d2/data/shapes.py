"""A generated benchmark of coloured shapes, in COCO's format, for training from scratch in minutes."""

import itertools
import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from deco.d2.data.benchmarks import Benchmark, Split, register_split
from deco.utils.storage import Cache, digest, file_digest
from deco.utils.writing import atomic_path, write_text

SIDE = 96
_SUPERSAMPLING = 3
_COLOURS = {"red": (220, 30, 30), "green": (30, 170, 50), "blue": (35, 70, 225), "yellow": (240, 215, 25)}
# The radii of a shape's corners, at equal angles from the top.
_OUTLINES = {"circle": [1.0] * 48, "square": [1.0] * 4, "triangle": [1.0] * 3, "star": [1.0, 0.42] * 5}
# One labelled shape has thin arms. A proposer that knows only convex shapes cuts the points off a star.
_OUTLINES["cross"] = [0.966, 1.0, 0.518, 0.366, 0.518, 1.0] * 4
_NAMES = [f"{colour} {shape}" for colour, shape in itertools.product(_COLOURS, _OUTLINES)]
# The novel classes have a shape or a colour that no label shows, or a new pairing of a known shape and colour.
_NOVEL = [name for name in _NAMES if "star" in name or "yellow" in name or name == "green square"]
SHAPES = Benchmark("coco", base=[name for name in _NAMES if name not in _NOVEL], novel=_NOVEL)


def draw_image(random: np.random.Generator) -> tuple[Image.Image, list[tuple[int, list[float]]]]:
    """Return an image of two to four shapes on mottled grey, and each one's class and [x, y, width, height]."""
    ground = random.integers(150, 235, (3, 3, 1)) + random.integers(-12, 13, (3, 3, 3))
    image = Image.fromarray(ground.astype(np.uint8)).resize((SIDE * _SUPERSAMPLING,) * 2, Image.Resampling.BICUBIC)
    placed: list[tuple[np.ndarray, float]] = []
    objects = []
    wanted = random.integers(2, 5)
    for _ in range(50):
        radius = random.uniform(10, 22)
        centre = random.uniform(radius, SIDE - radius, 2)
        if len(placed) == wanted or any(np.linalg.norm(centre - other) < radius + reach for other, reach in placed):
            continue
        placed.append((centre, radius))
        colour, shape = _NAMES[label := int(random.integers(len(_NAMES)))].split()
        radii = radius * np.array(_OUTLINES[shape])
        angles = (np.arange(len(radii)) + (shape == "square") / 2) * math.tau / len(radii) + random.uniform(-0.2, 0.2)
        corners = centre + radii[:, None] * np.column_stack([np.sin(angles), -np.cos(angles)])
        fill = (_COLOURS[colour] + random.integers(-15, 16, 3)).tolist()
        ImageDraw.Draw(image).polygon((corners * _SUPERSAMPLING).flatten().tolist(), fill=tuple(fill))
        objects.append((label, [*corners.min(axis=0).tolist(), *np.ptp(corners, axis=0).tolist()]))
    return image.reduce(_SUPERSAMPLING), objects


@dataclass(frozen=True)
class GeneratedSplit(Split):
    """A split of `count` generated images, which are written to the cache at their first use."""

    count: int = 0
    seed: int = 0

    @property
    def _cache(self) -> Cache:
        return Cache("shapes", {"code": file_digest(Path(__file__)), "count": self.count, "seed": self.seed})

    @property
    def root(self) -> Path:
        return self._cache.folder

    def ground_truth(self) -> dict[str, Any]:
        if self._content() not in self._cache:
            self._generate(self.root)
            self._cache.put(self._content(), {})
        return super().ground_truth()

    def _content(self) -> str:
        """Return a digest of the files. The cache has it as a key only if they are complete and unchanged."""
        files = [*self.root.glob(self.annotation_file), *sorted((self.root / self.image_folder).glob("[0-9]*.png"))]
        return digest(list(map(file_digest, files)))

    def _generate(self, root: Path) -> None:
        random = np.random.default_rng(self.seed)
        images, annotations = [], []
        for number in range(self.count):
            image, objects = draw_image(random)
            with atomic_path(root / self.image_folder / f"{number}.png", shared=True) as partial:
                image.save(partial)
            images.append({"id": number, "file_name": f"{number}.png", "width": SIDE, "height": SIDE})
            annotations += [{"image_id": number, "category_id": label, "bbox": box} for label, box in objects]
        categories = [{"id": label, "name": name} for label, name in enumerate(_NAMES)]
        content = {"images": images, "annotations": annotations, "categories": categories}
        write_text(root / self.annotation_file, json.dumps(content), shared=True)


def register_shapes() -> None:
    """Register shapes_train, shapes_holdout for choosing settings, and shapes_val for reporting."""
    for seed, (part, count) in enumerate({"train": 800, "holdout": 200, "val": 300}.items()):
        split = GeneratedSplit(SHAPES, "shapes.json", "images", for_training=part == "train", count=count, seed=seed)
        register_split(f"shapes_{part}", split)
