"""Runs, configs and pools that earlier releases wrote must train on as they did there."""

import shutil
from pathlib import Path

import pytest
import torch

from deco.checkpoint.model_file import ModelFile
from deco.checkpoint.parts import describe
from deco.concept_pool.pool import Pool
from deco.d2.config import load_config, plain
from deco.d2.proposer import Proposer
from deco.d2.training import train
from tests.stored.make import recipe
from tests.stored.results import each_release, expected, resumed

pytestmark = pytest.mark.usefixtures("stored")


def assert_resumes_as_it_did(folder, url):
    # Other CPUs round differently, and the teachers' results are stored in half precision.
    assert resumed(folder, url) == pytest.approx(expected(folder, "resumed.json"), rel=2e-3)


@each_release
def test_run_resumes_from_its_own_config_to_the_same_losses_and_weights(release, captions_url):
    assert_resumes_as_it_did(Path(release), captions_url)


def test_papers_recipe_resumes_without_training_its_proposer_again(captions_url, monkeypatch):
    shutil.copytree((folder := Path("0.5.0/paper")) / "cache", "cache")
    monkeypatch.setenv("DETECTRON2_DATASETS", str(folder / "data"))
    monkeypatch.delattr(Proposer, "_train")
    assert_resumes_as_it_did(folder, captions_url)


def test_config_of_the_last_layout_becomes_the_present_recipe(captions_url):
    def described(node):
        is_section = isinstance(node, dict) and "_target_" not in node
        return {key: described(value) for key, value in node.items()} if is_section else describe(node)

    old = load_config("0.5.0/config.yaml", [f"concepts.captioner.url={captions_url}"])
    (new := recipe(captions_url)).model.scoring.split_phrases = False  # That release read every name whole.
    assert described(plain(old)) == described(plain(new))


@each_release
def test_pool_trains(release, captions_url):
    (cfg := recipe(captions_url)).train.update(pool_file=f"{release}/pool.safetensors", max_iter=1, picture_period=0)
    cfg.model.heads.pop()
    train(cfg)
    textual = Pool.load(Path(cfg.train.pool_file)).state["textual"]
    assert torch.equal(ModelFile.open("run").weights["semantic.pool.textual"], textual)
