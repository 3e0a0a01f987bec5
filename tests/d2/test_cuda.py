"""The recipes and `DefaultPredictor` on a GPU."""

import numpy as np
import pytest
import torch
from detectron2.engine import DefaultPredictor
from PIL import Image
from torch.testing import assert_close

from deco import Detector, get_cfg
from deco.d2.training import train
from tests.d2.runs import metrics, script, weights
from tests.stand_ins import NO_NOISE

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")


@pytest.mark.usefixtures("empty_cache")
@pytest.mark.parametrize("precision", ["bf16", "fp16", "fp32"])
def test_paper_recipe_trains_and_resumes_from_a_cold_cache(tiny_paper, tmp_path, precision):
    # fp16 skips steps until its loss scale has come down.
    settings = ["train.device=cuda", f"train.precision={precision}", "train.setting=WS-OVD"]
    train(tiny_paper(tmp_path, *settings, "train.max_iter=12"))
    before = weights(tmp_path)
    figures = train(tiny_paper(tmp_path, *settings, "train.max_iter=16"), resume=True)
    assert np.isfinite(figures["bbox"]["AP50"])
    assert [line["iteration"] for line in metrics(tmp_path) if "total_loss" in line][-4:] == [12, 13, 14, 15]
    after = weights(tmp_path)
    assert all(value.isfinite().all() for value in after.values())
    for stream in ("localizer.", "semantic.aggregation.", "semantic.pool."):
        assert any(not torch.equal(after[key], value) for key, value in before.items() if key.startswith(stream))


def test_frozen_recipe_learns_what_it_does_on_the_cpu(tiny, tmp_path):
    # The second run reads the first one's cache, so only the steps differ.
    for device in ("cpu", "cuda"):
        train(tiny(tmp_path / device, f"train.device={device}", *NO_NOISE))
    assert_close(weights(tmp_path / "cuda"), weights(tmp_path / "cpu"), atol=1e-3, rtol=1e-2)


def test_one_rank_trains_under_nccl(paper_run, tmp_path):
    torchrun = ["-m", "torch.distributed.run", "--standalone", "--nproc-per-node=1"]
    overrides = [f"train.output_dir={tmp_path}", "train.device=cuda", "dataloader.num_workers=2"]
    result = script("--config-file", paper_run / "config.yaml", *overrides, launcher=torchrun)
    assert result.returncode == 0, result.stderr
    assert "on cuda" in result.stdout


def test_predictor_gives_the_detectors_scores(proposal_model, datasets):
    image = Image.open(datasets / "coco/val2017/1.png")
    predicted = DefaultPredictor(get_cfg(proposal_model, ["otter"], 0, "cuda"))(np.array(image)[:, :, ::-1])[
        "instances"
    ]
    assert_close(predicted.scores.cpu(), Detector(proposal_model, ["otter"], 0, "cuda")(image).scores)


@pytest.mark.usefixtures("empty_cache")
def test_proposal_head_trains_from_a_cold_cache(with_proposals, tmp_path):
    assert np.isfinite(train(with_proposals(tmp_path, "train.device=cuda"))["bbox"]["AP50"])
