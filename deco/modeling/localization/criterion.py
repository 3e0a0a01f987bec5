"""The localization stream's objective."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torchvision.ops import generalized_box_iou_loss, sigmoid_focal_loss

from deco.modeling.distributed import mean_count
from deco.modeling.structures import Matches, Proposals, to_corners


@dataclass
class DetectionCriterion:
    """L_det (Eq. 22): focal loss on objectness, L1 and GIoU on matched boxes, each per labelled box."""

    objectness_weight: float = 1.0
    l1_weight: float = 5.0
    giou_weight: float = 2.0

    def __call__(self, proposals: Proposals, boxes: Tensor, matches: Matches) -> dict[str, Tensor]:
        """`boxes`: (T, 4), the batch's labelled boxes laid end to end."""
        found, wanted = proposals.boxes[matches.photos, matches.queries], boxes[matches.targets]
        is_object = torch.zeros_like(proposals.objectness)
        is_object[matches.photos, matches.queries] = 1
        objectness = sigmoid_focal_loss(proposals.objectness, is_object, reduction="sum")
        giou = generalized_box_iou_loss(to_corners(found), to_corners(wanted), reduction="sum")
        count = mean_count(wanted)
        return {
            "loss_objectness": self.objectness_weight * objectness / count,
            "loss_l1": self.l1_weight * (found - wanted).abs().sum() / count,
            "loss_giou": self.giou_weight * giou / count,
        }
