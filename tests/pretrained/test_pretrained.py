import shutil

import huggingface_hub
import open_clip
import pytest
import torch
import torch.nn.functional as F
from torch.testing import assert_close

from deco import DecoError
from deco.modeling import DetrLocalizer, RegionFeatures
from deco.pretrained import clip as clip_module
from deco.pretrained.clip import embed_texts, load_image_tower
from deco.pretrained.detr import load_detr
from deco.pretrained.text_encoder import TextEncoder
from deco.vocabulary.names import check_names
from tests.stand_ins import save_clip, save_siglip


def test_eq_4_equals_open_clip(clip):
    reference = open_clip.create_model(f"local-dir:{clip}").eval()
    texts = ["a cat", "a much longer text, so that the other is padded"]
    assert_close(embed_texts(clip, texts), reference.encode_text(open_clip.tokenize(texts), normalize=True))
    pixels = torch.rand(2, 3, 32, 32, generator=torch.Generator().manual_seed(0))
    assert_close(load_image_tower(clip)(pixels * 255), reference.encode_image((pixels - 0.5) / 0.25, normalize=True))


def test_siglip_equals_open_clip_and_a_lone_patch_is_its_whole_image(tmp_path, monkeypatch):
    monkeypatch.setattr(clip_module, "fast_dtype", lambda _: torch.float32)
    name, reference = save_siglip(tmp_path / "siglip")
    tokens = torch.tensor([[2, 3, 0, 0, 0, 0, 0, 0], [3] * 8])
    assert_close(embed_texts(name, ["A cat.", "cat " * 20]), reference.encode_text(tokens, normalize=True))
    tower, pixels = load_image_tower(name), torch.rand(2, 3, 32, 32, generator=torch.Generator().manual_seed(0))
    assert_close(tower(pixels * 255), reference.encode_image(pixels * 2 - 1, normalize=True))
    assert tower.dense(torch.zeros(2, 3, 32, 48)).shape == (2, 32, 2, 3)
    patch = pixels[..., :16, :16] * 255
    assert_close(tower.dense(patch)[..., 0, 0], tower(patch))


def test_text_in_half_precision_is_close_and_does_not_depend_on_the_others(tmp_path, monkeypatch):
    name, _ = save_siglip(tmp_path / "siglip")
    texts, cpu = ["a cat", *(f"{'cat ' * count}a" for count in range(8))], torch.device("cpu")
    with monkeypatch.context() as patch:
        patch.setattr(clip_module, "fast_dtype", lambda _: torch.float32)
        exact = clip_module.encode_texts(name, texts, cpu)
    together = clip_module.encode_texts(name, texts, cpu)
    assert (together * exact).sum(dim=1).min() > 0.999
    assert_close(clip_module.encode_texts(name, texts[4:5], cpu), together[4:5], atol=0, rtol=0)


def test_first_detrs_own_pass_equals_transformers(detr):
    localizer, images = DetrLocalizer(load_detr(detr), frozen=True), torch.rand(2, 3, 64, 96) * 255
    found, expected = localizer(list(images)), localizer.detr(localizer.normalise(images))
    assert_close((found.boxes, found.queries), (expected.pred_boxes, expected.last_hidden_state), atol=1e-4, rtol=1e-4)


def test_region_feature_is_the_mean_of_the_patches_in_its_box(clip):
    tower = load_image_tower(clip)
    halves = torch.eye(2).repeat_interleave(4, dim=1)[None, :, None].expand(1, 2, 4, 8)
    tower.dense = lambda pixels: halves
    boxes = torch.tensor([[0.2, 0.5, 0.3, 0.5], [0.8, 0.5, 0.3, 0.5], [0.5, 0.5, 0.5, 0.5]])
    found = RegionFeatures(tower, size=64)(torch.zeros(3, 100, 200), boxes)
    assert_close(found, F.normalize(torch.tensor([[1.0, 0.0], [0.0, 1.0], [1.0, 1.0]])))


def test_folding_batch_norm_keeps_the_outputs(detr):
    localizer = DetrLocalizer(load_detr(detr), frozen=True)
    images = [torch.rand(3, 64, 96, generator=torch.Generator().manual_seed(0)) * 255]
    before = localizer(images)
    localizer.accelerate(torch.float32)
    assert not any(hasattr(module, "running_var") for module in localizer.detr.network.modules())
    assert_close(localizer(images).tensors(), before.tensors(), atol=1e-3, rtol=1e-3)


def test_each_name_is_embedded_by_itself_as_readable_words(clip):
    names = ["St. Bernard", "bow_(weapon)", "bow_(decorative_ribbons)", "black-king", "{0} 猫"]
    words = ["st. bernard", "bow (weapon)", "bow (decorative ribbons)", "black king", "{0} 猫"]
    assert_close(TextEncoder(clip)(names), torch.cat([embed_texts(clip, [f"a photo of a {w}."]) for w in words]))


def test_known_names_need_no_text_encoder(clip, monkeypatch):
    first = TextEncoder(clip)(["zebra", "yak"])
    monkeypatch.delattr(clip_module, "load_text_tower")
    assert torch.equal(TextEncoder(clip)(["yak", "zebra"]), first.flip(0))


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ([], "The class list is empty. Give at least one name"),
        ("cat, dog", r"Give a list, such as \['cat', 'dog'\]"),
        (["hot dog", " ", "Hot_Dog"], r"class 1 \(' '\) is blank\n  class 2 \('Hot_Dog'\) repeats class 0"),
        (["cat", 3], r"class 1 \(3\) is not text"),
    ],
)
def test_bad_class_lists_are_named(names, message):
    with pytest.raises(DecoError, match=message):
        check_names(names)


def test_openai_weights_without_quick_gelu_are_refused(tmp_path):
    with pytest.raises(DecoError, match="without QuickGELU"):
        load_image_tower(save_clip(tmp_path / "clip.openai", quick_gelu=False))


def test_identity_follows_the_content_not_the_name(clip, tmp_path):
    copy = str(shutil.copytree(clip, tmp_path / "copy"))
    others = [save_clip(tmp_path / "weights", seed=1), save_clip(tmp_path / "activation", quick_gelu=False)]
    assert TextEncoder(copy).fingerprint == TextEncoder(clip).fingerprint
    assert len({TextEncoder(name).fingerprint for name in (clip, *others)}) == 3


def test_model_that_cannot_be_downloaded_says_what_to_do(monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(DecoError, match=r"Cannot download the model 'nobody/nothing'.*Check its name.*HF_HOME"):
        load_detr("nobody/nothing")
