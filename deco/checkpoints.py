"""Training checkpoints on disk."""

import pickle
from pathlib import Path
from typing import Any

import torch

from deco.errors import DecoError
from deco.storage import atomic_path, check_format, format_header


def save_checkpoint(path: Path, contents: dict[str, Any]) -> None:
    """The weights go under "model", where Detectron2's checkpointer looks for them."""
    with atomic_path(path) as partial:
        torch.save(format_header("checkpoint") | contents, partial)


def load_checkpoint(path: Path) -> dict[str, Any]:
    try:
        contents = torch.load(path, map_location="cpu", mmap=True, weights_only=True)
    except (OSError, RuntimeError, EOFError, pickle.UnpicklingError) as error:
        raise DecoError(f"Cannot read the checkpoint {path}: it is missing or damaged. Use an earlier one.") from error
    check_format(path, "checkpoint", contents)
    return contents
