"""The bundled models and the real teachers, on photos that scikit-image ships. These download some gigabytes once."""

import gc
import math
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import skimage.data
import torch
from open_clip.transformer import TextTransformer
from PIL import Image, ImageOps
from torch.testing import assert_close
from torchvision.ops import box_iou

from deco import Class, DecoError, Detector, export
from deco.checkpoint.coco_sample import trained_on_sample
from deco.checkpoint.model_file import BUNDLED, ModelFile
from deco.data.images import to_tensor
from deco.pretrained import clip, owl_vit
from deco.pretrained.captioner import Captioner
from deco.pretrained.text_encoder import TextEncoder
from deco.utils.storage import load_tensors
from deco.vocabulary.builtin import COCO_NAMES, LVIS_NAMES
from tests.stand_ins import ROOT

CAT, COFFEE = Image.fromarray(skimage.data.chelsea()), Image.fromarray(skimage.data.coffee())


@pytest.fixture(scope="module", params=[pytest.param("default", marks=pytest.mark.slow), "fast"])
def detector(request):
    return Detector(request.param, classes=["cat"])


@pytest.mark.parametrize("name", BUNDLED)
def test_file_is_small_and_never_saw_an_astronaut_labelled(name):
    file = ModelFile.open(name)
    assert file.path.stat().st_size < 25e6
    assert file.provenance["labelled_classes"] == file.classes == COCO_NAMES
    assert trained_on_sample(file.provenance)


def test_fast_is_default_with_other_settings(tmp_path):
    default, fast = ModelFile.open("default"), ModelFile.open("fast")
    assert default.weights
    assert not load_tensors(fast.path, "model")[0]
    assert fast.config["model"]["localizer"]["size"] < default.config["model"]["localizer"]["size"]
    assert (fast.made_with, fast.provenance) == (default.made_with, default.provenance)
    replace(fast, path=tmp_path / "saved.safetensors").save()
    (tmp_path / "link.safetensors").symlink_to(fast.path)
    shutil.copy(fast.path, "copy.safetensors")
    for source in ("fast", str(fast.path), "link.safetensors", "copy.safetensors", "saved.safetensors"):
        assert ModelFile.open(source).config == fast.config
        assert_close(ModelFile.open(source).weights, default.weights, atol=0, rtol=0)


def test_settings_for_other_weights_are_refused(tmp_path):
    fast = ModelFile.open("fast")
    replace(fast, path=tmp_path / "old.safetensors", weights={}, provenance={"weights_digest": "0" * 64}).save()
    with pytest.raises(DecoError, match=r"old\.safetensors needs the weights of another release"):
        ModelFile.open("old.safetensors")


def test_saved_model_holds_the_weights_itself(detector, tmp_path):
    detector.save(path := tmp_path / "saved.safetensors")
    assert_close(load_tensors(path, "model")[0], ModelFile.open("default").weights, atol=0, rtol=0)
    assert ModelFile.open(path).config == detector.file.config


@pytest.mark.slow
def test_everyday_finds_the_cup_and_the_cat_with_a_detr():
    detector = Detector("everyday", ["cat", "cup", "bear"])
    cup, cat = detector([COFFEE, CAT])
    assert (set(cup.labels), set(cat.labels)) == ({"cup"}, {"cat"})
    assert box_iou(cup.pred_boxes[:1], torch.tensor([[170.0, 17, 411, 306]])) > 0.7
    assert "localizer.detr" in detector.file.made_with


def test_cup_is_found(detector):
    found = detector(COFFEE, classes=["cat", "cup"])
    assert set(found.labels) == {"cup"}
    assert box_iou(found.pred_boxes[:1], torch.tensor([[170.0, 17, 411, 306]])) > 0.7


def test_every_cat_in_a_long_strip_is_found(detector):
    strip = Image.fromarray(np.concatenate([np.array(own.resize((450, 300))) for own in (CAT, COFFEE) * 3]))
    found = detector(strip, classes=["cat"])
    cats = torch.tensor([[0.0, top, 450, top + 300] for top in (0, 600, 1200)])
    assert (box_iou(cats, found.pred_boxes).amax(dim=1) > 0.5).all()


