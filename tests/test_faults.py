"""Kills, full disks, damaged caches and no network, for the commands that need no Detectron2."""

import json
import os
from pathlib import Path

import pytest
import skimage.data
import torch
from PIL import Image

from deco import DecoError, Detector, detect
from deco.utils import outputs
from deco.utils.storage import Cache
from deco.utils.writing import atomic_path, partial_path, write_text
from tests import faults, user_data
from tests.fault_scenarios import CacheScenarios, OutputScenarios, undisturbed
from tests.faults import Fault


class TestPoolBuild(CacheScenarios):
    @pytest.fixture(scope="class")
    @staticmethod
    def job(clip, detr, captions_url, datasets, tmp_path_factory):
        folder = tmp_path_factory.mktemp("undisturbed")
        teachers = ["--clip", clip, "--localizer", detr, "--caption-server", captions_url, "--delta", "-1"]
        arguments = ["pool", "build", datasets, "--output", "out/pool.safetensors", "--classes", "lynx", *teachers]
        return undisturbed(arguments, folder)


class TestTrain(CacheScenarios):
    @pytest.fixture(scope="class")
    @staticmethod
    def job(tiny_model, tmp_path_factory):
        folder = tmp_path_factory.mktemp("undisturbed")
        data = user_data.write_yolo(folder / "toys", train=6, valid=2)
        arguments = ["train", data, "--model", tiny_model, "--steps", 14, "--output", "out"]
        return undisturbed(arguments, folder)


class TestDetect(OutputScenarios):
    @pytest.fixture(scope="class")
    @staticmethod
    def job(tuned, tmp_path_factory):
        folder = tmp_path_factory.mktemp("undisturbed")
        data = user_data.write_yolo(folder / "toys", train=6, valid=2)
        video = user_data.write_video(folder / "clip.mp4", 5)
        arguments = ["detect", data, video, "--model", tuned[1].model, "--format", "yolo", "--output", "out"]
        return undisturbed(arguments, folder)


@pytest.mark.exhaustive
class TestExport(OutputScenarios):
    @pytest.fixture(scope="class")
    @staticmethod
    def job(tiny_model, tmp_path_factory):
        folder = tmp_path_factory.mktemp("undisturbed")
        arguments = [
            "export",
            "--model",
            tiny_model,
            "--classes",
            "lynx",
            "--size",
            96,
            64,
            "--output",
            "out/model.xml",
        ]
        return undisturbed(arguments, folder)


def test_no_flipped_bit_of_a_cache_entry_changes_what_it_gives(empty_cache):
    (cache := Cache("test", {})).put("key", {"values": torch.arange(4.0)}, caption="cat")
    (path,) = empty_cache.rglob("key.safetensors")
    whole = path.read_bytes()
    for bit in range(8 * len(whole)):
        (content := bytearray(whole))[bit // 8] ^= 1 << bit % 8
        path.write_bytes(content)
        if entry := cache.get("key"):
            assert (entry.tensors["values"].tolist(), entry.metadata) == ([0, 1, 2, 3], {"caption": "cat"})


def test_two_jobs_never_share_an_output_folder(tuned, tmp_path, monkeypatch):
    monkeypatch.setattr(outputs, "_LOCK_SECONDS", 0)
    photo, detector = user_data.put(tmp_path / "photo.png", user_data.scene(0)[0]), Detector(tuned[1].model)
    with outputs.job_folder(None, "detect") as taken:
        with pytest.raises(DecoError, match="Another job is writing to output/detect"):
            detect(photo, detector, taken)
        assert detect(photo, detector).folder == Path("output/detect-2")
    assert detect(photo, detector).folder == taken


def test_nothing_is_left_to_clean_up_once_a_file_has_appeared(tmp_path, monkeypatch):
    replace, seen = Path.replace, []
    monkeypatch.setattr(Path, "replace", lambda *paths: (replace(*paths), seen.append(os.listdir(tmp_path))))
    write_text(tmp_path / "file", "whole")
    assert [names for names in seen if "file" in names] == [["file"]]


def test_two_writers_of_one_file_each_leave_a_whole_one(tmp_path):
    partial_path(path := tmp_path / "file").write_text("what a killed run left")
    second = atomic_path(path)
    with atomic_path(path) as partial:
        partial.write_text("whole")
        second.__enter__().write_text("other")
    assert path.read_text() == "whole"
    second.__exit__(None, None, None)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("other", [path])


@pytest.mark.exhaustive
def test_nothing_needs_the_network_once_the_models_are_cached(tmp_path):
    photo = user_data.put(tmp_path / "photos/cat.jpg", Image.fromarray(skimage.data.chelsea()))
    data = user_data.write_yolo(tmp_path / "toys", train=2, valid=1)
    commands = [
        ["detect", photo, "--model", "fast", "--classes", "tabby kitten", "--output", "found"],
        ["pool", "build", photo, "--classes", "tabby kitten", "--captions", 1, "--output", "pool.safetensors"],
        ["train", data, "--model", "fast", "--steps", 1],
    ]
    for arguments in commands:
        if faults.run(arguments, tmp_path / "offline", Fault(offline=True)).addresses:  # It has yet to download them.
            assert not faults.run(arguments, tmp_path / "online").message
            ending = faults.run(arguments, tmp_path / "offline", Fault(offline=True))
            assert (ending.message, ending.addresses) == ("", ())
    assert json.loads((tmp_path / "offline/found/detections.json").read_text())["photos"][0]["detections"]
    assert all((tmp_path / "offline" / name).exists() for name in ("pool.safetensors", "output/train/figures.json"))
