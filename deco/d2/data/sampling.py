"""Choosing each rank's images at each step."""

from collections.abc import Iterator, Sequence

import numpy as np

from deco.data.examples import Example
from deco.training.repeat_factors import repeat_factors
from deco.utils.distributed import rank, world_size
from deco.utils.errors import DecoError

Draw = tuple[int, int]  # an example's index, and the seed of its augmentation


def check_batch_size(batch_size: int) -> None:
    if batch_size < 1 or batch_size % world_size():
        raise DecoError(
            f"A batch of {batch_size} does not divide among {world_size()} processes. "
            f"Set dataloader.batch_size to a multiple of {world_size()}."
        )


class Sampler:
    """Draws depend only on the seed and the step, so a resumed run gets the same images as an uninterrupted one.

    `repeat_threshold` is that of LVIS's repeat factor sampling.
    """

    def __init__(self, examples: Sequence[Example], batch_size: int, seed: int, repeat_threshold: float = 0.0) -> None:
        self.batch_size, self.seed = batch_size, seed
        self._aspects = [example.image.width / example.image.height for example in examples]
        self._ends = repeat_factors([example.labels for example in examples], repeat_threshold).cumsum()
        self.epoch_size = round(self._ends[-1])
        self._epoch, self._order = -1, np.zeros(0, dtype=int)

    def _example(self, position: int) -> int:
        epoch, place = divmod(position, self.epoch_size)
        if epoch != self._epoch:
            random = np.random.default_rng([self.seed, epoch])
            # Evenly spaced marks round the factors at random, and yet give every epoch the same length.
            marks = (random.permutation(self.epoch_size) + random.random()) * self._ends[-1] / self.epoch_size
            self._epoch, self._order = epoch, np.searchsorted(self._ends[:-1], marks, side="right")
        return int(self._order[place])

    def __call__(self, steps: range) -> Iterator[Sequence[Draw]]:
        """Yield this rank's draws at each step, sorted by shape so that a pass needs little padding."""
        for step in steps:
            positions = range(step * self.batch_size, (step + 1) * self.batch_size)
            draws = [(self._example(position), hash((self.seed, position)) % 2**32) for position in positions]
            draws.sort(key=lambda draw: self._aspects[draw[0]])
            size = self.batch_size // world_size()
            yield draws[rank() * size :][:size]
