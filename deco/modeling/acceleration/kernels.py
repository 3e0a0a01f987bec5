"""oneDNN's convolutions and matrix products, with ReLU and the shortcut fused in.

They are the operators that `torch.compile` would choose on a CPU, without its minutes of compiling.
"""

import platform
from functools import cached_property
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

_AVAILABLE = torch.backends.mkldnn.is_available() and platform.machine().lower() in ("x86_64", "amd64")
# Without VNNI, sums of two products saturate at 16 bits unless the weights have only 7.
_WEIGHT_LEVELS = 127 if torch.cpu._is_vnni_supported() else 63
# The weights are laid out for inputs of about these sizes.
_USUAL_ROWS, _USUAL_MAP = 256, (30, 40)


def is_eager_on_cpu(inputs: Tensor) -> bool:
    return not (torch.compiler.is_compiling() or torch.jit.is_tracing()) and inputs.is_cpu


class WithKernels(nn.Module):
    """A module that makes `kernels` from its weights when it first needs them. They cannot be copied or traced."""

    @staticmethod
    def kernels_can_take(inputs: Tensor) -> bool:
        return _AVAILABLE and is_eager_on_cpu(inputs)

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in super().__getstate__().items() if key != "kernels"}


class Kernel:
    """A convolution in its own precision, on channels-last inputs.

    Its weights are not laid out beforehand: oneDNN wants another layout for some sizes, and takes seconds to change it.
    """

    def __init__(self, conv: nn.Conv2d) -> None:
        self.settings = (conv.weight, conv.bias, list(conv.padding), list(conv.stride), list(conv.dilation), 1)

    def __call__(self, inputs: Tensor, activation: str = "relu") -> Tensor:
        return torch.ops.mkldnn._convolution_pointwise(inputs, *self.settings, activation, [], "")

    def add_to(self, shortcut: Tensor, inputs: Tensor) -> Tensor:
        """Add the convolution of `inputs` to `shortcut` in place, and apply ReLU."""
        return torch.ops.mkldnn._convolution_pointwise_(shortcut, inputs, *self.settings, "add", None, "relu", [], "")


class Quantiser(NamedTuple):
    """The scale and the zero point of a uint8 tensor: an integer n stands for `step` * (n - `zero`)."""

    step: float
    zero: int = 0


class Int8Kernel:
    """A `Kernel` on uint8. A 1 x 1 convolution runs as a matrix product, whose layout suits every size."""

    def __init__(self, conv: Any, inputs: Quantiser, output: Quantiser, shortcut: Quantiser | None = None) -> None:
        steps = conv.weight.float().abs().amax(dim=(1, 2, 3)).clamp(min=1e-12) / _WEIGHT_LEVELS
        levels = (conv.weight / steps[:, None, None, None]).round().to(torch.int8).contiguous()
        self.stride, self.output, self.shortcut = conv.stride[0], (*output, None), shortcut or ()
        self.geometry: tuple[Any, ...] = ()
        if conv.kernel_size == (1, 1):
            packed = torch.ops.onednn.qlinear_prepack(levels.flatten(1), [_USUAL_ROWS, conv.in_channels])
        else:
            self.geometry = (list(conv.stride), list(conv.padding), list(conv.dilation), 1)
            shape = [1, conv.in_channels, *_USUAL_MAP]
            packed = torch.ops.onednn.qconv_prepack(levels, steps, *inputs, *self.geometry, shape)
        self.weights, self.bias = (*inputs, packed, steps, torch.zeros_like(steps).long()), conv.bias.float()

    def __call__(self, inputs: Tensor, activation: str = "relu") -> Tensor:
        settings: Any = (*self.weights, self.bias, *self.geometry, *self.output, activation, [], "")
        if self.geometry:
            return torch.ops.onednn.qconv_pointwise(inputs, *settings)
        cells = inputs.permute(0, 2, 3, 1)[:, :: self.stride, :: self.stride]
        return torch.ops.onednn.qlinear_pointwise(cells.contiguous(), *settings).permute(0, 3, 1, 2)

    def add_to(self, shortcut: Tensor, inputs: Tensor) -> Tensor:
        cells, sums = inputs.permute(0, 2, 3, 1), shortcut.permute(0, 2, 3, 1)
        return torch.ops.onednn.qlinear_pointwise.binary(
            cells, *self.weights, sums, self.bias, *self.output, *self.shortcut, "sum", 1.0, "relu", [], ""
        ).permute(0, 3, 1, 2)


class FastLinear(WithKernels):
    """A linear layer that computes in the precision of its weights, and returns that precision."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        linear.requires_grad_(False)
        self.weight, self.bias = linear.weight, linear.bias

    @cached_property
    def kernels(self) -> Tensor:
        return torch.ops.mkldnn._reorder_linear_weight(self.weight, _USUAL_ROWS)

    def forward(self, rows: Tensor) -> Tensor:
        """Map (..., in) rows to (..., out)."""
        rows = rows.to(self.weight.dtype)
        # In fp32, PyTorch's own product is faster than oneDNN's, and needs no second copy of the weights.
        if rows.dtype != torch.float32 and self.kernels_can_take(rows):
            return torch.ops.mkldnn._linear_pointwise(rows, self.kernels, self.bias, "none", [], "")
        return F.linear(rows, self.weight, self.bias)


def accelerate_blocks(blocks: nn.Module, dtype: torch.dtype) -> None:
    """Keep a transformer's matrices in `dtype`. Its norms and its residual stream stay in fp32."""
    for parent in list(blocks.modules()):
        for parameter in () if isinstance(parent, nn.LayerNorm) else parent.parameters(recurse=False):
            parameter.data = parameter.data.to(dtype)
        for name, layer in parent.named_children():
            if type(layer) is nn.Linear:
                setattr(parent, name, FastLinear(layer))
