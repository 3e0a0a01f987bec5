"""Exports of tiny models: they equal PyTorch, say what they are, and run without deco."""

import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
import torch
from detectron2.engine import DefaultPredictor
from PIL import Image
from torch.testing import assert_close

import deco
from deco import Class, DecoError, Detector, get_cfg
from deco.backends.runtimes import library
from deco.cli import main
from deco.exporting import job
from deco.exporting.quantising import check_scores
from deco.utils import storage
from tests import user_data
from tests.stand_ins import ROOT

LABELS = ["ball", "box", 'Löwe <b> & "1"', "person", "thing"]
LATER = [Class("otter", ["lutra", "ball"]), "car", "box", "heron"]
SIZES = [(96, 64), (50, 90), (64, 64), (300, 9)]


@pytest.fixture(autouse=True)
def in_fp32(monkeypatch):
    monkeypatch.setattr("deco.backends.pytorch.fast_dtype", lambda _: torch.float32)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("exports")


@pytest.fixture(scope="module")
def data(folder):
    return user_data.write_yolo(folder / "toys", train=12, valid=4)


@pytest.fixture(scope="module")
def photo(data):
    return min(data.glob("valid/images/*"))


@pytest.fixture(scope="module")
def model(scouted_run, data, photo, folder):
    """With all that a model can have: a scout, a specialist, synonyms and a class by example."""
    tuned = deco.train(data, folder / "tuned", model=scouted_run, steps=60, device="cpu")
    classes = [*LABELS[:3], Class("person", ["walker"]), Class("thing", examples=[(photo, (5, 5, 40, 40))])]
    Detector(tuned.model, classes, 0.05, "cpu").save(path := folder / "model.safetensors")
    return path


@pytest.fixture(scope="module")
def baked(model, folder):
    main(["export", "--model", str(model), "--format", "onnx", "--output", str(folder / "baked")])
    return folder / "baked/model.onnx"


@pytest.fixture(scope="module")
def opened(model, folder):
    return deco.export(folder / "open.xml", model, ["ball"], open_vocabulary=True)


def assert_same(found, expected, count=10):
    assert len(expected) > 0
    assert_close(found.scores[:count], expected.scores[:count], atol=1e-4, rtol=1e-2)
    # Equal scores may come in any order.
    rows = [torch.column_stack([own.pred_boxes, own.pred_classes]) for own in (found[:count], expected)]
    assert torch.cdist(*rows, p=1).amin(dim=1).max() < 0.1


def test_names_and_preprocessing_are_in_the_file_and_no_path_of_the_code_is(baked):
    metadata = {own.key: own.value for own in library("onnx").load(baked).metadata_props}
    assert json.loads(metadata["classes"]) == LABELS == Detector(baked.parent).classes
    assert json.loads(metadata["input_size"]) == {"shortest": 64, "longest": 96}
    assert "uint8 RGB" in metadata["preprocessing"]
    assert b"site-packages" not in baked.read_bytes()


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_sizes_that_were_not_traced_equal_pytorch(model, baked, opened, photo, size):
    image = Image.open(photo).resize(size)
    assert_same(Detector(baked, threshold=0)(image), Detector(model, threshold=0, device="cpu")(image))
    assert_same(Detector(opened, LATER, 0)(image), Detector(model, LATER, 0, "cpu")(image))


def test_batch_is_declared_static_and_a_list_still_works(baked, photo):
    (image,) = library("onnx").load(baked).graph.input
    assert [axis.dim_param or axis.dim_value for axis in image.type.tensor_type.shape.dim] == [1, "height", "width", 3]
    detector, photos = Detector(baked), [Image.open(photo).resize(size) for size in SIZES[:2]]
    for found, image in zip(detector(photos), photos, strict=True):
        assert_same(found, detector(image))


def test_baked_classes_can_be_chosen_and_not_added(model, baked, photo):
    chosen = ["thing", "Ball"]
    assert_same(Detector(baked, chosen, 0)(photo), Detector(model, chosen, 0, "cpu")(photo))
    for classes in (["otter"], [Class("ball", ["sphere"])]):
        with pytest.raises(DecoError, match=r"model\.onnx was not exported with .* --open-vocabulary"):
            Detector(baked, classes)


