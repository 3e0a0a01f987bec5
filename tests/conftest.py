import os
from pathlib import Path

import pytest

import deco
from deco.d2.config import load_config
from deco.d2.training import train
from tests import stand_ins, user_data
from tests.caption_stand_in import caption_server

CONFIGS = stand_ins.ROOT / "configs"
# Read before any test points the variable at generated data.
_REAL_DATA = os.environ.get("DETECTRON2_DATASETS") and os.path.abspath(os.environ["DETECTRON2_DATASETS"])


@pytest.fixture(scope="session", autouse=True)
def datasets(tmp_path_factory):
    """The generated data set. Tests share one cache, and never touch the user's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECO_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("DETECTRON2_DATASETS", str(root := stand_ins.write_coco(tmp_path_factory.mktemp("data"))))
        yield root


@pytest.fixture
def own_datasets(tmp_path, monkeypatch):
    """A copy of the generated data set that the test may damage."""
    monkeypatch.setenv("DETECTRON2_DATASETS", str(root := stand_ins.write_coco(tmp_path / "data")))
    return root


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DECO_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def real_data(monkeypatch):
    """A function from a path under DETECTRON2_DATASETS to that file. It skips the test if there is none."""

    def find(name):
        if not _REAL_DATA or not (Path(_REAL_DATA) / name).exists():
            pytest.skip(f"DETECTRON2_DATASETS has no {name}")
        monkeypatch.setenv("DETECTRON2_DATASETS", _REAL_DATA)
        return Path(_REAL_DATA) / name

    return find


@pytest.fixture(scope="session")
def clip(tmp_path_factory):
    return stand_ins.save_clip(tmp_path_factory.mktemp("models") / "clip")


@pytest.fixture(scope="session")
def detr(tmp_path_factory):
    return stand_ins.save_detr(tmp_path_factory.mktemp("models") / "detr")


@pytest.fixture(scope="session")
def captions_url():
    with caption_server() as server:
        yield server.url


@pytest.fixture(scope="session")
def tiny(clip, detr, captions_url):
    """A function from an output folder and overrides to the sample recipe on tiny networks."""
    fixed = [*stand_ins.tiny_overrides(clip, captions_url), f"model.localizer.network.name={detr}"]
    fixed += ["model.region_features.size=32", "concepts.patch_teacher.features.size=32", "train.setting=V-OVD"]
    return lambda folder, *overrides, config="deco_ovcoco_sample": load_config(
        CONFIGS / f"{config}.py", [*fixed, f"train.output_dir={folder}", *overrides]
    )


@pytest.fixture(scope="session")
def tiny_paper(clip, captions_url):
    """The same for the paper's recipes, whose localizer trains."""

    def load(folder, *overrides, config="deco_ovcoco_r50"):
        fixed = [*stand_ins.tiny_overrides(clip, captions_url), *stand_ins.tiny_localizers()]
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
def scouted(tiny):
    """The same for the bundled model's recipe."""
    small = ["model.scout.channels=[16,16,16]", "model.scout.width=16", "model.scout.count=30", "scouting.max_iter=120"]
    return lambda folder, *overrides: tiny(folder, *small, *overrides, config="deco_default")


@pytest.fixture(scope="session")
def scouted_run(scouted, tmp_path_factory):
    train(scouted(folder := tmp_path_factory.mktemp("scouted_run")))
    return folder


@pytest.fixture(scope="session")
def paper_run(tiny_paper, tmp_path_factory):
    train(tiny_paper(folder := tmp_path_factory.mktemp("paper_run")))
    return folder


@pytest.fixture(scope="session")
def tuned(run, tmp_path_factory):
    """`run`, tuned on boxes and balls: the data set's folder and the finished `Run`. Tests leave both as they are."""
    data = user_data.write_yolo(tmp_path_factory.mktemp("toys"), train=24, valid=8)
    return data, deco.train(data, tmp_path_factory.mktemp("tuned"), model=run, steps=150, device="cpu")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Commands write to output/ by default."""
    monkeypatch.chdir(tmp_path)
