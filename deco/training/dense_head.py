"""Training a dense finder, with the trainer and the loop of the recipes."""

from contextlib import suppress
from pathlib import Path

from detectron2.config import LazyCall as L
from detectron2.engine import HookBase
from detectron2.solver import WarmupParamScheduler
from fvcore.common.param_scheduler import CosineParamScheduler
from omegaconf import DictConfig
from timm.optim import Muon

from deco.checkpoint.training_state import load_checkpoint
from deco.d2.loop import Loop
from deco.modeling.heads.dense import DenseFinder
from deco.modeling.heads.dense_criterion import FinderStream
from deco.training import run_folder
from deco.training.augmentation import AugmentedCrops, crop_numbers
from deco.utils.errors import DecoError

_MUON_RATE, _ADAM_RATE, _WEIGHT_DECAY = 0.01, 4e-3, 0.05
_LOG_PERIOD, _CHECKPOINT_PERIOD = 20, 100


def _settings(seed: int) -> DictConfig:
    train = {"seed": seed, "precision": "auto", "photos_per_pass": 32, "clip_norm": 1.0, "ema_decay": 0.0}
    train |= {"log_period": _LOG_PERIOD, "checkpoint_period": _CHECKPOINT_PERIOD, "checkpoints_kept": 1}
    cosine = L(CosineParamScheduler)(start_value=1.0, end_value=0.0)
    rate = L(WarmupParamScheduler)(scheduler=cosine, warmup_factor=0.01, warmup_length=0.05)
    return DictConfig(
        {"train": train, "lr_multiplier": rate, "dataloader": {"num_workers": 0}}, flags={"allow_objects": True}
    )


def _optimizer(finder: DenseFinder) -> Muon:
    """Muon for the hidden convolutions, which in so few steps get much further with it than with AdamW."""
    hidden = [value for name, value in finder.named_parameters() if value.ndim > 1 and not name.startswith("output.")]
    others = [value for value in finder.parameters() if value.ndim == 1]
    groups = [
        {"params": hidden, "lr": _MUON_RATE, "use_muon": True},
        {"params": [finder.output.weight], "use_fallback": True},
        {"params": others, "use_fallback": True, "weight_decay": 0.0},
    ]
    return Muon(groups, _ADAM_RATE, _WEIGHT_DECAY, momentum=0.9, nesterov=True, adjust_lr_fn="original")


def stopped_at(folder: Path, job: str) -> Path | None:
    """The checkpoint that this very job left in `folder`."""
    if path := run_folder.newest_checkpoint(folder):
        with suppress(DecoError):  # It is another program's.
            return path if load_checkpoint(path).get("job") == job else None
    return None


def fit_finder(
    finder: DenseFinder, views: AugmentedCrops, steps: int, folder: Path, job: str, progress: HookBase | None = None
) -> None:
    loop = Loop(
        _settings(views.seed), FinderStream(finder), _optimizer(finder), crop_numbers(views.seed), steps, folder
    )
    if checkpoint := stopped_at(folder, job):
        loop.resume(checkpoint)
    if loop.steps:
        loop.run(views, before_saving=[progress], header={"job": job})
