"""Choosing an image's detections from the scores of all boxes and classes."""

from collections.abc import Sequence
from dataclasses import dataclass

from torch import Tensor
from torchvision.ops import batched_nms

from deco.modeling.scoring import ScoringConfig
from deco.modeling.structures import has_area, to_pixels


@dataclass(frozen=True)
class DetectionSelector:
    """Applies the threshold and class-wise NMS.

    A cap makes one class's detections depend on the others, so `max_detections` holds only at threshold 0, which
    gives the ranked list that AP needs.
    """

    nms_iou: float = 0.5
    max_detections: int = 100

    def __call__(
        self, boxes: Tensor, scores: Tensor, size: Sequence[int], threshold: float, config: ScoringConfig
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Select from (N, 4) relative centre-form boxes with (N, K) scores, in an image of `size` (height, width).

        Returns (n, 4) corners in pixels, (n,) scores and (n,) classes, best first.
        """
        corners = to_pixels(boxes, size)
        flat = (scores * has_area(corners)[:, None]).flatten()
        if threshold > 0:
            (candidates,) = (flat >= threshold).nonzero(as_tuple=True)
        else:
            candidates = flat.topk(min(config.candidates_per_detection * self.max_detections, len(flat))).indices
            candidates = candidates[flat[candidates] > 0]
        corners, classes = corners[candidates // scores.shape[1]], candidates % scores.shape[1]
        # NMS shifts boxes by their class index; in fp32 that would round them differently for each list.
        keep = batched_nms(corners.double(), flat[candidates].double(), classes, self.nms_iou)
        keep = keep if threshold > 0 else keep[: self.max_detections]
        return corners[keep], flat[candidates[keep]], classes[keep]
