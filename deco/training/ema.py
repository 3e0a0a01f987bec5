"""An exponential moving average of a model's trainable weights."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import nn


class EMA:
    """Averages the trainable parameters, but no buffers such as the pool. With `decay=0` it does nothing."""

    def __init__(self, model: nn.Module, decay: float) -> None:
        self.decay = decay
        self.live = {name: value.detach() for name, value in model.named_parameters() if value.requires_grad and decay}
        self.restart()

    def update(self, step: int) -> None:
        if self.decay:
            # Early on the window is the last tenth of the steps, so that a short run forgets its random start.
            decay = min(self.decay, step / (step + 10))
            torch._foreach_lerp_(list(self._averaged.values()), list(self.live.values()), 1 - decay)

    @contextmanager
    def applied(self) -> Iterator[None]:
        """Put the averaged weights into the model until the block ends."""
        live = {name: value.clone() for name, value in self.live.items()}
        self.set_live(self._averaged)
        try:
            yield
        finally:
            self.set_live(live)

    def set_live(self, weights: dict[str, torch.Tensor]) -> None:
        """Put other weights into the model, and leave the average as it is."""
        for name in self.live.keys() & weights.keys():
            self.live[name].copy_(weights[name])

    def restart(self) -> None:
        """Reset the average to the model's present weights."""
        self._averaged = {name: value.clone() for name, value in self.live.items()}
