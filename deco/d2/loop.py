"""The steps of one network under a config's schedule and sampling."""

import math
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from detectron2.engine import HookBase, hooks
from detectron2.utils import comm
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
from deco.utils.errors import DecoError
from deco.utils.hardware import training_dtype


def load_backbone(localizer: Localizer, weights: str) -> None:
    """`weights`: a timm model's hub id or folder. With none, the backbone stays random."""
    if not weights:
        return
    if not isinstance(localizer, RTDetrLocalizer):
        raise DecoError("This localizer brings its own backbone. Leave train.backbone_weights empty.")
    try:
        localizer.backbone.load_pretrained(fetch(weights, TIMM_FILES) / TIMM_FILES[0])
    except RuntimeError as error:
        raise DecoError(f"{weights!r} does not fit the backbone {localizer.backbone.name}. Name timm's own.") from error


def sampler_of(cfg: DictConfig, examples: Sequence[Example]) -> Sampler:
    return Sampler(examples, cfg.dataloader.batch_size, cfg.train.seed, cfg.dataloader.repeat_threshold)


def num_steps(length: DictConfig, sampler: Sampler) -> int:
    """`length.max_iter` if it is set, or else `length.epochs`."""
    steps = length.max_iter if length.max_iter is not None else length.epochs * sampler.epoch_size / sampler.batch_size
    if steps <= 0:
        raise DecoError(f"A run of {steps} steps trains nothing. Raise max_iter or epochs.")
    return math.ceil(steps)


class Loop:
    def __init__(
        self,
        cfg: DictConfig,
        model: nn.Module,
        optimizer: Optimizer,
        sampler: Callable[[range], Iterable[Any]],
        max_iter: int,
        folder: Path,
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

    def run(
        self,
        data: Dataset[Inputs],
        *inputs: Any,
        before_saving: Sequence[HookBase | None] = (),
        after_saving: Sequence[HookBase | None] = (),
        header: dict[str, Any] | None = None,
    ) -> None:
        """Take the steps that are left. The model gets `inputs` beside each batch, and checkpoints get `header`."""
        settings, saving, writing = self.cfg.train, None, None
        if comm.is_main_process():
            saving = SaveCheckpoints(self.folder, settings.checkpoint_period, settings.checkpoints_kept, header or {})
            writing = self._writing()
        # A step's row must not be lost with a stop just after its checkpoint, but it has to wait for later figures.
        last = [saving, *after_saving, writing] if after_saving else [writing, saving]
        (trainer := Trainer(self.step)).register_hooks([hooks.IterationTimer(), self._rate, *before_saving, *last])
        trainer.run(batches(data, self.sampler(self.steps), self.cfg.dataloader.num_workers), self.steps, *inputs)

    def _writing(self) -> HookBase:
        drop_metrics_from(self.folder, self.steps.start)
        period = self.cfg.train.log_period
        writers = [
            CommonMetricPrinter(self.steps.stop),
            JSONWriter(str(self.folder / METRICS), window_size=period),
            TensorboardXWriter(str(self.folder), window_size=period, purge_step=self.steps.start),
        ]
        return WriteMetrics(writers, period)
