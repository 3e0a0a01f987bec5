"""Detectron2's trainer around the training step."""

import time
from collections.abc import Iterable
from typing import Any

from detectron2.engine import TrainerBase

from deco.modeling.targets import Batch
from deco.training.step import TrainingStep


class Trainer(TrainerBase):
    """Hooks can read `model`, `optimizer`, the `TrainingStep` as `step`, and the `batch` that was last trained on."""

    def __init__(self, step: TrainingStep) -> None:
        super().__init__()
        self.step, self.model, self.optimizer = step, step.model, step.optimizer
        self.batch: Batch = []

    def run(self, batches: Iterable[Batch], steps: range, *inputs: Any) -> None:
        """Take the `steps`. The model gets `inputs` beside each batch."""
        self._batches, self._inputs = iter(batches), inputs
        self.step.start()
        self.train(steps.start, steps.stop)

    def run_step(self) -> None:
        started = time.perf_counter()
        self.batch = next(self._batches)
        self.storage.put_scalar("data_time", time.perf_counter() - started)
        self.storage.put_scalars(**self.step(self.batch, self.iter, *self._inputs))
