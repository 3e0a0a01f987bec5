"""Photos go through the networks together only if they have one size: padding would change their boxes."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import batched

import torch
from torch import Tensor


def images_per_batch(device: torch.device) -> int:
    """For networks that are not being trained. One photo keeps a CPU busy."""
    return 1 if device.type == "cpu" else 16


def by_size[Result](
    run: Callable[[Tensor], Sequence[Result]], images: Sequence[Tensor], device: torch.device
) -> list[Result]:
    """`run`'s result for each of the (3, H, W) images, in their order. It is given (B, 3, H, W) on `device`."""
    groups: dict[torch.Size, list[int]] = defaultdict(list)
    for index, image in enumerate(images):
        groups[image.shape].append(index)
    results: dict[int, Result] = {}
    for group in groups.values():
        for indices in batched(group, images_per_batch(device)):
            # Channels last, as decoders give them and convolutions want them.
            pixels = torch.stack([images[index].permute(1, 2, 0) for index in indices])
            if device.type == "cuda" and pixels.is_cpu:
                pixels = pixels.pin_memory()
            results.update(zip(indices, run(pixels.to(device, non_blocking=True).permute(0, 3, 1, 2)), strict=True))
    return [results[index] for index in range(len(images))]
