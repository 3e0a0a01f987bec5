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
PHRASES = ["otter with ball", "otter without ball"]
TINY = 1e-30


@pytest.fixture(params=["tiny_model", "paper_model", "proposal_model", "owl_model", "tuned", "tuned_owl"])
def model(request):
    source = request.getfixturevalue(request.param)
    return source[1].model if request.param == "tuned" else source


@pytest.fixture(scope="module")
def tuned_owl(owl_model, tiny_model, tuned, tmp_path_factory):
    """`owl_model` after tuning on the GPU, which adds a backbone to it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("deco.tuning.job._BACKBONE_MODEL", tiny_model)
        folder = tmp_path_factory.mktemp("tuned_owl")
        return deco.train(tuned[0], folder, model=owl_model, steps=150, device="cuda").folder


@pytest.fixture
def full_precision(monkeypatch):
    monkeypatch.setattr("deco.backends.pytorch.fast_dtype", lambda _: torch.float32)
    monkeypatch.setattr("deco.pretrained.clip.fast_dtype", lambda _: torch.float32)
    monkeypatch.setattr(torch.backends.cudnn, "allow_tf32", False)


@pytest.fixture
def image(datasets):
    return Image.open(datasets / "coco/val2017/1.png").convert("RGB")


def assert_same_best(found, wanted, atol):
    """Compare each class's best score by its logarithm, as random networks give some classes next to nothing."""
    best = [
        torch.zeros(len(own.classes)).scatter_reduce(0, own.pred_classes, own.scores, "amax") for own in (found, wanted)
    ]
    assert best[1].any()
    assert_close(best[0].log(), best[1].log(), atol=atol, rtol=0)


@pytest.mark.usefixtures("full_precision")
@pytest.mark.parametrize("tile", [False, 48])
def test_scores_equal_the_cpus_in_full_precision(model, image, tile):
    classes = [*NAMES, *PHRASES, Class("thing", examples=[(image, (5, 5, 40, 40)), image.crop((30, 20, 60, 50))])]
    on_cpu, on_gpu = (Detector(model, classes, TINY, device)(image, tile) for device in ("cpu", "cuda"))
    assert_same_best(on_gpu, on_cpu, atol=0.01)
    assert_close(on_gpu.scores[:10], on_cpu.scores[:10], atol=1e-3, rtol=1e-2)
    assert_close(on_gpu.pred_boxes[0], on_cpu.pred_boxes[0], atol=0.1, rtol=0)


@pytest.mark.usefixtures("full_precision")
def test_image_in_a_batch_gets_what_it_gets_alone(model, image):
    detector = Detector(model, [*NAMES, *PHRASES], TINY, "cuda")
    images = [image, image.rotate(90, expand=True), image.rotate(180)]
    for own, found in zip(images, detector(images), strict=True):
        assert_same_best(found, detector(own), atol=0.01)


def test_half_precision_stays_near_the_cpu(owl_model, image):
    on_cpu, on_gpu = (Detector(owl_model, NAMES, TINY, device)(image) for device in ("cpu", "cuda"))
    assert_same_best(on_gpu, on_cpu, atol=0.5)


def test_tensors_lists_and_tiles_run_in_half_precision(model, image):
    detector = Detector(model, [*NAMES, *PHRASES], TINY, "cuda")
    found = detector(image)
    assert_close(detector(torch.from_numpy(np.array(image)).cuda(), channels="rgb").scores, found.scores)
    assert [own.image_size for own in detector([image, image.rotate(90, expand=True)] * 9)] == [(64, 96), (96, 64)] * 9
    assert not torch.equal(detector(image, tile=48).pred_boxes, found.pred_boxes)


def test_tiles_add_boxes(proposal_model, image):
    detector = Detector(proposal_model, NAMES, 0, "cuda")
    assert len(detector(image, tile=48)) > len(detector(image))


@pytest.mark.usefixtures("full_precision")
@pytest.mark.parametrize("mode", ["default", "reduce-overhead"])
def test_compiled_model_gives_the_same_for_a_list_of_two_sizes(owl_model, image, mode):
    torch.compiler.reset()
    detector, images = Detector(owl_model, NAMES, TINY, "cuda"), [image, image.rotate(90, expand=True)]
    wanted = detector(images)
    detector.compile(mode=mode, fullgraph=True)
    # A CUDA graph is first replayed in the third call.
    for _ in range(3):
        for found, own in zip(detector(images), wanted, strict=True):
            assert_same_best(found, own, atol=0.01)


def test_examples_fitted_on_the_gpu_are_saved_for_the_cpu(owl_model, image, tmp_path):
    on_gpu = Detector(owl_model, [Class("thing", examples=[(image, (5, 5, 40, 40))])], TINY, "cuda")
    on_gpu.save(path := tmp_path / "thing.safetensors")
    assert_same_best(Detector(path, device="cpu")(image), on_gpu(image), atol=0.5)


def test_batch_runs_without_waiting_for_the_gpu(model, image):
    detector = Detector(model, [*NAMES, *PHRASES, Class("thing", examples=[(image, (5, 5, 40, 40))])], 0, "cuda")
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


def test_owl_vit_tuned_on_the_gpu_has_learned_on_either_device(tuned_owl, tuned, tmp_path):
    for device in ("cuda", "cpu"):
        assert deco.evaluate(tuned[0], Detector(tuned_owl, device=device), tmp_path / device).figures["AP50"] > 80


@pytest.mark.usefixtures("empty_cache")
@pytest.mark.parametrize("start", ["proposal_model", "owl_model"])
def test_tuning_without_labels_runs(start, tiny_model, tuned, tmp_path, monkeypatch, request):
    monkeypatch.setattr("deco.tuning.job._BACKBONE_MODEL", tiny_model)
    monkeypatch.setattr("deco.tuning.pseudo_labels._LEAST_LOGIT", -np.inf)
    monkeypatch.setattr("deco.tuning.pseudo_labels._MIN_PROPOSAL_OBJECTNESS", 0)
    monkeypatch.setattr("deco.tuning.pseudo_labels._MIN_ENSEMBLE_SCORE", 0)
    model = request.getfixturevalue(start)
    run = deco.train(tuned[0], tmp_path / "run", model=model, steps=5, use_labels=False, device="cuda")
    assert run.report.figures["photos"] == 8
