"""The two factors on a tuned class's scores: the starting model's base weight, and the new head's head weight."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
import torch
from PIL.Image import Image
from torch import Tensor
from torchvision.ops import box_iou

from deco.evaluation.results import Results
from deco.inference.detector import Detector
from deco.modeling import ImageFeatures
from deco.training.augmentation import Sample
from deco.tuning.targets import Tensors
from deco.vocabulary.names import readable

logger = logging.getLogger(__name__)

# The base weights to choose from. The last one puts every score under the default threshold.
_BASE_WEIGHTS = np.array([1.0, 0.7, 0.5, 0.25])
_WRONG_PER_RIGHT, _WRONG_PER_IMAGE = 0.5, 0.02
# The model knows a class if its recall reaches the first number, or the second if it was trained on the class's labels.
_KNOWN, _KNOWN_IF_LABELLED = 0.5, 0.25
# A known class's head weight rises from the first number towards 1, and is half way there at this many images.
_MIN_HEAD_WEIGHT, _HALF_WAY_IMAGES = 0.25, 200


def base_detections(detector: Detector, image: Image, features: ImageFeatures) -> Tensors:
    """Return the starting model's detections in one image, as tensors for the cache."""
    # A label is read whole once it is tuned, also if it has "with" in it.
    scored = detector.model.score(features, replace(detector.vocabulary, phrases=None))
    found = detector.backend.select(*scored, image.size[::-1], detector.vocabulary, detector.threshold)
    return {"found": found.pred_boxes, "scores": found.scores, "classes": found.pred_classes}


def base_weights(results: Results, threshold: float) -> Tensor:
    """Return (K,) the largest weights at which most of the starting model's detections agree with the labels."""
    right, wrong = (results.count(which, threshold / _BASE_WEIGHTS) for which in (results.right, results.wrong))
    is_precise = wrong <= _WRONG_PER_RIGHT * right + _WRONG_PER_IMAGE * len(results.labelled.images)
    is_precise[:, -1] = True
    weights = torch.tensor(_BASE_WEIGHTS[is_precise.argmax(axis=1)], dtype=torch.float32)
    _log("is often wrong about these classes, so its own scores", results.labelled.classes, weights)
    return weights


def head_weights(
    samples: Sequence[Sample], detected: Iterable[tuple[Sample, Tensors]], base_weight: Tensor, detector: Detector
) -> Tensor:
    """Return (K,) weights that keep a head trained on a dozen cats from outranking a model that knows cats.

    `detected` pairs some of the `samples` with their `base_detections`.
    """
    hits, boxes = torch.zeros(2, count := len(base_weight))
    for sample, entry in detected:
        found = (box_iou(sample.boxes, entry["found"]) >= 0.5) & (sample.labels[:, None] == entry["classes"])
        hits += sample.labels[found.any(dim=1)].bincount(minlength=count)
        boxes += sample.labels.bincount(minlength=count)
    labelled = set(map(readable, detector.file.provenance["labelled_classes"]))
    needed = torch.tensor([_KNOWN_IF_LABELLED if readable(name) in labelled else _KNOWN for name in detector.classes])
    images = torch.cat([sample.labels.unique() for sample in samples]).bincount(minlength=count)
    lowered = _MIN_HEAD_WEIGHT + (1 - _MIN_HEAD_WEIGHT) * images / (images + _HALF_WAY_IMAGES)
    weights = torch.where((hits / boxes.clamp(min=1) >= needed) & (base_weight == 1), lowered, 1.0)
    _log("already finds these classes well, so the new head's scores", detector.classes, weights)
    return weights


def _log(reason: str, classes: Sequence[str], weights: Tensor) -> None:
    if lowered := [name for name, weight in zip(classes, weights, strict=True) if weight < 1]:
        logger.info(f"The starting model {reason} for them are lowered: {', '.join(lowered)}")
