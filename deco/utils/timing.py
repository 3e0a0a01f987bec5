"""Timing a call, on a CPU or a GPU."""

import statistics
import time
from collections.abc import Callable

import torch


def seconds(call: Callable[[], object]) -> float:
    """Return how long the call takes, until a GPU, if one is in use, has finished too."""
    started = time.perf_counter()
    call()
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()
    return time.perf_counter() - started


def median_seconds(call: Callable[[], object], rounds: int) -> float:
    """Return the median time of `rounds` calls, after one that warms up."""
    return statistics.median([seconds(call) for _ in range(rounds + 1)][1:])
