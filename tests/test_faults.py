"""Kills, full disks, damaged caches and no network. A rerun must end as an undisturbed run does."""

import json
import os
import random
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest
import skimage.data
import torch
from PIL import Image

from deco import DecoError, Detector, detect
from deco.d2.data.examples import load_examples
from deco.d2.training import train
from deco.utils import outputs
from deco.utils.storage import Cache
from deco.utils.writing import atomic_path, partial_path
from tests import faults, user_data
from tests.d2.runs import metrics, weights
from tests.faults import KILLED, Fault, results

JOBS = ("pool build", "train", "recipe", "detect", "export")
KILLS = 20
BLOCK = 4096


class Job(NamedTuple):
    arguments: list
    environment: dict
    ending: faults.Ending
    results: dict
    cache: Path

    def run(self, folder, **fault):
        environment = self.environment | fault.pop("environment", {})
        return faults.run(self.arguments, folder, Fault(environment=environment, **fault))

    def assert_nothing_is_half_written(self, folder):
        found = results(folder / "out")
        assert {name: found[name] for name in found.keys() & self.results.keys()}.items() <= self.results.items()
        assert all(name.endswith(".pth") for name in found.keys() - self.results.keys())

    def assert_rerun_finishes(self, folder):
        had_finished = results(folder / "out") == self.results
        message = self.run(folder).message
        assert not message or (had_finished and "--overwrite" in message), message
        assert results(folder / "out") == self.results
        assert all("earlier" in path.parts for path in (folder / "out").rglob("*.partial*"))
        if (folder / "out/metrics.json").exists():
            steps = [row["iteration"] for row in metrics(folder / "out") if "total_loss" in row]
            assert steps == sorted(set(steps))


@pytest.fixture(scope="module")
def job(request, clip, detr, captions_url, datasets, run, paper_run, tuned, tmp_path_factory):
    """A command, and what it gives when nothing goes wrong."""
    folder = tmp_path_factory.mktemp("undisturbed")
    data = user_data.write_yolo(folder / "toys", train=6, valid=2)
    clip_file = user_data.write_video(folder / "clip.mp4", 5)
    teachers = ["--clip", clip, "--localizer", detr, "--caption-server", captions_url, "--delta", "-1"]
    arguments = {
        "pool build": ["pool", "build", datasets, "--output", "out/pool.safetensors", "--classes", "lynx", *teachers],
        "train": ["train", data, "--model", run, "--steps", 14, "--output", "out"],
        "recipe": ["recipe", "--config-file", paper_run / "config.yaml", "--resume", "train.output_dir=out"],
        "detect": ["detect", data, clip_file, "--model", tuned[1].model, "--format", "yolo", "--output", "out"],
        "export": ["export", "--model", run, "--classes", "lynx", "--size", 96, 64, "--output", "out/model.xml"],
    }[request.param]
    environment = {"DETECTRON2_DATASETS": str(datasets)}
    ending = faults.run(arguments, folder, Fault(environment=environment))
    assert not ending.message, ending.message
    return Job(arguments, environment, ending, results(folder / "out"), folder / "cache")


def on_two_cores(trial, cases):
    with ThreadPoolExecutor(2) as threads:
        return list(threads.map(trial, cases))


@pytest.mark.slow
@pytest.mark.parametrize("job", JOBS, indirect=True)
def test_killed_at_random_moments(job, tmp_path):
    def trial(number):
        """Writing takes little of the time and holds most of the risk, so half of the kills follow a file's change."""
        draw, folder = random.Random(number), tmp_path / str(number)
        for _ in range(20):
            shutil.rmtree(folder, ignore_errors=True)
            moment = {"seconds": draw.uniform(0, job.ending.seconds)}
            if number % 2:
                moment = {"change": draw.randint(1, job.ending.changes), "seconds": draw.choice([0, 1e-4, 2e-3])}
            if message := job.run(folder, **moment).message:
                break
        assert message == KILLED
        job.assert_nothing_is_half_written(folder)
        job.assert_rerun_finishes(folder)

    on_two_cores(trial, range(KILLS))


@contextmanager
def small_disk(folder, size):
    """A function that makes room on it."""
    folder.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={size}", "none", folder], capture_output=True).returncode:
        pytest.skip("only root can mount a small disk")
    try:
        yield lambda: subprocess.run(["mount", "-o", "remount,size=500m", folder], check=True)
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def assert_says_there_is_no_room(message):
    assert message.startswith("error: "), message
    assert any(cause in message for cause in ("No space left", "File too large", "disk full")), message


