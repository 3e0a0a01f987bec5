"""Choosing the precision of a part of the model."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor


def precision(device: torch.device, dtype: torch.dtype = torch.float32) -> AbstractContextManager[Any]:
    """Return a context that autocasts to `dtype`. For fp32, it switches the caller's autocast off."""
    if dtype != torch.float32:
        # Inside a caller's own autocast, the cache of converted weights would outlive the optimizer's steps.
        return torch.autocast(device.type, dtype, cache_enabled=False)
    # An export loses the names of the layers inside an autocast context, so none is entered without need.
    return torch.autocast(device.type, enabled=False) if torch._C._is_any_autocast_enabled() else nullcontext()


def log_sigmoid(logits: Tensor) -> Tensor:
    # `F.logsigmoid` exports as the logarithm of a sigmoid, which is -inf for low logits.
    return -F.softplus(-logits)
