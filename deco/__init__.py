"""DeCo-DETR: open-vocabulary object detection with no text encoder at inference."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from deco.utils.errors import DecoError

if TYPE_CHECKING:
    from deco.d2.predictor import get_cfg as get_cfg
    from deco.data.labels.example_sets import read_examples
    from deco.evaluation.report import evaluate
    from deco.exporting.job import export
    from deco.inference.detector import Detector, UnreadablePhotosError
    from deco.labelling.job import detect
    from deco.postprocess.detections import Detections, draw
    from deco.tuning.job import train
    from deco.vocabulary.class_lists import read_classes
    from deco.vocabulary.classes import Class

# `get_cfg` is left out, so that `from deco import *` needs no Detectron2.
__all__ = [
    "Class",
    "DecoError",
    "Detections",
    "Detector",
    "UnreadablePhotosError",
    "detect",
    "draw",
    "evaluate",
    "export",
    "read_classes",
    "read_examples",
    "train",
]
_HOMES = {
    "Class": "vocabulary.classes",
    "Detector": "inference.detector",
    "UnreadablePhotosError": "inference.detector",
    "Detections": "postprocess.detections",
    "draw": "postprocess.detections",
    "get_cfg": "d2.predictor",
    "read_classes": "vocabulary.class_lists",
    "read_examples": "data.labels.example_sets",
    "detect": "labelling.job",
    "evaluate": "evaluation.report",
    "export": "exporting.job",
    "train": "tuning.job",
}


def __getattr__(name: str) -> Any:
    # Importing torch takes seconds, which `deco --help` should not pay.
    if name not in _HOMES:
        raise AttributeError(f"module 'deco' has no attribute {name!r}")
    return getattr(import_module(f"deco.{_HOMES[name]}"), name)
