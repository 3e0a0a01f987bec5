"""Contrastive denoising queries, as in DINO: jittered copies of the target boxes, to be restored or rejected."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor
from torchvision.ops import box_convert

from deco.modeling.structures import to_corners


class NoisyBoxes(NamedTuple):
    """D pairs for each image, however many boxes it has, so that shapes and the graph never depend on the labels."""

    boxes: Tensor  # (B, 2D, 4): D near copies, then D far ones
    wanted: Tensor  # (B, D, 4)
    has_boxes: Tensor  # (B,); the pairs of other images mean nothing
    groups: Tensor  # (B, 2D): a group holds each target at most once

    def attention_mask(self, num_queries: int) -> Tensor:
        """Return a (B, 1, N + 2D, N + 2D) mask: all attend to the N queries, and only its group to a noisy one."""
        groups = F.pad(self.groups, (num_queries, 0), value=-1)
        return ((groups[:, :, None] == groups[:, None]) | (groups[:, None] < 0))[:, None]


def noisy_boxes(targets: Sequence[Tensor], pairs: int) -> NoisyBoxes:
    """Make so many `pairs` of noisy copies of each image's (T, 4) relative centre-form `targets`."""
    device = targets[0].device
    slots = torch.arange(pairs, device=device)
    filled = [boxes if len(boxes) else boxes.new_full((1, 4), 0.5) for boxes in targets]
    wanted = torch.stack([boxes[torch.randperm(len(boxes), device=device)[slots % len(boxes)]] for boxes in filled])
    groups = torch.stack([slots // len(boxes) for boxes in filled])

    # Each side moves by up to half of the box's extent in a near copy, and by a half to a whole in a far one.
    both = wanted.repeat(1, 2, 1)
    distance = torch.rand_like(both)
    distance[:, pairs:] += 1
    direction = torch.randint_like(both, 2) * 2 - 1
    corners = (to_corners(both) + direction * distance * both[..., 2:].repeat(1, 1, 2) / 2).clamp(0, 1)
    boxes = box_convert(corners, "xyxy", "cxcywh").abs()
    has_boxes = torch.tensor([len(found) > 0 for found in targets], device=device)
    return NoisyBoxes(boxes, wanted, has_boxes, groups.repeat(1, 2))
