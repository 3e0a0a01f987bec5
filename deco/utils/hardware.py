"""Choosing the device and the precision."""

import torch

from deco.utils.errors import DecoError


def pick_device(name: str | torch.device | None = None) -> torch.device:
    """Return the named device or, by default, CUDA when it is present."""
    if name is None:
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    try:
        device = torch.device(name)
    except RuntimeError as error:
        raise DecoError(f"{name!r} is not a device. Use 'cpu', 'cuda' or 'cuda:N'.") from error
    if device.type == "cuda" and (device.index or 0) >= torch.cuda.device_count():
        raise DecoError(f"{name} was asked for, but PyTorch sees {torch.cuda.device_count()} GPUs. Use 'cpu'.")
    return device


def fast_dtype(device: torch.device) -> torch.dtype:
    """Return bf16 where the hardware has it, fp16 on older GPUs, and else fp32, as emulated bf16 is slower."""
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    return torch.bfloat16 if device.type == "cpu" and torch.cpu._is_avx512_bf16_supported() else torch.float32


def training_dtype(precision: str, device: torch.device) -> torch.dtype:
    """Return the dtype that a recipe's `train.precision` stands for."""
    choices = {"auto": fast_dtype(device), "bf16": torch.bfloat16, "fp16": torch.float16, "fp32": torch.float32}
    if precision not in choices:
        raise DecoError(f"The precision is one of {', '.join(choices)}, not {precision!r}.")
    return choices[precision]
