"""Choosing the regions of an image, and cropping them for CLIP and the captioner."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from PIL.Image import Image, Resampling
from torch import Tensor
from torchvision.ops import box_iou, nms

from deco.data.examples import Example
from deco.data.images import crop, to_tensor
from deco.modeling import Proposals
from deco.modeling.structures import to_pixels


@dataclass(frozen=True)
class RegionChooser:
    """Picks an image's most confident distinct boxes.

    Attributes:
        labelled_discount: scales the score of a box that has a label, as distillation helps most where there is none.
        min_side: in pixels. A smaller crop has too little detail for CLIP.
    """

    per_photo: int = 5
    min_objectness: float = 0.3
    labelled_discount: float = 0.8
    min_side: float = 12.0
    same_object_iou: float = 0.5

    def __call__(self, example: Example, proposals: Proposals) -> tuple[Tensor, Tensor]:
        """Return (R, 4) corners in the image's pixels, and their (R,) objectness."""
        boxes = to_pixels(proposals.boxes[0], (example.image.height, example.image.width))
        scores = proposals.objectness[0].sigmoid()
        usable = (scores >= self.min_objectness) & ((boxes[:, 2:] - boxes[:, :2]).amin(dim=1) >= self.min_side)
        boxes, scores = boxes[usable], scores[usable]
        keep = nms(boxes, scores, self.same_object_iou)
        boxes, scores = boxes[keep], scores[keep]
        labelled = (box_iou(boxes, example.boxes) >= self.same_object_iou).any(dim=1)
        rank = torch.where(labelled, scores * self.labelled_discount, scores)
        best = rank.argsort(descending=True, stable=True)[: self.per_photo]
        return boxes[best], scores[best]


def crop_region(image: Image, box: Sequence[float], context: float = 1.2) -> Image:
    """Crop a box with some surroundings. Its short side grows towards a square, so that resizing distorts less."""
    left, top, right, bottom = box
    side = math.sqrt((right - left) * (bottom - top))
    reach_x, reach_y = (max(extent, side) * context / 2 for extent in (right - left, bottom - top))
    x, y = (left + right) / 2, (top + bottom) / 2
    return crop(
        image, (max(x - reach_x, 0), max(y - reach_y, 0), min(x + reach_x, image.width), min(y + reach_y, image.height))
    )


def crop_pixels(image: Image, boxes: Sequence[Sequence[float]], side: int) -> Tensor:
    """Return the (R, 3, side, side) crops of the boxes, as CLIP's input."""
    return torch.stack([to_tensor(crop_region(image, box).resize((side, side), Resampling.BICUBIC)) for box in boxes])
