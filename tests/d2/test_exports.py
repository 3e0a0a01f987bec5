"""Exports beside Detectron2: its stock predictor runs them, and its older PyTorch traces them."""

import shutil

import numpy as np
import pytest
import torch
from detectron2.engine import DefaultPredictor
from PIL import Image

import deco
from deco import Detector, get_cfg
from tests.exporting.checks import LATER, SIZES, assert_same
from tests.stand_ins import ROOT

STORED = ROOT / "tests/stored"


@pytest.mark.parametrize("name", ["export.onnx", "export.xml"])
def test_stock_predictor_takes_an_export(name):
    shutil.copytree(STORED / "networks", "networks")
    path, image = STORED / "0.5.0" / name, Image.open(STORED / "photo.png").convert("RGB")
    predictor, detector = DefaultPredictor(get_cfg(path, threshold=0)), Detector(path, threshold=0)
    for own in (image, image.resize((300, 100))):  # The export has a fixed size, and the second is another shape.
        found, expected = predictor(np.array(own)[:, :, ::-1])["instances"], detector(own)
        assert len(expected) > 0
        assert torch.equal(found.pred_boxes.tensor, expected.pred_boxes)
        assert torch.equal(found.scores, expected.scores)
        assert torch.equal(found.pred_classes, expected.pred_classes)


@pytest.mark.slow
def test_export_equals_pytorch(proposal_model, monkeypatch):
    monkeypatch.setattr("deco.backends.pytorch.fast_dtype", lambda _: torch.float32)
    exported = Detector(deco.export("x.onnx", proposal_model, ["ball"], open_vocabulary=True), LATER, 0)
    image = Image.open(STORED / "photo.png").resize(SIZES[1])
    assert_same(exported(image), Detector(proposal_model, LATER, 0, "cpu")(image))
