"""benchmarks/phrases.py and its cases."""

import json
from pathlib import Path

import pytest
import torch

from benchmarks import phrases
from benchmarks.phrases import CASES, Case, judge, load_cases
from deco import DecoError, Detections, Detector
from tests.user_data import coco_content, put, scene

RIGHT, OTHER_RIGHT, WRONG, ELSEWHERE = [0, 0, 10, 10], [0, 20, 10, 30], [20, 0, 30, 10], [50, 50, 60, 60]


def detections(*rows, classes=("red car", "dog")):
    """Each row is a box, its score and its class."""
    boxes, scores, indices = (torch.tensor([row[column] for row in rows]) for column in range(3))
    return Detections(boxes.reshape(-1, 4).float(), scores, indices.long(), classes, (100, 100))


def case(kind="attributes", right=(RIGHT, OTHER_RIGHT), wrong=(WRONG,)):
    return Case(kind, Path("a.jpg"), "red car", torch.tensor(right).float(), torch.tensor(wrong).float())


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [
        ([], (False, False, False)),
        ([(RIGHT, 0.5, 0), (WRONG, 0.2, 0)], (True, True, False)),
        ([(OTHER_RIGHT, 0.9, 0), (WRONG, 0.5, 0)], (True, True, True)),
        ([(RIGHT, 0.4, 0)], (True, False, False)),
        ([(WRONG, 0.9, 0), (RIGHT, 0.8, 0)], (False, False, True)),
        ([(ELSEWHERE, 0.9, 0), (RIGHT, 0.8, 0)], (False, False, False)),
        ([(WRONG, 0.9, 1), (RIGHT, 0.8, 0)], (True, True, False)),
        ([(RIGHT, 0.9, 1)], (False, False, False)),
    ],
)
def test_only_the_best_box_of_the_phrase_can_be_right(rows, verdict):
    assert judge(case(), detections(*rows), 0.5) == verdict


@pytest.mark.parametrize(("kind", "least"), [("parts", 3), ("attributes", 5), ("with", 5)])
def test_parts_need_less_overlap(kind, least):
    found = [detections(([0, 0, width, 10], 0.9, 0)) for width in (least - 0.1, least + 0.1)]
    assert [judge(case(kind), own, 0.5).right for own in found] == [False, True]


def test_the_whole_object_is_wrong_even_if_it_overlaps_the_part_enough():
    whole = [0, 0, 25, 10]
    assert judge(case("parts", wrong=[whole]), detections((whole, 0.9, 0)), 0.5) == (False, False, True)


def test_shares_are_by_kind():
    verdicts = [(True, True, False), (False, False, True), (True, False, False)]
    found = phrases.shares([case("parts"), case("with"), case("parts")], verdicts)
    assert found == {"parts": [2, 100, 50, 0], "with": [1, 0, 0, 100]}


@pytest.mark.parametrize("labels", ["valid/_annotations.coco.json", "annotations/instances_valid.json"])
def test_boxes_are_corners_or_annotations_of_the_same_image(labels, tmp_path):
    put(tmp_path / labels, coco_content([0, 1]))
    put(tmp_path / "valid/1.png", scene(1)[0])

    def load(**changes):
        row = {"image": "valid/1.png", "phrase": "red box", "right": [3, RIGHT], "wrong": [4]} | changes
        return load_cases(put(tmp_path / "cases.json", {"attributes": [row]}), tmp_path)

    (own,), (box, ball) = load(), (list(corners) for _, corners in scene(1)[1])
    assert (own.right.tolist(), own.wrong.tolist()) == ([box, RIGHT], [ball])
    with pytest.raises(DecoError, match="no annotation 1"):
        load(right=[1])
    with pytest.raises(DecoError, match="Give the folder that has valid/2"):
        load(image="valid/2.png")


def test_command_judges_each_phrase_as_if_it_were_alone(tiny_model, tmp_path, monkeypatch, capsys):
    image, detector = put(tmp_path / "0.png", scene(0)[0]), Detector(tiny_model)
    cat, dog = (detector(image, classes=[name], threshold=0).pred_boxes[:1].tolist() for name in ("cat", "dog"))
    outside = [[200, 200, 210, 210]]
    cases = {
        "parts": [{"image": "0.png", "phrase": "cat", "right": cat, "wrong": outside}],
        "with": [{"image": "0.png", "phrase": "dog", "right": outside, "wrong": dog}],
    }
    monkeypatch.setattr(phrases, "CASES", put(tmp_path / "train.json", cases).parent)
    phrases.main([str(tmp_path), "--models", str(tiny_model), "--split", "train", "--json", "verdicts.json"])
    verdicts = json.loads(Path("verdicts.json").read_text())
    assert [(own["phrase"], own["right"]) for own in verdicts] == [("cat", True), ("dog", False)]
    rows = [[cell.strip() for cell in line.split("|")[2:5]] for line in capsys.readouterr().out.splitlines()[2:]]
    assert rows == [["parts", "1", "100.0"], ["with", "1", "0.0"]]


@pytest.mark.parametrize(("split", "least"), [("train", 20), ("val", 42)])
def test_each_kind_has_enough_distinct_cases_from_its_own_split(split, least):
    kinds = json.loads((CASES / f"{split}.json").read_text())
    rows = [row for own in kinds.values() for row in own]
    assert list(kinds) == ["parts", "attributes", "with"]
    assert min(map(len, kinds.values())) >= least
    assert len({(row["image"], row["phrase"]) for row in rows}) == len(rows)
    assert all(Path(row["image"]).parent.name.startswith(split) and row["right"] and row["wrong"] for row in rows)


@pytest.mark.parametrize("split", ["train", "val"])
def test_every_right_box_of_the_cases_is_judged_right(split, real_data):
    for own in load_cases(CASES / f"{split}.json", real_data("wild").parent):
        for box in own.right.tolist():
            assert judge(own, detections((box, 1.0, 0), classes=[own.phrase]), 0.5) == (True, True, False), own