@pytest.mark.slow
def test_demo_finds_the_astronaut_and_says_where_the_picture_is(tmp_path):
    result = subprocess.run([sys.executable, ROOT / "tools/demo.py"], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "astronaut: 0." in result.stdout
    assert "Not found: cat, bicycle" in result.stdout
    assert Image.open(result.stdout.split("The picture is at ")[1].strip()).size == (512, 512)


def test_name_that_no_label_had_is_found(detector):
    detector.set_classes(["astronaut", "penguin"])
    assert set(detector(Image.fromarray(skimage.data.astronaut())).pred_classes.tolist()) == {0}


@pytest.mark.parametrize("size", [(1, 1), (900, 2), (2, 900)], ids=str)
def test_sliver_of_a_photo_shows_nothing(detector, size):
    detector.set_classes(["cat"])
    assert len(detector(Image.new("RGB", size, "grey"))) == 0


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", ["model.xml", "model.onnx"])
def test_calibrated_int8_export_finds_what_the_model_does(name, tmp_path):
    names, others = ["cat", "cup", "astronaut", "bear"], [tmp_path / f"{number}.png" for number in range(3)]
    photos = (skimage.data.astronaut(), skimage.data.rocket(), skimage.data.stereo_motorcycle()[0])
    for path, pixels in zip(others, photos, strict=True):
        Image.fromarray(pixels).save(path)
    exported = Detector(export(tmp_path / name, "everyday", names, int8=True, calibration=others))
    original = Detector("everyday", names)
    for photo in (CAT, COFFEE.resize((500, 400))):
        found, expected = exported(photo)[:1], original(photo)[:1]
        assert found.pred_classes.tolist() == expected.pred_classes.tolist() != []
        assert_close(found.scores, expected.scores, atol=0.05, rtol=0)
        assert box_iou(found.pred_boxes, expected.pred_boxes) > 0.9


def test_score_does_not_depend_on_the_other_classes(detector):
    results = []
    for names in (["cat"], ["cat", "person"], ["person", "cat"], COCO_NAMES, COCO_NAMES[::-1]):
        detector.set_classes(names)
        found = detector(CAT)
        cats = found[found.pred_classes == names.index("cat")]
        results.append(torch.column_stack([cats.pred_boxes, cats.scores]))
    assert len(results[0]) == 1
    for result in results[1:]:
        assert_close(result, results[0], atol=1e-5, rtol=0)


@pytest.mark.parametrize("colour", ["white", "black", "grey", "skyblue"])
def test_blank_photo_shows_nothing(detector, colour):
    detector.set_classes(ModelFile.open("default").classes)
    assert len(detector(Image.new("RGB", (640, 480), colour))) == 0


def test_absent_class_finds_nothing(detector):
    detector.set_classes(["bear"])
    assert len(detector(CAT)) == 0


@pytest.mark.parametrize("example", [CAT.crop((60, 20, 400, 290)), (CAT, (0, 0, 420, 300))], ids=["crop", "box"])
def test_example_with_a_label_that_says_nothing_finds_its_thing_and_no_other(detector, example):
    detector.set_classes([Class("item 42", examples=[example])])
    assert [min(len(found), 1) for found in detector([ImageOps.mirror(CAT), COFFEE])] == [1, 0]


@pytest.mark.usefixtures("empty_cache")
def test_bundled_names_are_the_text_encoders_and_need_none(monkeypatch):
    encoder, names = TextEncoder(), ["hair drier", "bow_(weapon)"]
    computed = clip.encode_texts(encoder.clip, encoder.prompts(names), torch.device("cpu"))
    monkeypatch.delattr(clip, "load_text_tower")
    assert (encoder(names) * computed).sum(dim=1).min() > 0.999
    assert len(encoder(COCO_NAMES)) + len(encoder(LVIS_NAMES)) == 80 + 1203


@pytest.mark.usefixtures("empty_cache")
def test_names_of_the_objectness_are_owl_vits_and_need_no_text_tower(monkeypatch):
    computed = owl_vit.embed_names(owl_vit.OWL_VIT, owl_vit.OBJECT_NAMES[::600])
    monkeypatch.delattr(owl_vit, "embed_names")
    assert_close(owl_vit.load_owl().object_texts[::600], computed, atol=1e-4, rtol=0)


def test_text_encoder_is_not_in_memory_while_detecting(detector):
    detector.set_classes(["a name that no other test has embedded"])
    assert not any(type(thing) is TextTransformer for thing in gc.get_objects())


def test_teacher_is_far_from_uniform_and_at_the_papers_temperature_is_not(detector):
    semantic, tower = detector.model.semantic, detector.model.region_features.tower
    pixels = torch.stack([to_tensor(photo.resize((160, 160))) for photo in (CAT, COFFEE)])
    crops, texts = tower(pixels.to(detector.model.device)), semantic.pool.textual

    def entropy(log_probabilities):
        return torch.special.entr(log_probabilities.exp()).sum(dim=1) / math.log(len(texts))

    assert entropy(semantic.criterion.teacher(crops, texts)).max() < 0.7
    assert entropy((crops @ texts.T / 0.07).log_softmax(dim=1)).min() > 0.98


@pytest.mark.slow
def test_eq_3_captioner_describes_each_crop():
    cat, coffee = Captioner().load(torch.device("cpu"))([CAT, COFFEE])
    assert "cat" in cat.lower()
    assert any(word in coffee.lower() for word in ("coffee", "cup", "espresso", "spoon"))
