"""Our scorer against pycocotools and lvis."""

import json
import math
import sys

import numpy as np
import pytest

from deco import DecoError
from deco.evaluation.scoring import SCORERS, check_scorer, score
from tests.oracles import lvis_results, pycocotools_stats

NOVEL = ["airplane", "bus", "cat", "dog", "cow", "elephant", "umbrella", "tie", "cup", "knife", "cake", "couch", "sink"]
each_scorer = pytest.mark.parametrize("scorer", SCORERS)


def noisy_detections(truth, wrong_per_image):
    """Jittered copies of the labels, and random boxes."""
    random = np.random.default_rng(0)
    rows = [
        [box["image_id"], *(box["bbox"] + random.normal(0, 0.08, 4) * (box["bbox"][2:] * 2)), 0, box["category_id"]]
        for box in truth["annotations"] * 2
    ]
    present = [box["category_id"] for box in truth["annotations"]]
    for image in truth["images"]:
        rows += [[image["id"], *random.uniform(1, 200, 4), 0, random.choice(present)] for _ in range(wrong_per_image)]
    rows = np.array(rows)
    rows[:, 5] = random.random(len(rows))
    return rows


@each_scorer
def test_cocoapis_own_example(real_data, scorer):
    truth = json.loads(real_data("scoring/instances_val2014_100.json").read_bytes())
    results = json.loads(real_data("scoring/instances_val2014_fakebbox100_results.json").read_bytes())
    rows = np.array([[row["image_id"], *row["bbox"], row["score"], row["category_id"]] for row in results])
    metrics = score(truth, rows, "coco", scorer=scorer)
    assert [metrics[name] for name in ("AP", "AP50", "AP75")] == pytest.approx([50.46, 69.70, 57.30], abs=0.005)


def test_base_and_novel_equal_pycocotools_on_real_labels(real_data):
    path = real_data("scoring/instances_val2014_100.json")
    truth = json.loads(path.read_bytes())
    rows = noisy_detections(truth, wrong_per_image=20)
    base = [category["name"] for category in truth["categories"] if category["name"] not in NOVEL]
    expected = [pycocotools_stats(path, rows, names)[1] for names in (NOVEL, base)]
    for scorer in SCORERS:
        metrics = score(truth, rows, "coco", NOVEL, scorer)
        assert [metrics["AP50_novel"], metrics["AP50_base"]] == pytest.approx(expected, abs=1e-6)


def test_lvis_metrics_equal_lvis_on_real_labels(real_data):
    path = real_data("lvis/lvis_v0.5_val_sample.json")
    truth = json.loads(path.read_bytes())
    rows = noisy_detections(truth, wrong_per_image=320)  # past the cap of 300
    expected = lvis_results(path, rows)
    assert 5 < expected["AP"] < 95
    for scorer in SCORERS:
        metrics = score(truth, rows, "lvis", scorer=scorer)
        assert {name: metrics[name] for name in expected} == pytest.approx(expected, abs=1e-6)


@each_scorer
def test_lvis_counts_a_false_box_only_where_the_class_is_known_to_be_absent(scorer):
    def image(number, negatives):
        return {"id": number, "neg_category_ids": negatives, "not_exhaustive_category_ids": []}

    truth = {
        "images": [image(1, []), image(2, [2])],
        "categories": [{"id": 1, "name": "a", "frequency": "r"}, {"id": 2, "name": "b", "frequency": "f"}],
        "annotations": [{"id": 0, "image_id": 1, "category_id": number, "bbox": [0, 0, 9, 9]} for number in (1, 2)],
    }
    rows = np.array([[image_id, 0, 0, 9, 9, image_id / 2, number] for image_id in (1, 2) for number in (1, 2)])
    metrics = score(truth, rows, "lvis", scorer=scorer)
    assert [metrics["AP_r"], metrics["AP_f"], metrics["AP"]] == pytest.approx([100, 50, 75])
    assert math.isnan(metrics["AP_c"])


def test_reference_scorer_says_how_to_get_pycocotools(monkeypatch):
    monkeypatch.setitem(sys.modules, "pycocotools", None)
    with pytest.raises(DecoError, match=r"(?s)needs pycocotools.*deco-detr\[detectron2\]"):
        check_scorer("reference", "coco")
