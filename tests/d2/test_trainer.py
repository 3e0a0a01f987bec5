"""The paper's recipe on tiny networks: resuming, averaging, accumulation, precision and faults."""

import resource
import shutil

import numpy as np
import pytest
import torch
from detectron2.engine import DefaultPredictor
from PIL import Image
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from torch.testing import assert_close

from deco import DecoError, Detector, get_cfg
from deco.checkpoint.training_state import load_checkpoint
from deco.d2.data.benchmarks import OV_COCO
from deco.d2.experiment import evaluate_only
from deco.d2.launch import launch
from deco.d2.training import train
from deco.modeling import DeCoDETR, LocalizationStream
from deco.training import step as training_step
from deco.training.ema import EMA
from tests.d2.runs import metrics, weights
from tests.stand_ins import NO_NOISE

DETECTIONS = "ov_coco_val_detections.npy"


def state(folder, step):
    checkpoint = load_checkpoint(folder / f"checkpoint_{step:08d}.pth")
    return {"model": checkpoint["model"], "live": checkpoint["live"], "moments": checkpoint["optimizer"]["state"]}


def test_six_steps_equal_three_and_a_resume_and_three(tiny_paper, paper_run, tmp_path):
    shutil.copy(paper_run / "checkpoint_00000003.pth", tmp_path)
    train(tiny_paper(tmp_path, "dataloader.num_workers=1"), resume=True)
    assert_close(state(tmp_path, 6), state(paper_run, 6), atol=0, rtol=0)
    assert [line.get("lr") for line in metrics(tmp_path)] == [line.get("lr") for line in metrics(paper_run)][3:]


def test_killed_proposer_resumes_and_is_trained_only_once(tiny_paper, paper_run, tmp_path, empty_cache, monkeypatch):
    calls, forward = [], LocalizationStream.forward

    def dying_once(*arguments):
        calls.append(None)
        if len(calls) == 2:
            raise KeyboardInterrupt
        return forward(*arguments)

    monkeypatch.setattr(LocalizationStream, "forward", dying_once)
    with pytest.raises(KeyboardInterrupt):
        train(tiny_paper(tmp_path, "train.checkpoint_period=1"))
    train(tiny_paper(tmp_path))
    train(tiny_paper(tmp_path / "another", "train.max_iter=1", "model.localizer.num_queries=5"))
    assert len(calls) == 3
    assert_close(weights(tmp_path), weights(paper_run), atol=0, rtol=0)


def test_average_by_hand():
    layer = torch.nn.Linear(1, 1, bias=False)
    average = EMA(layer, decay=0.75)
    for step, value in ((0, 4.0), (10, 8.0), (1000, 2.0)):  # decays of 0, 1/2 and 3/4
        layer.weight.data.fill_(value)
        average.update(step)
    with average.applied():
        assert layer.weight.item() == 5
    assert layer.weight.item() == 2


def test_training_eval_only_and_the_predictor_use_the_same_averaged_weights(tiny_paper, paper_run, datasets, tmp_path):
    saved = state(paper_run, 6)
    assert_close(weights(paper_run), saved["model"], atol=0, rtol=0)
    assert any(not torch.equal(value, saved["model"][name]) for name, value in saved["live"].items())
    evaluate_only(tiny_paper(tmp_path, f"train.init_checkpoint={paper_run}"))
    assert (tmp_path / DETECTIONS).read_bytes() == (paper_run / DETECTIONS).read_bytes()

    cfg = get_cfg(paper_run / "checkpoint_00000003.pth", OV_COCO.classes, threshold=0, device="cpu")
    cfg.MODEL.WEIGHTS = str(paper_run / "checkpoint_00000006.pth")
    predictor, image = DefaultPredictor(cfg), Image.open(datasets / "coco/val2017/1.png")
    assert_close(predictor.model.state_dict(), saved["model"], atol=0, rtol=0)
    found = predictor(np.array(image)[:, :, ::-1])["instances"]
    assert_close(found.scores, Detector(paper_run, OV_COCO.classes, threshold=0, device="cpu")(image).scores)


