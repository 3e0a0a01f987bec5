"""What every long command must survive. A rerun must end as an undisturbed run does."""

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

from tests import faults
from tests.faults import KILLED, Fault, results

BLOCK = 4096
OPTIONAL_CACHES = {"texts", "photos", "tuning"}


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
            rows = map(json.loads, (folder / "out/metrics.json").read_text().splitlines())
            steps = [row["iteration"] for row in rows if "total_loss" in row]
            assert steps == sorted(set(steps))


def undisturbed(arguments, folder, **environment):
    """Run a command, and return it with what it gives when nothing goes wrong."""
    ending = faults.run(arguments, folder, Fault(environment=environment))
    assert not ending.message, ending.message
    return Job(arguments, environment, ending, results(folder / "out"), folder / "cache")


def on_two_cores(trial, cases):
    with ThreadPoolExecutor(2) as threads:
        return list(threads.map(trial, cases))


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


def flip_a_bit(path, draw):
    content = bytearray(path.read_bytes())
    content[draw.randrange(len(content))] ^= 1 << draw.randrange(8)
    path.write_bytes(content)


DAMAGE = {
    "a flipped bit": flip_a_bit,
    "cut": lambda path, draw: os.truncate(path, draw.randrange(path.stat().st_size)),
    "zeros": lambda path, _: path.write_bytes(bytes(path.stat().st_size)),
}


class OutputScenarios:
    """A subclass gives the fixture `job`."""

    @pytest.mark.slow
    @pytest.mark.parametrize("kills", [range(2), pytest.param(range(2, 20), marks=pytest.mark.exhaustive)], ids=str)
    def test_killed_at_random_moments(self, job, tmp_path, kills):
        def trial(number):
            """Writing is brief and holds most of the risk, so half of the kills follow a change to a file."""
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

        on_two_cores(trial, kills)

    @pytest.mark.exhaustive
    def test_full_disk(self, job, tmp_path):
        files = (
            path for folder in (job.cache, job.cache.with_name("out")) for path in folder.rglob("*") if path.is_file()
        )
        # A job goes on without the caches that only save time, so it needs no room for them.
        blocks = sum(-(-path.stat().st_size // BLOCK) for path in files if not OPTIONAL_CACHES & set(path.parts))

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
    def test_quota_on_a_files_size(self, job, tmp_path):
        """A full disk for those who cannot mount one."""
        largest = max(path.stat().st_size for path in (job.cache.parent / "out").rglob("*") if path.is_file())

        def trial(share):
            assert_says_there_is_no_room(
                job.run(folder := tmp_path / str(share), file_bytes=int(largest * share)).message
            )
            job.assert_nothing_is_half_written(folder)
            job.assert_rerun_finishes(folder)

        on_two_cores(trial, (0.01, 0.9))


class CacheScenarios(OutputScenarios):
    """For the commands that keep their work in the cache."""

    @pytest.mark.slow
    def test_damaged_cache(self, job, tmp_path):
        def trial(kind):
            draw, entries = random.Random(0), sorted(shutil.copytree(job.cache, tmp_path / kind / "cache").rglob("*.*"))
            assert len(entries) > 10
            for path in entries:
                DAMAGE[kind](path, draw)
            job.assert_rerun_finishes(tmp_path / kind)

        on_two_cores(trial, DAMAGE)

    @pytest.mark.slow
    def test_two_runs_on_one_cache(self, job, tmp_path):
        def one_of_two(name):
            return job.run(tmp_path / name, environment={"DECO_CACHE": str(tmp_path / "cache")}).message

        assert on_two_cores(one_of_two, "ab") == ["", ""]
        for name in "ab":  # One may find the other's proposer, and then has no checkpoints of it.
            found = results(tmp_path / name / "out")
            assert found.items() <= job.results.items()
            assert all(name.startswith("proposer") for name in job.results.keys() - found.keys())
