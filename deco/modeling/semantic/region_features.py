"""The region feature: one pass of the image tower for all of a photo's boxes."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from deco.modeling.frozen import Frozen
from deco.modeling.pooling import pooled
from deco.modeling.semantic.towers import ImageTower
from deco.modeling.structures import to_pixels


class RegionFeatures(nn.Module):
    """Each box's mean of the tower's patch embeddings, from one pass over the photo with its long side at `size`."""

    def __init__(self, tower: ImageTower, size: int) -> None:
        super().__init__()
        self.tower, self.size = Frozen(tower), size

    def accelerate(self, dtype: torch.dtype) -> None:
        self.tower.network.accelerate(dtype)

    def forward(self, image: Tensor, boxes: Tensor) -> Tensor:
        """(3, H, W) RGB in 0-255 and (N, 4) relative centre-form boxes -> (N, d) unit vectors."""
        return in_boxes(self.patches(image), boxes)

    @torch.no_grad()
    def patches(self, image: Tensor) -> Tensor:
        """(3, H, W) RGB in 0-255 -> (1, d, h, w) unit vectors that cover the photo."""
        tower = self.tower.network
        sides = [int(side) for side in image.shape[1:]]  # they are tensors under tracing
        patches_per_pixel = self.size / max(sides) / tower.patch_size
        grid = [max(1, round(side * patches_per_pixel)) for side in sides]
        pixels = F.interpolate(
            image[None].float(), [side * tower.patch_size for side in grid], mode="bicubic", antialias=True
        )
        # The tower sets its own precision, so that training sees the features that inference will.
        with torch.autocast(image.device.type, enabled=False):
            return tower.dense(pixels)


@torch.no_grad()
def in_boxes(patches: Tensor, boxes: Tensor) -> Tensor:
    """`RegionFeatures.patches` and (N, 4) relative centre-form boxes -> (N, d) unit vectors."""
    with torch.autocast(boxes.device.type, enabled=False):
        return F.normalize(pooled(patches, to_pixels(boxes, [int(side) for side in patches.shape[2:]])), dim=1)
