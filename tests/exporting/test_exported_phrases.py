"""Exports hold phrases with "with" and "without" as baked classes, and refuse them in an open vocabulary."""

import numpy as np
import pytest
from torch.testing import assert_close

import deco
from deco import Class, DecoError, Detector
from tests.exporting.checks import assert_same, tracing_once

CLASSES = ["ball", "box with ball", Class("bare box", ["box without ball or thing"])]


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["onnx", "xml"])
def test_graph_combines_boxes_as_pytorch_does(model, image, tmp_path_factory, suffix):
    with tracing_once(tmp_path_factory.getbasetemp() / "phrases.onnx"):
        path = deco.export(f"phrases.{suffix}", model, CLASSES)
    for classes in ([entry] for entry in CLASSES):
        assert_same(Detector(path, classes, 0)(image), Detector(model, classes, 0, "cpu")(image), count=5)
    exported = Detector(path)
    assert exported.vocabulary.classes[2].terms[0].exemplar_weights
    pixels = np.ascontiguousarray(exported.prepare(image).pixels.permute(1, 2, 0)[None])
    alone = exported.file.runtime.compile()({"image": pixels})
    expected = Detector(model, CLASSES, device="cpu")(image)
    assert len(set(expected.labels)) > 1
    assert_close(
        sorted(alone["scores"][tuple(alone["kept"].T)].tolist())[::-1], expected.scores.tolist(), atol=1e-3, rtol=0
    )


@pytest.mark.parametrize(("output", "options"), [("open.onnx", {"open_vocabulary": True}), ("names.npz", {})])
def test_open_vocabulary_refuses_a_phrase(model, tmp_path, output, options):
    with pytest.raises(DecoError, match="cannot combine boxes, as 'box with ball' needs"):
        deco.export(output, model, ["coffee with milk", "box with ball"], **options)
    assert list(tmp_path.iterdir()) == []
