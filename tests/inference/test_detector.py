"""`Detector` on a tiny model: what must hold for any weights."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import pytest
import torch
from PIL import Image
from torch.testing import assert_close
from transformers import PreTrainedModel, logging

from deco import Class, DecoError, Detector, UnreadablePhotosError, draw
from deco.checkpoint.model_file import ModelFile
from deco.modeling import WeightsError
from deco.utils import storage
from tests.stand_ins import ROOT, save_clip

NAMES = ["otter", "heron", "lynx"]


@pytest.fixture
def photo(datasets):
    return datasets / "coco/val2017/1.png"


def table(found):
    assert len(found)
    return torch.column_stack([found.pred_boxes, found.scores, found.pred_classes]).cpu()


def test_names_a_then_b_then_a(tiny_model, photo):
    detector, results = Detector(tiny_model), []
    detector.threshold = 0
    lists = [NAMES, ["bus", "tram", "ferry"], NAMES]
    for names in lists:
        detector.set_classes(names)
        results.append(table(detector(photo)))
    assert torch.equal(results[0], results[2])
    assert not torch.equal(results[0], results[1])


def test_same_boxes_alone_and_in_a_list(tiny_model, photo):
    detector = Detector(tiny_model, NAMES, threshold=0, device="cpu")
    alone, portrait = detector(photo), photo.with_name("2.png")
    assert alone.image_size == (64, 96)
    assert torch.equal(table(detector([portrait, photo])[1]), table(alone))


def test_boxes_are_in_the_original_pixels(tiny_model):
    detector = Detector(tiny_model, NAMES, threshold=0)
    small, large = (detector(Image.new("RGB", (96 * scale, 64 * scale), "teal")) for scale in (1, 10))
    assert_close(large.pred_boxes, small.pred_boxes * 10)


def test_model_without_weights_is_refused(tiny_model):
    with pytest.raises(WeightsError, match="no weights"):
        ModelFile.open(tiny_model).part("model").extract(torch.zeros(1, 3, 64, 64))


def test_missing_weights_are_refused_with_their_keys(tiny_model, tmp_path):
    file = ModelFile.open(tiny_model)
    del file.weights["semantic.predictor.bias"]
    replace(file, path=tmp_path / "partial.safetensors").save()
    with pytest.raises(DecoError, match=r"(?s)partial.safetensors.*semantic.predictor.bias"):
        Detector(tmp_path / "partial.safetensors")


def test_model_is_refused_when_its_clip_has_changed(tiny_model, tmp_path):
    file = ModelFile.open(tiny_model)
    file.config["name_encoder"]["clip"] = save_clip(tmp_path / "other", seed=1)
    replace(file, path=tmp_path / "model.safetensors").save()
    with pytest.raises(DecoError, match="another pretrained name_encoder"):
        Detector(tmp_path)


def test_model_file_builds_only_this_packages_parts(tiny_model, tmp_path):
    file = ModelFile.open(tiny_model)
    file.config["model"]["matcher"] = {"part": "os.mkdir", "path": str(tmp_path / "made")}
    replace(file, path=tmp_path / "model.safetensors").save()
    with pytest.raises(DecoError, match="no part of this release"):
        Detector(tmp_path)
    assert not (tmp_path / "made").exists()


def test_wrong_files_are_named(tiny_model, tmp_path, monkeypatch):
    cut = tmp_path / "cut.safetensors"
    cut.write_bytes((tiny_model / "model.safetensors").read_bytes()[:-10])
    pool = ROOT / "tests/stored/0.5.0/pool.safetensors"
    for source, message in [(cut, "Cannot read the model"), (pool, "is a deco pool file"), ("defualt", "no model at")]:
        with pytest.raises(DecoError, match=message):
            Detector(source)
    monkeypatch.setitem(storage.FORMAT_VERSIONS, "model", 0)
    with pytest.raises(DecoError, match="Upgrade deco"):
        Detector(tiny_model)


def test_bad_arguments_are_refused(tiny_model):
    with pytest.raises(DecoError, match="class list is empty"):
        Detector(tiny_model, classes=[])
    with pytest.raises(DecoError, match="from 0 to 1"):
        Detector(tiny_model, threshold=50)


def test_unreadable_photo_loses_no_other_result(tiny_model, photo, tmp_path):
    detector = Detector(tiny_model, NAMES, threshold=0)
    with pytest.raises(UnreadablePhotosError, match=r"gone.jpg") as caught:
        detector([tmp_path / "gone.jpg", photo])
    assert caught.value.results[0] is None
    assert torch.equal(table(caught.value.results[1]), table(detector(photo)))


def test_drawing_leaves_the_photo_as_it_is(tiny_model):
    original = Image.new("RGB", (96, 64), "teal")
    picture = draw(original, Detector(tiny_model, NAMES, threshold=0)(original), NAMES)
    assert len(original.getcolors()) == 1
    assert picture.size == original.size
    assert picture.tobytes() != original.tobytes()


def test_classes_and_threshold_of_one_call_leave_the_detector_as_it_was(tiny_model, photo):
    detector, other = Detector(tiny_model, NAMES, threshold=0.9), Detector(tiny_model, ["bus", "tram"], threshold=0)
    found = detector(photo, classes=["bus", "tram"], threshold=0)
    assert torch.equal(table(found), table(other(photo)))
    assert set(found.labels) == {"bus", "tram"}
    assert (detector.classes, detector.threshold) == (NAMES, 0.9)
    for threshold in (2, "0.3"):
        with pytest.raises(DecoError, match="from 0 to 1"):
            detector(photo, threshold=threshold)


def test_threads_never_see_each_others_classes(proposal_model, photo):
    detector = Detector(proposal_model, NAMES)
    calls = [{"classes": [f"thing {n}", *NAMES[: n % 3]], "threshold": n % 2 * 1e-9} for n in range(12)] * 2
    with ThreadPoolExecutor(6) as threads:
        together = list(threads.map(lambda call: detector(photo, **call), calls))
    for found, call in zip(together, calls, strict=True):
        assert list(found.classes) == call["classes"]
        assert_close(table(found), table(Detector(proposal_model, **call)(photo)))


def test_every_kind_of_input_gives_the_files_detections(tiny_model, photo):
    detector, rgb = Detector(tiny_model, NAMES, threshold=0), np.array(Image.open(photo))
    expected = table(detector(photo))
    sources = [photo.read_bytes(), Image.open(photo), rgb, torch.from_numpy(rgb).permute(2, 0, 1) / 255]
    for found in [*detector(sources, channels="rgb"), detector(rgb[..., ::-1], channels="bgr")]:
        assert torch.equal(table(found), expected)
    with pytest.raises(DecoError, match="channels"):
        detector(rgb)


def test_new_names_need_no_second_pass(proposal_model, photo, monkeypatch):
    detector = Detector(proposal_model, NAMES, threshold=0)
    expected = detector(photo, classes=["bus"])
    (features,) = detector.backend.extract([detector.prepare(photo).pixels])
    monkeypatch.setattr(detector.model, "localizer", None)
    monkeypatch.setattr(detector.model, "region_features", None)
    vocabulary = detector.encode(["bus"])
    found = detector.backend.select(*detector.backend.score(features, vocabulary), (64, 96), vocabulary, 0)
    assert torch.equal(table(found), table(expected))


@pytest.mark.parametrize(("size", "passes"), [((160, 64), 1), ((384, 64), 1 + 5 + 2), ((64, 384), 1 + 5 + 2)])
def test_only_a_long_strip_is_searched_in_tiles_by_default(tiny_model, size, passes, monkeypatch):
    detector, seen = Detector(tiny_model, NAMES), []
    infer = detector.backend.infer
    monkeypatch.setattr(detector.backend, "infer", lambda images, own: seen.extend(images) or infer(images, own))
    assert detector(Image.new("RGB", size, "teal")).image_size == size[::-1]
    assert len(seen) == passes


@contextmanager
def double_precision():
    torch.set_default_dtype(torch.float64)
    try:
        yield
        assert torch.get_default_dtype() == torch.float64
    finally:
        torch.set_default_dtype(torch.float32)


@pytest.mark.parametrize(
    "setting", [torch.inference_mode, lambda: torch.autocast("cpu"), lambda: torch.device("meta"), double_precision]
)
def test_callers_torch_settings_change_nothing_and_stay(proposal_model, photo, setting):
    classes = [*NAMES, Class("thing", examples=[(photo, (5, 5, 40, 40))])]
    expected, random_state = table(Detector(proposal_model, classes, 0)(photo, tile=48)), torch.get_rng_state()
    with setting():
        found = Detector(proposal_model, classes, 0)(photo, tile=48)
    assert torch.equal(table(found), expected)
    assert torch.equal(torch.get_rng_state(), random_state)


def test_threads_that_load_and_detect_leave_the_callers_state_alone(paper_model, proposal_model, photo):
    def state():
        return torch.get_rng_state().tolist(), PreTrainedModel.tie_weights, torch.linspace, logging.get_verbosity()

    models, before = [paper_model, proposal_model] * 6, state()
    with double_precision(), ThreadPoolExecutor(4) as threads:
        results = list(threads.map(lambda model: table(Detector(model, NAMES, 0)(photo)), models))
        assert state() == before
    assert_close(results[2:], results[:-2])


def test_unwritable_cache_does_not_stop_detection(tiny_model, photo, tmp_path, monkeypatch, caplog):
    expected = table(Detector(tiny_model, NAMES, 0)(photo))
    (tmp_path / "file").touch()
    monkeypatch.setenv("DECO_CACHE", str(tmp_path / "file/cache"))
    assert_close(table(Detector(tiny_model, NAMES, 0)(photo)), expected, atol=1e-4, rtol=1e-3)
    assert caplog.text.count("DECO_CACHE") == 1
