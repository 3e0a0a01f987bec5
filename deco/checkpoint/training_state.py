"""Training checkpoints on disk."""

import errno
import os
import pickle
import zipfile
from pathlib import Path
from typing import Any

import torch

from deco.checkpoint.migration import upgrade_weights
from deco.utils.errors import DecoError, first_line
from deco.utils.storage import check_format, format_header, well_formed
from deco.utils.writing import atomic_path

_NOT_THE_FILES_FAULT = (errno.EACCES, errno.EIO, errno.EMFILE, errno.ENOMEM, errno.ESTALE)


def save_checkpoint(path: Path, contents: dict[str, Any]) -> None:
    """Write a checkpoint. Its weights belong under "model", where Detectron2's checkpointer reads them."""
    with atomic_path(path) as partial, partial.open("wb") as file:
        try:
            torch.save(format_header("checkpoint") | contents, file)
        except RuntimeError as error:
            # On a full disk PyTorch fails once more as it closes the archive, which hides the cause.
            raise error.__context__ or error from None


def is_whole(path: Path) -> bool:
    """Check the archive's checksums, which PyTorch writes and never reads."""
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.testzip() is None
    except Exception as error:  # A damaged directory raises errors of many kinds.
        if getattr(error, "errno", None) in _NOT_THE_FILES_FAULT:
            raise
        return False


def load_checkpoint(path: Path) -> dict[str, Any]:
    """Read and upgrade a checkpoint, without running any code from it."""
    if not is_whole(path):
        raise DecoError(f"Cannot read the checkpoint {path}: it is missing or damaged. Use an earlier one.")
    try:
        # Windows cannot delete a file that is mapped, and a resumed run deletes its old checkpoints.
        contents = torch.load(path, map_location="cpu", mmap=os.name != "nt", weights_only=True)
    except (RuntimeError, EOFError) as error:
        raise DecoError(f"Cannot read the checkpoint {path}: {first_line(error)}") from error
    except pickle.UnpicklingError as error:
        raise DecoError(f"{path} holds more than weights, so deco did not write it, and does not load it.") from error
    check_format(path, "checkpoint", contents)
    with well_formed(path):
        contents["model"] = upgrade_weights(contents["model"])
    return contents
