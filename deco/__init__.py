"""DeCo-DETR: open-vocabulary object detection with no text encoder at inference."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from deco.errors import DecoError

if TYPE_CHECKING:
    from deco.data.labels.example_sets import read_examples
    from deco.evaluation.report import evaluate
    from deco.inference import Detector, UnreadablePhotosError, draw, get_cfg
    from deco.labelling.job import detect
    from deco.tuning.job import train
    from deco.vocabulary import Class, read_classes

__all__ = [
    "Class",
    "DecoError",
    "Detector",
    "UnreadablePhotosError",
    "detect",
    "draw",
    "evaluate",
    "get_cfg",
    "read_classes",
    "read_examples",
    "train",
]
_HOMES = {
    "Class": "vocabulary",
    "read_classes": "vocabulary",
    "read_examples": "data.labels.example_sets",
    "detect": "labelling.job",
    "evaluate": "evaluation.report",
    "train": "tuning.job",
}


def __getattr__(name: str) -> Any:
    # Importing torch takes seconds, which `deco --help` should not pay.
    if name in __all__:
        return getattr(import_module(f"deco.{_HOMES.get(name, 'inference')}"), name)
    raise AttributeError(f"module 'deco' has no attribute {name!r}")
