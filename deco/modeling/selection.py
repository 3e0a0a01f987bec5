"""From scores for every query and class to a photo's detections."""

from collections.abc import Sequence
from dataclasses import dataclass

from detectron2.structures import Boxes, Instances
from torch import Tensor
from torchvision.ops import batched_nms

from deco.modeling.structures import to_pixels

_CANDIDATES_PER_DETECTION = 4


@dataclass
class DetectionSelector:
    """Thresholding and class-wise NMS.

    A cap makes one class's detections depend on the others, so `max_detections` holds only at `threshold=0`,
    the ranked list that AP needs.
    """

    threshold: float = 0.0
    nms_iou: float = 0.5
    max_detections: int = 100

    def __call__(self, boxes: Tensor, scores: Tensor, size: Sequence[int]) -> Instances:
        """(N, 4) relative boxes and (N, K) scores -> detections in a photo of `size` (height, width), best first."""
        corners = Boxes(to_pixels(boxes, size))
        flat = (scores * corners.nonempty()[:, None]).flatten()
        if self.threshold > 0:
            (candidates,) = (flat >= self.threshold).nonzero(as_tuple=True)
        else:
            candidates = flat.topk(min(_CANDIDATES_PER_DETECTION * self.max_detections, len(flat))).indices
            candidates = candidates[flat[candidates] > 0]
        queries, classes = candidates // scores.shape[1], candidates % scores.shape[1]
        # NMS shifts boxes by their class index; in fp32 that would round them differently for each list.
        keep = batched_nms(corners.tensor[queries].double(), flat[candidates].double(), classes, self.nms_iou)
        if self.threshold == 0:
            keep = keep[: self.max_detections]
        return Instances(
            tuple(size), pred_boxes=corners[queries[keep]], scores=flat[candidates[keep]], pred_classes=classes[keep]
        )
