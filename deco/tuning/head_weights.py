"""Who has the say about a tuned class: the starting model, the specialist, or both."""

import logging
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torchvision.ops import box_iou

from deco.evaluation.results import Results
from deco.inference.detector import Detector
from deco.modeling.features import ImageFeatures
from deco.postprocess.detections import Detections
from deco.training.augmentation import Sample
from deco.tuning.samples import Tensors
from deco.vocabulary.names import readable

logger = logging.getLogger(__name__)

# The last puts every score under the usual threshold.
_TRUSTS = np.array([1.0, 0.7, 0.5, 0.25])
_WRONG_PER_RIGHT = 0.5
_WRONG_PER_PHOTO = 0.02
# The model knows a class if it finds this share of its boxes, or the second share if it was trained on its labels.
_KNOWN, _KNOWN_IF_LABELLED = 0.5, 0.25
# The say about a known class goes from the first number towards 1, and is half way there at this many of its photos.
_LEAST_SAY, _HALF_WAY_PHOTOS = 0.25, 200


def detections(detector: Detector, features: ImageFeatures, size: tuple[int, int]) -> Tensors:
    """Return what the starting model reports for one image, as tensors for the cache."""
    backend, vocabulary = detector.backend, detector.vocabulary
    found = backend.select(*detector.model.score(features, vocabulary), size, vocabulary, detector.threshold)
    return {"found": found.pred_boxes, "scores": found.scores, "classes": found.pred_classes}


def as_detections(entry: Tensors) -> Detections:
    return Detections(entry["found"], entry["scores"], entry["classes"], (), (1, 1))


def base_weights(outcome: Results, threshold: float) -> Tensor:
    """(K,) the largest factors at which what the starting model reports is mostly what the labels mean.

    It may take every apple for a "ripe apple". Where it is right, or silent, it keeps its full say.
    """
    right, wrong = (outcome.count(which, threshold / _TRUSTS) for which in (outcome.right, outcome.wrong))
    is_fair = wrong <= _WRONG_PER_RIGHT * right + _WRONG_PER_PHOTO * len(outcome.labelled.images)
    is_fair[:, -1] = True
    trust = torch.tensor(_TRUSTS[is_fair.argmax(axis=1)], dtype=torch.float32)
    _log("The starting model is often wrong about these, so it gets less say in", outcome.labelled.classes, trust)
    return trust


def head_weights(
    lessons: Sequence[Sample], studied: Sequence[tuple[Sample, Tensors]], trust: Tensor, detector: Detector
) -> Tensor:
    """(K,) factors. A finder that saw a dozen cats is worse than the model, and must not outrank it."""
    hits, boxes = torch.zeros(2, len(trust))
    for lesson, entry in studied:
        labels = lesson.shares.argmax(dim=1)
        found = (box_iou(lesson.boxes, entry["found"]) >= 0.5) & (labels[:, None] == entry["classes"])
        hits += torch.bincount(labels[found.any(dim=1)], minlength=len(trust))
        boxes += torch.bincount(labels, minlength=len(trust))
    labelled = set(map(readable, detector.file.provenance["labelled_classes"]))
    needed = torch.tensor([_KNOWN_IF_LABELLED if readable(name) in labelled else _KNOWN for name in detector.classes])
    shown = torch.cat([lesson.shares.argmax(dim=1).unique() for lesson in lessons])
    images = torch.bincount(shown, minlength=len(trust))
    modest = _LEAST_SAY + (1 - _LEAST_SAY) * images / (images + _HALF_WAY_PHOTOS)
    say = torch.where((hits / boxes.clamp(min=1) >= needed) & (trust == 1), modest, 1.0)
    _log("The starting model already finds these well, so it keeps the lead in", detector.classes, say)
    return say


def _log(message: str, classes: Sequence[str], factors: Tensor) -> None:
    if lowered := [name for name, factor in zip(classes, factors, strict=True) if factor < 1]:
        logger.info(f"{message}: {', '.join(lowered)}")
