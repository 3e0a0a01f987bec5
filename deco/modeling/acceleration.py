"""One-way rewrites that make a network faster at inference."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_weights


def fold_batch_norms(network: nn.Module) -> None:
    """Fold each BatchNorm, frozen or not, into the convolution declared just before it.

    That is the convolution that feeds it in timm's and transformers' ResNets.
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
    """A convolutional backbone with folded BatchNorm, channels-last, in `dtype`; only its last map is returned."""

    def __init__(self, backbone: nn.Module, dtype: torch.dtype) -> None:
        super().__init__()
        fold_batch_norms(backbone)
        self.backbone = backbone.to(dtype=dtype, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.dtype = dtype

    def forward(self, pixels: Tensor) -> list[Tensor]:
        """(B, 3, H, W) -> [(B, C, H/32, W/32)], both fp32."""
        maps = self.backbone(pixels.to(self.dtype, memory_format=torch.channels_last))
        return [getattr(maps, "feature_maps", maps)[-1].float()]
