"""The trainer's hooks. They keep no state, so a resumed run needs only the step's number."""

import logging
import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from detectron2.engine import HookBase, PeriodicWriter

from deco.checkpoint.model_file import ModelFile
from deco.training.run_folder import add_checkpoint

logger = logging.getLogger(__name__)

# Normalising a unit vector again moves it by less than this.
_ROUNDING = 1e-6


class LearningRate(HookBase):
    """Scales each parameter group's rate by `multiplier(share of the run done)`."""

    def __init__(self, multiplier: Callable[[float], float]) -> None:
        self.multiplier = multiplier

    def before_step(self) -> None:
        rate = self.trainer.step.scale_learning_rate(self.multiplier(self.trainer.iter / self.trainer.max_iter))
        self.trainer.storage.put_scalar("lr", rate, smoothing_hint=False)


class AlignmentSchedule(HookBase):
    """Sets λ(t) of Eq. 27, which scales the KL and alignment terms, along half a cosine from `start` to `end`."""

    def __init__(self, start: float = 0.0, end: float = 1.0) -> None:
        self.start, self.end = start, end

    def value(self, progress: float) -> float:
        return self.end + (self.start - self.end) * (1 + math.cos(math.pi * progress)) / 2

    def before_step(self) -> None:
        ramp = self.value(self.trainer.iter / self.trainer.max_iter)
        self.trainer.model.semantic.criterion.ramp = ramp
        self.trainer.storage.put_scalar("lambda", ramp, smoothing_hint=False)


class PoolUpdate(HookBase):
    """Moves the prototypes towards the batch's regions that pass the δ filter (DHCP, stage II of Algorithm 1)."""

    def after_step(self) -> None:
        if self.trainer.step.skipped:
            return
        model, storage = self.trainer.model, self.trainer.storage
        pool = model.semantic.pool
        embeddings = torch.cat([inputs["regions"].embeddings for inputs in self.trainer.batch]).to(model.device)
        aligned, before = pool.aligned(embeddings), pool.visual.clone()
        pool.update(embeddings[aligned])
        moved = (pool.visual - before).norm(dim=1)
        storage.put_scalar("pool/mean_cosine", pool.mean_cosine(), smoothing_hint=False)
        storage.put_scalar("pool/share_aligned", aligned.sum() / max(len(aligned), 1))
        storage.put_scalar("pool/share_moved", (moved > _ROUNDING).float().mean())
        storage.put_scalar("pool/largest_move", moved.max())


class WriteMetrics(PeriodicWriter):
    def after_train(self) -> None:
        """After an error, only close the writers. Writing a step again can fail, which would hide the first error."""
        if self.trainer.iter == self.trainer.max_iter:
            super().after_train()
        else:
            for writer in self._writers:
                writer.close()


class SaveCheckpoints(HookBase):
    """Saves a checkpoint with `header` every `period` steps and at the last. The newest `kept` stay."""

    def __init__(self, folder: Path, period: int, kept: int, header: dict[str, Any]) -> None:
        self.folder, self.period, self.kept, self.header = folder, period, kept, header

    def after_step(self) -> None:
        done = self.trainer.iter + 1
        if done == self.trainer.max_iter or (self.period and done % self.period == 0):
            add_checkpoint(self.folder, done, self.header | self.trainer.step.state_dict(), self.kept)


class SaveModel(HookBase):
    """Writes the model file at the last step, so that it exists even if the evaluation fails."""

    def __init__(self, file: ModelFile) -> None:
        self.file = file

    def after_step(self) -> None:
        if self.trainer.iter + 1 == self.trainer.max_iter:
            replace(self.file, weights=self.trainer.step.averaged_weights()).save()
            logger.info(f"The model is in {self.file.path}.")
