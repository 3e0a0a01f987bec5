"""What a detector returns."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from importlib import import_module
from math import ceil, floor
from typing import Any, Self

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from deco.data.images import ImageSource, crop, read_image
from deco.postprocess.drawing import draw_boxes
from deco.utils.errors import DecoError
from deco.utils.extras import needs_extra

_TENSORS = ("pred_boxes", "scores", "pred_classes", "pred_masks", "track_ids")
_ROWS_SHOWN = 20


@dataclass(eq=False, repr=False)
class Detections:
    """The N objects that were found in one image, best first. Indexing selects some: `found[found.scores > 0.5]`.

    Attributes:
        pred_boxes: (N, 4) x1, y1, x2, y2 in the pixels of the upright image.
        scores: (N,) from 0 to 1.
        pred_classes: (N,) indices into `classes`, the labels that were asked for.
        image_size: the image's height and width.
        pred_masks, track_ids: (N, H, W) bool and (N,), or None.
    """

    pred_boxes: Tensor
    scores: Tensor
    pred_classes: Tensor
    classes: Sequence[str]
    image_size: tuple[int, int]
    pred_masks: Tensor | None = field(default=None, kw_only=True)
    track_ids: Tensor | None = field(default=None, kw_only=True)

    @property
    def labels(self) -> list[str]:
        """The class name of each detection."""
        return [self.classes[index] for index in self.pred_classes.tolist()]

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, index: int | slice | Sequence[int] | np.ndarray | Tensor) -> Self:
        rows: Any = torch.arange(len(self), device=self.scores.device)
        # PyTorch takes no negative step, in a slice or in an array's strides.
        chosen = range(len(self))[index] if isinstance(index, slice) else index
        rows = rows[list(chosen) if isinstance(chosen, range) else copy(chosen)].reshape(-1)
        return self._map(lambda values: values[rows])

    def __iter__(self) -> Iterator[Self]:
        return (self[row] for row in range(len(self)))

    def __repr__(self) -> str:
        rows = [f"{own['class']}: {own['score']:.2f} at {list(map(round, own['box']))}" for own in self.to_records()]
        rows[_ROWS_SHOWN:] = ["..."] * (len(rows) > _ROWS_SHOWN)
        return "\n  ".join([f"Detections: {len(self)} in a {self.image_size[1]} x {self.image_size[0]} image", *rows])

    def _map(self, function: Callable[[Tensor], Tensor]) -> Self:
        changed: Any = {name: function(own) for name in _TENSORS if (own := getattr(self, name)) is not None}
        return replace(self, **changed)

    def to(self, device: str | torch.device) -> Self:
        return self._map(lambda values: values.to(device))

    def to_records(self) -> list[dict[str, Any]]:
        """Return a dict of plain values for each detection, as `detections.json` has them."""
        rows = zip(self.pred_classes.tolist(), self.scores.tolist(), self.pred_boxes.tolist(), strict=True)
        return [
            {"class": self.classes[i], "class_index": i, "score": round(score, 5), "box": [round(v, 2) for v in box]}
            for i, score, box in rows
        ]

    def to_instances(self) -> Any:
        """Return Detectron2's `Instances` with the same fields. It needs Detectron2."""
        return import_module("deco.d2.structures").to_instances(self)

    def to_supervision(self) -> Any:
        """Return `supervision.Detections`, with the names in `data["class_name"]`. It needs that library."""
        with needs_extra("supervision"):
            import supervision
        arrays = (None if (own := getattr(self, name)) is None else own.numpy(force=True).copy() for name in _TENSORS)
        fields: Any = dict(zip(("xyxy", "confidence", "class_id", "mask", "tracker_id"), arrays, strict=True))
        return supervision.Detections(**fields, data={"class_name": np.array(self.labels, dtype=str)})

    def draw(self, image: ImageSource, channels: str | None = None) -> Image.Image:
        """Return an RGB copy of the image with each box, its name and its score."""
        return draw(self._same_image(image, channels), self)

    def crops(self, image: ImageSource, channels: str | None = None) -> list[Image.Image]:
        """Return the part of the image in each box, in RGB."""
        whole, boxes = self._same_image(image, channels), self.pred_boxes.tolist()
        return [crop(whole, (floor(x1), floor(y1), ceil(x2), ceil(y2))) for x1, y1, x2, y2 in boxes]

    def _same_image(self, source: ImageSource, channels: str | None) -> Image.Image:
        if (image := read_image(source, channels)).size != (size := self.image_size[::-1]):
            raise DecoError(
                f"This image is {image.width} x {image.height}, but the boxes were found in one of {size[0]} x "
                f"{size[1]}. Give the image that the detector was given."
            )
        return image


def draw(photo: ImageSource, detections: Any, classes: Sequence[str] | None = None) -> Image.Image:
    """Return a copy of the image with `Detections` on it, or with `DefaultPredictor`'s `Instances` of `classes`."""
    boxes = getattr(detections.pred_boxes, "tensor", detections.pred_boxes)
    columns = (boxes.tolist(), detections.pred_classes.tolist(), detections.scores.tolist())
    return draw_boxes(read_image(photo).copy(), zip(*columns, strict=True), classes or detections.classes)
