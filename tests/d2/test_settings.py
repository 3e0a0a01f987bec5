"""The supervision that each setting allows, and the configs that choose among them."""

import json
from dataclasses import replace

import numpy as np
import pytest
import torch
from torch.testing import assert_close

from deco import DecoError
from deco.checkpoint.model_file import ModelFile
from deco.concept_pool import stage
from deco.concept_pool.pool import Pool
from deco.concept_pool.pseudo_boxes import BACKGROUND, PseudoBoxes
from deco.concept_pool.store import StoredRegions
from deco.d2.config import load_config
from deco.d2.data import image_texts
from deco.d2.data.benchmarks import LVIS_CATEGORIES, OV_COCO, Setting, get_split
from deco.d2.data.examples import load_examples
from deco.d2.data.federated import FederatedClasses
from deco.d2.data.sampling import Sampler
from deco.d2.data.supervision import Supervision
from deco.d2.data.weak_labels import noun_phrases, weak_labels
from deco.d2.experiment import Experiment
from deco.d2.training import train
from deco.data.examples import Example
from deco.data.images import ImageInfo
from deco.pretrained import clip as clip_module
from deco.vocabulary.builtin import COCO_NAMES
from deco.vocabulary.names import readable
from tests.d2.conftest import CONFIGS
from tests.d2.runs import metrics, weights
from tests.stand_ins import write_lvis

T = torch.tensor


@pytest.fixture
def embedded(monkeypatch, empty_cache):
    """Every text that reaches CLIP, with the evaluation switched off."""
    texts, encode = set(), clip_module.encode_texts
    for module in (clip_module, stage, image_texts):
        monkeypatch.setattr(
            module, "encode_texts", lambda name, new, *rest: texts.update(new) or encode(name, new, *rest)
        )
    monkeypatch.setattr(Experiment, "evaluate", lambda _: {})
    return texts


def prompts(names):
    return {f"a photo of a {readable(name)}." for name in names}


@pytest.mark.parametrize("change", ["moved and relabelled", "deleted"])
def test_v_ovd_weights_do_not_depend_on_novel_annotations(
    tiny_paper, paper_run, own_datasets, embedded, tmp_path, change
):
    path = own_datasets / "coco/annotations/instances_train2017.json"
    content = json.loads(path.read_text())
    novel = [category["id"] for category in content["categories"] if category["name"] in OV_COCO.novel]
    base = [box for box in content["annotations"] if box["category_id"] not in novel]
    moved = [box | {"bbox": [1, 1, 50, 50], "category_id": novel[0]} for box in content["annotations"]]
    assert len(base) < len(content["annotations"])
    path.write_text(json.dumps(content | {"annotations": base + ([] if change == "deleted" else moved)}))
    train(tiny_paper(tmp_path))
    assert_close(weights(tmp_path), weights(paper_run), atol=0, rtol=0)
    from_captioner = {text for text in embedded if text.startswith("colour")}
    assert embedded - from_captioner == prompts([*OV_COCO.base, *BACKGROUND, "object"])


def test_background_phrases_are_no_class_of_any_benchmark():
    synonyms = {readable(name) for category in LVIS_CATEGORIES for name in category["synonyms"]}
    assert not {*BACKGROUND, "object"} & (synonyms | set(COCO_NAMES))


def test_lvis_training_never_sees_a_rare_id(tiny_paper, own_datasets, embedded, tmp_path):
    write_lvis(own_datasets, count=4)
    path = own_datasets / "lvis/lvis_v1_train.json"
    content, rare = json.loads(path.read_text()), [c["id"] for c in LVIS_CATEGORIES if c["frequency"] == "r"]
    train(tiny_paper(tmp_path / "first", config="deco_ovlvis_r50"))
    for image in content["images"]:
        image["neg_category_ids"] += rare
    content["annotations"] += [content["annotations"][0] | {"category_id": rare[0]}]
    path.write_text(json.dumps(content))
    train(tiny_paper(tmp_path / "second", config="deco_ovlvis_r50"))
    assert_close(weights(tmp_path / "first"), weights(tmp_path / "second"), atol=0, rtol=0)
    assert not embedded & prompts(get_split("ov_lvis_train").benchmark.novel)
    assert load_examples("ov_lvis_train")[0].absent


