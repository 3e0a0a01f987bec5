"""The files of a training run."""

import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any

from deco.checkpoint.model_file import MODEL_NAME
from deco.checkpoint.training_state import is_whole, save_checkpoint
from deco.utils.distributed import from_first_rank
from deco.utils.writing import write_text

logger = logging.getLogger(__name__)

POOL_NAME = "pool.safetensors"
_CHECKPOINTS = "checkpoint_*.pth"
METRICS = "metrics.json"
LOGS = (METRICS, "events.out.*")
LOOP_FILES = (_CHECKPOINTS, *LOGS)
RESULTS = (MODEL_NAME, POOL_NAME, "config.yaml", "*_detections.npy", *LOOP_FILES)


def checkpoints(folder: Path) -> list[Path]:
    """Return the checkpoints in `folder`, oldest first."""
    return sorted(folder.glob(_CHECKPOINTS))


def newest_checkpoint(folder: Path) -> Path | None:
    """Return the newest checkpoint that is not damaged. All ranks must call this, and they get the same one."""

    def find() -> Path | None:
        for path in reversed(checkpoints(folder)):
            if is_whole(path):
                return path
            logger.warning(f"{path} is damaged, so the run cannot go on from it.")
        return None

    return from_first_rank(find)


def read_metrics(folder: Path) -> list[dict[str, Any]]:
    """Return the rows of metrics.json, without any that a killed run left incomplete."""
    rows = []
    for line in (folder / METRICS).read_bytes().splitlines() if (folder / METRICS).exists() else ():
        with suppress(ValueError):
            rows.append(json.loads(line))
    return rows


def drop_metrics_from(folder: Path, step: int) -> None:
    """Remove the rows that a stopped run logged for the steps from `step` on, as those are taken again."""
    rows = (row for row in read_metrics(folder) if "total_loss" not in row or row["iteration"] < step)
    write_text(folder / METRICS, "".join(f"{json.dumps(row)}\n" for row in rows))


def add_checkpoint(folder: Path, steps_done: int, contents: dict[str, Any], kept: int) -> None:
    """Save a checkpoint, and remove all but the newest `kept`."""
    save_checkpoint(newest := folder / f"checkpoint_{steps_done:08d}.pth", contents | {"steps_done": steps_done})
    # Checkpoints of later steps are damaged, or the run would have resumed from them, so they do not count as kept.
    for old in [path for path in checkpoints(folder) if path <= newest][:-kept]:
        old.unlink()
