"""A trainable localizer: RT-DETRv2's encoder and deformable decoder, without classes."""

import math
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Self

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torchvision.ops import MLP
from transformers import RTDetrV2Config
from transformers.models.rt_detr_v2.modeling_rt_detr_v2 import RTDetrV2Decoder

from deco.modeling.acceleration.backbone import fold_batch_norms
from deco.modeling.localizers.backbone import TimmBackbone
from deco.modeling.localizers.denoising import noisy_boxes
from deco.modeling.localizers.encoder import STRIDES, HybridEncoder
from deco.modeling.localizers.localizer import Localizer
from deco.modeling.ops.device_values import Normalise, grid, on_device, sides
from deco.modeling.structures import Denoised, Predictions, Proposals

_OBJECTNESS_PRIOR = 0.01
_ANCHOR_CELLS = 4
_SIGMOID_SLOPE = 0.25


def _cells(side: int, stride: int) -> int:
    return (side + stride - 1) // stride


def anchors(sizes: Tensor, shapes: Sequence[tuple[int, int]]) -> tuple[Tensor, Tensor]:
    """Return each cell's (B, S, 4) box logits and (B, S) whether it is in its image, of (B, 2) widths and heights."""
    levels = []
    for stride, (height, width) in zip(STRIDES, shapes, strict=True):
        origins = grid(height, width, sizes.device) * stride
        levels.append(torch.cat([origins, origins + stride / 2, torch.full_like(origins, _ANCHOR_CELLS * stride)], 1))
    cells = torch.cat(levels) / sizes.repeat(1, 3)[:, None]
    return cells[..., 2:].clamp(max=0.95).logit(), (cells[..., :2] < 1).all(dim=-1)


class _CellCount:
    """The decoder's `spatial_shapes`. It only adds their areas, and reading that from a tensor would break a graph."""

    def __init__(self, shapes: Sequence[tuple[int, int]]) -> None:
        self.count = sum(height * width for height, width in shapes)

    def __getitem__(self, _: object) -> Self:
        return self

    __mul__ = __getitem__

    def sum(self) -> int:
        return self.count


class DetectionHead(nn.Module):
    """Predicts a step for a box's logits, and the logits of objectness and of the box's quality (Eq. 21)."""

    def __init__(self, dim: int) -> None:
        super().__init__()
        self.box, self.scores = MLP(dim, [dim, dim, 4]), nn.Linear(dim, 2)
        for parameter in self.box[-2].parameters():
            nn.init.zeros_(parameter)
        self.scores.bias.data = torch.tensor([_OBJECTNESS_PRIOR, 0.5]).logit()

    def forward(self, queries: Tensor, boxes: Tensor) -> tuple[Tensor, Tensor]:
        """Return (B, N, 4) steps and (B, N, 2) logits in fp32, for (B, N, dim) queries and their boxes so far."""
        # The centre moves in units of the box, as the decoder's sampling points do: one rule then serves every size.
        units = F.pad(boxes[..., 2:] / _SIGMOID_SLOPE, (0, 2), value=1.0)
        return self.box(queries).float() * units, self.scores(queries).float()


