"""A bottleneck ResNet of timm's, with folded BatchNorm, on fused kernels: in floating point or in int8."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor, nn

from deco.modeling.acceleration.kernels import Int8Kernel, Kernel, Quantiser

_LEVELS = 255

# A block's three convolutions, and that of its shortcut or None.
type _Block = tuple[Any, Any, Any, Any]


def is_plain_resnet(network: nn.Module) -> bool:
    return getattr(network, "pretrained_cfg", {}).get("architecture") in ("resnet50", "resnet101", "resnet152")


def _stages(network: Any) -> list[Any]:
    return [network.layer1, network.layer2, network.layer3, network.layer4]


def _ranged_layers(network: Any) -> list[nn.Module]:
    """Return the layers whose outputs are quantised."""
    blocks = [block for stage in _stages(network) for block in stage]
    return [network.maxpool, *(layer for b in blocks for layer in (b.act1, b.act2, b.downsample, b) if layer)]


@torch.no_grad()
def measure_ranges(network: nn.Module, images: Iterable[Tensor]) -> list[float]:
    """Return each quantised layer's largest output, as a mean over (1, 3, H, W) normalised images."""
    maxima: dict[nn.Module, list[Tensor]] = {layer: [] for layer in _ranged_layers(network)}
    hooks = [own.register_forward_hook(lambda layer, _, out: maxima[layer].append(out.abs().max())) for own in maxima]
    for pixels in images:
        network(pixels)
    for hook in hooks:
        hook.remove()
    return [float(torch.stack(largest).float().mean()) for largest in maxima.values()]


def _block(block: Any) -> _Block:
    shortcut = block.downsample and Kernel(block.downsample[0])
    return Kernel(block.conv1), Kernel(block.conv2), Kernel(block.conv3), shortcut


def _int8_block(block: Any, before: Quantiser, outputs: Mapping[nn.Module, Quantiser]) -> _Block:
    # A shortcut's convolution has no ReLU, so half of its integers are negative.
    shortcut = Quantiser(2 * outputs[block.downsample].step, _LEVELS // 2) if block.downsample else before
    return (
        Int8Kernel(block.conv1, before, outputs[block.act1]),
        Int8Kernel(block.conv2, outputs[block.act1], outputs[block.act2]),
        Int8Kernel(block.conv3, outputs[block.act2], outputs[block], shortcut),
        block.downsample and Int8Kernel(block.downsample[0], before, shortcut),
    )


class FusedResNet:
    """Runs in int8 if it has `ranges`, except for the first convolution, which would double the error."""

    def __init__(self, network: Any, ranges: Sequence[float]) -> None:
        self.stem, self.dtype = Kernel(network.conv1), network.conv1.weight.dtype
        self.stages: list[list[_Block]] = []
        # In int8, the quantisation steps of the stem's output and of each stage's output.
        self.steps: list[float] = []
        if not ranges:
            self.stages = [list(map(_block, stage)) for stage in _stages(network)]
            return
        outputs = {layer: Quantiser(own / _LEVELS) for layer, own in zip(_ranged_layers(network), ranges, strict=True)}
        before = outputs[network.maxpool]
        self.steps.append(before.step)
        for stage in _stages(network):
            self.stages.append([])
            for block in stage:
                self.stages[-1].append(_int8_block(block, before, outputs))
                before = outputs[block]
            self.steps.append(before.step)

    def __call__(self, pixels: Tensor) -> list[Tensor]:
        """Return the maps of the last three stages for (B, 3, H, W) channels-last pixels."""
        level, maps = _max_pool(self.stem(pixels)), []
        if self.steps:
            level = level.float().div_(self.steps[0]).round_().clamp_(max=_LEVELS).to(torch.uint8)
        for stage in self.stages:
            # A stage's first block has a shortcut of its own, so the stage before it is not written over.
            for first, second, third, shortcut in stage:
                inner = second(first(level))
                level = third.add_to(shortcut(level, "none") if shortcut else level, inner)
            maps.append(level)
        if self.steps:
            return [level.to(self.dtype).mul_(step) for level, step in zip(maps[1:], self.steps[2:], strict=True)]
        return maps[1:]


def _max_pool(level: Tensor) -> Tensor:
    """`F.max_pool2d(level, 3, 2, 1)`, without the int64 indices on which that spends most of its time."""
    for axis in (2, 3):
        lines = level.movedim(axis, 0)
        pooled, odd = lines[::2].clone(), lines[1::2]
        for neighbours in (pooled[: len(odd)], pooled[1:]):
            neighbours.clamp_(min=odd[: len(neighbours)])
        level = pooled.movedim(0, axis)
    return level.contiguous(memory_format=torch.channels_last)
