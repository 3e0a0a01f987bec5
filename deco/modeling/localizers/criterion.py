"""The localization stream's objective."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor
from torchvision.ops import box_iou, generalized_box_iou_loss, sigmoid_focal_loss

from deco.modeling.structures import Denoised, Matches, Predictions, to_corners
from deco.modeling.targets import Counts, Targets

_IGNORED_IOU = 0.5
# Only boxes with at least this IoU train the quality score, so it never learns that unlabelled objects are background.
_POSITIVE_IOU = 0.3


@torch.no_grad()
def best_overlap(boxes: Tensor, others: Sequence[Tensor]) -> Tensor:
    """Return the (S·B, N) largest IoU of (S·B, N, 4) boxes of S stages with each of B images' (T, 4) `others`."""
    overlap = boxes.new_zeros(boxes.shape[:2])
    for image, wanted in enumerate(others):
        if len(wanted):
            rows = slice(image, None, len(others))
            overlap[rows] = box_iou(to_corners(boxes[rows]), to_corners(wanted)[None]).amax(dim=-1)
    return overlap


@dataclass
class DetectionCriterion:
    """L_det (Eq. 22), summed over the stages: focal loss on objectness, L1 and GIoU on matched boxes, per target."""

    objectness_weight: float = 1.0
    l1_weight: float = 5.0
    giou_weight: float = 2.0
    quality_weight: float = 1.0

    def __call__(
        self, predictions: Predictions, targets: Targets, matches: Matches, counts: Counts
    ) -> dict[str, Tensor]:
        """Return the weighted losses. `matches` pair `predictions.stages` with `targets.boxes`."""
        stages = predictions.stages
        is_object = torch.zeros_like(stages.objectness)
        is_object[matches.images, matches.queries] = 1
        judged = (best_overlap(stages.boxes, targets.ignored) < _IGNORED_IOU) | is_object.bool()
        l1, giou = self._boxes(stages.boxes[matches.images, matches.queries], torch.cat(targets.boxes)[matches.targets])
        losses = {
            "loss_objectness": (self._objectness(stages.objectness, is_object) * judged).sum() / counts.boxes,
            "loss_l1": l1.sum() / counts.boxes,
            "loss_giou": giou.sum() / counts.boxes,
        }
        if stages.quality is not None:
            overlap = best_overlap(stages.boxes, targets.boxes)
            losses["loss_quality"] = self._quality(stages.quality, overlap) / counts.images
        if predictions.denoised is not None:
            losses["loss_denoising"] = self._denoising(predictions.denoised) / counts.images
        return losses

    def _objectness(self, logits: Tensor, is_object: Tensor) -> Tensor:
        return self.objectness_weight * sigmoid_focal_loss(logits, is_object)

    def _boxes(self, found: Tensor, wanted: Tensor) -> tuple[Tensor, Tensor]:
        giou = generalized_box_iou_loss(to_corners(found), to_corners(wanted))
        return self.l1_weight * (found - wanted).abs().sum(dim=-1), self.giou_weight * giou

    def _quality(self, logits: Tensor, overlap: Tensor) -> Tensor:
        """Return the sum, over the rows of (S·B, N) logits, of their positives' mean cross-entropy."""
        positive = overlap >= _POSITIVE_IOU
        loss = F.binary_cross_entropy_with_logits(logits, overlap, reduction="none") * positive
        return self.quality_weight * (loss.sum(dim=1) / positive.sum(dim=1).clamp(min=1)).sum()

    def _denoising(self, denoised: Denoised) -> Tensor:
        """Return the sum over layers and images of the mean loss of a pair."""
        near_boxes = denoised.boxes.chunk(2, dim=2)[0]
        near, far = denoised.objectness.chunk(2, dim=2)
        l1, giou = self._boxes(near_boxes, denoised.wanted.expand_as(near_boxes))
        objectness = self._objectness(near, torch.ones_like(near)) + self._objectness(far, torch.zeros_like(far))
        return ((l1 + giou + objectness).mean(dim=2) * denoised.has_boxes).sum()
