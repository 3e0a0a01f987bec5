"""Exports of tiny models: they equal PyTorch, say what they are, and run without deco."""

import json
import shutil
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image
from torch.testing import assert_close

import deco
from deco import Class, DecoError, Detector
from deco.cli import main
from deco.export_formats import FORMATS
from deco.export_formats.libraries import library
from deco.exporting import job
from deco.exporting.quantising import check_scores
from deco.modeling.structures import to_corners
from deco.utils import storage
from tests.exporting.checks import LABELS, LATER, SIZES, assert_features_are_reused, assert_same, tracing_once
from tests.stand_ins import ROOT


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("exports")


@pytest.fixture(scope="module")
def baked(model, folder):
    main(["export", "--model", str(model), "--format", "onnx", "--output", str(folder / "baked")])
    return folder / "baked/model.onnx"


@pytest.fixture(scope="module")
def opened(model, folder):
    with tracing_once(folder / "trace.onnx"):
        return deco.export(folder / "open.xml", model, ["ball"], open_vocabulary=True)


@pytest.fixture(scope="module")
def opened_onnx(model, folder):
    with tracing_once(folder / "trace.onnx"):
        return deco.export(folder / "open.onnx", model, ["ball"], open_vocabulary=True)


def test_names_and_preprocessing_are_in_the_file_and_no_path_of_the_code_is(baked):
    metadata = {own.key: own.value for own in library("onnx").load(baked).metadata_props}
    assert json.loads(metadata["classes"]) == LABELS == Detector(baked.parent).classes
    assert json.loads(metadata["input_size"]) == {"shortest": 64, "longest": 96}
    assert json.loads(metadata["deco"])["version"] == 3
    assert "uint8 RGB" in metadata["preprocessing"]
    assert b"site-packages" not in baked.read_bytes()


@pytest.mark.parametrize("kind", ["baked", "opened", "opened_onnx"])
def test_sizes_that_were_not_traced_equal_pytorch(request, model, image, kind):
    classes = None if kind == "baked" else LATER
    exported, original = (Detector(path, classes, 0, "cpu") for path in (request.getfixturevalue(kind), model))
    for size in SIZES:
        resized = Image.open(image).resize(size)
        assert_same(exported(resized), original(resized))


@pytest.mark.parametrize("kind", ["opened", "opened_onnx"])
def test_new_names_need_no_second_pass(request, image, kind):
    assert_features_are_reused(request.getfixturevalue(kind), image)


def test_batch_is_declared_static_and_a_list_still_works(baked, image):
    (pixels,) = library("onnx").load(baked).graph.input
    assert [axis.dim_param or axis.dim_value for axis in pixels.type.tensor_type.shape.dim] == [1, "height", "width", 3]
    detector, images = Detector(baked), [Image.open(image).resize(size) for size in SIZES[:2]]
    for found, own in zip(detector(images), images, strict=True):
        assert_same(found, detector(own))


def test_baked_classes_can_be_chosen_and_not_added(model, baked, image):
    chosen = ["thing", "Ball"]
    assert_same(Detector(baked, chosen, 0)(image), Detector(model, chosen, 0, "cpu")(image))
    for classes in (["otter"], [Class("ball", ["sphere"])]):
        with pytest.raises(DecoError, match=r"model\.onnx was not exported with .* --open-vocabulary"):
            Detector(baked, classes)


def test_commands_take_an_export(model, baked, data, image, tmp_path):
    scores = []
    for source in (baked, model):
        main(["eval", str(data), "--model", str(source), "--json", "figures.json"])
        scores.append(json.loads((tmp_path / "figures.json").read_text())["AP50"])
    assert scores[0] == pytest.approx(scores[1], abs=0.1)
    assert scores[0] > 10
    main(["detect", str(image), "--model", str(baked), "--output", "found"])
    expected = Detector(baked)(image)
    assert len(json.loads((tmp_path / "found/detections.json").read_text())["photos"][0]["detections"]) == len(expected)


