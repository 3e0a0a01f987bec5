"""OWL-ViT and OWLv2 as localizers: small ones with random weights, and the real OWL-ViT B/32 of `default`."""

import json
from fractions import Fraction
from itertools import product
from math import floor
from pathlib import Path

import pytest
import skimage.data
import torch
import torch.nn.functional as F
import transformers as T
from PIL import Image
from torch.testing import assert_close
from torchvision.ops import box_iou

import deco
from deco import Class, DecoError, Detector
from deco.concept_pool.proposal_cache import ProposalCache
from deco.data.images import InputSize, check_images, to_tensor
from deco.modeling import EnsembleHead, OwlLocalizer
from deco.modeling.localizers.owl_vit import text_logits
from deco.modeling.ops import resizing
from deco.modeling.ops.resizing import to_whole_patches
from deco.pretrained import owl_vit
from deco.pretrained.detr import load_detr
from deco.pretrained.hub import TRANSFORMERS_FILES, fetch
from deco.pretrained.owl_vit import OWL_VIT, embed_names, load_owl
from tests.exporting.checks import LATER, SIZES, assert_same
from tests.oracles import ensemble_scores
from tests.stand_ins import PROMPTS, save_owl
from tests.user_data import scene

PHOTO = scene(0)[0]
CAT, COFFEE = Image.fromarray(skimage.data.chelsea()), Image.fromarray(skimage.data.coffee())
CUP = torch.tensor([[170.0, 17, 411, 306]])


def assert_equals_transformers(folder, names, tokens, image):
    network = T.AutoModelForZeroShotObjectDetection.from_pretrained(folder).eval()
    pixels = T.AutoImageProcessor.from_pretrained(folder)(image, return_tensors="pt").pixel_values
    with torch.no_grad():
        wanted = network(input_ids=tokens, pixel_values=pixels)
    objectness, order = wanted.logits[0].amax(dim=1).topk(10)
    localizer = OwlLocalizer(load_owl(str(folder), names), size=image.width, num_queries=10)
    for _ in ("as it is", "accelerated"):
        found = localizer([to_tensor(image)])
        logits = text_logits(found.class_embeddings[0], embed_names(str(folder), names))
        expected = (wanted.pred_boxes[0, order], objectness, wanted.logits[0, order])
        assert_close((found.boxes[0], found.objectness[0], logits), expected, atol=2e-3, rtol=1e-3)
        localizer.accelerate(torch.float32)


@pytest.mark.parametrize("family", ["owlvit", "owlv2"])
def test_boxes_and_logits_of_a_square_image_are_those_of_transformers(family, tiny_model, tmp_path):
    assert_equals_transformers(folder := save_owl(tmp_path, family), ["cat", "dog"], PROMPTS, PHOTO.resize((96, 96)))

    # The score is the formula of docs/method.md.
    detector = Detector(tiny_model, ["otter", "heron"], device="cpu", localizer=folder)
    (features,), model = detector.backend.extract([to_tensor(PHOTO)]), detector.model
    texts, found = detector.vocabulary.texts, features.proposals
    by_owl = text_logits(found.class_embeddings[0], model.heads[0].encode(texts))
    by_region, real = model.semantic.region_logits(found.regions[0], texts), found.boxes[0].any(dim=1)
    expected = ensemble_scores(
        model.heads[0], *(own[real] for own in (found.boxes[0], found.objectness[0], by_owl, by_region))
    )
    assert expected.max() > 1e-6
    assert_close(detector.backend.score(features, detector.vocabulary)[1][real], expected, atol=1e-14, rtol=1e-3)


def test_boxes_of_a_narrow_image_lie_on_its_own_patches_and_empty_ones_fill_up(owl):
    network = load_owl(owl, ["cat"])
    for value in network.box_head.dense2.parameters():
        value.data.zero_()  # Each box is then its bias: a patch's size, around that patch's bottom right corner.
    found = OwlLocalizer(network, num_queries=40)(
        [to_tensor(PHOTO.resize((96, 32))), to_tensor(PHOTO.resize((48, 96)))]
    )
    for boxes, (rows, columns) in zip(found.boxes, [(2, 6), (6, 3)], strict=True):
        in_patches = boxes[: rows * columns] * torch.tensor([columns, rows] * 2)
        assert_close(in_patches, in_patches.round(), atol=0.01, rtol=0)
        expected = [[x + 1, y + 1, 1, 1] for x in range(columns) for y in range(rows)]
        assert sorted(in_patches.round().tolist()) == expected
        assert not boxes[rows * columns :].any()


@pytest.mark.parametrize(
    ("size", "stretch", "expected"),
    [
        ((480, 640), 1.0, (576, 768)),
        ((480, 640), 4 / 3, (768, 768)),
        ((640, 360), 4 / 3, (768, 576)),
        ((600, 640), 4 / 3, (768, 768)),  # It stops at the square.
        ((100, 400), 2.0, (384, 768)),
        ((1, 900), 4 / 3, (32, 768)),
    ],
)
def test_only_the_short_side_is_stretched(size, stretch, expected):
    assert to_whole_patches(torch.zeros(1, 1, *size), 768, 32, stretch).shape[2:] == expected


def test_without_stretching_each_side_is_rounded_to_the_nearest_patch(monkeypatch):
    monkeypatch.setattr(resizing, "resized", lambda _, size: size)
    for size in product([1, 16, 48, 333, 375, 427, 500, 736, 1080, 4000], repeat=2):
        expected = [32 * max(1, floor(Fraction(side * 736, max(size) * 32) + Fraction(1, 2))) for side in size]
        assert to_whole_patches(torch.empty(1, 0, *size), 736, 32) == expected


