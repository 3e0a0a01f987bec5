"""The tensors that pass between the two streams, and conversions between forms of boxes."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import NamedTuple, Self

import torch
from torch import Tensor
from torchvision.ops import box_area, box_convert

from deco.modeling.ops.device_values import on_device


@dataclass(frozen=True)
class Proposals:
    """A localizer's N queries for each of B images."""

    queries: Tensor  # (B, N, C)
    boxes: Tensor  # (B, N, 4): centre x, centre y, width, height, as shares of the unpadded image
    objectness: Tensor  # (B, N) logits
    regions: Tensor | None = None  # (B, N, d) region features, for models that have them
    quality: Tensor | None = None  # (B, N) logits of the IoU that each box expects to have with its object
    class_embeddings: Tensor | None = None  # (B, N, e + 1) weights and bias of the localizer's own text classifier

    def tensors(self) -> dict[str, Tensor]:
        return {own.name: value for own in fields(self) if (value := getattr(self, own.name)) is not None}

    def detach(self) -> Self:
        return replace(self, **{name: value.detach() for name, value in self.tensors().items()})

    def to(self, device: torch.device) -> Self:
        return replace(self, **{name: value.to(device, torch.float32) for name, value in self.tensors().items()})

    def of_image(self, index: int) -> Self:
        return replace(self, **{name: value[index, None] for name, value in self.tensors().items()})

    def best(self, count: int) -> Self:
        """Keep the `count` queries that are likeliest to be objects, in a batch of one image."""
        chosen = self.objectness[0].topk(min(count, self.objectness.shape[1])).indices
        return replace(self, **{name: value[:, chosen] for name, value in self.tensors().items()})

    @classmethod
    def cat(cls, parts: Sequence[Self]) -> Self:
        return cls(**{name: torch.cat([getattr(part, name) for part in parts]) for name in parts[0].tensors()})


class Denoised(NamedTuple):
    """The output of L decoder layers for D pairs of denoising queries: D near copies of targets, then D far ones."""

    boxes: Tensor  # (L, B, 2D, 4)
    objectness: Tensor  # (L, B, 2D)
    wanted: Tensor  # (B, D, 4)
    has_boxes: Tensor  # (B,)


class Predictions(NamedTuple):
    """The outputs of a localizer that its losses are computed from."""

    final: Proposals
    stages: Proposals  # S·B rows: the batch at each of S stages, the final stage first
    denoised: Denoised | None = None

    @classmethod
    def of(cls, proposals: Proposals) -> Self:
        return cls(proposals, proposals)


class Matches(NamedTuple):
    """K pairs of a query and a target; `targets` indexes the batch's targets laid end to end."""

    images: Tensor  # (K,)
    queries: Tensor  # (K,)
    targets: Tensor  # (K,)

    def where(self, keep: Tensor) -> Self:
        return type(self)(*(column[keep] for column in self))


def to_corners(boxes: Tensor) -> Tensor:
    """Convert (..., 4) boxes from centre form to x1, y1, x2, y2."""
    return box_convert(boxes, "cxcywh", "xyxy")


def to_pixels(boxes: Tensor, size: Sequence[int]) -> Tensor:
    """Convert (N, 4) boxes from relative centre form to corners inside an image of `size` (height, width)."""
    height, width = size
    return to_corners(boxes).clamp(0, 1) * on_device([width, height] * 2, boxes.device)


def to_relative(corners: Tensor, size: Sequence[int]) -> Tensor:
    """Convert (N, 4) corners in an image of `size` (height, width) to relative centre form."""
    height, width = size
    return box_convert(corners, "xyxy", "cxcywh") / corners.new_tensor([width, height, width, height])


def has_area(corners: Tensor, min_side: float = 0) -> Tensor:
    """Return (N,) whether both sides of each of (N, 4) corners are longer than `min_side`."""
    return (corners[:, 2] - corners[:, 0] > min_side) & (corners[:, 3] - corners[:, 1] > min_side)


def in_crowd(corners: Tensor, crowds: Tensor) -> Tensor:
    """Return (N,) whether half or more of each of (N, 4) corners lies in one of the (C, 4) crowds."""
    sides = torch.minimum(corners[:, None, 2:], crowds[:, 2:]) - torch.maximum(corners[:, None, :2], crowds[:, :2])
    shared = sides.relu().prod(dim=2)
    return ((shared > 0) & (2 * shared >= box_area(corners)[:, None])).any(dim=1)
