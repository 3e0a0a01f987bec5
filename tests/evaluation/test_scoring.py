"""Our scorer against pycocotools and lvis."""

import json
import math

import numpy as np
import pytest
import torch
from detectron2.structures import Boxes, Instances

from deco.d2.data.benchmarks import OV_COCO
from deco.d2.data.examples import load_examples
from deco.d2.evaluator import OpenVocabularyEvaluator
from deco.evaluation.scoring import SCORERS, score
from tests.oracles import lvis_results, pycocotools_stats

each_scorer = pytest.mark.parametrize("scorer", SCORERS)


def noisy_detections(truth, wrong_per_photo):
    """Jittered copies of the labels, and random boxes."""
    random = np.random.default_rng(0)
    rows = [
        [box["image_id"], *(box["bbox"] + random.normal(0, 0.08, 4) * (box["bbox"][2:] * 2)), 0, box["category_id"]]
        for box in truth["annotations"] * 2
    ]
    present = [box["category_id"] for box in truth["annotations"]]
    for image in truth["images"]:
        rows += [[image["id"], *random.uniform(1, 200, 4), 0, random.choice(present)] for _ in range(wrong_per_photo)]
    rows = np.array(rows)
    rows[:, 5] = random.random(len(rows))
    return rows


@each_scorer
def test_cocoapis_own_example(real_data, scorer):
    truth = json.loads(real_data("scoring/instances_val2014_100.json").read_bytes())
    results = json.loads(real_data("scoring/instances_val2014_fakebbox100_results.json").read_bytes())
    rows = np.array([[row["image_id"], *row["bbox"], row["score"], row["category_id"]] for row in results])
    figures = score(truth, rows, "coco", scorer=scorer)
    assert [figures[name] for name in ("AP", "AP50", "AP75")] == pytest.approx([50.46, 69.70, 57.30], abs=0.005)


def test_base_and_novel_equal_pycocotools_on_real_labels(real_data):
    path = real_data("scoring/instances_val2014_100.json")
    truth = json.loads(path.read_bytes())
    rows = noisy_detections(truth, wrong_per_photo=20)
    base = [category["name"] for category in truth["categories"] if category["name"] not in OV_COCO.novel]
    expected = [pycocotools_stats(path, rows, names)[1] for names in (OV_COCO.novel, base)]
    for scorer in SCORERS:
        figures = score(truth, rows, "coco", OV_COCO.novel, scorer)
        assert [figures["AP50_novel"], figures["AP50_base"]] == pytest.approx(expected, abs=1e-6)


def test_lvis_figures_equal_lvis_on_real_labels(real_data):
    path = real_data("lvis/lvis_v0.5_val_sample.json")
    truth = json.loads(path.read_bytes())
    rows = noisy_detections(truth, wrong_per_photo=320)  # past the cap of 300
    expected = lvis_results(path, rows)
    assert 5 < expected["AP"] < 95
    for scorer in SCORERS:
        figures = score(truth, rows, "lvis", scorer=scorer)
        assert {name: figures[name] for name in expected} == pytest.approx(expected, abs=1e-6)


@each_scorer
def test_lvis_counts_a_false_box_only_where_the_class_is_known_to_be_absent(scorer):
    def image(number, negatives):
        return {"id": number, "neg_category_ids": negatives, "not_exhaustive_category_ids": []}

    truth = {
        "images": [image(1, []), image(2, [2])],
        "categories": [{"id": 1, "name": "a", "frequency": "r"}, {"id": 2, "name": "b", "frequency": "f"}],
        "annotations": [{"id": 0, "image_id": 1, "category_id": number, "bbox": [0, 0, 9, 9]} for number in (1, 2)],
    }
    rows = np.array([[photo, 0, 0, 9, 9, photo / 2, number] for photo in (1, 2) for number in (1, 2)])
    figures = score(truth, rows, "lvis", scorer=scorer)
    assert [figures["AP_r"], figures["AP_f"], figures["AP"]] == pytest.approx([100, 50, 75])
    assert math.isnan(figures["AP_c"])


@each_scorer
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
    figures = evaluator.evaluate()["bbox"]
    assert [figures["AP50_base"], figures["AP50_novel"]] == pytest.approx(expected)
    assert np.load(tmp_path / "ov_coco_val_detections.npy").shape == (count, 7)
