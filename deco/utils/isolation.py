"""Keeping the PyTorch settings of the caller's program out of deco, and deco's out of that program."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

_lock = threading.Lock()
# The default dtype that each running block found. It is one for all threads, so the last block to end restores it.
_found_dtypes: list[torch.dtype] = []


class PrivateGenerator(TorchFunctionMode):
    """Has new modules draw their first weights from a generator of their own. It affects only this thread."""

    def __init__(self) -> None:
        super().__init__()
        self.generator = torch.Generator()

    def __torch_function__(self, function: Callable[..., Any], _: Any, args: Any = (), kwargs: Any = None) -> Any:
        draws = getattr(function, "__name__", "") in ("randn", "normal_", "uniform_", "kaiming_uniform_")
        return function(*args, **(kwargs or {}) | ({"generator": self.generator} if draws else {}))


@contextmanager
def _in_fp32() -> Iterator[None]:
    with _lock:
        _found_dtypes.append(torch.get_default_dtype())
        torch.set_default_dtype(torch.float32)
    try:
        yield
    finally:
        with _lock:
            if (dtype := _found_dtypes.pop()) != torch.float32:
                torch.set_default_dtype(dtype)


@contextmanager
def default_torch_settings(keep_random_state: bool = False) -> Iterator[None]:
    """Run the block with gradients on, autocast off, and new tensors in fp32 on the CPU, then restore the settings.

    With `keep_random_state`, the random generators are restored too, for a block that seeds them.
    """
    with ExitStack() as stack:
        for context in (torch.inference_mode(False), torch.enable_grad(), _in_fp32()):
            stack.enter_context(context)
        for device in filter(torch.is_autocast_enabled, ("cpu", "cuda")):
            stack.enter_context(torch.autocast(device, enabled=False))
        if torch.get_default_device().type != "cpu":
            stack.enter_context(torch.device("cpu"))
        if keep_random_state:
            started = torch.cuda.is_initialized()
            stack.enter_context(torch.random.fork_rng(range(torch.cuda.device_count() if started else 0)))
            if not started:  # Reading its state would start CUDA. So far it has only the seed that the CPU has.
                stack.callback(torch.cuda.manual_seed_all, torch.initial_seed())
        yield
