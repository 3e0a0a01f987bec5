"""Repeat factor sampling, from the LVIS paper."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

import numpy as np
from torch import Tensor


def repeat_factors(labels: Sequence[Tensor], threshold: float) -> np.ndarray:
    """Return how often each image is shown in an epoch, given its (T,) labels.

    An image is repeated if it shows a class that less than `threshold` of all images show.
    """
    classes = [set(own.tolist()) for own in labels]
    images_with = Counter(label for own in classes for label in own)
    factor = {label: sqrt(threshold / (count / len(labels))) for label, count in images_with.items()}
    # Rounded to fp32 as Detectron2's are, so that a stored run resumes with the same order of images.
    return np.array([max([1.0, *map(factor.__getitem__, own)]) for own in classes], np.float32).astype(float)
