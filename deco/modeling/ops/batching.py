"""Batching images by size. Images of different sizes never share a pass, as padding would change their boxes."""

from collections.abc import Callable, Sequence
from itertools import batched

import torch
from torch import Tensor

from deco.utils.grouping import grouped


def images_per_batch(device: torch.device) -> int:
    """Return the batch size for inference. One image is enough to keep a CPU busy."""
    return 1 if device.type == "cpu" else 16


def by_size[Result](
    run: Callable[[Tensor], Sequence[Result]], images: Sequence[Tensor], device: torch.device
) -> list[Result]:
    """Call `run` on (B, 3, H, W) batches of the (3, H, W) images on `device`, and return its results in order."""
    results: dict[int, Result] = {}
    for group in grouped((image.shape, index) for index, image in enumerate(images)).values():
        for indices in batched(group, images_per_batch(device)):
            # Channels last, as decoders give them and convolutions want them.
            pixels = torch.stack([images[index].permute(1, 2, 0) for index in indices])
            if device.type == "cuda" and pixels.is_cpu:
                pixels = pixels.pin_memory()
            results.update(zip(indices, run(pixels.to(device, non_blocking=True).permute(0, 3, 1, 2)), strict=True))
    return [results[index] for index in range(len(images))]