@pytest.mark.parametrize(
    ("variant", "known", "unknown"),
    [("covd", ["small cat"], ["cat", "dog"]), ("govd", ["dog"], ["small cat"]), ("wsovd", ["small cat", "dog"], [])],
)
def test_each_setting_uses_its_extra_signal(tiny_paper, paper_run, embedded, tmp_path, variant, known, unknown):
    train(tiny_paper(tmp_path, config=f"deco_ovcoco_r50_{variant}"))
    assert prompts(known) < embedded
    assert not prompts(unknown) & embedded
    assert any(line.get("loss_text") for line in metrics(tmp_path)) == (variant != "govd")
    name = "semantic.aggregation.projection.0.weight"
    assert not torch.equal(weights(tmp_path)[name], weights(paper_run)[name])


def test_weak_labels_by_setting():
    split, examples = get_split("ov_coco_train"), load_examples("ov_coco_train")
    caption = ["A small cat sits by a red car."]
    first_two = {name: weak_labels(split, examples, Setting.named(name))[:2] for name in ("G-OVD", "C-OVD", "WS-OVD")}
    assert first_two == {
        "G-OVD": [([], []), ([], [])],
        "C-OVD": [(caption, []), (caption, [])],
        "WS-OVD": [(caption, ["dog"]), (caption, ["cat"])],
    }


def test_noun_phrases():
    assert noun_phrases("A man with two red umbrellas and a dog on the beach.") == [
        "man",
        "red umbrellas",
        "dog",
        "beach",
    ]
    assert noun_phrases("") == []


def test_text_goes_to_the_region_that_prefers_it():
    # The first crop is closer to every text, and the second only to this one.
    crops, mean_text = T([[0.9, 0.0], [0.5, 0.3]]), T([1.0, 0.0])
    assert image_texts.best_regions(T([[0.8, 0.6]]), crops, mean_text).tolist() == [1]


def test_pseudo_boxes_are_the_best_unlabelled_regions_that_clip_calls_objects():
    boxes = T([[10.0 * number, 0, 10.0 * number + 9, 9] for number in range(5)])
    background, thing = torch.eye(2)
    # Labelled; background; two good objects; an object with a poor box.
    regions = StoredRegions(boxes, T([0.9, 0.9, 0.7, 0.8, 0.2]), torch.stack([thing, background, thing, thing, thing]))
    texts = torch.stack([*[background] * len(BACKGROUND), thing])
    pseudo, ignored = PseudoBoxes(per_photo=1)(regions, boxes[:1], texts)
    assert (pseudo.tolist(), ignored.tolist()) == (boxes[[3]].tolist(), boxes[[2, 4]].tolist())
    assert PseudoBoxes(per_photo=5)(regions, boxes[:1], texts)[0].tolist() == boxes[[2, 3]].tolist()


def test_regions_in_a_crowd_are_not_taught_that_they_are_unlabelled():
    boxes = T([[0.0, 0, 10, 10], [20, 20, 40, 40], [50, 50, 70, 70], [80, 80, 90, 90]])
    example = Example(ImageInfo(None, "", 100, 100), 1, boxes[:1], T([0]), crowds=T([[45.0, 45, 100, 100]]))
    regions = StoredRegions(boxes, torch.ones(4), torch.eye(4))
    taught = Supervision([example], lambda _: regions, torch.zeros(4), without_crowds=True)(0, 0)["regions"]
    assert_close(taught.boxes.tensor, boxes[:2])


def labelled_as(*labels, **checked):
    return Example(ImageInfo(CONFIGS, "", 1, 1), 0, torch.zeros(len(labels), 4), T(labels), **checked)


def test_federated_classes():
    example = labelled_as(0, 1, absent=[2], incomplete=[1])
    known = FederatedClasses([example], num_classes=4, sampled=0)(example, example.labels, seed=0)
    assert known.int().tolist() == [[1, 0, 1, 0], [1, 1, 1, 0]]
    assert FederatedClasses([example], num_classes=4, sampled=50)(example, example.labels, seed=0)[1].all()


def test_rare_classes_are_repeated_by_the_root_of_their_rarity():
    examples = [labelled_as(1), *[labelled_as(0)] * 99]
    sampler = Sampler(examples, batch_size=3, seed=0, repeat_threshold=0.0625)  # the first is due 2.5 times
    drawn = np.bincount([index for draws in sampler(range(3400)) for index, _ in draws])
    assert drawn[0] / drawn[1:].mean() == pytest.approx(2.5, abs=0.15)
    epoch = [index for draws in Sampler(examples, batch_size=4, seed=0)(range(25)) for index, _ in draws]
    assert sorted(epoch) == list(range(100)) != epoch


