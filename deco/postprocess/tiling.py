"""Searching a large image in overlapping tiles, so that small objects are not shrunk away."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torchvision.ops import batched_nms

from deco.data.images import crop
from deco.modeling import ScoringConfig
from deco.postprocess.detections import Detections


def tile_side(size: Sequence[int], tile: bool | int, input_side: int, config: ScoringConfig) -> int:
    """Return the side of the tiles for an image of `size`, or 0 for none. `tile` is `Detector`'s argument."""
    if tile:
        return input_side if tile is True else tile
    # Resized whole, a long strip would be too thin to show its objects.
    is_strip = max(size) > config.strip_aspect * min(size)
    return is_strip * max(input_side, round(config.strip_tile_aspect * min(size)))


def windows(width: int, height: int, side: int, config: ScoringConfig) -> Iterator[tuple[int, int, int, int]]:
    """Yield the corners of tiles of `side`, then of larger ones. The whole image is not among them."""

    def starts(length: int) -> list[int]:
        count = math.ceil(max(length - side, 0) / (side * (1 - config.tile_overlap))) + 1
        return np.linspace(0, max(length - side, 0), count).round().astype(int).tolist()

    while max(width, height) >= side * config.tile_min_zoom:
        for top, left in itertools.product(starts(height), starts(width)):
            yield left, top, min(left + side, width), min(top + side, height)
        side *= config.tile_growth


def is_whole(boxes: Tensor, window: Sequence[int], size: Sequence[int], config: ScoringConfig) -> Tensor:
    """Return (N,) whether each of (N, 4) corners keeps off the cuts of its `window` in an image of width, height."""
    edges = boxes.new_tensor(window)
    touches = (boxes - edges).abs() < config.tile_margin * (edges[2:] - edges[:2]).max()
    return ~(touches & (edges != boxes.new_tensor([0, 0, *size]))).any(dim=1)


def add_tiles(
    image: Image.Image,
    whole: Detections,
    detect: Callable[[Iterable[Image.Image]], Iterable[Detections]],
    side: int,
    nms_iou: float,
    config: ScoringConfig,
) -> Detections:
    """Return the detections of the `whole` image, merged with those that `detect` finds in its tiles."""
    parts, tiles = [whole], list(windows(*image.size, side, config))
    for window, found in zip(tiles, detect(crop(image, window) for window in tiles), strict=True):
        boxes = found.pred_boxes + found.pred_boxes.new_tensor(window[:2] * 2)
        parts.append(replace(found, pred_boxes=boxes)[is_whole(boxes, window, image.size, config)])
    boxes, scores, classes = map(
        torch.cat, zip(*((p.pred_boxes, p.scores, p.pred_classes) for p in parts), strict=True)
    )
    merged = Detections(boxes, scores, classes, whole.classes, whole.image_size)
    return merged[batched_nms(boxes.double(), scores.double(), classes, nms_iou)]
