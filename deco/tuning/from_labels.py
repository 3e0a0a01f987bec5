"""What labelled photos teach: their boxes, how those look, and how far the starting model is right on them."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence

import torch
import torch.nn.functional as F

from deco.data.examples import Example
from deco.data.labels.checked import LabelledImages
from deco.evaluation.results import Results
from deco.inference.detector import Detector, Prepared
from deco.modeling.structures import to_relative
from deco.training.augmentation import Sample
from deco.tuning.head_weights import as_detections, base_weights, detections, head_weights
from deco.tuning.linear_probe import fit_linear_probe
from deco.tuning.samples import Tensors, TuningTargets, studied

_BOXES_PER_IMAGE = 30
# Each box is described as labelled, and twice as a finder might draw it.
_JITTERS = (0.0, 0.08, 0.08)


def course_from_labels(labelled: LabelledImages, detector: Detector, max_images: int) -> TuningTargets:
    """`detector` has the labels' classes. The finder sees all photos, and the rest is fitted to `max_images`."""
    examples, count = labelled.examples(), len(labelled.classes)
    chosen = _covering(examples, count, max_images)
    found = studied(list(itertools.compress(examples, chosen)), detector, _study, "Studying")
    descriptions, labels = (torch.cat([own[key] for own in found]) for key in ("descriptions", "labels"))
    trust = base_weights(Results(labelled.where(chosen), list(map(as_detections, found))), detector.threshold)
    lessons = [Sample(e.image, e.boxes, F.one_hot(e.labels, count).float(), e.crowds) for e in examples]
    namer = fit_linear_probe(descriptions, F.one_hot(labels, count).float(), detector.model)
    say = head_weights(lessons, list(zip(itertools.compress(lessons, chosen), found, strict=True)), trust, detector)
    return TuningTargets(labelled.classes, lessons, namer, trust, say)


def _covering(examples: Sequence[Example], num_classes: int, most: int) -> list[bool]:
    """The classes take turns to choose a photo, so that a rare one gets all of its own."""
    shown, turns = torch.zeros(num_classes), {}
    for example in sorted(examples, key=lambda example: example.image.digest):
        classes = example.labels.unique()
        turns[example.image_id] = float(shown[classes].min()) if len(classes) else float("inf")
        shown[classes] += 1
    chosen = set(sorted(turns, key=turns.__getitem__)[: max(most, num_classes)])
    return [example.image_id in chosen for example in examples]


def _study(detector: Detector, image: Prepared, example: Example) -> Tensors:
    model, size = detector.model, (image.image.height, image.image.width)
    sight = model.extract(image.pixels[None].to(model.device))[0]
    random = torch.Generator().manual_seed(0)
    turns: defaultdict[int, Iterator[int]] = defaultdict(lambda: itertools.count(1))
    turn = torch.tensor([next(turns[label]) for label in example.labels.tolist()])
    kept = turn.argsort(stable=True)[: max(_BOXES_PER_IMAGE, int((turn == 1).sum()))]
    boxes = to_relative(example.boxes[kept], size)
    moved = [
        boxes + jitter * torch.randn(boxes.shape, generator=random) * boxes[:, 2:].repeat(1, 2) for jitter in _JITTERS
    ]
    return {
        "descriptions": sight.roi_features(torch.cat(moved).to(model.device), model.scoring).half(),
        "labels": example.labels[kept].repeat(len(_JITTERS)),
    } | detections(detector, sight, size)
