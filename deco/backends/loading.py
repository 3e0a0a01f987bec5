"""Opening any kind of model, and choosing its backend."""

import torch

from deco.backends.exported import ExportBackend, ExportFile, open_export
from deco.backends.pytorch import PyTorchBackend
from deco.checkpoint.model_file import ModelFile, find_model, only_detects
from deco.export_formats import EXPORT_SUFFIXES
from deco.utils.errors import DecoError
from deco.utils.hardware import pick_device
from deco.utils.paths import StrPath

type AnyBackend = PyTorchBackend | ExportBackend


def open_model(model: StrPath | ModelFile) -> ModelFile:
    """Open a bundled name, a model file, a run folder, a checkpoint or an export."""
    if isinstance(model, ModelFile):
        return model
    return open_export(path) if (path := find_model(model)).suffix.lower() in EXPORT_SUFFIXES else ModelFile.open(path)


def device_for(file: ModelFile, device: str | torch.device | None) -> torch.device:
    """Return the device that was asked for, or else the best one that can run this file."""
    if not isinstance(file, ExportFile):
        return pick_device(device)
    if device is not None and pick_device(device).type != "cpu":
        raise DecoError(f"deco runs exports such as {file.path} on the CPU. For {device}, give the model itself.")
    return torch.device("cpu")


def load_backend(file: ModelFile, device: torch.device) -> AnyBackend:
    return ExportBackend(file) if isinstance(file, ExportFile) else PyTorchBackend(file, device)


def in_pytorch(backend: AnyBackend) -> PyTorchBackend:
    """Return the backend, for work that needs the model's weights, or refuse an export."""
    if not isinstance(backend, PyTorchBackend):
        raise only_detects(backend.file.path)
    return backend
