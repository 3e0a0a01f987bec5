"""Boxes follow their image through the paper's augmentations."""

import numpy as np
import pytest
import torch
from detectron2.data import transforms as T
from hypothesis import given
from PIL import Image
from torch.testing import assert_close

from deco.d2.config import build, load_config
from deco.d2.data.examples import ground_truth
from deco.d2.data.loading import TrainingSet
from deco.data.examples import Example
from deco.data.images import check_images
from deco.modeling.structures import to_pixels, to_relative
from tests.test_properties import boxes_in, cases, seeds
from tests.user_data import put


@pytest.fixture(scope="module")
def papers_augmentations():
    return build(load_config("deco_ovcoco_r50").dataloader.augmentations)


@cases(25)
@given(boxes_in(300, 200, least=20), seeds)
def test_boxes_survive_augmentation_and_its_inverse(papers_augmentations, tmp_path, box, seed):
    (image := Image.new("RGB", (300, 200))).paste("red", box)
    example = Example(
        check_images([put(tmp_path / "a.png", image)])[0], 0, torch.tensor([box]).float(), torch.tensor([0])
    )
    seen = TrainingSet([example], lambda *_: {"own": ground_truth(example)}, None, papers_augmentations)[0, seed]
    np.random.seed(seed)  # noqa: NPY002
    transform = T.AugmentationList(papers_augmentations)(T.AugInput(np.array(image)))
    for crop in (step for step in transform.transforms if isinstance(step, T.CropTransform)):
        crop.orig_w, crop.orig_h = 10_000, 10_000  # Its inverse asks for them, and a box does not depend on them.
    height, width = seen["own"].image_size
    (window,) = transform.inverse().apply_box([[0.0, 0.0, width, height]])
    visible = np.clip(box, np.tile(window[:2], 2), np.tile(window[2:], 2))
    if not len(seen["own"]):
        assert min(visible[2:] - visible[:2]) < 0.01
        return
    moved = seen["own"].gt_boxes
    assert transform.inverse().apply_box(moved.tensor.numpy().copy())[0] == pytest.approx(visible, abs=0.01)
    assert_close(
        to_pixels(to_relative(moved.tensor, (height, width)), (height, width)), moved.tensor, atol=0.01, rtol=0
    )
    if len(red := (seen["image"][0] > 127).nonzero().flip(1)):
        assert torch.cat([red.amin(0), red.amax(0) + 1]).tolist() == pytest.approx(moved.tensor[0].tolist(), abs=2)
    else:
        assert min(visible[2:] - visible[:2]) < 1
