"""deco has its own versions of a few things from Detectron2, so that it runs without it. They must be equal."""

import itertools

import numpy as np
import pytest
import torch
from detectron2.data.datasets.builtin_meta import COCO_CATEGORIES
from detectron2.data.datasets.lvis_v1_categories import LVIS_CATEGORIES
from detectron2.data.samplers import RepeatFactorTrainingSampler
from detectron2.data.transforms import ResizeShortestEdge

from deco.data.images import InputSize
from deco.training.repeat_factors import repeat_factors
from deco.vocabulary.builtin import COCO_NAMES, LVIS_NAMES


def test_class_names():
    assert [category["name"] for category in COCO_CATEGORIES if category["isthing"]] == COCO_NAMES
    assert [category["name"] for category in sorted(LVIS_CATEGORIES, key=lambda own: own["id"])] == LVIS_NAMES


@pytest.mark.parametrize("limits", [(736, 736), (432, 608), (800, 1333), (64, 96)], ids=str)
def test_input_size(limits):
    sizes = list(itertools.product([*range(1, 700, 3), 1080, 1920, 3000, 4000], repeat=2))
    # Detectron2 rounds the thin side of a sliver to 0, which no network takes.
    expected = np.maximum([ResizeShortestEdge.get_output_shape(*size, *limits) for size in sizes], 1)
    assert np.array_equal(list(itertools.starmap(InputSize(*limits).of, sizes)), expected)


@pytest.mark.parametrize("threshold", [0.0, 0.01, 0.3])
def test_repeat_factors(threshold):
    random = np.random.default_rng(0)
    labels = [torch.from_numpy(random.zipf(1.5, count)) for count in random.integers(0, 6, 300)]
    records = [{"annotations": [{"category_id": label} for label in own.tolist()]} for own in labels]
    expected = RepeatFactorTrainingSampler.repeat_factors_from_category_frequency(records, threshold)
    assert (expected.max() > 1) == (threshold > 0)
    assert repeat_factors(labels, threshold).tolist() == expected.tolist()
