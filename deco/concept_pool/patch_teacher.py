"""A second teacher: the region feature. A crop costs a pass of its own; this one names every box in one pass."""

from dataclasses import dataclass
from typing import Any

import torch
import torch.nn.functional as F
from torchvision.ops import box_iou

from deco.concept_pool.store import StoredRegions
from deco.data.examples import Example
from deco.modeling import Proposals, RegionFeatures
from deco.modeling.structures import to_pixels


@dataclass(frozen=True)
class PatchTeacher:
    """
    Attributes:
        weight: its share in the embedding of a region that has a crop too.
        min_objectness: every box without a label that the localizer is this sure of becomes a region.
    """

    features: RegionFeatures
    weight: float = 0.5
    min_objectness: float = 0.8
    same_object_iou: float = 0.4

    def identity(self) -> dict[str, Any]:
        return vars(self) | {"features": self.features.size}

    def __call__(self, example: Example, cropped: StoredRegions, proposals: Proposals) -> StoredRegions:
        """`proposals` are those that the `cropped` regions were chosen from, with their region features."""
        assert proposals.regions is not None
        boxes = to_pixels(proposals.boxes[0], (example.image.height, example.image.width))
        scores, features = proposals.objectness[0].sigmoid(), proposals.regions[0].float()
        own = torch.cdist(cropped.boxes, boxes, p=1).argmin(dim=1)
        blended = cropped.embeddings.lerp(features[own], self.weight)
        is_new = (box_iou(boxes, example.boxes) < self.same_object_iou).all(dim=1) & (scores >= self.min_objectness)
        is_new[own] = False
        return StoredRegions(
            torch.cat([cropped.boxes, boxes[is_new]]),
            torch.cat([cropped.scores, scores[is_new]]),
            F.normalize(torch.cat([blended, features[is_new]]), dim=1),
        )
