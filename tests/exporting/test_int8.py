"""Quantised exports of a tiny model."""

import logging
import subprocess
import sys
from unittest import mock

import pytest
from PIL import Image

import deco
from deco import Detector
from deco.export_formats.libraries import library
from tests.exporting.checks import assert_features_are_reused, global_state, tracing_once
from tests.stand_ins import ROOT

slow, exhaustive = pytest.mark.slow, pytest.mark.exhaustive
# It runs in a new process, because libraries also change global state, and need each other, as they are imported.
WITHOUT_ONNX_RUNTIME = """
import pathlib, sys
sys.modules["onnxruntime"] = None
import deco
from tests.exporting.checks import global_state, tracing_once
model, data, folder = map(pathlib.Path, sys.argv[1:])
before = global_state()
with tracing_once(folder / "trace.onnx"):
    deco.export(folder / "out", model, ["ball"], int8=True, open_vocabulary=True, calibration=data / "valid")
deco.evaluate(data, deco.Detector(folder / "out"), folder / "report")
changed = {key: (value, before[key]) for key, value in global_state().items() if value != before[key]}
assert not changed, changed
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("int8")


@pytest.fixture(scope="module")
def assert_scores_about_the_same(model, data, folder):
    def ap50(path):
        return deco.evaluate(data, Detector(path, device="cpu"), folder / "scores").figures["AP50"]

    def check(path):
        assert ap50(path) > 0.8 * expected > 0

    expected = ap50(model)
    return check


@pytest.mark.parametrize("name", [pytest.param("x.xml", marks=slow), pytest.param("x.onnx", marks=exhaustive)])
def test_fixed_size_is_declared_and_scores_about_the_same(
    model, data, image, folder, assert_scores_about_the_same, name
):
    size = Detector(model, device="cpu").input_size.of(*Image.open(image).size[::-1])[::-1]
    with tracing_once(folder / "fixed.onnx"):
        path = deco.export(folder / name, model, int8=True, calibration=data / "train", size=size)
    graph = library("openvino").Core().read_model(path)
    assert list(graph.input("image").shape) == [1, *size[::-1], 3]
    assert sum(node.get_type_name() == "FakeQuantize" for node in graph.get_ops()) > 20
    assert_scores_about_the_same(path)
    assert Detector(path).prepare(Image.new("RGB", (100, 200))).pixels.shape == (3, *size[::-1])


@slow
def test_openvino_needs_no_onnx_runtime_and_leaves_global_state_alone(
    model, data, image, folder, assert_scores_about_the_same
):
    command = [sys.executable, "-c", WITHOUT_ONNX_RUNTIME, model, data, folder]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, ""), result.stderr
    assert_scores_about_the_same(path := folder / "out/model.xml")
    for half in assert_features_are_reused(path, Image.open(image).resize((80, 70))):
        assert half.get_rt_info(["runtime_options", "DYNAMIC_QUANTIZATION_GROUP_SIZE"]).astype(str) == "128"


@slow
def test_open_vocabulary_onnx_reuses_features(model, data, image, folder, assert_scores_about_the_same):
    options = {"int8": True, "open_vocabulary": True, "calibration": data / "valid"}
    # Without pytest's handlers, a library's call of logging.basicConfig would take effect.
    with tracing_once(folder / "trace.onnx"), mock.patch.object(logging.root, "handlers", []):
        before = global_state()
        path = deco.export(folder / "open.onnx", model, ["ball"], **options)
        assert global_state() == before
    assert_scores_about_the_same(path)
    first, _ = assert_features_are_reused(path, Image.open(image).resize((80, 70)))
    operators = [node.op_type for node in library("onnx").load_from_string(first).graph.node]
    assert operators.count("QuantizeLinear") > 20
    assert "MatMulNBits" in operators
