"""A convolutional backbone, rewritten for inference."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_weights
from transformers.modeling_outputs import BackboneOutput

from deco.modeling.acceleration.kernels import WithKernels
from deco.modeling.acceleration.resnet import FusedResNet, is_plain_resnet


def fold_batch_norms(network: Any) -> None:
    """Fold each BatchNorm, frozen or not, into the convolution declared just before it.

    That is the convolution that feeds it in timm's and transformers' ResNets, and in HGNet.
    """
    for parent in list(network.modules()):
        for (_, conv), (name, norm) in pairwise(list(parent.named_children())):
            if isinstance(conv, nn.Conv2d) and hasattr(norm, "running_var") and not list(norm.children()):
                settings = (norm.running_mean, norm.running_var, getattr(norm, "eps", 1e-5), norm.weight, norm.bias)
                conv.weight, conv.bias = fuse_conv_bn_weights(conv.weight, conv.bias, *settings)
                setattr(parent, name, nn.Identity())


class FastBackbone(WithKernels):
    """Runs a backbone with folded BatchNorm, in channels-last layout and in `dtype`.

    Args:
        only_last: the finer maps are left in `dtype`, for a network that reads only the last one.
        ranges: what `measure_ranges` gave for a plain ResNet. With them, it runs in int8 on a CPU.
    """

    def __init__(self, backbone: nn.Module, dtype: torch.dtype, only_last: bool, ranges: Sequence[float]) -> None:
        super().__init__()
        fold_batch_norms(backbone)
        self.backbone = backbone.to(dtype=dtype, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.dtype, self.only_last, self.ranges = dtype, only_last, ranges
        self._is_fused = only_last and is_plain_resnet(backbone)

    @cached_property
    def kernels(self) -> FusedResNet:
        return FusedResNet(self.backbone, self.ranges)

    def forward(self, pixels: Tensor) -> BackboneOutput:
        """Return each level's (B, C, h, w) map for (B, 3, H, W) fp32 pixels."""
        network = self.kernels if self._is_fused and self.kernels_can_take(pixels) else self.backbone
        output = network(pixels.to(self.dtype, memory_format=torch.channels_last))
        *finer, last = getattr(output, "feature_maps", output)
        maps: Any = (*(level if self.only_last else level.float() for level in finer), last.float())
        return BackboneOutput(feature_maps=maps)
