"""CLIP's image tower at any input size: whole crops for the teacher, and one pass for all of a photo's boxes."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torchvision.transforms.functional import normalize

from deco.modeling.frozen import Frozen
from deco.modeling.pooling import pooled
from deco.modeling.structures import to_pixels


class ClipImageTower(nn.Module):
    """An open_clip `VisionTransformer` with its position embeddings resized to the input."""

    def __init__(self, visual: Any, mean: list[float], std: list[float], fingerprint: str) -> None:
        super().__init__()
        self.visual, self.mean, self.std, self.fingerprint = visual, mean, std, fingerprint
        self.patch_size: int = visual.patch_size[0]
        self.dtype = torch.float32

    def accelerate(self, dtype: torch.dtype) -> None:
        """Keep the blocks' matrices in `dtype`. Norms and the residual stream stay in fp32."""
        self.dtype = dtype
        for name, parameter in self.visual.transformer.named_parameters():
            if ".ln_" not in name:
                parameter.data = parameter.data.to(dtype)

    def _autocast(self, pixels: Tensor) -> torch.autocast:
        return torch.autocast(pixels.device.type, self.dtype, enabled=self.dtype != torch.float32)

    def _before_last_block(self, pixels: Tensor) -> Tensor:
        """(B, 3, H, W) in 0-255 -> (B, 1 + patches, width)."""
        visual = self.visual
        patches = visual.conv1(normalize(pixels / 255, self.mean, self.std))
        positions = visual.positional_embedding[1:].T.unflatten(1, visual.grid_size)[None]
        patches = patches + F.interpolate(positions, patches.shape[2:], mode="bicubic")
        class_token = (visual.class_embedding + visual.positional_embedding[0]).expand(len(pixels), 1, -1)
        tokens = visual.ln_pre(torch.cat([class_token, patches.flatten(2).mT], dim=1))
        with self._autocast(pixels):
            for block in visual.transformer.resblocks[:-1]:
                tokens = block(tokens)
        return tokens

    def _to_shared_space(self, tokens: Tensor) -> Tensor:
        return F.normalize(self.visual.ln_post(tokens.float()) @ self.visual.proj, dim=-1)

    def forward(self, pixels: Tensor) -> Tensor:
        """(B, 3, H, W) RGB in 0-255 -> (B, d) unit image embeddings."""
        tokens = self._before_last_block(pixels)
        with self._autocast(pixels):
            tokens = self.visual.transformer.resblocks[-1](tokens)
        return self._to_shared_space(tokens[:, 0])

    def dense(self, pixels: Tensor) -> Tensor:
        """(B, 3, H, W) RGB in 0-255 -> (B, d, H / patch, W / patch) unit vectors.

        Only the value path of the last block is kept: its attention would mix each patch with the whole photo.
        """
        block = self.visual.transformer.resblocks[-1]
        tokens = block.ln_1(self._before_last_block(pixels)[:, 1:])
        with self._autocast(pixels):
            values = F.linear(tokens, block.attn.in_proj_weight.chunk(3)[2], block.attn.in_proj_bias.chunk(3)[2])
            values = block.attn.out_proj(values)
        return self._to_shared_space(values).mT.unflatten(2, [side // self.patch_size for side in pixels.shape[2:]])


class RegionFeatures(nn.Module):
    """Each box's mean of CLIP's patch embeddings, from one pass over the photo with its long side at `size`."""

    def __init__(self, tower: ClipImageTower, size: int) -> None:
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
