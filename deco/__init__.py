"""DeCo-DETR: open-vocabulary object detection with no text encoder at inference."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from deco.errors import DecoError

if TYPE_CHECKING:
    from deco.inference import Detector, UnreadablePhotosError, draw, get_cfg

__all__ = ["DecoError", "Detector", "UnreadablePhotosError", "draw", "get_cfg"]


def __getattr__(name: str) -> Any:
    # Importing torch takes seconds, which `deco --help` should not pay.
    if name in __all__:
        return getattr(import_module("deco.inference"), name)
    raise AttributeError(f"module 'deco' has no attribute {name!r}")
