"""The recipe of the bundled model `default`, which trains on an OWL-ViT's queries with the pool of `everyday`."""

import json
import shutil
from dataclasses import replace
from unittest import mock

import numpy as np
import pytest
import torch
from detectron2.engine import DefaultPredictor
from PIL import Image
from torch.testing import assert_close

from deco import DecoError, Detector, get_cfg
from deco.checkpoint.model_file import BUNDLED, ModelFile
from deco.concept_pool.pool import Pool
from deco.concept_pool.report import pool_page
from deco.d2.config import load_config
from deco.d2.data.benchmarks import OV_COCO
from deco.d2.data.examples import load_examples
from deco.d2.experiment import evaluate_only
from deco.d2.training import train
from deco.modeling import EnsembleHead, SemanticStream
from deco.pretrained.owl_vit import OBJECT_NAMES, embed_names
from tests import stand_ins
from tests.d2.runs import metrics, weights
from tests.d2.test_predictor import predict, table

DETECTIONS = "coco_80_val_detections.npy"
REAL_EVERYDAY = BUNDLED["everyday"]


@pytest.fixture(scope="module", autouse=True)
def everyday(run, tmp_path_factory):
    """A tiny model in the place of `everyday`. Like that, it is in half precision and its pool has a novel name."""
    file = replace(ModelFile.open(run), path=tmp_path_factory.mktemp("bundled") / "everyday.safetensors")
    file.weights = {name: value.half() if value.ndim > 1 else value.clone() for name, value in file.weights.items()}
    file.provenance["pool"]["names"].append("cat")
    file.save()
    with mock.patch.dict(BUNDLED, everyday=file.path):
        yield file


@pytest.fixture(scope="module")
def recipe(clip, owl, captions_url):
    fixed = [*stand_ins.tiny_overrides(clip, captions_url), *stand_ins.tiny_owl(owl), "train.picture_period=0"]
    return lambda folder, *overrides: load_config("deco_default", [*fixed, f"train.output_dir={folder}", *overrides])


@pytest.fixture(scope="module")
def trained(recipe, everyday, tmp_path_factory):
    """The folder of a finished run, and its metrics."""
    folder = tmp_path_factory.mktemp("default_run")
    return folder, train(recipe(folder, "train.picture_period=6"))


def assert_same_results(scores, folder, trained):
    assert_close(scores, trained[1], atol=0, rtol=0, equal_nan=True)  # There are no novel classes to score.
    assert (folder / DETECTIONS).read_bytes() == (trained[0] / DETECTIONS).read_bytes()


def assert_scored_as_the_detector_does(folder, rtol):
    example, rows = load_examples("coco_80_val")[0], torch.from_numpy(np.load(folder / DETECTIONS))
    found = Detector(folder, threshold=0, device="cpu")(example.image.path)
    assert_close(rows[rows[:, 0] == example.image_id, 5].float()[:10], found.scores[:10], atol=0, rtol=rtol)


def test_stream_trains_on_every_query_with_the_bundled_models_pool(trained, everyday):
    folder, _ = trained
    lines, file = [line for line in metrics(folder) if "total_loss" in line], ModelFile.open(folder)
    assert len(lines) == 6
    assert all(0 < line[name] < np.inf for line in lines for name in ("loss_label", "loss_crop"))
    assert "loss_absent" not in lines[0]
    key = "semantic.aggregation.projection.0.weight"
    assert not torch.equal(file.weights[key], weights(folder / "checkpoint_00000003.pth")[key])
    assert torch.equal(file.weights["semantic.pool.textual"], everyday.weights["semantic.pool.textual"].float())
    assert file.provenance["pool"] == everyday.provenance["pool"]
    assert Pool.load(folder / "pool.safetensors").provenance == everyday.provenance["pool"]
    with pytest.raises(DecoError, match="keeps no texts or crops"):
        pool_page(Pool.load(folder / "pool.safetensors"))


def test_v_ovd_refuses_the_bundled_models_pool(tiny, tmp_path):
    with pytest.raises(DecoError, match=r"V-OVD allows base names only.*\n  cat"):
        train(tiny(tmp_path, "train.pool_file=everyday"))


def test_real_bundled_model_has_a_whole_pool_and_declares_its_novel_names():
    file = ModelFile.open(REAL_EVERYDAY)
    (pool := file.part("model", "semantic", "pool")).load_state_dict(Pool.of_model(file.weights, {}).state)
    assert len(pool) > 1000
    assert set(file.provenance["pool"]["names"]) >= set(OV_COCO.novel)


