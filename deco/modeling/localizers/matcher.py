"""One-to-one assignment of queries to boxes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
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
        """Match proposals to each of B images' (T, 4) `targets`. The proposals may hold S stages, as S·B rows."""
        from scipy.optimize import linear_sum_assignment  # Only the recipes need SciPy.

        rows = [range(image, len(proposals.boxes), len(targets)) for image in range(len(targets))]
        # All costs are queued before the first is fetched, so that a GPU is waited for once.
        costs = [
            self._cost(proposals, slice(own.start, None, own.step), wanted)
            for own, wanted in zip(rows, targets, strict=True)
        ]
        columns, offset = [], 0
        for own, stages in zip(rows, costs, strict=True):
            for row, cost in zip(own, stages.cpu().numpy(), strict=True):
                queries, matched = linear_sum_assignment(cost)
                columns.append(np.stack([np.full_like(queries, row), queries, matched + offset]))
            offset += stages.shape[2]
        return Matches(*torch.from_numpy(np.concatenate(columns, axis=1)).to(proposals.boxes.device))

    def _cost(self, proposals: Proposals, rows: slice, wanted: Tensor) -> Tensor:
        """Return the (S, N, T) costs of one image."""
        boxes = proposals.boxes[rows].float()
        cost = (
            self.l1_cost * (boxes[:, :, None] - wanted).abs().sum(dim=-1)
            - self.giou_cost * generalized_box_iou(to_corners(boxes), to_corners(wanted)[None])
            - self.objectness_cost * proposals.objectness[rows, :, None].float().sigmoid()
        )
        # A NaN must reach the loss, where the trainer names the step, and not stop the solver here.
        return cost.nan_to_num()
