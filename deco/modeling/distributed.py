"""Sums over ranks. With one process they change nothing."""

import torch
import torch.distributed as dist
from detectron2.utils import comm
from torch import Tensor


def sum_over_ranks(values: Tensor) -> Tensor:
    """In place."""
    if comm.get_world_size() > 1:
        dist.all_reduce(values)
    return values


def mean_count(rows: Tensor) -> Tensor:
    """How many rows a rank has on average, to divide a summed loss by: DDP then averages the gradients."""
    total = sum_over_ranks(rows.new_tensor(len(rows), dtype=torch.float32))
    return total.clamp(min=1) / comm.get_world_size()