@pytest.mark.slow
@pytest.mark.parametrize("job", JOBS, indirect=True)
def test_full_disk(job, tmp_path):
    files = (path for folder in (job.cache, job.cache.with_name("out")) for path in folder.rglob("*") if path.is_file())
    blocks = sum(-(-path.stat().st_size // BLOCK) for path in files)

    def trial(room):
        with small_disk(folder := tmp_path / str(room), room * BLOCK) as make_room:
            assert_says_there_is_no_room(job.run(folder).message)
            job.assert_nothing_is_half_written(folder)
            make_room()
            job.assert_rerun_finishes(folder)

    # Some libraries miss a write that is cut short, so the job with many small files runs out at every block.
    step = 1 if "detect" in job.arguments else blocks // 4
    on_two_cores(trial, range(1, blocks * 9 // 10, step))


@pytest.mark.slow
@pytest.mark.parametrize("job", JOBS, indirect=True)
def test_quota_on_a_files_size(job, tmp_path):
    """A full disk for those who cannot mount one."""
    largest = max(path.stat().st_size for path in (job.cache.parent / "out").rglob("*") if path.is_file())

    def trial(share):
        assert_says_there_is_no_room(job.run(folder := tmp_path / str(share), file_bytes=int(largest * share)).message)
        job.assert_nothing_is_half_written(folder)
        job.assert_rerun_finishes(folder)

    on_two_cores(trial, (0.01, 0.9))


def flip_a_bit(path, draw):
    content = bytearray(path.read_bytes())
    content[draw.randrange(len(content))] ^= 1 << draw.randrange(8)
    path.write_bytes(content)


DAMAGE = {
    "a flipped bit": flip_a_bit,
    "cut": lambda path, draw: os.truncate(path, draw.randrange(path.stat().st_size)),
    "zeros": lambda path, _: path.write_bytes(bytes(path.stat().st_size)),
}


@pytest.mark.slow
@pytest.mark.parametrize("job", JOBS[:3], indirect=True)
def test_damaged_cache(job, tmp_path):
    def trial(kind):
        draw, entries = random.Random(0), sorted(shutil.copytree(job.cache, tmp_path / kind / "cache").rglob("*.*"))
        assert len(entries) > 10
        for path in entries:
            DAMAGE[kind](path, draw)
        job.assert_rerun_finishes(tmp_path / kind)

    on_two_cores(trial, DAMAGE)


@pytest.mark.slow
@pytest.mark.parametrize("job", JOBS[:3], indirect=True)
def test_two_runs_on_one_cache(job, tmp_path):
    def one_of_two(name):
        return job.run(tmp_path / name, environment={"DECO_CACHE": str(tmp_path / "cache")}).message

    assert on_two_cores(one_of_two, "ab") == ["", ""]
    for name in "ab":  # One may find the other's proposer, and then has no checkpoints of it.
        found = results(tmp_path / name / "out")
        assert found.items() <= job.results.items()
        assert all(name.startswith("proposer") for name in job.results.keys() - found.keys())


def test_no_flipped_bit_of_a_cache_entry_changes_what_it_gives(empty_cache):
    (cache := Cache("test", {})).put("key", {"values": torch.arange(4.0)}, caption="cat")
    (path,) = empty_cache.rglob("key.safetensors")
    whole = path.read_bytes()
    for bit in range(8 * len(whole)):
        (content := bytearray(whole))[bit // 8] ^= 1 << bit % 8
        path.write_bytes(content)
        if entry := cache.get("key"):
            assert (entry.tensors["values"].tolist(), entry.metadata) == ([0, 1, 2, 3], {"caption": "cat"})


def test_damaged_generated_photos_are_drawn_again(empty_cache):
    first = [example.image for example in load_examples("shapes_holdout")]
    shutil.copy(first[0].path, first[1].path)
    assert [example.image for example in load_examples("shapes_holdout")] == first


def test_run_resumes_from_before_a_damaged_checkpoint(tiny, run, tmp_path):
    newest = shutil.copytree(run, tmp_path / "run") / "checkpoint_00000006.pth"
    content = bytearray(newest.read_bytes())
    content[content.index(weights(run)["semantic.pool.textual"].numpy().tobytes()) + 3] ^= 1
    newest.write_bytes(content)
    with pytest.raises(DecoError, match="damaged"):
        Detector(newest)
    train(tiny(newest.parent), resume=True)
    torch.testing.assert_close(weights(newest), weights(run), atol=0, rtol=0)
    assert [row["iteration"] for row in metrics(newest.parent) if "total_loss" in row] == list(range(6))


def test_two_jobs_never_share_an_output_folder(tuned, tmp_path, monkeypatch):
    monkeypatch.setattr(outputs, "_LOCK_SECONDS", 0)
    photo, detector = user_data.put(tmp_path / "photo.png", user_data.scene(0)[0]), Detector(tuned[1].model)
    with outputs.job_folder(None, "detect") as taken:
        with pytest.raises(DecoError, match="Another job is writing to output/detect"):
            detect(photo, detector, taken)
        assert detect(photo, detector).folder == Path("output/detect-2")
    assert detect(photo, detector).folder == taken


def test_two_writers_of_one_file_each_leave_a_whole_one(tmp_path):
    partial_path(path := tmp_path / "file").write_text("what a killed run left")
    second = atomic_path(path)
    with atomic_path(path) as partial:
        partial.write_text("whole")
        second.__enter__().write_text("other")
    assert path.read_text() == "whole"
    second.__exit__(None, None, None)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("other", [path])


@pytest.mark.slow
def test_nothing_needs_the_network_once_the_models_are_cached(tmp_path):
    photo = user_data.put(tmp_path / "photos/cat.jpg", Image.fromarray(skimage.data.chelsea()))
    data = user_data.write_yolo(tmp_path / "toys", train=2, valid=1)
    commands = [
        ["detect", photo, "--classes", "tabby kitten", "--output", "found"],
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
