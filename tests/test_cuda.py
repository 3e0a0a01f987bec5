"""On a GPU: everything runs there, and gives what the CPU gives."""

import numpy as np
import pytest
import torch
from detectron2.engine import DefaultPredictor
from PIL import Image
from torch.testing import assert_close

import deco
from deco import Class, Detector, get_cfg
from deco.d2.training import train
from tests.d2.runs import metrics, script, weights
from tests.stand_ins import NO_NOISE

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")

NAMES = ["otter", "heron", "lynx"]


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


@pytest.mark.parametrize("source", ["run", "paper_run", "scouted_run"])
def test_scores_equal_the_cpus_in_full_precision(request, source, datasets, monkeypatch):
    monkeypatch.setattr("deco.backends.pytorch.fast_dtype", lambda _: torch.float32)
    monkeypatch.setattr(torch.backends.cudnn, "allow_tf32", False)
    photo = datasets / "coco/val2017/1.png"
    classes = [*NAMES, Class("thing", examples=[(photo, (5, 5, 40, 40))])]
    on_cpu, on_gpu = (
        Detector(request.getfixturevalue(source), classes, 0, device)(photo) for device in ("cpu", "cuda")
    )
    assert_close(on_gpu.scores[:10], on_cpu.scores[:10], atol=1e-3, rtol=1e-2)


def test_predictor_and_tiles_run_in_half_precision(scouted_run, datasets):
    photo = Image.open(datasets / "coco/val2017/1.png")
    found = Detector(scouted_run, NAMES, 0, "cuda")(photo)
    predicted = DefaultPredictor(get_cfg(scouted_run, NAMES, 0, "cuda"))(np.array(photo)[:, :, ::-1])["instances"]
    assert_close(predicted.scores.cpu(), found.scores)
    assert len(Detector(scouted_run, NAMES, 0, "cuda")(photo, tile=48)) > len(found)


@pytest.mark.parametrize("source", ["paper_run", "scouted_run"])
def test_batch_runs_without_waiting_for_the_gpu(request, source):
    model = Detector(request.getfixturevalue(source), NAMES, 0, "cuda").model
    images = torch.randint(256, (4, 3, 64, 96), dtype=torch.uint8, device="cuda")
    model.infer(images)
    torch.cuda.set_sync_debug_mode("error")
    try:
        scored = model.infer(images)
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert all(scores.isfinite().all() for _, scores in scored)


def test_tuning_learns(run, tuned, tmp_path):
    data, _ = tuned
    assert deco.train(data, tmp_path / "run", model=run, steps=150, device="cuda").report.figures["AP50"] > 80


@pytest.mark.usefixtures("empty_cache")
def test_scout_trains_from_a_cold_cache_and_teaches_without_labels(scouted, tuned, tmp_path, monkeypatch):
    assert np.isfinite(train(scouted(tmp_path / "start", "train.device=cuda"))["bbox"]["AP50"])
    monkeypatch.setattr("deco.tuning.pseudo_labels._LEAST_LOGIT", -np.inf)
    run = deco.train(tuned[0], tmp_path / "run", model=tmp_path / "start", steps=5, use_labels=False, device="cuda")
    assert run.report.figures["photos"] == 8
