"""The region feature, which embeds all of an image's boxes with one pass of CLIP's image tower."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from deco.modeling.frozen import Frozen
from deco.modeling.ops.device_values import sides
from deco.modeling.ops.pooling import roi_pool
from deco.modeling.ops.precision import precision
from deco.modeling.ops.resizing import to_whole_patches
from deco.modeling.scoring import ScoringConfig
from deco.modeling.semantic.towers import ImageTower
from deco.modeling.structures import to_pixels


class RegionFeatures(nn.Module):
    """Averages the tower's patch embeddings in each box. The image's long side is first resized to `size`."""

    def __init__(self, tower: ImageTower, size: int) -> None:
        super().__init__()
        self.tower, self.size = Frozen(tower), size

    def accelerate(self, dtype: torch.dtype) -> None:
        self.tower.network.accelerate(dtype)

    def forward(self, image: Tensor, boxes: Tensor, samples: int = ScoringConfig.roi_samples) -> Tensor:
        """Return (N, d) unit vectors for (N, 4) relative centre-form boxes in a (3, H, W) RGB image in 0-255."""
        return in_boxes(self.patches(image[None]), boxes, samples)

    @torch.no_grad()
    def patches(self, images: Tensor) -> Tensor:
        """Return (B, d, h, w) unit patch embeddings for (B, 3, H, W) RGB images in 0-255."""
        tower = self.tower.network
        pixels = to_whole_patches(images, self.size, tower.patch_size)
        # The tower sets its own precision, so that training and inference get the same features.
        with precision(images.device):
            return tower.dense(pixels)


@torch.no_grad()
def in_boxes(patches: Tensor, boxes: Tensor, samples: int) -> Tensor:
    """Return (N, d) unit vectors for (N, 4) relative centre-form boxes, from one image's patch embeddings."""
    with precision(boxes.device):
        return F.normalize(roi_pool(patches, to_pixels(boxes, sides(patches)), samples), dim=1)
