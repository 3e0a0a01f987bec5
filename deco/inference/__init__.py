"""Running a trained model on photos."""

from deco.inference.detector import Detector, UnreadablePhotosError
from deco.inference.drawing import draw
from deco.inference.predictor import get_cfg

__all__ = ["Detector", "UnreadablePhotosError", "draw", "get_cfg"]
