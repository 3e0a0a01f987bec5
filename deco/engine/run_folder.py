"""The files of a training run."""

import itertools
import logging
from pathlib import Path

from detectron2.engine import HookBase

from deco.checkpoints import save_checkpoint
from deco.engine.config import plain
from deco.engine.experiment import Experiment
from deco.model_file import MODEL_NAME, ModelFile, describe, identities

logger = logging.getLogger(__name__)

POOL_NAME = "pool.safetensors"
_CHECKPOINTS = "checkpoint_*.pth"
_RESULTS = (MODEL_NAME, POOL_NAME, _CHECKPOINTS, "config.yaml", "metrics.json", "*_detections.npy")


def checkpoints(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob(_CHECKPOINTS))


def set_aside_earlier_run(folder: Path) -> None:
    """Move an earlier run's results to `earlier/<n>/`, so that a new run overwrites nothing."""
    if results := [path for pattern in _RESULTS for path in folder.glob(pattern)]:
        target = next(path for n in itertools.count(1) if not (path := folder / "earlier" / str(n)).exists())
        target.mkdir(parents=True)
        for path in results:
            path.rename(target / path.name)
        logger.info(f"The run that was in {folder} is now in {target}.")


class SaveRun(HookBase):
    """Writes checkpoints, and the model file at the last step: before the evaluation, which could fail."""

    def __init__(self, experiment: Experiment, classes: list[str], provenance: dict[str, object]) -> None:
        self.settings, self.folder = experiment.cfg.train, experiment.folder
        self.classes, self.provenance = classes, provenance
        self.made_with = identities(experiment.model, experiment.name_encoder)
        self.config = {key: describe(plain(experiment.cfg[key])) for key in ("model", "input_size", "name_encoder")}

    def after_step(self) -> None:
        done, period = self.trainer.iter + 1, self.settings.checkpoint_period
        last = done == self.trainer.max_iter
        if not last and (not period or done % period):
            return
        weights = self.trainer.model.state_dict()
        if last:
            path, threshold = self.folder / MODEL_NAME, self.settings.threshold
            ModelFile(path, weights, self.config, self.made_with, self.classes, threshold, self.provenance).save()
            logger.info(f"The model is in {path}.")
        optimizer = self.trainer.optimizer.state_dict()
        save_checkpoint(
            self.folder / f"checkpoint_{done:08d}.pth",
            {"model": weights, "optimizer": optimizer, "made_with": self.made_with, "steps_done": done},
        )
        for old in checkpoints(self.folder)[: -self.settings.checkpoints_kept]:
            old.unlink()
