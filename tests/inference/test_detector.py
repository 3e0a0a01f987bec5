"""Detector and DefaultPredictor on a tiny model: what must hold for any weights."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
from detectron2.checkpoint import DetectionCheckpointer
from detectron2.engine import DefaultPredictor
from PIL import Image
from torch.testing import assert_close

from deco import DecoError, Detector, UnreadablePhotosError, draw, get_cfg
from deco.checkpoint.model_file import ModelFile
from deco.d2.config import build
from deco.d2.data.benchmarks import OV_COCO, get_split
from deco.modeling import WeightsError
from deco.utils import storage
from tests.stand_ins import save_clip

NAMES = ["otter", "heron", "lynx"]


@pytest.fixture
def photo(datasets):
    return datasets / "coco/val2017/1.png"


def bgr(path):
    return np.array(Image.open(path))[:, :, ::-1]


def table(found):
    assert len(found)
    return torch.column_stack([found.pred_boxes, found.scores, found.pred_classes]).cpu()


def test_predictor_uses_new_names_even_as_many_as_were_trained(run, photo):
    trained = ModelFile.open(run).classes
    new = [f"thing {number}" for number in range(len(trained))]
    cfg = get_cfg(run, new, threshold=0)
    cfg.MODEL.WEIGHTS = str(run / "checkpoint_00000006.pth")
    found = table(DefaultPredictor(cfg)(bgr(photo))["instances"])
    assert_close(found, table(Detector(run, new, threshold=0)(photo)))
    assert not torch.equal(found, table(Detector(run, threshold=0)(photo)))


def test_names_a_then_b_then_a(run, photo):
    detector, results = Detector(run), []
    detector.threshold = 0
    lists = [NAMES, ["bus", "tram", "ferry"], NAMES]
    predictors = [DefaultPredictor(get_cfg(run, names, threshold=0)) for names in lists]
    for names, predictor in zip(lists, predictors, strict=True):
        detector.set_classes(names)
        results.append(table(detector(photo)))
        assert_close(table(predictor(bgr(photo))["instances"]), results[-1])
        assert predictor.metadata.thing_classes == names
    assert torch.equal(results[0], results[2])
    assert not torch.equal(results[0], results[1])


def test_same_boxes_alone_in_a_batch_and_through_the_test_loader(run, photo):
    detector = Detector(run, OV_COCO.classes, threshold=0, device="cpu")
    alone, portrait = detector(photo), photo.with_name("2.png")
    assert alone.image_size == (64, 96)
    assert torch.equal(table(detector([portrait, photo])[1]), table(alone))
    batch = [{"image": detector.input_size(Image.open(p)), "height": 64, "width": 96} for p in (portrait, photo)]
    assert torch.equal(table(detector.model(batch)[1]["instances"]), table(alone))

    rows = np.load(run / "ov_coco_val_detections.npy")
    best = rows[rows[:, 0] == 1][0]
    # The loader's cache holds queries in half precision.
    assert [*best[1:3], *(best[1:3] + best[3:5]), best[5]] == pytest.approx(table(alone)[0, :5].tolist(), abs=0.02)
    assert best[6] == get_split("ov_coco_val").ground_truth()["categories"][alone.pred_classes[0]]["id"]


def test_boxes_are_in_the_original_pixels(run):
    detector = Detector(run, NAMES, threshold=0)
    small, large = (detector(Image.new("RGB", (96 * scale, 64 * scale), "teal")) for scale in (1, 10))
    assert_close(large.pred_boxes, small.pred_boxes * 10)


def test_model_without_weights_is_refused(tiny, tmp_path):
    with pytest.raises(WeightsError, match="no weights"):
        build(tiny(tmp_path).model).eval()([{}])


def test_weights_of_another_shape_are_refused_with_their_keys(tiny, run, tmp_path):
    model = build(tiny(tmp_path, "model.semantic.aggregation.hidden_dim=16").model)
    with pytest.raises(WeightsError, match=r"semantic.aggregation.projection.0.weight"):
        DetectionCheckpointer(model).load(str(run / "checkpoint_00000006.pth"))
    file = ModelFile.open(run)
    del file.weights["semantic.predictor.bias"]
    replace(file, path=tmp_path / "partial.safetensors").save()
    with pytest.raises(DecoError, match=r"(?s)partial.safetensors.*semantic.predictor.bias"):
        Detector(tmp_path / "partial.safetensors")


def test_model_is_refused_when_its_clip_has_changed(run, tmp_path):
    file = ModelFile.open(run)
    file.config["name_encoder"]["clip"] = save_clip(tmp_path / "other", seed=1)
    replace(file, path=tmp_path / "model.safetensors").save()
    with pytest.raises(DecoError, match="another pretrained name_encoder"):
        Detector(tmp_path)


def test_model_file_builds_only_this_packages_parts(run, tmp_path):
    file = ModelFile.open(run)
    file.config["model"] = {"part": "os.mkdir", "path": str(tmp_path / "made")}
    replace(file, path=tmp_path / "model.safetensors").save()
    with pytest.raises(DecoError, match="no part of this release"):
        Detector(tmp_path)
    assert not (tmp_path / "made").exists()


def test_wrong_files_are_named(run, tmp_path, monkeypatch):
    cut = tmp_path / "cut.safetensors"
    cut.write_bytes((run / "model.safetensors").read_bytes()[:-10])
    pool = shutil.copy(run / "pool.safetensors", tmp_path)
    for source, message in [(cut, "Cannot read the model"), (pool, "is a deco pool file"), ("defualt", "no model at")]:
        with pytest.raises(DecoError, match=message):
            Detector(source)
    monkeypatch.setitem(storage.FORMAT_VERSIONS, "model", 0)
    with pytest.raises(DecoError, match="Upgrade deco"):
        Detector(run)


@pytest.mark.parametrize("entry", [Detector, get_cfg])
def test_bad_arguments_are_refused(run, entry):
    with pytest.raises(DecoError, match="class list is empty"):
        entry(run, classes=[])
    with pytest.raises(DecoError, match="from 0 to 1"):
        entry(run, threshold=50)


def test_unreadable_photo_loses_no_other_result(run, photo, tmp_path):
    detector = Detector(run, NAMES, threshold=0)
    with pytest.raises(UnreadablePhotosError, match=r"gone.jpg") as caught:
        detector([tmp_path / "gone.jpg", photo])
    assert caught.value.results[0] is None
    assert torch.equal(table(caught.value.results[1]), table(detector(photo)))


def test_drawing_leaves_the_photo_as_it_is(run):
    original = Image.new("RGB", (96, 64), "teal")
    picture = draw(original, Detector(run, NAMES, threshold=0)(original), NAMES)
    assert len(original.getcolors()) == 1
    assert picture.size == original.size
    assert picture.tobytes() != original.tobytes()
