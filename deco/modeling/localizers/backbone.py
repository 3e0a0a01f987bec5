"""Any timm network that gives intermediate maps, as a backbone (Eq. 11)."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import timm
import torch
import torch.nn.functional as F
from timm.layers import freeze_batch_norm_2d
from torch import Tensor, nn
from torchvision.ops import FrozenBatchNorm2d, roi_align

from deco.modeling.ops.device_values import on_device
from deco.modeling.ops.precision import precision
from deco.modeling.structures import to_corners

LEVELS = 3
_MIDDLE = 2 / 3


class _FusedFrozenNorm(FrozenBatchNorm2d):
    """Normalises in one pass and in the input's precision. torchvision's takes two, and returns fp32."""

    def forward(self, level: Tensor) -> Tensor:
        return F.batch_norm(level, self.running_mean, self.running_var, self.weight, self.bias, eps=self.eps)


class TimmBackbone(nn.Module):
    """The last three stages of a ResNet or Swin, or the last three blocks of a ViT. It starts with random weights.

    Args:
        name: timm's name, whose tag sets the pixel statistics, such as "resnet50.a1_in1k".
        fixed: the prefixes of parameters that are not trained.
        group_norm: for a convolutional network without pretrained weights. Otherwise BatchNorm is frozen, since
            a few images on each rank give poor statistics.
    """

    def __init__(self, name: str, fixed: Sequence[str] = (), group_norm: bool = False) -> None:
        super().__init__()
        if not timm.is_model(name):
            raise ValueError(f"timm has no model {name!r}.")
        self.name = name
        self._options: dict[str, Any] = {"num_classes": 0} | ({"norm_layer": "groupnorm1"} if group_norm else {})
        if name.startswith("swin"):
            self._options["strict_img_size"] = False
        elif name.startswith(("vit", "deit")):
            self._options["dynamic_img_size"] = True
        self.network: Any = freeze_batch_norm_2d(timm.create_model(name, **self._options))
        for layer in self.network.modules():
            if type(layer) is FrozenBatchNorm2d:
                layer.__class__ = _FusedFrozenNorm
        for key, parameter in self.network.named_parameters():
            parameter.requires_grad_(not key.startswith(tuple(fixed)))
        self.mean, self.std = (self.network.pretrained_cfg[key] for key in ("mean", "std"))
        self.channels: list[int] = [level["num_chs"] for level in self.network.feature_info[-LEVELS:]]
        self.strides: list[int] = [level["reduction"] for level in self.network.feature_info[-LEVELS:]]

    def load_pretrained(self, file: Path) -> None:
        """Load the weights in one of timm's safetensors files."""
        source = timm.create_model(self.name, True, pretrained_cfg_overlay={"file": str(file)}, **self._options)
        self.network.load_state_dict(source.state_dict())

    def forward(self, pixels: Tensor) -> list[Tensor]:
        """Return each level's (B, channels, H / stride, W / stride) map for (B, 3, H, W) normalised pixels."""
        return self.network.forward_intermediates(pixels, LEVELS, norm=True, intermediates_only=True)

    def in_boxes(self, maps: Sequence[Tensor], boxes: Tensor) -> Tensor:
        """Return (B, N, all channels) features from the middles of (B, N, 4) centre-form boxes in pixels."""
        # roi_align reads outside its map for a NaN, where the trainer should get to skip the step.
        middles = list(to_corners(boxes.nan_to_num() * on_device([1, 1, _MIDDLE, _MIDDLE], boxes.device)))
        with precision(boxes.device):
            pooled = [
                roi_align(level.float(), middles, 1, 1 / stride, sampling_ratio=2, aligned=True).flatten(1)
                for level, stride in zip(maps, self.strides, strict=True)
            ]
        return torch.cat([F.layer_norm(rows, rows.shape[1:]) for rows in pooled], dim=1).unflatten(0, boxes.shape[:2])