def test_text_regression_is_fitted_before_the_first_step(trained, owl):
    file = ModelFile.open(trained[0] / "checkpoint_00000003.pth")
    texts, wanted = file.text_encoder(OBJECT_NAMES), embed_names(owl, OBJECT_NAMES)
    found, fitted = file.build().heads[0].encode(texts), EnsembleHead(len(texts), 32, 24).fit(texts, wanted)
    assert_close(found, fitted.encode(texts), atol=1e-2, rtol=0)
    assert (found - wanted).square().sum() < (fitted.mean - wanted).square().sum()


def test_regression_of_another_size_is_refused(recipe, tmp_path):
    with pytest.raises(DecoError, match="text_dim=32 and localizer_dim=24"):
        train(recipe(tmp_path, "model.heads.0.localizer_dim=512"))


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ("dataloader.train=ov_coco_train train.setting=V-OVD", "allows no novel names"),
        ("dataloader.train=ov_coco_train", "has no labels for 'airplane'"),
        ("model.semantic.criterion.every_query=false", "does not learn to correct"),
    ],
)
def test_recipe_that_would_leak_or_mistrain_is_refused(recipe, tmp_path, overrides, message):
    with pytest.raises(DecoError, match=message):
        train(recipe(tmp_path, *overrides.split()))


def test_bundled_model_is_scored_with_its_own_settings(recipe, trained, tmp_path):
    with mock.patch.dict(BUNDLED, default=trained[0] / "model.safetensors"):
        other = ("train.init_checkpoint=default", "model.localizer.num_queries=3", "input_size.longest=40")
        assert_same_results(evaluate_only(recipe(tmp_path, *other)), tmp_path, trained)


def test_loss_gets_the_localizers_logits_and_the_crowds(recipe, own_datasets, tmp_path):
    content = json.loads((path := own_datasets / "coco/annotations/instances_train2017.json").read_text())
    for box in content["annotations"][::2]:
        box["iscrowd"] = 1
    path.write_text(json.dumps(content))
    with mock.patch.object(SemanticStream, "losses", autospec=True, side_effect=SemanticStream.losses) as losses:
        train(recipe(tmp_path, "train.max_iter=1"))
    _, proposals, targets, _, _, vocabulary, prior = losses.call_args.args
    assert [len(own) for own in targets.crowds] == [1, 1]
    assert_close(prior, ModelFile.open(tmp_path).build().heads[0].prior(proposals, vocabulary))


def test_resumed_run_equals_an_unbroken_one(recipe, trained, tmp_path):
    shutil.copy(trained[0] / "checkpoint_00000003.pth", tmp_path)
    assert_same_results(train(recipe(tmp_path), resume=True), tmp_path, trained)
    assert metrics(tmp_path)[0]["iteration"] == 3
    assert_close(weights(tmp_path), weights(trained[0]), atol=0, rtol=0)


def test_eval_only_gives_the_runs_detections_and_metrics(recipe, trained, tmp_path):
    assert_same_results(evaluate_only(recipe(tmp_path, f"train.init_checkpoint={trained[0]}")), tmp_path, trained)


def test_detector_and_the_stock_predictor_open_the_result(trained):
    folder, _ = trained
    assert_scored_as_the_detector_does(folder, rtol=0.1)  # The loader's cache is in half precision.
    image, names = Image.open(load_examples("coco_80_val")[0].image.path), ["cat", "otter"]
    detector = Detector(folder, names, 0, "cpu")
    assert detector.vocabulary.is_labelled.tolist() == [1, 0]
    assert_close(
        table(predict(DefaultPredictor(get_cfg(folder, names, 0, device="cpu")), image)), table(detector(image))
    )


def test_it_trains_and_scores_without_the_cache(recipe, trained, tmp_path, monkeypatch):
    monkeypatch.delattr("deco.d2.experiment.ProposalCache")
    monkeypatch.setattr("deco.backends.pytorch.fast_dtype", lambda _: torch.float32)
    cfg = recipe(tmp_path, "dataloader.cache_frozen=False")
    cfg.dataloader.augmentations.pop(0)  # Without the flip, it sees the images that the cache was made from.
    scores = train(cfg)
    assert metrics(tmp_path)[0]["loss_label"] == pytest.approx(metrics(trained[0])[0]["loss_label"], rel=0.1)
    cfg.train.update(init_checkpoint=str(tmp_path), output_dir="again")
    assert_same_results(evaluate_only(cfg), tmp_path / "again", (tmp_path, scores))
    assert_scored_as_the_detector_does(tmp_path, rtol=1e-3)
