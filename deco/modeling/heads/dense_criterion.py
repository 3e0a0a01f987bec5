"""The dense finder's objective, and the module that the trainer steps."""

import torch
import torch.nn.functional as F
from detectron2.structures import Boxes, pairwise_ioa
from torch import Tensor, nn
from torchvision.ops import box_iou, generalized_box_iou_loss

from deco.modeling.heads.dense import DenseFinder, Found
from deco.modeling.ops.precision import precision
from deco.modeling.targets import IN_CROWD, Batch, Counts

_CELLS_PER_OBJECT = 9
# An object belongs to the levels at which it is about this many cells across, give or take `_OCTAVES`.
_CELLS_ACROSS = 5
_OCTAVES = 0.75
# In strides of the finest level. It gives the smallest object a cell.
_LEAST_REACH = 0.75
_OBJECTNESS_WEIGHT, _CLASS_WEIGHT = 0.4, 0.3
_IGNORED_IOU = 0.4
# A step that shows next to nothing must not get a huge gradient for its background.
_LEAST_MASS = 20.0


def assign(boxes: Tensor, centres: Tensor, strides: Tensor) -> tuple[Tensor, Tensor]:
    """(T, 4) corners, (S, 2) and (S,) cells -> pairs of an object and a cell near its middle, each cell at most once.

    It does not depend on the predictions, which would be noise for much of a short run.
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


def finder_losses(found: Found, batch: Batch) -> dict[str, Tensor]:
    """Quality focal loss on objectness, whose target is a cell's own IoU; GIoU and cross-entropy on objects' cells.

    Each of `batch` has "instances" (`gt_boxes`, and `shares`, (T, K) how much each is of each class), and two sets of
    `Boxes` that are not background: "ignored", which may be objects, and "crowds", which hold some.
    """
    device = found.corners.device
    wanted, judged = torch.zeros_like(found.objectness), torch.ones_like(found.objectness, dtype=torch.bool)
    weights, box_losses, class_losses = [], [], []
    for row, inputs in enumerate(batch):
        instances, corners = inputs["instances"].to(device), found.corners[row]
        guesses = corners.detach()
        judged[row] &= (box_iou(inputs["ignored"].tensor.to(device), guesses) < _IGNORED_IOU).all(dim=0)
        judged[row] &= (pairwise_ioa(inputs["crowds"].to(device), Boxes(guesses)) < IN_CROWD).all(dim=0)
        objects, cells = assign(instances.gt_boxes.tensor, found.centres, found.strides)
        targets = instances.gt_boxes.tensor[objects]
        wanted[row, cells], judged[row, cells] = box_iou(guesses[cells, None], targets[:, None]).flatten(), True
        # A small object has few cells, and would otherwise hardly count.
        weights.append(torch.bincount(objects)[objects].rsqrt())
        box_losses.append(generalized_box_iou_loss(corners[cells], targets))
        if found.classes.shape[-1]:
            class_losses.append(F.cross_entropy(found.classes[row, cells], instances.shares[objects], reduction="none"))
    weight = torch.cat(weights)
    focal = F.binary_cross_entropy_with_logits(found.objectness, wanted, reduction="none")
    sums = {
        "loss_objectness": _OBJECTNESS_WEIGHT * (focal * (found.objectness.sigmoid() - wanted).square() * judged).sum(),
        "loss_box": torch.cat(box_losses) @ weight,
    }
    if class_losses:
        sums["loss_class"] = _CLASS_WEIGHT * torch.cat(class_losses) @ weight
    return {name: value / weight.sum().clamp(min=_LEAST_MASS) for name, value in sums.items()}


class FinderStream(nn.Module):
    """A finder as the trainer wants it. Each of a batch also has "maps", the frozen backbone's, of one size."""

    def __init__(self, finder: DenseFinder) -> None:
        super().__init__()
        self.finder = finder

    def forward(self, batch: Batch, _counts: Counts) -> dict[str, Tensor]:
        device = self.finder.output.weight.device
        dtype = torch.get_autocast_dtype(device.type) if torch.is_autocast_enabled(device.type) else torch.float32
        levels = zip(*(inputs["maps"] for inputs in batch), strict=True)
        found = self.finder([torch.cat(level).to(device, dtype) for level in levels])
        with precision(device):
            return finder_losses(found, batch)
