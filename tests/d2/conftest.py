"""Tiny versions of the recipes, and finished runs of them."""

import pytest

from deco.d2.config import load_config
from deco.d2.training import train
from tests import stand_ins
from tests.stored import results

CONFIGS = stand_ins.ROOT / "configs"


@pytest.fixture(scope="session")
def tiny(clip, detr, captions_url):
    """A function from an output folder and overrides to the sample recipe on tiny networks."""
    fixed = [*stand_ins.tiny_overrides(clip, captions_url), f"model.localizer.network.name={detr}"]
    fixed += ["model.region_features.size=32", "concepts.patch_teacher.features.size=32", "train.setting=V-OVD"]
    fixed.append("train.picture_period=0")
    return lambda folder, *overrides, config="deco_ovcoco_sample": load_config(
        CONFIGS / f"{config}.py", [*fixed, f"train.output_dir={folder}", *overrides]
    )


@pytest.fixture(scope="session")
def tiny_paper(clip, captions_url):
    """The same for the paper's recipes, whose localizer trains."""

    def load(folder, *overrides, config="deco_ovcoco_r50"):
        fixed = [*stand_ins.tiny_overrides(clip, captions_url), *stand_ins.tiny_localizers(), "train.picture_period=0"]
        cfg = load_config(CONFIGS / f"{config}.py", [*fixed, f"train.output_dir={folder}", *overrides])
        cfg.dataloader.augmentations[-1].update(short_edge_length=[48, 64], max_size=96)
        return cfg

    return load


@pytest.fixture(scope="session")
def run(tiny, tmp_path_factory):
    """The folder of a finished run. Tests leave it as it is."""
    train(tiny(folder := tmp_path_factory.mktemp("run")))
    return folder


@pytest.fixture(scope="session")
def with_proposals(tiny):
    """The same for the recipe of the bundled model `everyday`."""
    small = ["model.heads.1.channels=[16,16,16]", "model.heads.1.width=16", "model.heads.1.count=30"]
    small += ["proposal_training.max_iter=120"]
    return lambda folder, *overrides: tiny(folder, *small, *overrides, config="deco_everyday")


@pytest.fixture(scope="session")
def proposal_run(with_proposals, tmp_path_factory):
    train(with_proposals(folder := tmp_path_factory.mktemp("proposal_run")))
    return folder


@pytest.fixture(scope="session")
def paper_run(tiny_paper, tmp_path_factory):
    train(tiny_paper(folder := tmp_path_factory.mktemp("paper_run"), "train.picture_period=1000"))
    return folder


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """The working folder, which holds a copy of tests/stored, with a cache of its own."""
    results.enter(tmp_path, monkeypatch)
    monkeypatch.setenv("DECO_CACHE", str(tmp_path / "cache"))
    return tmp_path
