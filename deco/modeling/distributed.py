"""Sums over ranks. With one process they change nothing."""

import torch.distributed as dist
from detectron2.utils import comm
from torch import Tensor


def sum_over_ranks(values: Tensor) -> Tensor:
    """In place."""
    if comm.get_world_size() > 1:
        dist.all_reduce(values)
    return values
