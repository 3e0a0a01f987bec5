"""The files of a training run."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import Any

from detectron2.engine import HookBase

from deco.checkpoints import save_checkpoint
from deco.model_file import MODEL_NAME, ModelFile

logger = logging.getLogger(__name__)

POOL_NAME = "pool.safetensors"
_CHECKPOINTS = "checkpoint_*.pth"
LOOP_FILES = (_CHECKPOINTS, "metrics.json", "events.out.*")
RESULTS = (MODEL_NAME, POOL_NAME, "config.yaml", "*_detections.npy", *LOOP_FILES)


def checkpoints(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob(_CHECKPOINTS))


class SaveCheckpoints(HookBase):
    """Every `period` steps and at the last. The newest `kept` stay."""

    def __init__(self, folder: Path, period: int, kept: int, header: dict[str, Any] | None) -> None:
        self.folder, self.period, self.kept, self.header = folder, period, kept, header or {}

    def after_step(self) -> None:
        done = self.trainer.iter + 1
        if done == self.trainer.max_iter or (self.period and done % self.period == 0):
            save_checkpoint(self.folder / f"checkpoint_{done:08d}.pth", self.header | self.trainer.snapshot())
            for old in checkpoints(self.folder)[: -self.kept]:
                old.unlink()


class SaveModel(HookBase):
    """Writes the model file at the last step: before the last checkpoint and the evaluation, which could fail."""

    def __init__(self, file: ModelFile) -> None:
        self.file = file

    def after_step(self) -> None:
        if self.trainer.iter + 1 == self.trainer.max_iter:
            replace(self.file, weights=self.trainer.averaged_weights()).save()
            logger.info(f"The model is in {self.file.path}.")
