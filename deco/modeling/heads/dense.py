"""The convolutional network inside the proposal head and the fine-tuned heads."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torchvision.ops import box_convert

from deco.modeling.features import ImageFeatures
from deco.modeling.ops.device_values import grid, on_device
from deco.modeling.ops.overlap import fixed_size_nms
from deco.modeling.ops.precision import precision
from deco.modeling.scoring import ScoringConfig

_GROUPS = 8
_PRIOR_LOGIT = -4.0


class DenseOutput(NamedTuple):
    """A dense head's predictions, with one box for each of the S cells of all levels."""

    corners: Tensor  # (B, S, 4) in pixels
    objectness: Tensor  # (B, S) logits of how well the box should overlap an object of any of the classes
    classes: Tensor  # (B, S, K) class logits
    centres: Tensor  # (S, 2) of the cells
    strides: Tensor  # (S,)


def _normed(inputs: int, outputs: int, side: int) -> list[nn.Module]:
    return [nn.Conv2d(inputs, outputs, side, padding=side // 2, bias=False), nn.BatchNorm2d(outputs)]


class DenseHead(nn.Module):
    """A feature pyramid with one head for all levels, as in FCOS.

    Every object trains several cells and no matching has to settle, so it learns in minutes what a DETR's decoder
    takes hours for.
    """

    def __init__(self, channels: Sequence[int], strides: Sequence[int], num_classes: int, width: int) -> None:
        super().__init__()
        self.strides = list(strides)
        self._zooms = [1, *(coarser // finer for coarser, finer in pairwise(self.strides[::-1]))]
        self.laterals = nn.ModuleList(nn.Sequential(*_normed(count, width, 1)) for count in channels)
        self.mixers = nn.ModuleList(nn.Sequential(*_normed(width, width, 3), nn.ReLU(inplace=True)) for _ in channels)
        self.tower = nn.Sequential(nn.Conv2d(width, width, 3, padding=1), nn.GroupNorm(_GROUPS, width), nn.ReLU(True))
        self.output = nn.Conv2d(width, 4 + 1 + num_classes, 3, padding=1)
        self.output.weight.data *= 0.1
        self.output.bias = nn.Parameter(torch.tensor([1.0] * 4 + [_PRIOR_LOGIT] + [0.0] * num_classes))
        self.to(memory_format=torch.channels_last)
        self.dtype = torch.float32

    def accelerate(self, dtype: torch.dtype) -> None:
        """Have `best_boxes` compute in `dtype`. The weights stay in fp32, so the head can still be trained."""
        self.dtype = dtype

    def forward(self, maps: Sequence[Tensor], config: ScoringConfig) -> DenseOutput:
        """Predict a box for each cell of the (B, C, h, w) feature maps, which come finest first."""
        outputs, cells, above = [], [], None
        for index, zoom in zip(reversed(range(len(maps))), self._zooms, strict=True):
            level = self.laterals[index](maps[index])
            height, width = level.shape[2:]
            if above is not None:
                # Upsample by the exact factor and crop, because stretching to an odd size would shift the far cells.
                above = F.interpolate(above, scale_factor=zoom, mode="bilinear")
                level = level + above.narrow(2, 0, height).narrow(3, 0, width)
            above = self.mixers[index](level)
            outputs.append(self.output(self.tower(above)).flatten(2).mT.float())
            cells.append(F.pad(grid(height, width, level.device) + 0.5, (0, 1), value=1.0) * self.strides[index])
        output, (centres, strides) = torch.cat(outputs, dim=1), torch.cat(cells).split([2, 1], dim=1)
        before, after = (output[..., :4].clamp(max=config.dense_max_log_distance).exp() * strides).chunk(2, dim=-1)
        corners = torch.cat([centres - before, centres + after], dim=-1)
        return DenseOutput(corners, output[..., 4], output[..., 5:], centres, strides[:, 0])

    def best_boxes(
        self, features: ImageFeatures, cells: int, nms_iou: float, count: int, config: ScoringConfig
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Apply NMS to the best `cells`, and keep N = `count` boxes.

        Returns (N, 4) relative centre-form boxes, (N,) objectness logits and (N, K) class logits.
        """
        with precision(self.output.weight.device, self.dtype):
            found = self([level.to(self.dtype) for level in features.maps], config)
        corners = (found.corners[0] / on_device(features.size[::-1] * 2, found.corners.device)).clamp(0, 1)
        classes = found.classes[0]
        # Each class's boxes go to a square of their own, so that they suppress only each other.
        apart = corners + classes.argmax(dim=1, keepdim=True) if classes.shape[1] else corners
        keep, objectness = fixed_size_nms(apart, found.objectness[0], nms_iou, count, cells, config.matrix_nms_rounds)
        return box_convert(corners[keep], "xyxy", "cxcywh"), objectness, classes[keep]