def test_commands_and_the_stock_predictor_take_an_export(model, baked, data, photo, tmp_path):
    figures = []
    for source in (baked, model):
        main(["eval", str(data), "--model", str(source), "--json", "figures.json"])
        figures.append(json.loads((tmp_path / "figures.json").read_text())["AP50"])
    assert figures[0] == pytest.approx(figures[1], abs=0.1)
    assert figures[0] > 10
    main(["detect", str(photo), "--model", str(baked), "--output", "found"])
    expected = Detector(baked)(photo)
    assert len(json.loads((tmp_path / "found/detections.json").read_text())["photos"][0]["detections"]) == len(expected)
    assert_same(DefaultPredictor(get_cfg(baked))(np.array(Image.open(photo))[:, :, ::-1])["instances"], expected)


@pytest.mark.parametrize("kind", ["baked", "opened"])
def test_example_needs_only_the_runtime(request, kind, photo, tmp_path):
    path, more = request.getfixturevalue(kind), []
    detector = Detector(path, LATER if kind == "opened" else None)
    if kind == "opened":
        more.append(deco.export(tmp_path / "later.npz", path, LATER))
    forbidding = "import runpy, sys; sys.modules.update(torch=None, detectron2=None, deco=None); del sys.argv[0]\n"
    command = [sys.executable, "-c", forbidding + "runpy.run_path(sys.argv[0])", ROOT / "examples/run_export.py"]
    result = subprocess.run([*command, path, photo, *more], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    rows = sorted((line.split("\t") for line in result.stdout.splitlines()), key=lambda row: -float(row[1]))
    found = detector(photo)
    assert sorted(row[0] for row in rows) == sorted(detector.classes[index] for index in found.pred_classes)
    assert [float(row[1]) for row in rows] == pytest.approx(found.scores.tolist(), abs=1e-3)
    assert [float(value) for value in rows[0][2:]] == pytest.approx(found.pred_boxes[0].tolist(), abs=0.1)


def test_what_needs_the_model_itself_refuses_an_export(baked, opened, data, photo, detr, tmp_path):
    for call in (
        lambda: deco.train(data, model=baked),
        lambda: deco.export(tmp_path / "again.onnx", baked),
        lambda: Detector(baked).save(tmp_path / "copy.safetensors"),
        lambda: Detector(baked, localizer=detr),
    ):
        with pytest.raises(DecoError, match=r"model\.onnx is an export, which only detects"):
            call()
    with pytest.raises(DecoError, match="are baked in"):
        deco.export(tmp_path / "names.npz", baked, ["ball"])
    with pytest.raises(DecoError, match="takes no examples"):
        Detector(opened, [Class("thing", examples=[photo])])
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"output": "x.xml", "format": "onnx"}, r"ends in \.onnx"),
        ({"format": "tflite"}, "one of onnx, openvino"),
        ({"output": "taken.onnx"}, "add --overwrite"),
        ({"output": "taken.xml"}, r"taken\.bin exists"),
        ({"output": "x.npz", "int8": True}, "has only classes"),
        ({"output": "taken.onnx/x.onnx"}, "is in the way"),
        ({"calibration": "photos"}, "Add --int8"),
        ({"calibration": "photos", "int8": True}, "photos does not exist"),
        ({"size": (10, 10)}, "from 32 to 4096"),
        ({"open_vocabulary": True}, "takes no examples, and 'thing' has some"),
    ],
)
def test_bad_requests_are_refused_before_the_long_work(model, tmp_path, monkeypatch, options, message):
    monkeypatch.delattr(job, "to_onnx")
    for name in (mine := {"taken.onnx", "taken.bin"}):
        (tmp_path / name).write_text(name)
    with pytest.raises(DecoError, match=message):
        deco.export(**{"output": "x.onnx", "model": model} | options)
    assert {path.read_text() for path in tmp_path.iterdir()} == mine


