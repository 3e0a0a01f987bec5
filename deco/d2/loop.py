"""The training loop, which the model and the proposer share."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from detectron2.engine import HookBase, IterationTimer
from detectron2.utils.events import CommonMetricPrinter, JSONWriter, TensorboardXWriter
from omegaconf import DictConfig
from torch import nn
from torch.optim import Optimizer
from torch.utils.data import Dataset

from deco.checkpoint.training_state import load_checkpoint
from deco.d2.config import build
from deco.d2.data.loading import Inputs, batches
from deco.d2.data.sampling import Sampler
from deco.d2.hooks import LearningRate, SaveCheckpoints, WriteMetrics
from deco.d2.trainer import Trainer
from deco.data.examples import Example
from deco.modeling import Localizer, RTDetrLocalizer
from deco.pretrained.hub import TIMM_FILES, fetch
from deco.training.run_folder import METRICS, drop_metrics_from
from deco.training.step import TrainingStep
from deco.utils.distributed import rank
from deco.utils.errors import DecoError
from deco.utils.hardware import training_dtype


def load_backbone(localizer: Localizer, weights: str) -> None:
    """Load the backbone from a timm model's hub id or folder. If `weights` is empty, the backbone stays random."""
    if not weights:
        return
    if not isinstance(localizer, RTDetrLocalizer):
        raise DecoError("This localizer brings its own backbone. Leave train.backbone_weights empty.")
    try:
        localizer.backbone.load_pretrained(fetch(weights, TIMM_FILES) / TIMM_FILES[0])
    except RuntimeError as error:
        raise DecoError(
            f"{weights!r} does not fit the backbone {localizer.backbone.name}. Give its timm weights."
        ) from error


def sampler_of(cfg: DictConfig, examples: Sequence[Example]) -> Sampler:
    return Sampler(examples, cfg.dataloader.batch_size, cfg.train.seed, cfg.dataloader.repeat_threshold)


def num_steps(length: DictConfig, sampler: Sampler) -> int:
    """Return `length.max_iter` if it is set, or else the number of steps in `length.epochs`."""
    steps = length.max_iter if length.max_iter is not None else length.epochs * sampler.epoch_size / sampler.batch_size
    if steps <= 0:
        raise DecoError(f"A run of {steps} steps trains nothing. Raise max_iter or epochs.")
    return math.ceil(steps)


class Loop:
    """Trains a model with a config's schedule, and writes its metrics and checkpoints to `folder`."""

    def __init__(
        self, cfg: DictConfig, model: nn.Module, optimizer: Optimizer, sampler: Sampler, max_iter: int, folder: Path
    ) -> None:
        self.cfg, self.sampler, self.folder, self.steps = cfg, sampler, folder, range(max_iter)
        settings = cfg.train
        self._rate = LearningRate(build(cfg.lr_multiplier))
        dtype = training_dtype(settings.precision, next(model.parameters()).device)
        if min(settings.photos_per_pass, settings.checkpoints_kept, settings.log_period) < 1:
            raise DecoError("Set train.photos_per_pass, train.checkpoints_kept and train.log_period to at least 1.")
        self.step = TrainingStep(
            model, optimizer, settings.clip_norm, settings.seed, settings.photos_per_pass, dtype, settings.ema_decay
        )

    def resume(self, path: Path) -> None:
        checkpoint = load_checkpoint(path)
        self.step.load_state_dict(checkpoint)
        self.steps = range(checkpoint["steps_done"], self.steps.stop)

    def run(self, data: Dataset[Inputs], *inputs: Any, hooks: Sequence[HookBase | None] = (), **header: Any) -> None:
        """Take the steps that are left. The model gets `inputs` beside each batch, and checkpoints get `header`."""
        settings, trainer = self.cfg.train, Trainer(self.step)
        trainer.register_hooks([IterationTimer(), self._rate, *hooks])
        if rank() == 0:
            drop_metrics_from(self.folder, self.steps.start)
            writers = [
                CommonMetricPrinter(self.steps.stop),
                JSONWriter(str(self.folder / METRICS), window_size=settings.log_period),
                TensorboardXWriter(str(self.folder), window_size=settings.log_period, purge_step=self.steps.start),
            ]
            saver = SaveCheckpoints(self.folder, settings.checkpoint_period, settings.checkpoints_kept, header)
            # The checkpoint comes last, so that a resumed run never skips a step whose metrics were not written.
            trainer.register_hooks([WriteMetrics(writers, settings.log_period), saver])
        trainer.run(batches(data, self.sampler(self.steps), self.cfg.dataloader.num_workers), self.steps, *inputs)
