"""The ways of writing a box: converting them to corners, and recognising one that a format does not prescribe."""

import logging
import math
from collections.abc import Sequence

import torch
from torch import Tensor
from torchvision.ops import box_convert

from deco.data.images import ImageInfo
from deco.data.labels.raw import RawAnnotations, RawBox

logger = logging.getLogger(__name__)

_CONVENTIONS = {
    "xyxy": "two corners (x1, y1, x2, y2)",
    "xywh": "the top left corner, width and height",
    "cxcywh": "the centre, width and height",
}


def from_centre(x: float, y: float, width: float, height: float) -> tuple[float, ...]:
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def around(points: list[float]) -> tuple[float, ...]:
    """Return the corners of the box around the points x, y, x, y, ..."""
    xs, ys = points[0::2], points[1::2]
    return min(xs), min(ys), max(xs), max(ys)


def rotated(corners: tuple[float, ...], degrees: float) -> tuple[float, ...]:
    """Return the upright box around one that is rotated about its centre. CVAT writes the unrotated corners."""
    if not degrees:
        return corners
    x1, y1, x2, y2 = corners
    cosine, sine = abs(math.cos(math.radians(degrees))), abs(math.sin(math.radians(degrees)))
    x, y, width, height = (x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1
    return from_centre(x, y, width * cosine + height * sine, width * sine + height * cosine)


def _fit(corners: Tensor, sides: Tensor, margin: float) -> Tensor:
    """Return which of the (N, 4) boxes are not inverted, and stay within `margin` of images with (N, 2) `sides`."""
    starts, ends = corners[:, :2] / sides, corners[:, 2:] / sides
    return ((starts >= -margin) & (starts <= ends) & (ends <= 1 + margin)).all(dim=1)


def _are_fractions(boxes: list[RawBox]) -> bool:
    values = [value for box in boxes for value in box.corners]
    return all(abs(value) <= 2 for value in values) and any(0 < value < 1 for value in values)


def _are_percentages(corners: Tensor, sides: Tensor) -> bool:
    """Return whether many boxes of large images spread over the first 100 pixels and never leave them."""
    if len(corners) < 10 or sides.min() < 200 or corners.max() > 101:
        return False
    return bool(corners[:, 2:].amax(dim=0).min() > 75 and corners.frac().any())


def convention_fault(raw: RawAnnotations, labelled: Sequence[tuple[ImageInfo, list[RawBox]]]) -> str | None:
    """Return a message if the boxes are clearly in another convention, and log a warning if they may be.

    Valid boxes may cross the image's border. They do so on all sides, however, so that no other convention makes all
    of them fit.
    """
    rows = [(*box.corners, image.width, image.height) for image, boxes in labelled for box in boxes]
    table = torch.tensor(rows, dtype=torch.float64).reshape(-1, 6)
    corners, sides = table[table.isfinite().all(dim=1)].split([4, 2], dim=1)
    if raw.relative:
        corners = corners * sides.repeat(1, 2)
    elif tiny := [image.path for image, boxes in labelled if _are_fractions(boxes)]:
        return f"{raw.source}: its boxes look like fractions of the image, as in {tiny[0].name}, and must be in pixels"
    elif _are_percentages(corners, sides):
        return f"{raw.source}: its boxes look like percentages of the image, and must be in pixels"
    values = box_convert(corners, "xyxy", raw.box_format)
    readings = {words: box_convert(values, name, "xyxy") for name, words in _CONVENTIONS.items()}
    for name in dict.fromkeys([raw.box_format, "xyxy"]):
        readings[f"{_CONVENTIONS[name]} with y before x"] = box_convert(values, name, "xyxy")[:, [1, 0, 3, 2]]
    count = int((~_fit(corners, sides, margin=0.03)).sum())
    # A few faulty boxes must not hide the convention of a large file.
    fitting = [words for words, reading in readings.items() if (~_fit(reading, sides, 0.01)).sum() * 20 <= count]
    if not (count and fitting):
        far = int((corners[:, 2:] > 1.15 * sides).any(dim=1).sum())
        if far >= max(4, len(corners) / 5) and (corners > -0.01 * sides.repeat(1, 2)).all():
            return f"{raw.source}: {far} of its {len(corners)} boxes are for larger images, or in other units"
        return None
    message = (
        f"{raw.source}: {count} of its {len(corners)} boxes do not fit their images as {_CONVENTIONS[raw.box_format]}, "
        f"which this format prescribes. They would as {', or as '.join(fitting)}"
    )
    # Valid boxes seldom also fit as two corners, so fewer misfits prove that convention.
    if count >= min(max(2 if _CONVENTIONS["xyxy"] in fitting else 4, len(corners) / 5), 20):
        return f"{message}. Convert them, or clip them to their images if they are right"
    logger.warning(f"{message}. They are read as the format prescribes.")
    return None
