"""The files of a training run."""

import itertools
import logging
import pickle
from pathlib import Path
from typing import Any

import torch

from deco.errors import DecoError
from deco.model_file import MODEL_NAME
from deco.storage import atomic_path, check_format, format_header

logger = logging.getLogger(__name__)

POOL_NAME = "pool.safetensors"
_CHECKPOINTS = "checkpoint_*.pth"
_RESULTS = (MODEL_NAME, POOL_NAME, _CHECKPOINTS, "config.yaml", "metrics.json", "*_detections.npy")


def checkpoints(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob(_CHECKPOINTS))


def save_checkpoint(folder: Path, steps_done: int, contents: dict[str, Any], keep: int) -> None:
    with atomic_path(folder / f"checkpoint_{steps_done:08d}.pth") as partial:
        torch.save({**format_header("checkpoint"), "steps_done": steps_done, **contents}, partial)
    for old in checkpoints(folder)[:-keep]:
        old.unlink()


def load_checkpoint(path: Path) -> dict[str, Any]:
    try:
        contents = torch.load(path, map_location="cpu", weights_only=True)
    except (OSError, RuntimeError, EOFError, pickle.UnpicklingError) as error:
        raise DecoError(f"Cannot read the checkpoint {path}: it is missing or damaged. Use an earlier one.") from error
    check_format(path, "checkpoint", contents)
    return contents


def set_aside_earlier_run(folder: Path) -> None:
    """Move an earlier run's results to `earlier/<n>/`, so that a new run overwrites nothing."""
    if results := [path for pattern in _RESULTS for path in folder.glob(pattern)]:
        target = next(path for n in itertools.count(1) if not (path := folder / "earlier" / str(n)).exists())
        target.mkdir(parents=True)
        for path in results:
            path.rename(target / path.name)
        logger.info(f"The run that was in {folder} is now in {target}.")