def test_pool_from_an_all_class_localizer_is_refused_by_a_benchmark_recipe(tiny_paper, run, paper_run, tmp_path):
    with pytest.raises(DecoError, match="may have seen novel boxes"):
        train(tiny_paper(tmp_path, f"train.pool_file={run / 'pool.safetensors'}"))
    train(tiny_paper(tmp_path, f"train.pool_file={paper_run / 'pool.safetensors'}"))
    assert_close(weights(tmp_path), weights(paper_run), atol=0, rtol=0)


def test_start_from_a_model_that_knows_novel_names_is_refused(tiny, tmp_path):
    train(tiny(tmp_path / "first", "train.setting=G-OVD", "train.max_iter=1"))
    with pytest.raises(DecoError, match="had more supervision than V-OVD allows"):
        train(tiny(tmp_path, f"train.init_checkpoint={tmp_path / 'first'}"))


def test_start_from_a_model_with_novel_labels_is_refused(tiny, run, tmp_path):
    file = ModelFile.open(run)
    file.provenance["started_from"] = {"model": file.provenance | {"labelled_classes": ["Cat"], "started_from": {}}}
    replace(file, path=tmp_path / "leaky.safetensors").save()
    with pytest.raises(DecoError, match="boxes of novel classes"):
        train(tiny(tmp_path, f"train.init_checkpoint={tmp_path / 'leaky.safetensors'}"))


def test_missing_captions_are_refused_before_any_work(tiny_paper, own_datasets, empty_cache, tmp_path):
    (own_datasets / "coco/annotations/captions_train2017.json").unlink()
    with pytest.raises(DecoError, match=r"there is no .*captions_train2017.json"):
        train(tiny_paper(tmp_path, "train.setting=C-OVD"))
    assert [path.name for path in empty_cache.iterdir()] == ["photos"]


@pytest.mark.parametrize("name", [f"{data}_{net}" for data in ("ovcoco", "ovlvis") for net in ("r50", "vit", "swin")])
def test_main_configs_hold_the_papers_values(name):
    cfg, region = (load_config(CONFIGS / f"deco_{name}{suffix}.py") for suffix in ("", "_region"))
    localizer, pool, hierarchy = cfg.model.localizer, cfg.model.semantic.pool, cfg.concepts.hierarchy
    assert (hierarchy.num_coarse, hierarchy.num_fine, pool.momentum, pool.temperature) == (1203, 4800, 0.99, 0.07)
    assert (localizer.num_queries, localizer.num_layers, localizer.num_heads) == (2000, 6, 8)
    assert (cfg.dataloader.batch_size, cfg.train.setting, cfg.model.region_features) == (64, "V-OVD", None)
    assert "llava-1.5-13b" in cfg.concepts.captioner.name
    assert cfg.dataloader.train == f"ov_{name[2:6]}_train"
    assert region.model.region_features
    assert region.model.localizer == localizer


def test_rows_of_table_4_each_train_differently(tiny_paper, paper_run, tmp_path):
    rows = ["1_baseline", "2_pool", "3_isolation", "4_full"]
    for row in rows:
        train(
            tiny_paper(
                tmp_path / row, *(["concepts.hierarchy.num_fine=0"] * (row == rows[0])), config=f"deco_table4_{row}"
            )
        )
    learned = [weights(tmp_path / row)["semantic.aggregation.projection.0.weight"] for row in rows]
    assert len({value.numpy().tobytes() for value in learned}) == 4
    assert_close(weights(tmp_path / rows[3]), weights(paper_run), atol=0, rtol=0)
    baseline = Pool.load(tmp_path / rows[0] / "pool.safetensors")
    assert {text for concept in baseline.concepts for text in concept["texts"]} <= set(OV_COCO.base)
    assert weights(tmp_path / rows[0])["semantic.aggregation.gate"] == 0


def test_region_variant_trains(tiny_paper, tmp_path):
    train(
        tiny_paper(tmp_path, "model.region_features.size=32", "train.precision=bf16", config="deco_ovcoco_r50_region")
    )
    assert weights(tmp_path)["semantic.aggregation.gate"] != 0
