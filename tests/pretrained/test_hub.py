"""Fingerprints in each layout of the hub's cache."""

import json
import shutil

import pytest
import torch
from huggingface_hub import constants

from deco import Detector
from deco.checkpoint import migration
from deco.checkpoint.model_file import ModelFile
from deco.pretrained import hub
from deco.utils.storage import Cache, digest, file_digest, load_tensors, save_tensors
from tests.hub_layout import cache_as_the_hub_does
from tests.stand_ins import ROOT

STORED = ROOT / "tests/stored"


@pytest.fixture
def hub_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    hub.xet_fingerprints.cache_clear()
    yield tmp_path / "hub"
    hub.xet_fingerprints.cache_clear()


@pytest.mark.parametrize("shared", [False, True], ids=["blobs", "shared blob store"])
def test_downloaded_model_has_the_fingerprint_of_its_content(clip, hub_cache, shared, monkeypatch):
    expected = hub.fingerprint(clip, hub.CLIP_FILES)
    cache_as_the_hub_does(clip, hub_cache, "some/clip", shared=shared)
    read = []
    monkeypatch.setattr(hub, "file_digest", lambda path: read.append(path.name) or file_digest(path))
    assert hub.fingerprint("some/clip", hub.CLIP_FILES) == expected
    assert read == ["open_clip_config.json"]


def test_large_file_without_links_is_read_once_and_again_when_it_changes(clip, tmp_path, monkeypatch):
    folder, read = shutil.copytree(clip, tmp_path / "clip"), []
    monkeypatch.setattr(hub, "_LARGE_FILE", 10_000)
    monkeypatch.setattr(hub, "file_digest", lambda path: read.append(path.name) or file_digest(path))
    first, second = (hub.fingerprint(str(folder), hub.CLIP_FILES) for _ in range(2))
    assert (first, read.count("open_clip_model.safetensors")) == (second, 1)
    with (folder / "open_clip_model.safetensors").open("ab") as file:
        file.write(b" ")
    assert hub.fingerprint(str(folder), hub.CLIP_FILES) != first


def test_what_0_5_0_stored_beside_the_shared_blob_store_still_opens(hub_cache, tmp_path, empty_cache):
    shutil.copytree(STORED / "networks", tmp_path / "networks")
    snapshot = cache_as_the_hub_does(STORED / "networks/clip", hub_cache, "some/clip")
    config, weights = (snapshot / name for name in hub.CLIP_FILES)
    wrong, right = digest([file_digest(config), weights.resolve().name]), hub.fingerprint("some/clip", hub.CLIP_FILES)
    assert wrong != right

    tensors, description = load_tensors(original := STORED / "0.5.0/model.safetensors", "model")
    text = json.dumps(description).replace(right, wrong).replace("networks/clip", "some/clip")
    save_tensors(old := tmp_path / "old.safetensors", "model", tensors, json.loads(text))
    assert ModelFile.open(old).made_with["name_encoder"] == right
    found, expected = (Detector(model, threshold=0)(STORED / "photo.png") for model in (old, original))
    assert len(found)
    assert torch.equal(found.scores, expected.scores)

    Cache("regions", {"clip": wrong}).put("key", {"embeddings": torch.ones(2)})
    migration.upgrade_cache()
    assert Cache("regions", {"clip": right})["key"].tensors["embeddings"].tolist() == [1, 1]
