"""The targets of tuning, from labelled images."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from functools import partial
from itertools import compress

import torch
import torch.nn.functional as F
from PIL.Image import Image

from deco.data.examples import Example
from deco.data.labels.checked import LabelledImages
from deco.evaluation.results import Results
from deco.inference.detector import Detector
from deco.modeling import ImageFeatures
from deco.modeling.structures import to_relative
from deco.postprocess.detections import Detections
from deco.training.augmentation import Sample
from deco.tuning.head_weights import base_detections, base_weights, head_weights
from deco.tuning.linear_probe import fit_linear_probe
from deco.tuning.targets import Tensors, TuningTargets, cached_pass
from deco.vocabulary.classes import check_classes, defined

_BOXES_PER_IMAGE = 30
# The linear probe gets each box as it was labelled, and twice with errors like those of the dense head.
_JITTERS = (0.0, 0.08, 0.08)


def targets_from_labels(labelled: LabelledImages, detector: Detector, max_images: int) -> TuningTargets:
    """Make a sample of every image, and fit the linear probe and the two weights to at most `max_images` of them."""
    detector = copy(detector)  # The caller's keeps the classes that have no boxes.
    detector.set_classes(defined(check_classes(labelled.classes), detector.vocabulary.classes))
    examples, count = labelled.examples(), len(labelled.classes)
    chosen = _balanced_subset(examples, count, max_images)
    found = cached_pass(list(compress(examples, chosen)), detector, partial(_features, detector), "Extracting features")
    roi_features, labels = (torch.cat([own[key] for own in found]) for key in ("roi_features", "labels"))
    probe = fit_linear_probe(roi_features, F.one_hot(labels, count).float(), detector.model)
    samples = [Sample(e.image, e.boxes, F.one_hot(e.labels, count).float(), e.crowds) for e in examples]
    detections = [Detections(own["found"], own["scores"], own["classes"], (), (1, 1)) for own in found]
    base = base_weights(Results(labelled.where(chosen), detections), detector.threshold)
    head = head_weights(samples, zip(compress(samples, chosen), found, strict=True), base, detector)
    return TuningTargets(labelled.classes, samples, probe, base, head)


def _balanced_subset(examples: Sequence[Example], num_classes: int, size: int) -> list[bool]:
    """Mark `size` images. The classes take turns to pick one, so that a rare class keeps all of its images."""
    shown, turns = torch.zeros(num_classes), {}
    for example in sorted(examples, key=lambda example: example.image.digest):
        classes = example.labels.unique()
        turns[example.image_id] = float(shown[classes].min()) if len(classes) else float("inf")
        shown[classes] += 1
    chosen = set(sorted(turns, key=turns.__getitem__)[: max(size, num_classes)])
    return [example.image_id in chosen for example in examples]


def _features(detector: Detector, image: Image, features: ImageFeatures, example: Example) -> Tensors:
    """Return the RoI features and labels of some boxes of each class, and the starting model's detections."""
    model, random, counts, turns = detector.model, torch.Generator().manual_seed(0), Counter[int](), []
    for label in example.labels.tolist():
        turns.append(counts[label])
        counts[label] += 1
    kept = torch.tensor(turns).argsort(stable=True)[: max(_BOXES_PER_IMAGE, len(counts))]
    boxes = to_relative(example.boxes[kept], image.size[::-1])
    moved = [boxes + by * torch.randn(boxes.shape, generator=random) * boxes[:, 2:].repeat(1, 2) for by in _JITTERS]
    return base_detections(detector, image, features) | {
        "roi_features": features.probe_features(torch.cat(moved).to(model.device), model.scoring).half(),
        "labels": example.labels[kept].repeat(len(_JITTERS)),
    }