def test_accumulated_passes_give_the_whole_batchs_step(tiny, tmp_path):
    for images in (4, 1, 3):
        overrides = ["dataloader.batch_size=4", *NO_NOISE, "train.max_iter=3"]
        train(tiny(tmp_path / str(images), *overrides, f"train.photos_per_pass={images}"))
        assert_close(state(tmp_path / str(images), 3), state(tmp_path / "4", 3), atol=1e-4, rtol=1e-3)
        assert metrics(tmp_path / str(images))[0]["total_loss"] == pytest.approx(
            metrics(tmp_path / "4")[0]["total_loss"]
        )


def test_a_huge_semantic_loss_leaves_the_localizer_as_it_is(tiny_paper, paper_run, tmp_path):
    train(tiny_paper(tmp_path, "model.semantic.criterion.label_weight=10000"))
    same = {name for name, value in weights(tmp_path).items() if torch.equal(value, weights(paper_run)[name])}
    assert {name for name in weights(tmp_path) if name.startswith("localizer.")} < same < weights(tmp_path).keys()


@pytest.mark.parametrize("precision", ["bf16", "fp16"])
def test_mixed_precision_trains_and_keeps_its_loss_scale(tiny_paper, paper_run, tmp_path, precision):
    train(tiny_paper(tmp_path, f"train.precision={precision}", "train.max_iter=15", "train.picture_period=0"))
    assert state(tmp_path, 15)["moments"]
    assert all(value.isfinite().all() for value in weights(tmp_path).values())
    assert bool(load_checkpoint(tmp_path / "checkpoint_00000015.pth")["scaler"]) == (precision == "fp16")


def test_lasting_nan_stops_the_run_and_touches_nothing(tiny_paper, paper_run, tmp_path, monkeypatch):
    shutil.copy(paper_run / "checkpoint_00000003.pth", tmp_path)
    forward = DeCoDETR.forward
    monkeypatch.setattr(training_step, "MAX_SKIPPED", 2)
    monkeypatch.setattr(
        DeCoDETR,
        "forward",
        lambda self, batch, *rest: forward(self, [row | {"image": row["image"] * torch.nan} for row in batch], *rest),
    )
    with pytest.raises(DecoError, match=r"(?s)not finite at step 4.*2 steps in a row.*train2017/\d.png"):
        train(tiny_paper(tmp_path, "train.checkpoint_period=1"), resume=True)
    assert_close(state(tmp_path, 4), state(paper_run, 3), atol=0, rtol=0)


def test_tensorboard_has_losses_the_pools_health_and_pictures(paper_run):
    tags = EventAccumulator(str(paper_run)).Reload().Tags()
    assert {"loss_denoising", "loss_quality", "pool/mean_cosine", "pool/share_moved"} < set(tags["scalars"])
    assert len(tags["images"]) == 4


def test_resume_with_other_teachers_is_refused(tiny_paper, paper_run, tmp_path):
    shutil.copy(paper_run / "checkpoint_00000003.pth", tmp_path)
    with pytest.raises(DecoError, match=r"leave out --resume. It had\n  teachers.captioner.name"):
        train(tiny_paper(tmp_path, "concepts.captioner.name=another"), resume=True)


def test_more_gpus_than_the_machine_has_are_refused():
    with pytest.raises(DecoError, match=r"99 GPUs were asked for.*(Ask for fewer|installing.md)"):
        launch(pytest.fail, None, per_machine=99)


def test_run_resumes_with_other_rates(tiny_paper, paper_run, tmp_path):
    shutil.copy(paper_run / "checkpoint_00000003.pth", tmp_path)
    train(tiny_paper(tmp_path, "optimizer.localizer_lr=0", "optimizer.predictor_lr=5e-6"), resume=True)
    before, after = state(paper_run, 3)["live"], state(tmp_path, 6)["live"]
    assert torch.equal(after["localizer.denoising_query"], before["localizer.denoising_query"])
    assert not torch.equal(after["semantic.predictor.bias"], before["semantic.predictor.bias"])


def test_batch_of_64_loads_under_the_usual_limit_of_open_files(tiny_paper, tmp_path):
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    train(tiny_paper(tmp_path, "dataloader.batch_size=64", "dataloader.num_workers=1", "train.max_iter=1"))
    assert state(tmp_path, 1)["moments"]
