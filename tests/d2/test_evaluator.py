"""The evaluator that the recipes use."""

import numpy as np
import pytest
import torch
from detectron2.structures import Boxes, Instances

from deco.d2.data.examples import load_examples
from deco.d2.evaluator import OpenVocabularyEvaluator
from deco.evaluation.scoring import SCORERS


@pytest.mark.parametrize("scorer", SCORERS)
@pytest.mark.parametrize(("found", "expected"), [("all", [100, 100]), ("base", [100, 0]), ("none", [0, 0])])
def test_evaluator_maps_labels_to_the_files_ids(tmp_path, scorer, found, expected):
    evaluator = OpenVocabularyEvaluator("ov_coco_val", str(tmp_path), scorer)
    count = 0
    for example in load_examples("ov_coco_val"):
        keep = example.labels < {"all": 65, "base": 48, "none": 0}[found]
        size, scores = (example.image.height, example.image.width), torch.ones(len(keep))
        instances = Instances(size, pred_boxes=Boxes(example.boxes), pred_classes=example.labels, scores=scores)[keep]
        evaluator.process([{"image_id": example.image_id}], [{"instances": instances}])
        count += len(instances)
    metrics = evaluator.evaluate()["bbox"]
    assert [metrics["AP50_base"], metrics["AP50_novel"]] == pytest.approx(expected)
    assert np.load(tmp_path / "ov_coco_val_detections.npy").shape == (count, 7)
