"""`deco eval`: its metrics against pycocotools and against cases worked out by hand."""

import json
from unittest import mock

import matplotlib as mpl
import pytest
import torch
from PIL import Image
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from deco import DecoError, Detections, Detector, detect, evaluate, read_examples
from deco.cli import main
from deco.data.labels.data_set import DataSet
from deco.evaluation.results import Results
from tests.exporting.checks import global_state
from tests.user_data import edit, put, scene, write_coco, write_voc, write_yolo

FILE = "valid/_annotations.coco.json"


@pytest.fixture(scope="module")
def detector(tuned):
    return Detector(tuned[1].model)


@pytest.mark.parametrize("ids", [(0, 1), (90, 3)])
def test_metrics_and_results_file_agree_with_pycocotools(detector, tmp_path, ids):
    report = evaluate(write_coco(tmp_path / "data", ids=ids, valid=6), detector)
    truth = COCO(tmp_path / "data" / FILE)
    oracle = COCOeval(truth, truth.loadRes(str(report.folder / "coco_results.json")), "bbox")
    oracle.evaluate(), oracle.accumulate(), oracle.summarize()
    assert 0 < report.figures["AP"] < 100
    assert [report.figures[key] for key in ("AP", "AP50", "AP75")] == pytest.approx(100 * oracle.stats[:3])


def test_careless_file_and_other_format_score_as_the_clean_file(detector, tmp_path):
    clean = evaluate(write_coco(tmp_path / "coco", valid=6), detector).figures

    def careless(file):
        del file["info"]
        for box in file["annotations"]:
            del box["iscrowd"], box["area"]
            box.update(id=0, segmentation=[[1, 2, 3]])

    edit(tmp_path / "coco" / FILE, careless)
    assert evaluate(tmp_path / "coco", detector).figures == clean
    assert evaluate(write_voc(tmp_path / "voc", val=6), detector).figures["classes"] == clean["classes"]


def test_edited_labels_count_and_the_earlier_report_is_kept(tuned, tmp_path, capsys):
    command = ["eval", "data", "--model", str(tuned[1].folder), "--output", "report", "--json", "figures.json"]
    write_coco(tmp_path / "data", valid=6)
    main(command)
    first = json.loads((tmp_path / "figures.json").read_text())
    assert f"AP50 {first['AP50']:.1f} on 6 photos" in capsys.readouterr().out
    edit(
        tmp_path / "data" / FILE,
        lambda file: [box.update(category_id=3 - box["category_id"]) for box in file["annotations"]],
    )
    main(command)
    assert json.loads((tmp_path / "figures.json").read_text())["AP50"] < first["AP50"] / 2
    assert json.loads((tmp_path / "report/earlier/1/figures.json").read_text()) == first
    for picture in ("precision_recall.png", "confusion.png", next((tmp_path / "report/misses").glob("01_*"))):
        assert Image.open(tmp_path / "report" / picture).width > 500


@pytest.mark.parametrize("step", ["ranked_detections", "plot_confusion"])
def test_stopped_run_keeps_the_earlier_report_and_leaves_none_that_is_stale(detector, tmp_path, monkeypatch, step):
    def files(folder):
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}

    arguments = {"detector": detector, "output": "report", "json_file": "copy.json"}
    first = evaluate(write_coco(tmp_path / "data", valid=2), **arguments)
    before = files(first.folder)
    with pytest.raises(DecoError, match="has no class"):
        evaluate("data", classes=["bal"], **arguments)
    assert files(first.folder) == before

    monkeypatch.setattr(f"deco.evaluation.report.{step}", mock.Mock(side_effect=KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        evaluate("data", **arguments)
    assert files(first.folder / "earlier/1") == before
    assert json.loads((tmp_path / "earlier/1/copy.json").read_text()) == first.figures
    assert not any((tmp_path / name).exists() for name in ("copy.json", "report/figures.json", "report/confusion.png"))


def test_callers_global_state_is_left_alone(detector, tmp_path, capfd):
    with mpl.rc_context({"text.usetex": True}):
        before = global_state()
        evaluate(write_coco(tmp_path, valid=2), detector)
        assert global_state() == before
    assert not capfd.readouterr().out


def test_metrics_never_replace_a_users_file(detector, tmp_path):
    with pytest.raises(DecoError, match="does not hold the metrics of an earlier run"):
        evaluate(write_coco(tmp_path, valid=2), detector, json_file=tmp_path / FILE)


def test_rates_threshold_and_confusion_of_a_known_case(tmp_path):
    labelled, found = DataSet(write_coco(tmp_path, valid=2)).for_scoring(), []
    for number, ball_class in ((1000, 1), (1001, 0)):  # The second image's ball is taken for a box.
        corners = torch.tensor([*(box for _, box in scene(number)[1]), (0, 0, 3, 3)])
        classes, scores = torch.tensor([0, ball_class, 1]), torch.tensor([0.9, 0.8, 0.2])
        found.append(Detections(corners.float(), scores, classes, labelled.classes, (64, 96)))
    results = Results(labelled, found)
    assert 0.2 < results.best_threshold(fallback=0) < 0.8
    assert results.confusion(0.5, [0, 1]).tolist() == [[2, 0, 0, 0], [1, 1, 0, 0], [0] * 4, [0] * 4]
    assert results.confusion(0.1, [1]).tolist() == [[1, 1, 0], [0, 2, 0], [2, 0, 0]]
    rates = {name: (own["precision"], own["recall"]) for name, own in results.metrics(0.5)["classes"].items()}
    assert rates == {"box": (pytest.approx(200 / 3), 100), "ball": (100, 50)}
    nothing = Results(labelled, [own[:0] for own in found])
    assert (nothing.best_threshold(fallback=0.3), nothing.metrics(0.3)["AP50"]) == (0.3, 0)


def test_odd_names_stay_text_and_the_detector_is_left_as_it_was(detector, tmp_path):
    names = [r"$\frac$", "../007"]
    edit(
        write_coco(tmp_path, valid=2) / FILE,
        lambda f: [c.update(name=n) for c, n in zip(f["categories"], names, strict=True)],
    )
    assert all(name in str(evaluate(tmp_path, detector)) for name in names)
    assert (detector.classes, detector.threshold) == (["box", "ball"], 0.3)


def test_class_that_the_labels_lack_is_refused(detector, tmp_path):
    with pytest.raises(DecoError, match="has no class 'bal'"):
        evaluate(write_coco(tmp_path, valid=2), detector, classes=["bal"])


def test_own_results_are_never_read_as_the_users_data(detector, tmp_path):
    put(write_yolo(tmp_path, "", "", "", valid=4) / "classes.txt", "ball\nbox")
    first = evaluate(".", detector).figures
    assert detect(".", detector, format="yolo").photos == 4
    for output in (None, ".", "."):
        assert evaluate(".", detector, output).figures == first


def test_example_images_are_not_scored_unless_asked_for(detector, tmp_path, caplog):
    classes = read_examples(write_coco(tmp_path / "data", train=5), shots=2)
    assert evaluate("data", detector, classes=classes).figures["photos"] == 5  # it was tuned on all of them
    classes = read_examples(write_coco(tmp_path / "new", valid=5), shots=2)
    assert evaluate("new", detector, classes=classes).figures["photos"] == 3
    assert evaluate("new", detector, classes=classes, split="val").figures["photos"] == 5
    assert "learned from 2 of the 5 photos, so it scores higher here" in caplog.text