class RTDetrLocalizer(Localizer):
    """The localizer that the paper's recipes train.

    Args:
        num_queries: fewer are used when an image has fewer cells.
        num_denoising: the pairs of denoising queries for each image in training.
        fusion_width: the width of the encoder's convolutions, as a share of `dim`.
        box_features: each query also carries the backbone's features in its box. Behind the stop-gradient nothing
            asks the decoder to keep what an object is, and it forgets even colour.
    """

    def __init__(
        self,
        backbone: TimmBackbone,
        dim: int = 256,
        num_queries: int = 300,
        num_layers: int = 6,
        num_heads: int = 8,
        feed_forward_dim: int = 1024,
        num_denoising: int = 100,
        fusion_width: float = 1.0,
        box_features: bool = True,
    ) -> None:
        super().__init__()
        if min(num_queries, num_layers, num_denoising) < 1:
            raise ValueError("The localizer's num_queries, num_layers and num_denoising must be at least 1.")
        options: dict[str, Any] = {"d_model": dim, "encoder_hidden_dim": dim, "hidden_expansion": float(fusion_width)}
        options |= {"encoder_layers": 0, "decoder_layers": num_layers, "attn_implementation": "sdpa"}
        options |= {"encoder_attention_heads": num_heads, "decoder_attention_heads": num_heads}
        config = RTDetrV2Config(**options, encoder_ffn_dim=feed_forward_dim, decoder_ffn_dim=feed_forward_dim)
        self.backbone, self.num_queries, self.num_denoising = backbone, num_queries, num_denoising
        self.box_features, self.query_dim = box_features, dim + box_features * sum(backbone.channels)
        self.normalise = Normalise(backbone.mean, backbone.std)
        self.encoder = HybridEncoder(config, backbone.channels, backbone.strides)
        self.to_queries = nn.Sequential(nn.Linear(dim, dim), nn.LayerNorm(dim))
        self.denoising_query = nn.Parameter(torch.randn(dim))
        self.decoder: Any = RTDetrV2Decoder(config)
        for name, layer in self.decoder.named_modules():
            # transformers starts these so small that early training stalls; deformable attention has its own scheme.
            if isinstance(layer, nn.Linear) and ".encoder_attn." not in name:
                layer.reset_parameters()
        # The first head reads the encoder's cells, and each of the others one decoder layer.
        self.heads: Any = nn.ModuleList(DetectionHead(dim) for _ in range(num_layers + 1))
        self.encoder_dtype = torch.float32

    def accelerate(self, dtype: torch.dtype) -> None:
        fold_batch_norms(self.backbone)
        self.encoder_dtype = dtype

    def forward(self, images: Sequence[Tensor]) -> Proposals:
        return self._predict(images, None)[0].final

    def supervised(self, images: Sequence[Tensor], targets: Sequence[Tensor]) -> Predictions:
        return self._predict(images, targets)[0]

    def with_maps(self, images: Tensor) -> tuple[Proposals, list[Tensor]]:
        predictions, maps = self._predict(images.unbind(), None)
        return predictions.final, maps

    def maps(self, images: Sequence[Tensor] | Tensor) -> list[Tensor]:
        largest = [max(image.shape[axis] for image in images) for axis in (1, 2)]
        height, width = (_cells(side, STRIDES[-1]) * STRIDES[-1] for side in largest)
        pixels = torch.stack(
            [F.pad(self.normalise(image), (0, width - image.shape[2], 0, height - image.shape[1])) for image in images]
        )
        with self._precision(pixels):
            return self.backbone(pixels.contiguous(memory_format=torch.channels_last))

    def _precision(self, like: Tensor) -> AbstractContextManager[Any]:
        lowered = self.encoder_dtype != torch.float32
        return torch.autocast(like.device.type, self.encoder_dtype) if lowered else nullcontext()

    def _predict(self, images: Sequence[Tensor], targets: Sequence[Tensor] | None) -> tuple[Predictions, list[Tensor]]:
        maps = self.maps(images)
        height, width = (side * self.backbone.strides[-1] for side in sides(maps[-1]))
        image_sizes = [sides(image)[::-1] for image in images]
        shapes = [(height // stride, width // stride) for stride in STRIDES]
        sizes = torch.stack([on_device(size, maps[0].device) for size in image_sizes])
        cell_boxes, inside = anchors(sizes, shapes)
        with self._precision(sizes):
            memory = self.encoder(maps, inside).float()

        fewest = min(sum(_cells(h, s) * _cells(w, s) for s in STRIDES) for w, h in image_sizes)
        count = min(self.num_queries, fewest)
        cells = self.to_queries(memory).float()
        ranking = self.heads[0].scores(cells.detach())[..., 0].float().masked_fill(~inside, -math.inf)
        chosen = ranking.topk(count, dim=1).indices[..., None]
        queries, logits = cells.take_along_dim(chosen, dim=1), cell_boxes.take_along_dim(chosen, dim=1)
        step, scores = self.heads[0](queries, logits.sigmoid())
        proposed = torch.cat([(logits + step).sigmoid(), scores], dim=-1)
        queries, logits, mask = queries.detach(), (logits + step).detach(), None
        if targets is not None:
            noisy = noisy_boxes(targets, self.num_denoising)
            queries = torch.cat([queries, self.denoising_query.expand(*noisy.groups.shape, -1)], dim=1)
            logits, mask = torch.cat([logits, noisy.boxes.logit(eps=1e-4)], dim=1), noisy.attention_mask(count)

        # Boxes are shares of the image, and the decoder samples in shares of the padded batch.
        to_padded = (sizes / on_device([width, height], sizes.device)).repeat(1, 2)[:, None]
        queries, layers = self._decode(queries, logits, mask, memory, shapes, to_padded)

        def proposals(rows: Tensor, features: Tensor) -> Proposals:
            return Proposals(features, rows[..., :4], rows[..., 4], quality=rows[..., 5])

        stages = torch.cat([layers[:, :, :count].flatten(0, 1), proposed])
        noise = layers[:, :, count:]
        denoised = None if targets is None else Denoised(noise[..., :4], noise[..., 4], noisy.wanted, noisy.has_boxes)
        last, queries = layers[0, :, :count], queries[:, :count].float()
        if self.box_features:
            in_pixels = last[..., :4].detach() * sizes.repeat(1, 2)[:, None]
            queries = torch.cat([queries, self.backbone.in_boxes(maps, in_pixels)], dim=-1)
        return Predictions(proposals(last, queries), proposals(stages, stages[..., :0]), denoised), maps

    def _decode(
        self,
        queries: Tensor,
        logits: Tensor,
        mask: Tensor | None,
        memory: Tensor,
        shapes: list[tuple[int, int]],
        to_padded: Tensor,
    ) -> tuple[Tensor, Tensor]:
        """Run Eq. 12. Return the last (B, N, dim) queries, and (layers, B, N, 6) boxes and logits, last layer first."""
        outputs = []
        for layer, head in zip(self.decoder.layers, self.heads[1:], strict=True):
            reference = logits.detach().sigmoid()
            queries = layer(
                queries,
                self.decoder.query_pos_head(reference),
                reference_points=(reference * to_padded)[:, :, None],
                spatial_shapes=_CellCount(shapes),
                spatial_shapes_list=shapes,
                encoder_hidden_states=memory,
                encoder_attention_mask=mask,
            )
            step, scores = head(queries, reference)
            # A box's loss reaches this layer's step and the one before it, as in DINO's "look forward twice".
            outputs.append(torch.cat([(logits + step).sigmoid(), scores], dim=-1))
            logits = logits.detach() + step
        return queries, torch.stack(outputs[::-1])
