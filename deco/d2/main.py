"""Running a recipe on all ranks, for tools/lazyconfig_train_net.py and `deco recipe`."""

import logging
import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from detectron2.utils.logger import setup_logger

from deco.d2.config import load_config
from deco.d2.experiment import evaluate_only
from deco.d2.launch import launch
from deco.d2.training import train
from deco.training.run_folder import METRICS
from deco.utils.distributed import rank
from deco.utils.errors import DecoError, first_line
from deco.utils.outputs import check_no_links
from deco.utils.paths import user_path

_HEADLINE = ("AP50_base", "AP50_novel", "AP_r", "AP_c", "AP_f")


def run_recipe(config: str, overrides: Sequence[str], resume: bool, eval_only: bool, *place: Any) -> None:
    """Train or score a config, and print its main metrics. `place` holds the last arguments of `launch`."""
    if eval_only and (own := [text for text in overrides if text.startswith(("model.heads", "model.scoring"))]):
        raise DecoError(f"--eval-only takes the heads and the scoring from the model's file. Leave out {own[0]}.")
    device = load_config(config, overrides).train.device
    launch(partial(_run_rank, config, overrides, resume, eval_only), device, *place)


def _is_a_bug(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], DecoError | OSError))


def _run_rank(config: str, overrides: Sequence[str], resume: bool, eval_only: bool) -> None:
    cfg = load_config(config, overrides)
    check_no_links(folder := user_path(cfg.train.output_dir), ["log.txt*", METRICS, "proposer", "scout"])
    for name in ("detectron2", "deco"):
        setup_logger(str(folder / "log.txt"), rank(), name=name, abbrev_name=name)
    # Detectron2's loop logs a traceback for every error. Errors that are not bugs get one message instead.
    logging.getLogger("detectron2.engine.train_loop").addFilter(_is_a_bug)
    try:
        metrics = evaluate_only(cfg) if eval_only else train(cfg, resume)
    except (DecoError, OSError) as error:
        logging.getLogger("deco").error(f"Stopped: {first_line(error)}")  # The other ranks' messages point to this log.
        raise
    if metrics:
        scored = {name: value for name, value in metrics["bbox"].items() if not math.isnan(value)}
        print(" ".join(f"{name}={scored[name]:.1f}" for name in _HEADLINE if name in scored))
