"""One-to-one assignment of queries to boxes."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from scipy.optimize import linear_sum_assignment
from torch import Tensor
from torchvision.ops import generalized_box_iou

from deco.modeling.structures import Matches, Proposals, to_corners


@dataclass
class HungarianMatcher:
    """DETR's matching (Eq. 22), with objectness in place of the class probability."""

    objectness_cost: float = 2.0
    l1_cost: float = 5.0
    giou_cost: float = 2.0

    @torch.no_grad()
    def __call__(self, proposals: Proposals, targets: Sequence[Tensor]) -> Matches:
        """`targets`: for each photo, (T, 4) boxes in the proposals' form."""
        columns: list[Tensor] = []
        offset = 0
        for photo, wanted in enumerate(targets):
            boxes = proposals.boxes[photo].float()
            cost = (
                self.l1_cost * F.pairwise_distance(boxes[:, None], wanted[None], p=1, eps=0)
                - self.giou_cost * generalized_box_iou(to_corners(boxes), to_corners(wanted))
                - self.objectness_cost * proposals.objectness[photo, :, None].float().sigmoid()
            )
            # A NaN must reach the loss, where the trainer names the step, and not stop the solver here.
            queries, matched = map(torch.from_numpy, linear_sum_assignment(cost.nan_to_num().cpu().numpy()))
            columns.append(torch.stack([torch.full_like(queries, photo), queries, matched + offset]))
            offset += len(wanted)
        return Matches(*torch.cat(columns, dim=1).to(proposals.boxes.device))
