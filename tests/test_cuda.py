"""Detecting and tuning on a GPU give what they give on the CPU."""

import numpy as np
import pytest
import torch
from PIL import Image
from torch.testing import assert_close

import deco
from deco import Class, Detector

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")

NAMES = ["otter", Class("heron", ["egret"]), "lynx", "ball"]


@pytest.fixture(params=["tiny_model", "paper_model", "proposal_model", "owl_model", "tuned"])
def model(request):
    source = request.getfixturevalue(request.param)
    return source[1].model if request.param == "tuned" else source


@pytest.fixture
def image(datasets):
    return Image.open(datasets / "coco/val2017/1.png").convert("RGB")


def test_scores_equal_the_cpus_in_full_precision(model, image, monkeypatch):
    monkeypatch.setattr("deco.backends.pytorch.fast_dtype", lambda _: torch.float32)
    monkeypatch.setattr(torch.backends.cudnn, "allow_tf32", False)
    classes = [*NAMES, Class("thing", examples=[(image, (5, 5, 40, 40))])]
    on_cpu, on_gpu = (Detector(model, classes, 0, device)(image) for device in ("cpu", "cuda"))
    assert_close(on_gpu.scores[:10], on_cpu.scores[:10], atol=1e-3, rtol=1e-2)


def test_tensors_lists_and_tiles_run_in_half_precision(proposal_model, image):
    detector = Detector(proposal_model, NAMES, 0, "cuda")
    found = detector(image)
    assert_close(detector(torch.from_numpy(np.array(image)).cuda(), channels="rgb").scores, found.scores)
    assert [own.image_size for own in detector([image, image.rotate(90, expand=True)] * 9)] == [(64, 96), (96, 64)] * 9
    assert len(detector(image, tile=48)) > len(found)


def test_batch_runs_without_waiting_for_the_gpu(model):
    detector = Detector(model, NAMES, 0, "cuda")
    images = torch.randint(256, (4, 3, 64, 96), dtype=torch.uint8, device="cuda")
    detector.backend.infer_batch(images, detector.vocabulary)
    torch.cuda.set_sync_debug_mode("error")
    try:
        scored = detector.backend.infer_batch(images, detector.vocabulary)
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert all(scores.isfinite().all() for _, scores in scored)


def test_tuning_learns_and_leaves_the_gpus_generator_alone(tiny_model, tuned, tmp_path):
    state = torch.cuda.get_rng_state()
    run = deco.train(tuned[0], tmp_path / "run", model=tiny_model, steps=150, device="cuda")
    assert run.report.figures["AP50"] > 80
    assert torch.equal(torch.cuda.get_rng_state(), state)


@pytest.mark.usefixtures("empty_cache")
def test_tuning_without_labels_runs(proposal_model, tuned, tmp_path, monkeypatch):
    monkeypatch.setattr("deco.tuning.pseudo_labels._LEAST_LOGIT", -np.inf)
    monkeypatch.setattr("deco.tuning.pseudo_labels._MIN_PROPOSAL_OBJECTNESS", 0)
    run = deco.train(tuned[0], tmp_path / "run", model=proposal_model, steps=5, use_labels=False, device="cuda")
    assert run.report.figures["photos"] == 8
