"""The recipe of the bundled model `everyday`, which trains a proposal head before the semantic stream."""

import numpy as np
import pytest
import torch
from torch.testing import assert_close
from torchvision.ops import box_iou

from deco import DecoError, Detector
from deco.d2 import proposal_training
from deco.d2.data.examples import load_examples
from deco.d2.experiment import evaluate_only
from deco.d2.training import train
from deco.modeling.structures import to_pixels
from tests.d2.runs import weights

DETECTIONS = "coco_80_val_detections.npy"


def test_head_covers_objects_that_the_queries_miss(proposal_run):
    detector, covered = Detector(proposal_run, device="cpu"), []
    for example in load_examples("coco_80_val"):
        ((boxes, _),) = detector.backend.infer([detector.prepare(example.image.path).pixels], detector.vocabulary)
        overlap = box_iou(example.boxes, to_pixels(boxes, (example.image.height, example.image.width)))
        covered.append(torch.stack([part.amax(dim=1) >= 0.5 for part in overlap.tensor_split([12], dim=1)]))
    by_queries, by_head = torch.cat(covered, dim=1).sum(dim=1)
    assert by_head >= by_queries + 2


def test_training_scoring_and_the_detector_agree(proposal_run, with_proposals, tiny, tmp_path):
    rows = torch.from_numpy(np.load(proposal_run / DETECTIONS))
    source = [f"train.init_checkpoint={proposal_run}", "dataloader.evaluator.dataset=coco_80_val"]
    source.append(f"model.semantic.calibration={with_proposals(tmp_path).model.semantic.calibration}")
    for recipe in (with_proposals, tiny):  # The file's head counts even where the config has none.
        evaluate_only(recipe(tmp_path, *source))
        assert_close(torch.from_numpy(np.load(tmp_path / DETECTIONS)), rows, atol=0, rtol=0)
    example, detector = load_examples("coco_80_val")[0], Detector(proposal_run, threshold=0, device="cpu")
    found, scored = detector(example.image.path).scores, rows[rows[:, 0] == example.image_id, 5].float()
    assert_close(scored, found)
    assert_close(scored, found, atol=0, rtol=1e-3)  # Some scores are below the default's absolute tolerance.
    detector.model.heads[1].labelled_weight = 1
    assert not torch.equal(detector(example.image.path).scores, found)


def test_head_is_trained_once_and_later_steps_leave_it_alone(proposal_run, with_proposals, tmp_path, monkeypatch):
    monkeypatch.delattr(proposal_training, "train_dense_head")
    train(with_proposals(tmp_path, "train.seed=1", "train.ema_decay=0.9", "train.eval_period=3"))
    first, *others = (
        {name: value for name, value in weights(source).items() if name.startswith("heads.1.")}
        for source in (proposal_run, tmp_path, tmp_path / "checkpoint_00000003.pth")
    )
    assert len(first) > 10
    assert_close(others, [first, first], atol=0, rtol=0)


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("model.heads.1.channels=[8,8,8]", r"Set model.heads.1.channels=\[16, 16, 16\]"),
        ("dataloader.train=ov_coco_train", "has no labels for 'airplane'"),
        ("model.region_features=null", r"need model.region_features"),
    ],
)
def test_head_that_does_not_fit_is_refused(with_proposals, tmp_path, override, message):
    with pytest.raises(DecoError, match=message):
        train(with_proposals(tmp_path, override))
