"""The region feature: one pass of the image tower for all of a photo's boxes."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from deco.modeling.frozen import Frozen
from deco.modeling.ops.device_values import sides
from deco.modeling.ops.pooling import roi_pool
from deco.modeling.ops.precision import precision
from deco.modeling.ops.resizing import resized
from deco.modeling.scoring import ScoringConfig
from deco.modeling.semantic.towers import ImageTower
from deco.modeling.structures import to_pixels


class RegionFeatures(nn.Module):
    """Each box's mean of the tower's patch embeddings, from one pass over the photo with its long side at `size`."""

    def __init__(self, tower: ImageTower, size: int) -> None:
        super().__init__()
        self.tower, self.size = Frozen(tower), size

    def accelerate(self, dtype: torch.dtype) -> None:
        self.tower.network.accelerate(dtype)

    def forward(self, image: Tensor, boxes: Tensor, samples: int = ScoringConfig.roi_samples) -> Tensor:
        """(3, H, W) RGB in 0-255 and (N, 4) relative centre-form boxes -> (N, d) unit vectors."""
        return in_boxes(self.patches(image[None]), boxes, samples)

    @torch.no_grad()
    def patches(self, images: Tensor) -> Tensor:
        """(B, 3, H, W) RGB in 0-255 -> (B, d, h, w) unit vectors that cover each photo."""
        tower = self.tower.network
        # To the nearest whole patch, in integers, which an export can follow.
        unit = max(*sides(images)) * tower.patch_size
        grid = [max(1, (2 * side * self.size + unit) // (2 * unit)) for side in sides(images)]
        pixels = resized(images, [count * tower.patch_size for count in grid])
        # The tower sets its own precision, so that training sees the features that inference will.
        with precision(images.device):
            return tower.dense(pixels)


@torch.no_grad()
def in_boxes(patches: Tensor, boxes: Tensor, samples: int) -> Tensor:
    """`RegionFeatures.patches` and (N, 4) relative centre-form boxes -> (N, d) unit vectors."""
    with precision(boxes.device):
        return F.normalize(roi_pool(patches, to_pixels(boxes, sides(patches)), samples), dim=1)
