"""The image towers of CLIP and SigLIP at any input size: whole crops for the teacher, and patches for the regions."""

from abc import ABC, abstractmethod
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from deco.modeling.acceleration.kernels import accelerate_blocks
from deco.modeling.ops.device_values import Normalise, sides
from deco.modeling.ops.precision import precision
from deco.modeling.ops.resizing import resized


class ImageTower(nn.Module, ABC):
    """A ViT that embeds pixels in the space that it shares with a text tower, which has `dim` axes."""

    patch_size: int
    dim: int
    # The paper's δ for this family: most true captions have a larger cosine to their crop.
    min_similarity: float

    def __init__(self, visual: Any, mean: list[float], std: list[float], fingerprint: str) -> None:
        super().__init__()
        self.visual, self.normalise, self.fingerprint = visual, Normalise(mean, std), fingerprint
        self.dtype = torch.float32

    @property
    @abstractmethod
    def _blocks(self) -> Any: ...

    @abstractmethod
    def _whole(self, pixels: Tensor) -> Tensor:
        """Embed (B, 3, H, W) normalised pixels as (B, d)."""

    @abstractmethod
    def _by_patch(self, pixels: Tensor) -> Tensor:
        """Embed (B, 3, H, W) normalised pixels as (B, patches, d)."""

    def accelerate(self, dtype: torch.dtype) -> None:
        self.dtype = dtype
        accelerate_blocks(self._blocks, dtype)

    def forward(self, pixels: Tensor) -> Tensor:
        """Return (B, d) unit embeddings of (B, 3, H, W) RGB images in 0-255."""
        return F.normalize(self._whole(self.normalise(pixels)), dim=-1)

    def dense(self, pixels: Tensor) -> Tensor:
        """Return (B, d, H / patch, W / patch) unit embeddings of the patches of (B, 3, H, W) RGB images in 0-255.

        The attention that would mix each patch with the whole image is left out, and only its value path is kept.
        """
        patches = F.normalize(self._by_patch(self.normalise(pixels)), dim=-1)
        return patches.mT.unflatten(2, [side // self.patch_size for side in sides(pixels)])


class ClipTower(ImageTower):
    """Wraps open_clip's `VisionTransformer`, which pools an image in the class token of its last block."""

    min_similarity = 0.25

    def __init__(self, visual: Any, mean: list[float], std: list[float], fingerprint: str) -> None:
        super().__init__(visual, mean, std, fingerprint)
        self.patch_size, self.dim = visual.patch_size[0], visual.output_dim

    @property
    def _blocks(self) -> Any:
        return self.visual.transformer.resblocks

    def _before_last_block(self, pixels: Tensor) -> Tensor:
        """Return the (B, 1 + patches, width) tokens that enter the last block."""
        visual = self.visual
        patches = visual.conv1(pixels)
        positions = visual.positional_embedding[1:].T.unflatten(1, visual.grid_size)[None]
        patches = patches + F.interpolate(positions, patches.shape[2:], mode="bicubic")
        class_token = (visual.class_embedding + visual.positional_embedding[0]).expand(pixels.shape[0], 1, -1)
        tokens = visual.ln_pre(torch.cat([class_token, patches.flatten(2).mT], dim=1))
        with precision(pixels.device, self.dtype):
            for block in self._blocks[:-1]:
                tokens = block(tokens)
        return tokens

    def _to_shared_space(self, tokens: Tensor) -> Tensor:
        return self.visual.ln_post(tokens.float()) @ self.visual.proj

    def _whole(self, pixels: Tensor) -> Tensor:
        tokens = self._before_last_block(pixels)
        with precision(pixels.device, self.dtype):
            tokens = self._blocks[-1](tokens)
        return self._to_shared_space(tokens[:, 0])

    def _by_patch(self, pixels: Tensor) -> Tensor:
        block = self._blocks[-1]
        tokens = block.ln_1(self._before_last_block(pixels)[:, 1:])
        with precision(pixels.device, self.dtype):
            values = F.linear(tokens, block.attn.in_proj_weight.chunk(3)[2], block.attn.in_proj_bias.chunk(3)[2])
            values = block.attn.out_proj(values)
        return self._to_shared_space(values)


class SiglipTower(ImageTower):
    """Wraps timm's ViT, which pools an image by attention after its last block."""

    min_similarity = 0.06

    def __init__(self, visual: Any, mean: list[float], std: list[float], fingerprint: str) -> None:
        super().__init__(visual, mean, std, fingerprint)
        self.patch_size, self.dim = visual.patch_embed.patch_size[0], visual.embed_dim

    @property
    def _blocks(self) -> Any:
        return nn.ModuleList([self.visual.blocks, self.visual.attn_pool.mlp])

    def _tokens(self, pixels: Tensor) -> Tensor:
        """Return the (B, patches, d) tokens that leave the last block."""
        visual = self.visual
        patches = visual.patch_embed.proj(pixels)
        positions = visual.pos_embed.mT.unflatten(2, visual.patch_embed.grid_size)
        patches = patches + resized(positions, sides(patches))
        with precision(pixels.device, self.dtype):
            return visual.norm(visual.blocks(patches.flatten(2).mT))

    def _whole(self, pixels: Tensor) -> Tensor:
        tokens = self._tokens(pixels)
        with precision(pixels.device, self.dtype):
            return self.visual.attn_pool(tokens).float()

    def _by_patch(self, pixels: Tensor) -> Tensor:
        pool = self.visual.attn_pool
        values = pool.proj(F.linear(self._tokens(pixels), pool.kv.weight.chunk(2)[1], pool.kv.bias.chunk(2)[1]))
        with precision(pixels.device, self.dtype):
            return values + pool.mlp(pool.norm(values))
