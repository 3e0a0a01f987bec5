"""The parts of tuning: the two weights, the linear probe, the augmented crops and the assignment of cells."""

import pytest
import torch
import torch.nn.functional as F
from PIL import Image
from torch.testing import assert_close
from torchvision.ops import masks_to_boxes, roi_align

from deco import Detections, Detector
from deco.data.images import InputSize, check_images
from deco.data.labels.data_set import DataSet
from deco.evaluation.results import Results
from deco.modeling.heads.dense_criterion import assign
from deco.modeling.ops.pooling import roi_pool
from deco.training.augmentation import Augmentation, AugmentedCrops, Sample
from deco.tuning.head_weights import base_weights, head_weights
from deco.tuning.linear_probe import fit_linear_probe
from tests.stand_ins import DIM
from tests.user_data import put, write_coco


@pytest.fixture(scope="module")
def detector(tiny_model):
    return Detector(tiny_model, ["known", "missed", "misread"], device="cpu")


def test_base_weight_stays_1_only_where_the_starting_model_is_mostly_right(tmp_path):
    labelled = DataSet(write_coco(tmp_path, train=4)).for_scoring()
    found = [  # It finds each box, and calls both things a ball.
        Detections(example.boxes[[0, 0, 1]], torch.full((3,), 0.9), torch.tensor([0, 1, 1]), labelled.classes, (64, 96))
        for example in labelled.examples()
    ]
    assert base_weights(Results(labelled, found), 0.3).tolist() == [1, 0.25]


def test_new_head_does_not_outrank_a_model_that_already_finds_the_class(detector):
    boxes, base = torch.tensor([[0.0, 0, 9, 9], [20, 20, 29, 29], [40, 40, 49, 49]]), torch.tensor([1, 1, 0.5])
    sample, found = Sample(None, boxes, torch.eye(3)), {"found": boxes, "classes": torch.tensor([0, 0, 2])}
    few, many = (head_weights([sample] * count, [(sample, found)], base, detector) for count in (10, 2000))
    assert few[0] < 0.3 < 0.9 < many[0] < 1
    assert few[1:].tolist() == [1, 1]


def test_probe_tells_its_classes_apart_and_gates_out_what_is_like_neither(detector):
    torch.manual_seed(0)
    things = F.normalize(torch.eye(DIM)[:3, None] + 0.03 * torch.randn(3, 50, DIM), dim=2)
    probe = fit_linear_probe(things[:2].flatten(0, 1), torch.eye(2).repeat_interleave(50, dim=0), detector.model)
    assert [probe(own).argmax(dim=1).unique().tolist() for own in things[:2]] == [[0], [1]]
    margins = probe.similarity(things.flatten(0, 1)) - probe.min_similarity
    assert margins[:100].min() >= 0  # The gate is open.
    assert margins[100:].max() <= -detector.model.scoring.tuned_gate_width  # It is closed.


@pytest.mark.parametrize("mosaics", [0.0, 1.0])
def test_boxes_follow_their_objects_into_the_crops(detector, tmp_path, monkeypatch, mosaics):
    image, settings = Image.new("RGB", (900, 500)), Augmentation(upended=0.5, transposed=0.5, mosaics=mosaics)
    image.paste("red", box := (500, 100, 800, 300))
    sample = Sample(check_images([put(tmp_path / "1.png", image)])[0], torch.tensor([box]).float(), torch.ones(1, 1))
    monkeypatch.setattr(localizer := detector.model.localizer, "maps", lambda pixels: [pixels])
    crops = AugmentedCrops([sample], localizer, InputSize(200, 300), settings, seed=0)
    shown = [(crop["maps"][0][0, 0] > 64, crop["instances"]) for crop in map(crops.__getitem__, range(20))]
    shown = [(red, targets) for red, targets in shown if len(targets.boxes)]
    assert len(shown) > 10
    assert max(len(targets.boxes) for _, targets in shown) == (4 if mosaics else 1)
    for red, targets in shown:
        if not mosaics:  # In a mosaic the objects may touch, so only their union can be compared.
            assert_close(
                targets.boxes.float(), masks_to_boxes(red[None]) + torch.tensor([0, 0, 1, 1]), atol=1.5, rtol=0
            )
        boxed = torch.zeros_like(red)
        for left, top, right, bottom in torch.cat([targets.boxes, targets.ignored]).round().int():
            boxed[top:bottom, left:right] = True
        assert (red & boxed).sum() / (red | boxed).sum() > 0.9


def test_pooling_is_a_weighted_mean_of_roi_aligns_samples():
    torch.manual_seed(0)
    level, corners = torch.randn(1, 5, 6, 9), torch.tensor([[0, 0, 9, 6], [2.2, 1.4, 2.9, 5.1], [8.5, 5.5, 9, 6]])
    window = torch.outer(*[torch.hann_window(9, periodic=False)[1:-1]] * 2)
    samples = roi_align(level, [corners], 7, sampling_ratio=1, aligned=True)
    assert_close(roi_pool(level, corners, 7), (samples * window).sum(dim=(2, 3)) / window.sum())


def test_each_object_gets_cells_at_its_own_level():
    grids = [torch.cartesian_prod(*[torch.arange(s / 2, 256, s)] * 2) for s in (8, 16, 32)]
    strides = torch.cat([torch.full((len(grid),), 8.0 * 2**level) for level, grid in enumerate(grids)])
    objects, cells = assign(torch.tensor([[7.0, 7, 9, 9], [20, 20, 250, 250]]), torch.cat(grids), strides)
    assert (set(strides[cells[objects == 0]].tolist()), strides[cells[objects == 1]].tolist()) == ({8}, [32] * 9)
