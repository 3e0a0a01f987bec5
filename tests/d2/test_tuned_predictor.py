"""A tuned model in Detectron2's `DefaultPredictor`."""

import numpy as np
from detectron2.engine import DefaultPredictor
from torch.testing import assert_close

import deco
from tests.user_data import scene


def test_synonym_reaches_the_tuned_class(tuned):
    image = scene(1003)[0]
    expected = deco.Detector(tuned[1].model, ["ball"])(image)
    predictor = DefaultPredictor(deco.get_cfg(tuned[1].folder, [deco.Class("toy", ["ball"])]))
    found = predictor(np.array(image)[:, :, ::-1])["instances"].to("cpu")
    assert_close((found.pred_boxes.tensor[0], found.scores[0]), (expected.pred_boxes[0], expected.scores[0]))
