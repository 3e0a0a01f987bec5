"""Files that earlier releases wrote must open, whole. tests/stored/make.py adds those of a new release."""

import json
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors import safe_open
from torch.testing import assert_close

import deco
from deco.backends.runtimes import open_runtime
from deco.checkpoint.model_file import ModelFile
from deco.checkpoint.training_state import load_checkpoint
from deco.cli import main
from deco.concept_pool.pool import Pool
from deco.d2.training import train
from deco.utils.storage import FORMAT_VERSIONS, Cache
from tests.stored.make import CLASSES, HERE, detections, recipe
from tests.user_data import write_yolo

RELEASES = sorted(path.name for path in HERE.glob("[0-9]*"))
each_release = pytest.mark.parametrize("release", RELEASES)


@pytest.fixture(autouse=True)
def stored(tmp_path):
    shutil.copytree(HERE, tmp_path, dirs_exist_ok=True)


def header(path):
    if path.suffix == ".pth":
        return load_checkpoint(path)
    if path.suffix == ".safetensors":
        with safe_open(path, "pt") as file:
            return json.loads(file.metadata()["deco"])
    return json.loads(zipfile.ZipFile(path).comment) if path.suffix == ".npz" else open_runtime(path).header


def test_every_version_of_every_format_has_a_file():
    suffixes = (".pth", ".safetensors", ".onnx", ".xml", ".npz")
    files = [path for path in Path().glob("[0-9]*/**/*") if path.suffix in suffixes]
    wanted = {(kind, version + 1) for kind, newest in FORMAT_VERSIONS.items() for version in range(newest)}
    assert {(own["kind"], own["version"]) for own in map(header, files)} == wanted


@each_release
def test_models_checkpoints_and_exports_give_the_detections_that_they_gave(release):
    for name, expected in json.loads(Path(release, "detections.json").read_text()).items():
        found, expected = torch.tensor(detections(Path(release, name))), torch.tensor(expected)
        assert_close(found[:, 4], expected[:, 4], atol=0, rtol=2e-3, msg=name)
        # Equal scores may come in any order, and the last may change places with one that was not kept.
        assert torch.cdist(expected[:5], found, p=1).amin(dim=1).max() < 0.05, name


@pytest.mark.parametrize("path", sorted(HERE.glob("*/vocabulary.npz")), ids=lambda path: path.parent.name)
def test_vocabulary_has_the_arrays_that_exports_take_now(path):
    old, new = np.load(path), np.load(deco.export("new.npz", path.with_name("checkpoint.pth"), CLASSES))
    assert (old.files, old["classes"].tolist()) == (new.files, CLASSES)
    assert all(np.allclose(old[name], new[name], atol=1e-4) for name in old.files if name != "classes")


@each_release
def test_model_tunes_further(release, tmp_path):
    model = Path(release, "model.safetensors")
    tuned = deco.train(write_yolo(tmp_path / "toys", train=2), classes=["box"], model=model, steps=1).model
    before, after = (deco.Detector(own, CLASSES, 0)("photo.png") for own in (model, tuned))
    assert len(before)
    assert_close(after.scores, before.scores)


@each_release
def test_pool_shows_and_trains(release, captions_url):
    pool = Pool.load(path := Path(release, "pool.safetensors"))
    main(["pool", "show", str(path)])
    assert path.with_suffix(".html").read_text().count('class="concept"') == len(pool.concepts) > 0
    (cfg := recipe(captions_url)).train.update(pool_file=str(path), max_iter=1)
    cfg.model.scout = None
    train(cfg)
    assert torch.equal(ModelFile.open("run").weights["semantic.pool.textual"], pool.state["textual"])


@each_release
def test_run_resumes_from_its_checkpoint(release, captions_url):
    Path("run").mkdir()
    shutil.copy(Path(release, "checkpoint.pth"), "run/checkpoint_00000003.pth")
    main(["recipe", "--config-file", f"{release}/config.yaml", "--resume", f"concepts.captioner.url={captions_url}"])
    assert load_checkpoint(Path("run/checkpoint_00000006.pth"))["steps_done"] == 6
    assert '"iteration": 2,' not in Path("run/metrics.json").read_text()


@each_release
def test_region_store_and_captions_open(release, monkeypatch):
    monkeypatch.setenv("DECO_CACHE", f"{release}/cache")
    for name in ("regions", "captions"):
        (maker,) = Path(release, "cache", name).glob("*/maker.json")
        cache = Cache(name, json.loads(maker.read_text()))
        entries = [cache[path.stem] for path in maker.parent.rglob("*.safetensors")]
        assert entries
        for tensors, metadata in entries:
            assert metadata["caption"] if name == "captions" else len(tensors["embeddings"]) == len(tensors["boxes"])
