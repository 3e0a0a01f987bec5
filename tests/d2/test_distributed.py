"""Two processes with gloo."""

import re
import subprocess
import sys
from functools import partial

import numpy as np
import pytest
import torch
from torch.testing import assert_close

from deco.concept_pool.pool import Pool
from deco.d2.experiment import evaluate_only
from deco.d2.launch import launch
from deco.d2.training import train
from tests.d2 import two_ranks
from tests.d2.runs import SCRIPT, metrics, script, weights
from tests.stand_ins import NO_NOISE


@pytest.fixture(scope="module")
def folder(paper_run, run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("two_ranks")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECO_CACHE", str(folder / "cache"))  # so that the ranks share out the offline stage too
        patch.setenv("OMP_NUM_THREADS", "1")  # as torchrun sets it
        launch(partial(two_ranks.scenarios, paper_run / "config.yaml", run / "config.yaml", folder), "cpu", 2)
    return folder


@pytest.fixture(scope="module")
def ranks(folder):
    return [torch.load(folder / f"rank{rank}.pt") for rank in (0, 1)]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["plain", "empty", "nan"])
def test_ranks_end_with_equal_weights_and_prototypes(ranks, folder, name):
    first, second = (results[name] for results in ranks)
    assert not set(first["steps"][0][1]) & set(second["steps"][0][1])
    assert_close(first["weights"], second["weights"], atol=0, rtol=0)
    assert all(value.isfinite().all() for value in first["weights"].values())
    start = Pool.load(folder / name / "pool.safetensors").state["visual"]
    assert not torch.equal(first["weights"]["semantic.pool.visual"], start)


@pytest.mark.slow
def test_nan_on_one_rank_is_skipped_by_both(ranks):
    assert [[skipped for skipped, _ in results["nan"]["steps"]] for results in ranks] == [[0, 1, 0]] * 2


@pytest.mark.slow
def test_two_ranks_train_as_one_does(ranks, tiny, tmp_path):
    train(tiny(tmp_path, *two_ranks.SHORT, *NO_NOISE))
    assert_close(ranks[1]["frozen"]["weights"], weights(tmp_path), atol=2e-4, rtol=1e-3)


@pytest.mark.slow
@pytest.mark.parametrize(("dataset", "images"), [("ov_coco_holdout", 1), ("ov_coco_val", 3)])
def test_two_ranks_score_as_one_does(ranks, folder, tiny_paper, paper_run, tmp_path, dataset, images):
    source = [f"train.init_checkpoint={paper_run}", f"dataloader.evaluator.dataset={dataset}"]
    assert ranks[0][dataset]["bbox"] == pytest.approx(evaluate_only(tiny_paper(tmp_path, *source))["bbox"])
    one, two = (np.load(place / f"{dataset}_detections.npy") for place in (tmp_path, folder / "scored"))
    assert len(np.unique(two[:, 0])) == images
    assert np.sort(two, axis=0) == pytest.approx(np.sort(one, axis=0), abs=1e-2)


@pytest.mark.slow
def test_odd_batch_and_unshared_storage_are_refused_on_every_rank(ranks):
    for results in ranks:
        assert "Set dataloader.batch_size to a multiple of 2" in results["odd batch"]
        assert "Set DECO_CACHE to a folder on storage that they share" in results["own disks"]


@pytest.fixture
def plain_run(folder, paper_run, tmp_path, monkeypatch):
    """The arguments that repeat the two ranks' "plain" run in `tmp_path`."""
    monkeypatch.setenv("DECO_CACHE", str(folder / "cache"))
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    overrides = [*two_ranks.SHORT, two_ranks.ONE_AT_A_TIME, f"train.output_dir={tmp_path}"]
    return ["--config-file", paper_run / "config.yaml", *overrides]


@pytest.mark.slow
def test_torchrun_trains_the_same_model(plain_run, folder, tmp_path):
    result = script(*plain_run, launcher=["-m", "torch.distributed.run", "--standalone", "--nproc-per-node=2"])
    assert result.returncode == 0, result.stderr
    assert len(re.findall("^AP50_base=", result.stdout, re.MULTILINE)) == 1
    assert_close(weights(tmp_path), weights(folder / "plain"))


@pytest.mark.exhaustive
def test_two_machines_train_the_same_model(plain_run, folder, tmp_path):
    command = [sys.executable, SCRIPT, "--num-machines=2", f"--dist-url=file://{tmp_path}/ranks"]
    machines = [subprocess.Popen([*command, f"--machine-rank={rank}", *plain_run]) for rank in (0, 1)]
    assert [machine.wait(timeout=600) for machine in machines] == [0, 0]
    assert [row["iteration"] for row in metrics(tmp_path)] == [0, 1, 2, 3]
    assert_close(weights(tmp_path), weights(folder / "plain"))
