"""What labelled photos teach: their boxes, how those look, and how far the starting model is right on them."""

import logging
from collections.abc import Sequence

import numpy as np
import torch
import torch.nn.functional as F
from detectron2.structures import Boxes, Instances
from torch import Tensor

from deco.data.examples import Example
from deco.data.labels.checked import LabelledPhotos
from deco.evaluation.outcome import Outcome
from deco.inference.detector import Detector, Prepared
from deco.modeling.structures import to_relative
from deco.tuning.lessons import Course, Lesson, Tensors, studied
from deco.tuning.namer import fit_namer

logger = logging.getLogger(__name__)

_BOXES_PER_PHOTO = 30
# Each box is described as labelled, and twice as a finder might draw it.
_JITTERS = (0.0, 0.08, 0.08)
# The last puts every score under the threshold.
_TRUSTS = np.array([1.0, 0.7, 0.5, 0.25])
_WRONG_PER_RIGHT = 0.5
_WRONG_PER_PHOTO = 0.02


def course_from_labels(labelled: LabelledPhotos, detector: Detector, most_photos: int) -> Course:
    """`detector` has the labels' classes. The finder sees all photos, and the rest is fitted to `most_photos`."""
    examples, count = labelled.examples(), len(labelled.classes)
    chosen = _covering(examples, count, most_photos)
    found = studied(
        [example for example, own in zip(examples, chosen, strict=True) if own], detector, _study, "Studying"
    )
    descriptions, labels = (torch.cat([own[key] for own in found]) for key in ("descriptions", "labels"))
    earlier = [
        Instances((1, 1), pred_boxes=Boxes(own["boxes"]), scores=own["scores"], pred_classes=own["classes"])
        for own in found
    ]
    trust = _trust(Outcome(labelled.where(chosen), earlier), detector.threshold)
    if doubted := [name for name, value in zip(labelled.classes, trust, strict=True) if value < 1]:
        logger.info(f"The starting model is often wrong about these, so it gets less say in: {', '.join(doubted)}")
    lessons = [Lesson(e.photo, e.boxes, F.one_hot(e.labels, count).float(), e.crowds) for e in examples]
    namer = fit_namer(descriptions, F.one_hot(labels, count).float(), detector.model)
    return Course(labelled.classes, lessons, namer, trust)


def _covering(examples: Sequence[Example], num_classes: int, most: int) -> list[bool]:
    """The classes take turns to choose a photo, so that a rare one gets all of its own."""
    shown, turns = torch.zeros(num_classes), {}
    for example in sorted(examples, key=lambda example: example.photo.digest):
        classes = example.labels.unique()
        turns[example.image_id] = float(shown[classes].min()) if len(classes) else float("inf")
        shown[classes] += 1
    chosen = set(sorted(turns, key=turns.__getitem__)[: max(most, num_classes)])
    return [example.image_id in chosen for example in examples]


def _study(detector: Detector, photo: Prepared, example: Example) -> Tensors:
    model, size = detector.model, (photo.image.height, photo.image.width)
    sight = model.see({"image": photo.pixels}, with_maps=True)
    found = model.selector(*model.scores(sight), size)
    random = torch.Generator().manual_seed(0)
    turn = (example.labels[:, None] == example.labels).tril().sum(dim=1)
    kept = turn.argsort(stable=True)[: max(_BOXES_PER_PHOTO, int((turn == 1).sum()))]
    boxes = to_relative(Boxes(example.boxes[kept]), size)
    moved = [
        boxes + jitter * torch.randn(boxes.shape, generator=random) * boxes[:, 2:].repeat(1, 2) for jitter in _JITTERS
    ]
    return {
        "descriptions": sight.describe(torch.cat(moved).to(model.device)).half(),
        "labels": example.labels[kept].repeat(len(_JITTERS)),
        "boxes": found.pred_boxes.tensor,
        "scores": found.scores,
        "classes": found.pred_classes,
    }


def _trust(outcome: Outcome, threshold: float) -> Tensor:
    """(K,) the largest factors at which what the starting model reports is mostly what the labels mean.

    It may take every apple for a "ripe apple". Where it is right, or silent, it keeps its full say.
    """
    right, wrong = (outcome.count(which, threshold / _TRUSTS) for which in (outcome.right, outcome.wrong))
    is_fair = wrong <= _WRONG_PER_RIGHT * right + _WRONG_PER_PHOTO * len(outcome.labelled.photos)
    is_fair[:, -1] = True
    return torch.tensor(_TRUSTS[is_fair.argmax(axis=1)], dtype=torch.float32)