@pytest.mark.parametrize("kind", ["baked", "opened"])
def test_example_needs_only_the_runtime(request, kind, image, tmp_path):
    path, more = request.getfixturevalue(kind), []
    detector = Detector(path, LATER if kind == "opened" else None)
    if kind == "opened":
        more.append(deco.export(tmp_path / "later.npz", path, LATER))
    forbidding = "import runpy, sys; sys.modules.update(torch=None, detectron2=None, deco=None); del sys.argv[0]\n"
    command = [sys.executable, "-c", forbidding + "runpy.run_path(sys.argv[0])", ROOT / "examples/run_export.py"]
    result = subprocess.run([*command, path, image, *more], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    rows = sorted((line.split("\t") for line in result.stdout.splitlines()), key=lambda row: -float(row[1]))
    found = detector(image)
    assert sorted(row[0] for row in rows) == sorted(detector.classes[index] for index in found.pred_classes)
    assert [float(row[1]) for row in rows] == pytest.approx(found.scores.tolist(), abs=1e-3)
    assert [float(value) for value in rows[0][2:]] == pytest.approx(found.pred_boxes[0].tolist(), abs=0.1)


def test_what_needs_the_model_itself_refuses_an_export(baked, opened_onnx, data, image, detr, tmp_path):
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
        Detector(opened_onnx, [Class("thing", examples=[image])])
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


def test_openvino_tells_nan_and_infinity_from_numbers_inside_a_fused_kernel():
    proto = library("onnx.parser").parse_model("""
        <ir_version: 9, opset_import: ["": 18]> check (float[8] x) => (float[8] y) <float one = {1}, float two = {2}> {
            doubled = Mul(x, two) is_nan = IsNaN(doubled) is_inf = IsInf(doubled)
            number = Where(is_nan, one, doubled) y = Where(is_inf, two, number)
        }""")
    values = np.array([np.nan, np.inf, -np.inf, 0, 3, -4, 5, 6], np.float32)
    assert FORMATS["openvino"].writer(proto).compile()({"x": values})["y"].tolist() == [1, 2, 2, 0, 6, -8, 10, 12]


def test_int8_onnx_handles_linear_layers_that_share_their_weights():
    proto = library("onnx.parser").parse_model("""
        <ir_version: 9, opset_import: ["": 18]> twice (float[2, 32] x) => (float[2, 32] y) {
            [first] hidden = MatMul(x, weights) [second] y = MatMul(hidden, weights)
        }""")
    values = np.random.default_rng(0).normal(size=(34, 32)).astype(np.float32)
    proto.graph.initializer.append(library("onnx").numpy_helper.from_array(weights := values[2:], "weights"))
    (writer := FORMATS["onnx"].writer(proto)).quantise_linear_layers([])
    assert [node.op_type for node in writer.graph.graph.node] == ["MatMulNBits"] * 2
    assert writer.compile()({"x": values[:2]})["y"] == pytest.approx(values[:2] @ weights @ weights, abs=1.5)


def test_stored_export_gives_the_same_on_both_runtimes():
    stored = ROOT / "tests/stored"
    assert_same(
        *(Detector(stored / f"0.5.0/export.{end}", threshold=0)(stored / "photo.png") for end in ("xml", "onnx"))
    )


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


@pytest.mark.parametrize(
    ("missing", "options"),
    [
        ("onnxruntime", {"format": "onnx"}),
        ("openvino", {"format": "openvino"}),
        ("onnxscript", {}),
        ("nncf", {"int8": True}),
    ],
)
def test_missing_library_gives_the_pip_command_before_the_model_is_read(monkeypatch, missing, options):
    monkeypatch.setitem(sys.modules, missing, None)
    with pytest.raises(DecoError, match=rf'(?s)needs {missing}.*pip install "deco-detr\[export\]"'):
        deco.export("out", "no such model", **options)


def test_missing_runtime_says_how_to_get_it(baked, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(DecoError, match=r"deco-detr\[export\]"):
        Detector(baked)


def test_python_without_onnx_runtime_refuses_onnx_and_fills_a_folder_for_openvino(model, baked, image, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    monkeypatch.setattr("deco.export_formats.libraries.sys", SimpleNamespace(version_info=(3, 15)))
    for call in (lambda: deco.export("x.onnx", "no such model"), lambda: Detector(baked)):
        with pytest.raises(DecoError, match=r"no build for this Python\. Use the format openvino"):
            call()
    with tracing_once(baked):
        assert deco.export("out", model).name == "model.xml"
    assert_same(Detector("out")(image), Detector(model, device="cpu")(image))


@pytest.mark.slow
def test_papers_architecture_exports_for_any_size(paper_model, image):
    exported = Detector(deco.export("out", paper_model, LATER))
    assert exported.file.path.name == "model.onnx"
    original = Detector(paper_model, LATER, device="cpu")
    # All queries are compared, not the ranked list: most untrained scores are below the precision of ONNX's sigmoid.
    for size in SIZES[:3]:
        pixels = [original.prepare(Image.open(image).resize(size)).pixels]
        found, expected = (own.backend.infer(pixels, own.vocabulary)[0] for own in (exported, original))
        assert_close(to_corners(found[0]), to_corners(expected[0]).clamp(0, 1))
        assert expected[1].max() > 1e-6
        assert_close(found[1], expected[1], atol=1e-8, rtol=1e-2)
