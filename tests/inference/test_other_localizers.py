"""`--localizer` with transformers' DETR families, built small with random weights."""

import pytest
import torch
import transformers as T
from torch.testing import assert_close

import deco
from deco import DecoError, Detector
from deco.checkpoint.model_file import ModelFile
from deco.data.images import to_tensor
from deco.modeling import DetrLocalizer
from deco.pretrained.detr import load_detr
from tests.stand_ins import FAMILIES, save_family
from tests.user_data import put, scene, write_yolo

PHOTO = scene(0)[0]
PROCESSORS = {
    "deformable_detr": T.DeformableDetrImageProcessor,
    "rt_detr": T.RTDetrImageProcessor,
    "d_fine": T.RTDetrImageProcessor,
}


@pytest.fixture(scope="module", params=FAMILIES)
def checkpoint(request, tmp_path_factory):
    return save_family(tmp_path_factory.mktemp("localizers") / request.param, request.param)


@pytest.mark.parametrize("family", PROCESSORS)
def test_boxes_and_objectness_are_those_of_transformers_own_pipeline(family, tmp_path):
    folder = save_family(tmp_path, family)
    settings = {"do_resize": False} if family == "deformable_detr" else {"size": {"height": 64, "width": 96}}
    (processor := PROCESSORS[family](**settings)).save_pretrained(folder)
    with torch.no_grad():
        wanted = T.AutoModelForObjectDetection.from_pretrained(folder)(**processor(PHOTO, return_tensors="pt"))
    localizer = DetrLocalizer(load_detr(folder), frozen=True)
    for _ in ("as it is", "accelerated"):
        found = localizer([to_tensor(PHOTO)])
        assert_close((found.boxes, found.objectness), (wanted.pred_boxes, wanted.logits.amax(-1)), atol=1e-3, rtol=1e-3)
        localizer.accelerate(torch.float32)


def test_it_becomes_open_vocabulary_and_is_saved_so(tiny_model, checkpoint):
    detector = Detector(tiny_model, ["otter", "heron"], threshold=1e-30, localizer=checkpoint)
    found = detector(PHOTO)
    assert set(found.pred_classes.tolist()) == {0, 1}
    detector.save("other.safetensors")
    alone = Detector("other.safetensors", ["heron"])(PHOTO)
    assert_close(alone.scores, found.scores[found.pred_classes == 1])


@pytest.mark.slow
def test_it_tunes(tiny_model, checkpoint, tmp_path, monkeypatch):
    monkeypatch.setattr("deco.tuning.job._BACKBONE_MODEL", tiny_model)
    data = write_yolo(tmp_path, train=2, valid=1)
    tuned = deco.train(data, model=tiny_model, localizer=checkpoint, steps=1).model
    assert ("backbone.detr" in ModelFile.open(tuned).made_with) == checkpoint.endswith("yolos")
    results = [Detector(tuned, ["cat"], 0)(PHOTO), Detector(tiny_model, ["cat"], 0, localizer=checkpoint)(PHOTO)]
    assert_close(*(found.pred_boxes for found in results))


def test_what_cannot_work_is_refused(tiny_model, paper_model, tuned, tmp_path):
    other = save_family(tmp_path / "other", "rt_detr")
    put(tmp_path / "text/config.json", {"model_type": "bert"})
    put(tmp_path / "text/model.safetensors", "")
    cases = [
        (paper_model, other, "no region feature"),
        (tuned[1].model, other, "its own localizer"),
        (tiny_model, "text", "not a DETR"),
    ]
    for model, localizer, message in cases:
        with pytest.raises(DecoError, match=message):
            Detector(model, localizer=localizer)
