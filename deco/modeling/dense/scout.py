"""Boxes for things that the localizer was never trained on."""

from collections.abc import Sequence

import torch
from detectron2.structures import Boxes, pairwise_ioa
from torch import Tensor, nn
from torchvision.ops import nms

from deco.modeling.dense.finder import DenseFinder
from deco.modeling.sight import Sight
from deco.modeling.structures import to_corners

# Chosen on training photos for the threshold of 0.3, with SigLIP 2 and with none of the names labelled.
REGION_CALIBRATION = (0.8, 2.2)
_CELLS = 1500
_NMS_IOU = 0.45
_INSIDE = 0.7


class Scout(nn.Module):
    """A dense finder without classes. Its boxes have no queries, so their region features alone name them.

    A DETR's decoder answers for the classes that it knows. This head sees only a box's surroundings, and learned from
    photos in false colours and upside down, so it answers for whatever stands out.

    Args:
        channels, strides: those of the localizer's maps.
        labelled: the classes that the queries have labels for, as `deco.names.readable` spells them.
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
    ) -> None:
        super().__init__()
        self.finder = DenseFinder(channels, strides, num_classes=0, width=width).requires_grad_(False)
        self.labelled, self.count, self.say_if_labelled = set(labelled), count, say_if_labelled
        self.objectness, self.naming = objectness, naming

    def forward(self, sight: Sight, objectness: Tensor) -> tuple[Tensor, Tensor]:
        """The best of its own boxes and the queries', which have (N,) `objectness` logits.

        Returns (count, 4) distinct relative centre-form boxes and their (count,) objectness logits.
        """
        own, logits, _ = self.finder.best(sight, _CELLS, _NMS_IOU, self.count)
        boxes = torch.cat([sight.proposals.boxes[0], own])
        logits = torch.cat([objectness, self.objectness[0] * logits + self.objectness[1]])
        keep = nms(to_corners(boxes), logits, _NMS_IOU)[: self.count]
        return boxes[keep], logits[keep]

    def calibrated(self, name_logits: Tensor) -> Tensor:
        return self.naming[0] * name_logits + self.naming[1]

    def say(self, names: Sequence[Sequence[str]]) -> Tensor:
        """Each class's names -> (K,) the factor on its scores."""
        return torch.tensor([self.say_if_labelled if self.labelled.issuperset(own) else 1.0 for own in names])


def without_parts(boxes: Tensor, scores: Tensor) -> Tensor:
    """(N, 4) centre-form boxes and (N, K) scores -> (N, K), lowered where a box lies in a better one of its class.

    Every patch of an astronaut says "astronaut", so a box on a sleeve is named as the whole is.
    """
    corners = Boxes(to_corners(boxes))
    wholes, parts = (pairwise_ioa(corners, corners) > _INSIDE).nonzero(as_tuple=True)
    better = scores[wholes] * (scores[wholes] > scores[parts])
    best = torch.zeros_like(scores).scatter_reduce(0, parts[:, None].expand_as(better), better, "amax")
    return scores * (1 - best)