def test_stretched_image_gives_what_its_stretched_copy_does(owl):
    network, image = load_owl(owl, ["cat"]), to_tensor(PHOTO.resize((96, 48)))
    found = OwlLocalizer(network, num_queries=24, stretch=4 / 3)([image])
    expected = OwlLocalizer(network, num_queries=24)([resizing.resized(image[None], (64, 96))[0]])
    assert_close(found.tensors(), expected.tensors(), atol=1e-4, rtol=1e-4)


def test_cached_proposals_follow_its_settings(owl, datasets):
    (image,) = check_images([datasets / "coco/val2017/1.png"])

    def cached(names=("cat",), **settings):
        localizer = OwlLocalizer(load_owl(owl, names), **settings)
        return ProposalCache([image], localizer, None, InputSize(64, 96), torch.device("cpu"))[image].objectness.sum()

    sums = [cached(), cached(size=48), cached(num_queries=5), cached(["dog"]), cached(stretch=1.5)]
    assert len(set(map(float, sums))) == len(sums)


@pytest.mark.parametrize(
    ("change", "message"),
    [(lambda config: [], "not a model's config"), (lambda config: config | {"projection_dim": 8}, "other shapes")],
)
def test_damaged_config_is_refused(tiny_model, tmp_path, change, message):
    path = Path(save_owl(tmp_path / "owl")) / "config.json"
    path.write_text(json.dumps(change(json.loads(path.read_text()))))
    with pytest.raises(DecoError, match=message):
        Detector(tiny_model, localizer="owl")


def test_loader_of_each_family_refuses_the_other(owl, detr):
    for load, name, message in ((load_detr, owl, "use OwlLocalizer"), (load_owl, detr, "not an OWL-ViT")):
        with pytest.raises(DecoError, match=message):
            load(name)


def test_regression_carries_new_texts_into_the_other_space():
    torch.manual_seed(0)
    texts, rotation = F.normalize(torch.randn(300, 8), dim=1), torch.linalg.qr(torch.randn(12, 8)).Q.T
    head = EnsembleHead(250, 8, 12).fit(texts[:250], texts[:250] @ rotation)
    assert (head.encode(texts[250:]) * (texts[250:] @ rotation)).sum(dim=1).min() > 0.99


def test_saved_model_gives_the_same_scores_and_keeps_no_text_tower(tiny_model, owl, owl_model, monkeypatch):
    found = Detector(tiny_model, ["otter", Class("heron", ["egret"])], 1e-30, localizer=owl)(PHOTO)
    monkeypatch.delattr(owl_vit.open_clip, "SimpleTokenizer", raising=True)
    monkeypatch.setattr("deco.pretrained.clip.encode_texts", None)
    saved = Detector(owl_model, [Class("heron", ["egret"])], 1e-30, localizer=owl)
    alone = saved(PHOTO)
    assert len(alone) > 1
    assert_close(alone.scores, found.scores[found.pred_classes == 1])
    assert not hasattr(saved.model.localizer.owl.network.owlvit, "text_model")


@pytest.mark.parametrize("source", ["owl_model", "ensemble_model"])
def test_a_detr_takes_its_place(source, detr, request):
    back = Detector(request.getfixturevalue(source), ["otter"], 0, localizer=detr)
    assert len(back(PHOTO)) > 0
    assert sorted(part for part in back.file.made_with if "localizer" in part) == ["localizer.detr"]


@pytest.mark.slow
def test_export_with_an_open_vocabulary_equals_pytorch_at_any_size(ensemble_model, monkeypatch):
    monkeypatch.setattr("deco.backends.pytorch.fast_dtype", lambda _: torch.float32)
    path = deco.export("owl.xml", ensemble_model, ["cat"], open_vocabulary=True)
    exported, original = (Detector(model, LATER, 0, "cpu") for model in (path, ensemble_model))
    for size in SIZES[:3]:
        assert_same(exported(PHOTO.resize(size)), original(PHOTO.resize(size)))


@pytest.mark.exhaustive
def test_real_boxes_and_logits_are_those_of_transformers():
    folder, names = fetch(OWL_VIT, TRANSFORMERS_FILES), ["cup", "tea spoon", "coffee"]
    prompts = [f"a photo of a {name}" for name in names]
    tokens = T.AutoTokenizer.from_pretrained(folder)(prompts, padding="max_length", return_tensors="pt").input_ids
    assert_equals_transformers(folder, names, tokens, COFFEE.resize((768, 768)))


@pytest.mark.slow
def test_real_one_finds_names_in_several_languages_and_not_absent_ones():
    detector = Detector(classes=["cup", "Tasse", "taza", "杯子", "spoon", "cat", "bicycle"])
    found = detector(COFFEE)
    assert set(found.labels) == {"cup", "Tasse", "taza", "杯子", "spoon"}
    for index in range(4):
        assert box_iou(found[found.pred_classes == index].pred_boxes[:1], CUP) > 0.7
    assert set(detector(CAT).labels) == {"cat"}
    thing = Class("item 42", examples=[(COFFEE, CUP[0].tolist())])
    assert box_iou(detector(COFFEE.resize((450, 300)), classes=[thing]).pred_boxes[:1], 0.75 * CUP) > 0.7
    assert not detector(CAT, classes=[thing])


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", ["owl.xml", "owl.onnx"])
def test_real_int8_export_finds_what_the_model_does(name):
    names = ["cat", "cup", "bear"]
    exported = Detector(deco.export(name, classes=names, int8=True))
    original = Detector(classes=names)
    for photo in (CAT, COFFEE.resize((500, 400))):
        found, expected = exported(photo)[:1], original(photo)[:1]
        assert found.labels == expected.labels != []
        assert_close(found.scores, expected.scores, atol=0.05, rtol=0)
        assert box_iou(found.pred_boxes, expected.pred_boxes) > 0.9
