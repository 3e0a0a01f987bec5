"""Training a dense head, for tuning and for the proposal head."""

import json
import math
import statistics
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from timm.optim import Muon
from tqdm import tqdm

from deco.checkpoint.training_state import load_checkpoint
from deco.modeling import ScoringConfig
from deco.modeling.heads.dense import DenseHead
from deco.modeling.heads.dense_criterion import DenseHeadLoss
from deco.training import run_folder
from deco.training.augmentation import AugmentedCrops
from deco.training.step import TrainingStep
from deco.utils.distributed import rank
from deco.utils.errors import DecoError
from deco.utils.hardware import fast_dtype

VALIDATION_AP = "validation/AP50"
_MUON_RATE, _ADAM_RATE, _WEIGHT_DECAY = 0.01, 4e-3, 0.05
_WARMUP_SHARE, _WARMUP_FACTOR = 0.05, 0.01
_LOG_PERIOD, _CHECKPOINT_PERIOD, _VALIDATIONS = 20, 100, 6


def _optimizer(head: DenseHead) -> Muon:
    """Use Muon for the hidden convolutions, which in so few steps get much further with it than with AdamW."""
    hidden = [value for name, value in head.named_parameters() if value.ndim > 1 and not name.startswith("output.")]
    others = [value for value in head.parameters() if value.ndim == 1]
    groups = [
        {"params": hidden, "lr": _MUON_RATE, "use_muon": True},
        {"params": [head.output.weight], "use_fallback": True},
        {"params": others, "use_fallback": True, "weight_decay": 0.0},
    ]
    return Muon(groups, _ADAM_RATE, _WEIGHT_DECAY, momentum=0.9, nesterov=True, adjust_lr_fn="original")


def _rate_factor(progress: float) -> float:
    """Return the learning rate's factor at `progress` from 0 to 1: a linear warm-up, and then cosine decay."""
    if progress < _WARMUP_SHARE:
        return _WARMUP_FACTOR + (_rate_factor(_WARMUP_SHARE) - _WARMUP_FACTOR) * progress / _WARMUP_SHARE
    return (1 + math.cos(math.pi * progress)) / 2


def own_checkpoint(folder: Path, job: str) -> dict[str, Any] | None:
    """Return the newest checkpoint in `folder`, if a run with the digest `job` wrote it."""
    if path := run_folder.newest_checkpoint(folder):
        with suppress(DecoError):  # Another program wrote it.
            return checkpoint if (checkpoint := load_checkpoint(path)).get("job") == job else None
    return None


def _open_log(folder: Path, start: int, stack: ExitStack) -> Callable[[int, dict[str, float]], None]:
    """Return a function that adds a step's values to metrics.json, and to TensorBoard's log if it is installed."""
    run_folder.drop_metrics_from(folder, start)
    file, board = stack.enter_context((folder / run_folder.METRICS).open("a")), None
    if find_spec("tensorboard"):
        from torch.utils.tensorboard import SummaryWriter

        board = stack.enter_context(SummaryWriter(str(folder), purge_step=start))

    def log(iteration: int, values: dict[str, float]) -> None:
        print(json.dumps({"iteration": iteration} | values, sort_keys=True), file=file, flush=True)
        for name, value in values.items() if board else ():
            board.add_scalar(name, value, iteration)  # type: ignore[union-attr]

    return log


def train_dense_head(
    head: DenseHead,
    config: ScoringConfig,
    crops: AugmentedCrops,
    steps: int,
    folder: Path,
    job: str,
    validate: Callable[[], float] | None = None,
    validated_on: str = "",
) -> None:
    """Train `head` in place, with logs and checkpoints in `folder`. It resumes from a checkpoint of the same `job`.

    `validate` returns the AP50 for the log. `validated_on` identifies its data, and is saved in the checkpoints.
    """
    dtype, start = fast_dtype(head.output.weight.device), 0
    step = TrainingStep(DenseHeadLoss(head, config), _optimizer(head), 1.0, crops.seed, 32, dtype, ema_decay=0)
    if checkpoint := own_checkpoint(folder, job):
        step.load_state_dict(checkpoint)
        start = checkpoint["steps_done"]
    step.start()
    recent: dict[str, list[float]] = defaultdict(list)
    with ExitStack() as stack:
        log = _open_log(folder, start, stack) if rank() == 0 else None
        bar = tqdm(range(start, steps), "Training", steps, initial=start, unit="step", mininterval=1, disable=not log)
        for iteration in stack.enter_context(bar):
            done, rate = iteration + 1, step.scale_learning_rate(_rate_factor(iteration / steps))
            for name, value in step(crops.batch(iteration), iteration).items():
                recent[name].append(value)
            if not log:
                continue
            if validate and (steps - done) % math.ceil(steps / _VALIDATIONS) == 0:
                head.eval()
                recent[VALIDATION_AP] = [ap := validate()]
                head.train()
                bar.set_postfix(AP50=f"{ap:.1f}")
            if done % _LOG_PERIOD == 0 or done == steps or VALIDATION_AP in recent:
                log(iteration, {name: statistics.median(values) for name, values in recent.items()} | {"lr": rate})
                recent.clear()
            if done % _CHECKPOINT_PERIOD == 0 or done == steps:
                header = {"job": job, "validated_on": validated_on}
                run_folder.add_checkpoint(folder, done, header | step.state_dict(), kept=1)
    head.eval()
