"""Kills, full disks and damaged files in a recipe."""

import shutil

import pytest
import torch

from deco import DecoError, Detector
from deco.d2.data.examples import load_examples
from deco.d2.training import train
from tests.d2.runs import metrics, weights
from tests.fault_scenarios import CacheScenarios, undisturbed


class TestRecipe(CacheScenarios):
    @pytest.fixture(scope="class")
    @staticmethod
    def job(paper_run, datasets, tmp_path_factory):
        arguments = ["recipe", "--config-file", paper_run / "config.yaml", "--resume", "train.output_dir=out"]
        return undisturbed(arguments, tmp_path_factory.mktemp("recipe"), DETECTRON2_DATASETS=str(datasets))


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
