"""Phrases with "with" and "without" through Detectron2's `DefaultPredictor`."""

from detectron2.engine import DefaultPredictor
from torch.testing import assert_close

from deco import Class, Detector, get_cfg
from tests.d2.test_predictor import IMAGE, predict, table


def test_predictor_combines_boxes_as_the_detector_does(tiny_model):
    Detector(tiny_model, [Class("part 7", examples=[IMAGE])]).save(model := "part.safetensors")
    classes = ["person with hat", "person without part 7"]
    predictor = DefaultPredictor(get_cfg(model, classes, threshold=0))
    assert predictor.model.detector.vocabulary.terms.labels == ("person", "hat", "part 7")
    assert_close(table(predict(predictor)), table(Detector(model, classes, threshold=0)(IMAGE)))
