"""The losses that train a dense head."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torchvision.ops import box_iou, generalized_box_iou_loss

from deco.modeling.heads.dense import DenseHead, DenseOutput
from deco.modeling.ops.precision import precision
from deco.modeling.scoring import ScoringConfig
from deco.modeling.structures import in_crowd
from deco.modeling.targets import Batch, Counts

_CELLS_PER_OBJECT = 9
# An object belongs to the levels at which it is about this many cells across, give or take `_OCTAVES`.
_CELLS_ACROSS = 5
_OCTAVES = 0.75
# An object takes cells within at least this many of the finest strides of its centre, so a tiny one gets a cell too.
_LEAST_REACH = 0.75
_OBJECTNESS_WEIGHT, _CLASS_WEIGHT = 0.4, 0.3
_IGNORED_IOU = 0.4
# The losses are divided by at least this, so that a batch with few objects gets no huge gradient from its background.
_LEAST_MASS = 20.0


class DenseTargets(NamedTuple):
    """What a dense head should find in one training crop. Boxes are corners in its pixels."""

    boxes: Tensor  # (T, 4)
    soft_labels: Tensor  # (T, K) each box's distribution over the classes
    ignored: Tensor  # (I, 4) boxes that may be objects, and so are not background
    crowds: Tensor  # (C, 4) regions that hold some objects

    @property
    def gt_classes(self) -> Tensor:
        return self.soft_labels.argmax(dim=1)


def assign(boxes: Tensor, centres: Tensor, strides: Tensor) -> tuple[Tensor, Tensor]:
    """Pair (T, 4) objects with the cells near their middles, given (S, 2) `centres` and (S,) `strides`.

    Returns the indices of the objects and of the cells, and uses each cell at most once. The pairs do not depend on
    the predictions, which would be noise for much of a short run.
    """
    sides = boxes[:, 2:] - boxes[:, :2]
    wanted_stride = (sides.prod(dim=1).sqrt() / _CELLS_ACROSS).clamp(strides.min(), strides.max())
    reach = (sides / 2).clamp(min=_LEAST_REACH * strides.min())
    distance = ((centres - (boxes[:, :2] + sides / 2)[:, None]) / reach[:, None]).norm(dim=-1)
    distance[((wanted_stride[:, None] / strides).log2().abs() > _OCTAVES) | (distance >= 1)] = torch.inf
    nearest = distance.topk(min(_CELLS_PER_OBJECT, len(strides)), dim=1, largest=False)
    distance = torch.full_like(distance, torch.inf).scatter(1, nearest.indices, nearest.values)
    (cells,) = distance.isfinite().any(dim=0).nonzero(as_tuple=True)
    return (distance[:, cells].argmin(dim=0) if len(boxes) else cells), cells


def dense_losses(found: DenseOutput, batch: Batch) -> dict[str, Tensor]:
    """Return quality focal loss on objectness, and GIoU and cross-entropy on the cells that objects were assigned.

    Each of `batch` has its `DenseTargets` under "instances".
    """
    device = found.corners.device
    wanted, judged = torch.zeros_like(found.objectness), torch.ones_like(found.objectness, dtype=torch.bool)
    weights, box_losses, class_losses = [], [], []
    for row, inputs in enumerate(batch):
        instances, corners = DenseTargets(*(own.to(device) for own in inputs["instances"])), found.corners[row]
        guesses = corners.detach()
        judged[row] &= (box_iou(instances.ignored, guesses) < _IGNORED_IOU).all(dim=0)
        judged[row] &= ~in_crowd(guesses, instances.crowds)
        objects, cells = assign(instances.boxes, found.centres, found.strides)
        targets = instances.boxes[objects]
        wanted[row, cells], judged[row, cells] = box_iou(guesses[cells, None], targets[:, None]).flatten(), True
        # A small object has few cells, and would otherwise hardly count.
        weights.append(torch.bincount(objects)[objects].rsqrt())
        box_losses.append(generalized_box_iou_loss(corners[cells], targets))
        if found.classes.shape[-1]:
            soft_labels = instances.soft_labels[objects]
            class_losses.append(F.cross_entropy(found.classes[row, cells], soft_labels, reduction="none"))
    weight = torch.cat(weights)
    focal = F.binary_cross_entropy_with_logits(found.objectness, wanted, reduction="none")
    sums = {
        "loss_objectness": _OBJECTNESS_WEIGHT * (focal * (found.objectness.sigmoid() - wanted).square() * judged).sum(),
        "loss_box": torch.cat(box_losses) @ weight,
    }
    if class_losses:
        sums["loss_class"] = _CLASS_WEIGHT * torch.cat(class_losses) @ weight
    return {name: value / weight.sum().clamp(min=_LEAST_MASS) for name, value in sums.items()}


class DenseHeadLoss(nn.Module):
    """Gives a dense head's losses for a batch whose items have "maps", the frozen backbone's, all of one size."""

    def __init__(self, head: DenseHead, config: ScoringConfig) -> None:
        super().__init__()
        self.head, self.config = head, config

    def forward(self, batch: Batch, _counts: Counts) -> dict[str, Tensor]:
        device = self.head.output.weight.device
        dtype = torch.get_autocast_dtype(device.type) if torch.is_autocast_enabled(device.type) else torch.float32
        levels = zip(*(inputs["maps"] for inputs in batch), strict=True)
        found = self.head([torch.cat(level).to(device, dtype) for level in levels], self.config)
        with precision(device):
            return dense_losses(found, batch)
