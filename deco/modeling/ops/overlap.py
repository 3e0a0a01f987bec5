"""Intersections and NMS with fixed shapes, so that nothing waits for a GPU and the graph can be exported."""

import torch
import torch.nn.functional as F
from torch import Tensor
from torchvision.ops import box_area, nms

from deco.modeling.acceleration.kernels import is_eager_on_cpu

# The logit of a row that only fills a fixed shape. Its score is 0, and unlike -inf it cannot make a NaN.
FILLER = -1e4


def intersections(corners: Tensor) -> Tensor:
    """Return the (N, N) areas that each pair of (N, 4) corners shares."""
    left, top, right, bottom = corners.unbind(dim=1)
    widths, heights = (
        (torch.minimum(ends[:, None], ends) - torch.maximum(starts[:, None], starts)).relu()
        for starts, ends in ((left, right), (top, bottom))
    )
    return widths * heights


def matrix_nms(corners: Tensor, iou: float, rounds: int) -> Tensor:
    """Return (N,) 1 for each of (N, 4) corners, best first, that greedy NMS keeps, and 0 for the others."""
    areas, ranks = box_area(corners), torch.arange(len(corners), device=corners.device)
    overlaps = intersections(corners) * (1 + 1 / iou) > areas[:, None] + areas
    yields_to = (overlaps & (ranks[:, None] > ranks)).float()
    kept = torch.ones_like(areas[:, None])
    for _ in range(rounds):
        kept = (1 - yields_to @ kept).relu()
    return kept[:, 0]


def fixed_size_nms(
    corners: Tensor, logits: Tensor, iou: float, count: int, most: int, rounds: int
) -> tuple[Tensor, Tensor]:
    """Apply NMS to the `most` best of (N, 4) corners, and return (count,) indices and their logits, best first.

    Where fewer are left, the rest have the logit `FILLER`.
    """
    last, most = logits.shape[0] - 1, max(most, count)
    logits, order = F.pad(logits, (0, most), value=FILLER).topk(most)
    order = order.clamp(max=last)
    if is_eager_on_cpu(corners):  # There the library's loop is faster, and nothing waits.
        kept = torch.zeros_like(logits).index_fill(0, nms(corners[order], logits, iou), 1)
    else:
        kept = matrix_nms(corners[order], iou, rounds)
    logits, chosen = logits.masked_fill(kept == 0, FILLER).topk(count)
    return order[chosen], logits
