"""The federated loss for LVIS, which annotates only some classes in each image."""

from collections.abc import Sequence

import torch
from torch import Tensor

from deco.data.examples import Example


class FederatedClasses:
    """Chooses the classes that an image was checked for, and `sampled` others by the square root of their frequency."""

    def __init__(self, examples: Sequence[Example], num_classes: int, sampled: int) -> None:
        present = torch.cat([example.labels.unique() for example in examples])
        # A class without a box can still be drawn, so that there are always enough to draw from.
        self.weights = torch.bincount(present, minlength=num_classes).clamp(min=1).sqrt()
        self.sampled = min(sampled, num_classes)

    def __call__(self, example: Example, labels: Tensor, seed: int) -> Tensor:
        """Return (T, K) whether each class enters each box's loss, given (T,) labels, negative for pseudo-boxes."""
        known = torch.zeros(len(self.weights), dtype=torch.bool)
        if self.sampled:
            known[torch.multinomial(self.weights, self.sampled, generator=torch.Generator().manual_seed(seed))] = True
        known[[*example.labels.tolist(), *example.absent]] = True
        known[list(example.incomplete)] = False
        return known | (labels[:, None] == torch.arange(len(known)))
