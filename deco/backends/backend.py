"""The interface through which `Detector` runs a model."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import torch
from torch import Tensor

from deco.checkpoint.model_file import ModelFile
from deco.modeling import DetectionSelector, ScoringConfig, Vocabulary
from deco.postprocess.detections import Detections
from deco.vocabulary.classes import Class


class Backend[Features](ABC):
    """A model on one runtime. `extract` does the heavy work, so scoring an image for other names is cheap.

    It keeps nothing between calls, and so serves several threads at once.
    """

    def __init__(self, file: ModelFile, device: torch.device) -> None:
        self.file, self.device = file, device
        self.selector: DetectionSelector = file.part("model", "selector")
        self.scoring: ScoringConfig = file.part("model", "scoring")

    @abstractmethod
    def encode(self, classes: Sequence[Class]) -> Vocabulary:
        """Compute all that `score` needs to know about the classes."""

    @abstractmethod
    def extract(self, images: Sequence[Tensor]) -> list[Features]:
        """Return the features of each (3, H, W) uint8 RGB image, which has been resized to the model's input size."""

    @abstractmethod
    def score(self, features: Features, vocabulary: Vocabulary) -> tuple[Tensor, Tensor]:
        """Return one image's (N, 4) relative centre-form boxes and their (N, K) scores."""

    def infer(self, images: Sequence[Tensor], vocabulary: Vocabulary) -> list[tuple[Tensor, Tensor]]:
        """Run `extract`, and then `score` on each image."""
        return [self.score(features, vocabulary) for features in self.extract(images)]

    def select(
        self, boxes: Tensor, scores: Tensor, size: tuple[int, int], vocabulary: Vocabulary, threshold: float
    ) -> Detections:
        """Turn what `score` gave into the detections of an image of `size` (height, width), on the CPU."""
        selected = self.selector(boxes, scores, size, threshold, self.scoring)
        return Detections(*selected, vocabulary.labels, size).to("cpu")
