"""Keeping the PyTorch settings of the caller's program out of deco, and deco's out of that program."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import torch


@contextmanager
def default_torch_settings(keep_random_state: bool = False) -> Iterator[None]:
    """Run the block with gradients on, autocast off, and new tensors in fp32 on the CPU, then restore the settings.

    With `keep_random_state`, the block's seeds and draws do not reach the caller's generators.
    """
    with ExitStack() as stack:
        for context in (torch.inference_mode(False), torch.enable_grad()):
            stack.enter_context(context)
        for device in filter(torch.is_autocast_enabled, ("cpu", "cuda")):
            stack.enter_context(torch.autocast(device, enabled=False))
        if torch.get_default_device().type != "cpu":
            stack.enter_context(torch.device("cpu"))
        if (dtype := torch.get_default_dtype()) != torch.float32:
            stack.callback(torch.set_default_dtype, dtype)
            torch.set_default_dtype(torch.float32)
        if keep_random_state:
            started = torch.cuda.is_initialized()
            stack.enter_context(torch.random.fork_rng(range(torch.cuda.device_count() if started else 0)))
            if not started:  # Reading its state would start CUDA. So far it has only the seed that the CPU has.
                stack.callback(torch.cuda.manual_seed_all, torch.initial_seed())
        yield
