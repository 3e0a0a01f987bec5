"""The files of a training run."""

import json
import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from detectron2.engine import HookBase, PeriodicWriter

from deco.checkpoint.model_file import MODEL_NAME, ModelFile
from deco.checkpoint.training_state import is_whole, save_checkpoint
from deco.utils.distributed import from_first_rank
from deco.utils.writing import write_text

logger = logging.getLogger(__name__)

POOL_NAME = "pool.safetensors"
_CHECKPOINTS = "checkpoint_*.pth"
METRICS = "metrics.json"
LOOP_FILES = (_CHECKPOINTS, METRICS, "events.out.*")
RESULTS = (MODEL_NAME, POOL_NAME, "config.yaml", "*_detections.npy", *LOOP_FILES)


def checkpoints(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob(_CHECKPOINTS))


def newest_checkpoint(folder: Path) -> Path | None:
    """The newest whole one. All ranks ask together, and get the same."""

    def find() -> Path | None:
        for path in reversed(checkpoints(folder)):
            if is_whole(path):
                return path
            logger.warning(f"{path} is damaged, so the run cannot go on from it.")
        return None

    return from_first_rank(find)


def read_metrics(folder: Path) -> list[dict[str, Any]]:
    """Its rows, but for one that a stop has cut."""
    rows = []
    for line in (folder / METRICS).read_bytes().splitlines() if (folder / METRICS).exists() else ():
        with suppress(ValueError):
            rows.append(json.loads(line))
    return rows


def write_metrics(folder: Path, rows: Iterable[dict[str, Any]]) -> None:
    write_text(folder / METRICS, "".join(f"{json.dumps(row)}\n" for row in rows))


class WriteMetrics(PeriodicWriter):
    def after_train(self) -> None:
        """After a fault it only closes: to write a step again can fail in Detectron2, which would hide the cause."""
        if self.trainer.iter == self.trainer.max_iter:
            super().after_train()
        else:
            for writer in self._writers:
                writer.close()


class SaveCheckpoints(HookBase):
    """Every `period` steps and at the last. The newest `kept` stay."""

    def __init__(self, folder: Path, period: int, kept: int, header: dict[str, Any] | None) -> None:
        self.folder, self.period, self.kept, self.header = folder, period, kept, header or {}

    def after_step(self) -> None:
        done = self.trainer.iter + 1
        if done == self.trainer.max_iter or (self.period and done % self.period == 0):
            newest = self.folder / f"checkpoint_{done:08d}.pth"
            save_checkpoint(newest, self.header | self.trainer.snapshot())
            # A later one is damaged, or the run would have gone on from it.
            for old in [path for path in checkpoints(self.folder) if path <= newest][: -self.kept]:
                old.unlink()


class SaveModel(HookBase):
    """Writes the model file at the last step: before the last checkpoint and the evaluation, which could fail."""

    def __init__(self, file: ModelFile) -> None:
        self.file = file

    def after_step(self) -> None:
        if self.trainer.iter + 1 == self.trainer.max_iter:
            replace(self.file, weights=self.trainer.averaged_weights()).save()
            logger.info(f"The model is in {self.file.path}.")
