"""RT-DETRv2's hybrid encoder, made fit for padded batches of any size."""

from collections.abc import Sequence
from typing import Any

import torch
from timm.layers import LayerNorm2d
from torch import Tensor, nn
from transformers import RTDetrV2Config
from transformers.models.rt_detr_v2 import modeling_rt_detr_v2 as rt_detr

from deco.modeling.ops.device_values import sides

STRIDES = (8, 16, 32)
_EPSILON = 1e-5


def _projection(channels: int, dim: int, stride: int, wanted_stride: int) -> nn.Module:
    """Return a layer that projects a map to `dim` channels at the wanted stride. A ViT's maps all have one stride."""
    factor = max(stride // wanted_stride, wanted_stride // stride)
    layer = nn.ConvTranspose2d if stride > wanted_stride else nn.Conv2d
    return layer(channels, dim, factor, factor, bias=False)


def standardised(level: Tensor, inside: Tensor) -> Tensor:
    """Standardise each channel of (B, C, H, W) over the (B, H · W) cells `inside` its image, and zero the rest."""
    mask = inside.unflatten(1, level.shape[2:])[:, None]
    share = mask / mask.sum(dim=(2, 3), keepdim=True)
    centred = (level - (level * share).sum(dim=(2, 3), keepdim=True)) * mask
    return centred * ((centred.square() * share).sum(dim=(2, 3), keepdim=True) + _EPSILON).rsqrt()


class HybridEncoder(nn.Module):
    """Attention on the coarsest map, then convolutions that fuse the three.

    In place of BatchNorm, the inputs are standardised over each image and the convolutions have LayerNorm, so no
    statistics come from padding or from a rank's few images. Without the standardising, learning is much slower.
    """

    def __init__(self, config: RTDetrV2Config, channels: Sequence[int], strides: Sequence[int]) -> None:
        super().__init__()
        self.projections = nn.ModuleList(
            _projection(count, config.d_model, *pair) for count, *pair in zip(channels, strides, STRIDES, strict=True)
        )
        self.attention = rt_detr.RTDetrV2EncoderLayer(config)
        # With `encoder_layers=0` this only fuses: its own attention would take no mask.
        self.fusion: Any = rt_detr.RTDetrV2HybridEncoder(config)
        for layer in list(self.fusion.modules()):
            if isinstance(layer, rt_detr.RTDetrV2ConvNormLayer):
                layer.conv.reset_parameters()
                layer.norm = LayerNorm2d(layer.conv.out_channels)

    def forward(self, maps: Sequence[Tensor], inside: Tensor) -> Tensor:
        """Return the (B, S, dim) cells of all levels, given the maps and (B, S) which cells are `inside` an image."""
        levels = [project(level) for project, level in zip(self.projections, maps, strict=True)]
        masks = inside.split([level.shape[2] * level.shape[3] for level in levels], dim=1)
        *finer, coarsest = map(standardised, levels, masks)
        dim, (height, width) = coarsest.shape[1], sides(coarsest)
        positions = rt_detr.build_2d_sinusoidal_position_embedding(height, width, dim, device=coarsest.device)[None]
        attended = self.attention(coarsest.flatten(2).mT, masks[-1][:, None, None], positions)
        fused = self.fusion([*finer, attended.mT.unflatten(2, (height, width))]).last_hidden_state
        return torch.cat([level.flatten(2).mT for level in fused], dim=1) * inside[..., None]
