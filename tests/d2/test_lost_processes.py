"""A run of several processes that loses one: the others end, say why, and leave a run that resumes."""

import os
import signal
import socket
import subprocess
import sys
import time
from datetime import timedelta

import psutil
import pytest
import torch

from tests import user_data
from tests.d2.runs import SCRIPT, weights
from tests.faults import PATIENCE, Fault, Process


@pytest.mark.exhaustive
def test_loaders_end_with_a_killed_run(paper_run, datasets, tmp_path):
    busy = ["dataloader.num_workers=4", "dataloader.batch_size=64", "train.max_iter=100000", "proposer.max_iter=1"]
    arguments = ["recipe", "--config-file", paper_run / "config.yaml", "train.output_dir=out", *busy]
    job = Process(arguments, tmp_path, Fault(environment={"DETECTRON2_DATASETS": str(datasets)})).process
    try:
        wait_for(tmp_path, "out/checkpoint_*.pth", job.is_alive)
        loaders = psutil.Process(job.pid).children()
    finally:
        job.kill()
    assert len(loaders) == 4
    assert all(loader.status() == psutil.STATUS_ZOMBIE for loader in psutil.wait_procs(loaders, 60)[1])


WAIT_THEN_BUG = """
import datetime, time
from detectron2.utils import comm
from deco.d2 import heartbeat
from deco.d2 import launch

heartbeat.SILENCE = datetime.timedelta(seconds=8)

def main():
    if comm.is_main_process():
        time.sleep(12)
        raise ValueError("the real cause")

if __name__ == "__main__":
    launch.launch(main, "cpu", 2)
"""


@pytest.mark.exhaustive
def test_busy_rank_is_waited_for_and_its_bug_is_shown(tmp_path):
    script = user_data.put(tmp_path / "ranks.py", WAIT_THEN_BUG)
    result = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=PATIENCE)
    assert "ValueError: the real cause" in result.stderr
    assert "Another rank" not in result.stderr


def wait_for(folder, pattern, is_alive):
    give_up = time.monotonic() + PATIENCE
    while not any(folder.glob(pattern)):
        assert is_alive()
        assert time.monotonic() < give_up
        time.sleep(0.01)


LONG = ["train.max_iter=30", "train.picture_period=0"]


@pytest.mark.exhaustive
def test_lost_rank_ends_the_run_with_a_message_and_it_resumes(paper_run, tmp_path):
    def command(folder):
        flags = ["--config-file", paper_run / "config.yaml", "--num-gpus", "2", "--resume"]
        return [sys.executable, SCRIPT, *flags, f"train.output_dir={folder}", *LONG]

    subprocess.run(command("whole"), check=True, timeout=PATIENCE)
    with subprocess.Popen(command("broken"), stderr=subprocess.PIPE, text=True) as job:
        wait_for(tmp_path, "broken/checkpoint_*.pth", lambda: job.poll() is None)
        ranks = [child for child in psutil.Process(job.pid).children() if "spawn_main" in " ".join(child.cmdline())]
        ranks[1].kill()
        assert "Start again with --resume" in job.communicate(timeout=PATIENCE)[1]
    assert job.returncode == 1
    assert not psutil.wait_procs(ranks, PATIENCE)[1]
    subprocess.run(command("broken"), check=True, timeout=PATIENCE)
    torch.testing.assert_close(weights(tmp_path / "broken"), weights(tmp_path / "whole"), atol=0, rtol=0)


@pytest.mark.parametrize(
    "loss",
    [
        pytest.param(signal.SIGKILL, id="dead", marks=pytest.mark.slow),
        pytest.param(signal.SIGSTOP, id="frozen", marks=pytest.mark.exhaustive),
    ],
)
def test_machine_ends_when_the_other_is_lost(paper_run, datasets, tmp_path, loss):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        place = {
            "MASTER_ADDR": "127.0.0.1",
            "MASTER_PORT": str(probe.getsockname()[1]),
            "DETECTRON2_DATASETS": str(datasets),
        }
    arguments = ["recipe", "--config-file", paper_run / "config.yaml", "train.output_dir=out", "train.max_iter=100000"]
    place |= {"WORLD_SIZE": "2", "LOCAL_RANK": "0"}
    impatient = {"deco.d2.heartbeat.SILENCE": timedelta(seconds=20), "deco.d2.heartbeat.GRACE_SECONDS": 3}
    first, second = (
        Process(arguments, tmp_path, Fault(environment=place | {"RANK": rank}, constants=impatient)) for rank in "01"
    )
    try:
        wait_for(tmp_path, "out/pool.safetensors", first.process.is_alive)
        os.kill(second.process.pid, loss)
        message = first.wait().message
    finally:
        second.process.kill()
    # One that waits for a frozen rank can only be ended from outside of Python.
    assert message.startswith("error: Another rank has stopped") or message == "exit status 1"
