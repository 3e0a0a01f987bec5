"""Training checkpoints, and loading weights from them or from a model file."""

import pickle
from pathlib import Path
from typing import Any

import torch

from deco.errors import DecoError
from deco.model_file import ModelFile, load_weights
from deco.modeling import DeCoDETR
from deco.pretrained.names import NameEncoder
from deco.storage import atomic_path, check_format, format_header


def save_checkpoint(path: Path, contents: dict[str, Any]) -> None:
    """The weights go under "model", where Detectron2's checkpointer looks for them."""
    with atomic_path(path) as partial:
        torch.save(format_header("checkpoint") | contents, partial)


def load_checkpoint(path: Path) -> dict[str, Any]:
    try:
        contents = torch.load(path, map_location="cpu", weights_only=True)
    except (OSError, RuntimeError, EOFError, pickle.UnpicklingError) as error:
        raise DecoError(f"Cannot read the checkpoint {path}: it is missing or damaged. Use an earlier one.") from error
    check_format(path, "checkpoint", contents)
    return contents


def load_any_weights(model: DeCoDETR, name_encoder: NameEncoder, source: str) -> None:
    """`source` is a checkpoint, a model file, a run folder or a bundled name."""
    if source.endswith(".pth"):
        checkpoint = load_checkpoint(path := Path(source))
        load_weights(model, name_encoder, checkpoint["model"], checkpoint["made_with"], path)
    else:
        file = ModelFile.open(source)
        load_weights(model, name_encoder, file.weights, file.made_with, file.path)
