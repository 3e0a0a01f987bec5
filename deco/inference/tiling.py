"""Looking at a large photo in overlapping tiles, so that small objects are not shrunk away."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
from detectron2.structures import Boxes, Instances
from PIL import Image
from torch import Tensor
from torchvision.ops import batched_nms

_OVERLAP = 0.25
# An object that no tile holds whole is larger than the overlap, and so still large in tiles this many times the size.
_GROWTH = 3
# A box this close to a cut, as a share of the tile, is taken for a piece of something larger.
_MARGIN = 0.01
_SMALLEST_ZOOM = 1.25


def windows(width: int, height: int, side: int) -> Iterator[tuple[int, int, int, int]]:
    """The corners of tiles of `side`, then of larger ones. The whole photo is not among them."""

    def starts(length: int) -> list[int]:
        count = math.ceil(max(length - side, 0) / (side * (1 - _OVERLAP))) + 1
        return np.linspace(0, max(length - side, 0), count).round().astype(int).tolist()

    while max(width, height) >= side * _SMALLEST_ZOOM:
        for top, left in itertools.product(starts(height), starts(width)):
            yield left, top, min(left + side, width), min(top + side, height)
        side *= _GROWTH


def is_whole(boxes: Tensor, window: Sequence[int], size: Sequence[int]) -> Tensor:
    """(N, 4) corners in a photo of `size` (width, height) -> (N,) whether each keeps off the cuts of its `window`."""
    edges = boxes.new_tensor(window)
    touches = (boxes - edges).abs() < _MARGIN * (edges[2:] - edges[:2]).max()
    return ~(touches & (edges != boxes.new_tensor([0, 0, *size]))).any(dim=1)


def tiled(
    image: Image.Image,
    whole: Instances,
    detect: Callable[[Iterable[Image.Image]], Iterable[Instances]],
    side: int,
    nms_iou: float,
) -> Instances:
    """The detections of the `whole` photo, joined with what `detect` finds in its tiles."""
    parts, tiles = [whole], list(windows(*image.size, side))
    for window, found in zip(tiles, detect(map(image.crop, tiles)), strict=True):
        boxes = found.pred_boxes.tensor + found.pred_boxes.tensor.new_tensor(window[:2] * 2)
        moved = Instances(whole.image_size, **found.get_fields() | {"pred_boxes": Boxes(boxes)})
        parts.append(moved[is_whole(boxes, window, image.size)])
    found = Instances.cat(parts)
    return found[batched_nms(found.pred_boxes.tensor.double(), found.scores.double(), found.pred_classes, nms_iou)]
