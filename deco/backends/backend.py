"""The interface through which `Detector` runs a model."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

import torch
import torch.nn.functional as F
from torch import Tensor

from deco.checkpoint.model_file import ModelFile
from deco.modeling import DetectionSelector, ScoringConfig, Vocabulary
from deco.modeling.structures import to_relative
from deco.postprocess.detections import Detections
from deco.vocabulary.classes import Class, check_classes
from deco.vocabulary.names import readable

logger = logging.getLogger(__name__)


def labelled_names(file: ModelFile) -> set[str]:
    """Return the labels that the model was trained on."""
    return set(map(readable, file.provenance.get("labelled_classes", ())))


def with_phrases(file: ModelFile, classes: Sequence[Class]) -> list[str]:
    """Return the labels of the classes that have a name such as "person with hard hat"."""
    tuned, labelled = {name for head in file.heads for name in head.get("classes", ())}, labelled_names(file)
    return [entry.label for entry in classes if entry.phrases(tuned, labelled)]


def warn_of_whole_phrases(file: ModelFile, classes: Sequence[Class]) -> None:
    """Say that a model without `split_phrases` misreads these classes, unless they were saved with it."""
    if labels := with_phrases(file, classes):
        saved = {readable(entry.label) for entry in check_classes(file.classes)}
        if new := [label for label in labels if readable(label) not in saved]:
            logger.warning(
                f"{file.path} reads {new[0]!r} as one name, so it cannot tell 'with' from 'without'. Models that "
                "were made with deco 0.7 or later can."
            )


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

    def select_phrases(self, terms: Detections, vocabulary: Vocabulary, threshold: float) -> Detections:
        """Turn the detections of `vocabulary.terms`, merged from an image's tiles, into those of its classes.

        Phrases cannot be decided tile by tile: a hard hat that only a tile shows would leave its person both "with"
        and "without".
        """
        assert vocabulary.phrases is not None
        if not len(terms):
            return replace(terms, classes=vocabulary.labels)
        boxes = to_relative(terms.pred_boxes, terms.image_size).to(self.device)
        scores = (F.one_hot(terms.pred_classes, len(terms.classes)) * terms.scores[:, None]).to(self.device)
        count = int(terms.pred_classes.bincount().max())
        scores = vocabulary.phrases.combine(boxes, scores, self.selector.nms_iou, self.scoring, count)
        return self.select(boxes, scores, terms.image_size, vocabulary, threshold)
