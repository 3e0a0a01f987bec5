"""Distillation targets from region features, which cover every box in one pass where each crop takes its own."""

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
    """Blends region features into the crops' embeddings, and adds regions for confident boxes that have no crop.

    Attributes:
        weight: the region feature's share in the blend.
        min_objectness: a box that has no label and at least this objectness becomes a region.
    """

    features: RegionFeatures
    weight: float = 0.5
    min_objectness: float = 0.8
    same_object_iou: float = 0.4

    def identity(self) -> dict[str, Any]:
        return vars(self) | {"features": self.features.size}

    def __call__(self, example: Example, cropped: StoredRegions, proposals: Proposals) -> StoredRegions:
        """Return an image's regions, given the `cropped` ones and the `proposals` from which they were chosen."""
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