def test_graph_that_differs_from_the_model_is_not_written(model, baked, tmp_path, monkeypatch):
    monkeypatch.setattr(job, "to_onnx", lambda *_: library("onnx").load(baked))
    with pytest.raises(DecoError, match="would give other scores"):
        deco.export(tmp_path / "x.onnx", model, LABELS[::-1])
    assert list(tmp_path.iterdir()) == []


def test_int8_that_loses_the_likeliest_class_or_gives_no_numbers_is_refused():
    (before := np.zeros((1, 80, 5)))[0, 7, 2] = 0.9
    check_scores(before, np.roll(before, 1, axis=2) * 0.9)
    for after in (before * 0, before * np.nan):
        with pytest.raises(DecoError, match="without --int8"):
            check_scores(before, after)


def test_overwriting_keeps_the_earlier_export(model, baked, tmp_path, monkeypatch):
    monkeypatch.setattr(job, "to_onnx", lambda *_: library("onnx").load(baked))
    for suffix in (".xml", ".bin"):
        (tmp_path / f"x{suffix}").write_text(suffix)
    assert Detector(deco.export(tmp_path / "x.xml", model, overwrite=True)).classes == LABELS
    assert {path.read_text() for path in tmp_path.glob("earlier/1/x.*")} == {".xml", ".bin"}


def test_damaged_foreign_and_newer_files_are_named(baked, opened, tmp_path, monkeypatch):
    def refused(name, message):
        with pytest.raises(DecoError, match=message):
            Detector(tmp_path / name)

    (tmp_path / "cut.onnx").write_bytes(baked.read_bytes()[:5000])
    refused("cut.onnx", r"Cannot read the export .*cut\.onnx")
    (foreign := library("onnx").load(baked)).ClearField("metadata_props")
    library("onnx").save(foreign, tmp_path / "foreign.onnx")
    refused("foreign.onnx", "not a file that deco wrote")
    shutil.copy(opened, tmp_path)
    refused("open.xml", r"needs its weights, .*open\.bin")
    (tmp_path / "open.bin").write_bytes(opened.with_suffix(".bin").read_bytes() + b"more")
    refused("open.xml", r"open\.bin is not the file that was written with")
    monkeypatch.setitem(storage.FORMAT_VERSIONS, "export", 0)
    refused(baked, "Upgrade deco")


def test_folder_stands_for_its_export_only_where_that_is_certain(baked, tmp_path):
    shutil.copy(baked, tmp_path)
    for name, message in (("model.xml", "has two exports"), ("checkpoint_1.pth", "There is no model")):
        (tmp_path / name).touch()
        with pytest.raises(DecoError, match=message):
            Detector(tmp_path)


def test_missing_runtime_says_how_to_get_it(baked, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(DecoError, match=r"deco\[export\]"):
        Detector(baked)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["x.onnx", "x.xml"])
def test_int8_at_a_fixed_size_is_declared_so_and_scores_about_the_same(model, data, tmp_path, name):
    size = Image.open(min(data.glob("valid/images/*"))).size
    size = Detector(model, device="cpu").input_size.of(*size[::-1])[::-1]
    path = deco.export(tmp_path / name, model, int8=True, calibration=data / "train", size=size)
    graph = library("openvino").Core().read_model(path)
    assert list(graph.input("image").shape) == [1, *size[::-1], 3]
    assert sum(node.get_type_name() == "FakeQuantize" for node in graph.get_ops()) > 20
    found, expected = (deco.evaluate(data, Detector(own, device="cpu")).figures["AP50"] for own in (path, model))
    assert found > 0.8 * expected > 0
    wide = Image.open(min(data.glob("valid/images/*"))).resize((300, 100))
    predicted = DefaultPredictor(get_cfg(path, threshold=0))(np.array(wide)[:, :, ::-1])["instances"]
    assert_same(predicted, Detector(path, threshold=0)(wide))


@pytest.mark.slow
def test_papers_architecture_exports_for_any_size(paper_run, photo, tmp_path):
    detector = Detector(deco.export(tmp_path / "x.onnx", paper_run, LATER), threshold=0)
    for size in SIZES[:3]:
        image = Image.open(photo).resize(size)
        assert_same(detector(image), Detector(paper_run, LATER, 0, "cpu")(image))
