"""One-way rewrites that make a network faster at inference."""

from itertools import pairwise
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_weights
from transformers.modeling_outputs import BackboneOutput


def fold_batch_norms(network: nn.Module) -> None:
    """Fold each BatchNorm, frozen or not, into the convolution declared just before it.

    That is the convolution that feeds it in timm's and transformers' ResNets, and in HGNet.
    """
    for parent in list(network.modules()):
        for (_, conv), (name, norm) in pairwise(list(parent.named_children())):
            if isinstance(conv, nn.Conv2d) and hasattr(norm, "running_var") and not list(norm.children()):
                mean, variance, scale, shift = (
                    getattr(norm, key) for key in ("running_mean", "running_var", "weight", "bias")
                )
                conv.weight, conv.bias = fuse_conv_bn_weights(
                    conv.weight, conv.bias, mean, variance, getattr(norm, "eps", 1e-5), scale, shift
                )
                setattr(parent, name, nn.Identity())


class FastBackbone(nn.Module):
    """A convolutional backbone with folded BatchNorm, channels-last, in `dtype`.

    With `only_last`, the finer maps are left in `dtype`, for a network that does not read them.
    """

    def __init__(self, backbone: nn.Module, dtype: torch.dtype, only_last: bool) -> None:
        super().__init__()
        fold_batch_norms(backbone)
        self.backbone = backbone.to(dtype=dtype, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.dtype, self.only_last = dtype, only_last

    def forward(self, pixels: Tensor) -> BackboneOutput:
        """(B, 3, H, W) -> (B, C, h, w) for each level, both fp32."""
        output = self.backbone(pixels.to(self.dtype, memory_format=torch.channels_last))
        *finer, last = getattr(output, "feature_maps", output)
        maps: Any = (*(level if self.only_last else level.float() for level in finer), last.float())
        return BackboneOutput(feature_maps=maps)
