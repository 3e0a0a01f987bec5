"""Boxes for things that the localizer was never trained on."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torchvision.ops import box_area

from deco.modeling.features import Sight
from deco.modeling.heads.dense import DenseFinder
from deco.modeling.ops.overlap import best_distinct, intersections
from deco.modeling.structures import to_corners

# Chosen on training photos for the threshold of 0.3, with SigLIP 2 and with none of the names labelled.
REGION_CALIBRATION = (0.8, 2.2)
_NMS_IOU = 0.45
_INSIDE = 0.7
# Of the boxes that one lies in, this many count: the likeliest objects.
_WHOLES = 8


class Scout(nn.Module):
    """A dense finder without classes. Its boxes have no queries, so their region features alone name them.

    A DETR's decoder answers for the classes that it knows. This head sees only a box's surroundings, and learned from
    photos in false colours and upside down, so it answers for whatever stands out.

    Args:
        channels, strides: those of the localizer's maps.
        labelled: the classes that the queries have labels for, as `deco.vocabulary.names.readable` spells them.
        count, cells: how many boxes it gives, and from how many of its best cells.
        say_if_labelled: scales its scores for those, as the queries know them better.
        objectness, naming: the slope and the offset that calibrate each of the two logits.
    """

    def __init__(
        self,
        channels: Sequence[int],
        strides: Sequence[int],
        labelled: Sequence[str],
        width: int = 96,
        count: int = 100,
        say_if_labelled: float = 0.25,
        objectness: Sequence[float] = (2.0, 0.5),
        naming: Sequence[float] = REGION_CALIBRATION,
        cells: int = 1500,
    ) -> None:
        super().__init__()
        self.finder = DenseFinder(channels, strides, num_classes=0, width=width).requires_grad_(False)
        self.labelled, self.count, self.say_if_labelled = list(labelled), count, say_if_labelled
        self.objectness, self.naming, self.cells = objectness, naming, cells

    def forward(self, sight: Sight, objectness: Tensor) -> tuple[Tensor, Tensor]:
        """The best of its own boxes and the queries', which have (N,) `objectness` logits.

        Returns (count, 4) distinct relative centre-form boxes and their (count,) objectness logits.
        """
        own, logits, _ = self.finder.best(sight, self.cells, _NMS_IOU, self.count)
        boxes = torch.cat([sight.proposals.boxes[0], own])
        logits = torch.cat([objectness, self.objectness[0] * logits + self.objectness[1]])
        keep, logits = best_distinct(to_corners(boxes), logits, _NMS_IOU, self.count, boxes.shape[0])
        return boxes[keep], logits

    def calibrated(self, name_logits: Tensor) -> Tensor:
        return self.naming[0] * name_logits + self.naming[1]


def without_parts(boxes: Tensor, scores: Tensor) -> Tensor:
    """(N, 4) centre form, likeliest first, and (N, K) scores -> (N, K), lowered where a box lies in a better one.

    Every patch of an astronaut says "astronaut", so a box on a sleeve is named as the whole is.
    """
    corners, count = to_corners(boxes), boxes.shape[0]
    lies_in = intersections(corners) > _INSIDE * box_area(corners)[:, None]
    rank, wholes = (lies_in * torch.arange(count, 0, -1, device=boxes.device).float()).topk(min(_WHOLES, count))
    # A box with fewer is compared with itself.
    others = scores[torch.where(rank > 0, wholes, torch.arange(count, device=boxes.device)[:, None])]
    return scores * (1 - (others * (others > scores[:, None])).amax(dim=1))
