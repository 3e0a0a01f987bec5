"""A run that is stopped and started again loses nothing, and keeps nothing stale."""

import shutil
from functools import partial
from pathlib import Path

import pytest
from torch.testing import assert_close

import deco
from deco import DecoError
from deco.training import dense_head
from deco.training.run_folder import read_metrics
from deco.training.step import TrainingStep
from deco.tuning import job
from tests.tuning.conftest import weights
from tests.user_data import put, scene, write_yolo, yolo_rows


@pytest.fixture
def train(tiny_model, monkeypatch):
    """Four steps, with a checkpoint after the second, on the folder `data`. It has no validation images yet."""
    write_yolo(Path("data"), train=2)
    monkeypatch.setattr(dense_head, "_CHECKPOINT_PERIOD", 2)
    return partial(deco.train, "data", model=tiny_model, steps=4, device="cpu")


@pytest.fixture
def steps(monkeypatch):
    """The numbers of all steps that were begun."""
    begun, usual = [], TrainingStep.__call__
    monkeypatch.setattr(TrainingStep, "__call__", lambda *args: begun.append(args[2]) or usual(*args))
    return begun


def stop(run, owner=TrainingStep, name="__call__", calls=4):
    """Interrupt `run` at the end of the given call of a function. By default that is the fourth step."""
    usual, made = getattr(owner, name), []

    def stopping(*args):
        made.append(usual(*args))
        if len(made) == calls:
            raise KeyboardInterrupt
        return made[-1]

    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(owner, name, stopping) or run()


def files(folder):
    """All but the earlier runs and TensorBoard's files, whose names hold the time."""
    paths = {path.relative_to(folder) for path in Path(folder).rglob("*") if path.is_file()}
    return {path: Path(folder, path).read_bytes() for path in paths if not str(path).startswith(("earlier", "events"))}


def assert_same_run(folder, other):
    assert_close(weights(folder), weights(other), atol=0, rtol=0)
    # safetensors writes its header's keys in any order.
    assert files(folder) | {Path("model.safetensors"): b""} == files(other) | {Path("model.safetensors"): b""}


def test_stopped_run_resumes_to_the_same_model_and_a_finished_one_is_kept(train, steps):
    stop(train)
    resumed = train()
    assert (steps, resumed.folder) == ([0, 1, 2, 3, 2, 3], Path("output/train"))
    assert_close(weights(resumed.model), whole := weights(train("whole").model), atol=0, rtol=0)
    train("whole", steps=1)
    assert_close(weights("whole/earlier/1"), whole, atol=0, rtol=0)
    with pytest.raises(DecoError, match="starting model lies in"):
        train("whole", model="whole")


@pytest.mark.parametrize(
    "change",
    [("images/0.png", scene(0)[0].convert("L")), ("labels/0.txt", yolo_rows(scene(7)[1]))],
    ids=["image", "label"],
)
def test_run_on_changed_training_data_starts_again_and_keeps_the_checkpoint(train, change, monkeypatch):
    stop(partial(train, "run"))
    checkpoint = Path("run/checkpoint_00000002.pth").read_bytes()
    put(Path("data/train", change[0]), change[1])
    train("run")
    monkeypatch.setenv("DECO_CACHE", "another cache")
    assert_same_run("run", train("fresh").folder)
    assert Path("run/earlier/1/checkpoint_00000002.pth").read_bytes() == checkpoint


def test_changed_validation_data_keeps_the_training_and_none_of_the_scores(train, steps):
    write_yolo(Path("data"), valid=1)
    stop(partial(train, "run"), job, "save_samples", calls=1)
    before = files("run")
    assert Path("samples/01_1000.jpg") in before
    shutil.rmtree("data/valid")
    put(Path("data/valid/images/other.png"), scene(9)[0])
    put(Path("data/valid/labels/other.txt"), yolo_rows(scene(9)[1]))
    train("run")
    assert steps == [0, 1, 2, 3]
    assert [path.name for path in Path("run/samples").iterdir()] == ["01_other.jpg"]
    assert not any(dense_head.VALIDATION_AP in row for row in read_metrics(Path("run")))
    del before[Path(".deco-output")], before[Path("checkpoint_00000004.pth")]
    assert files("run/earlier/1") == before


def test_report_that_another_job_wrote_into_the_folder_is_kept(train, steps, tiny_model):
    stop(partial(train, "run"))
    deco.evaluate("data", deco.Detector(tiny_model), "run")
    report = Path("run/figures.json").read_bytes()
    train("run")
    assert steps == [0, 1, 2, 3, 2, 3]
    assert not Path("run/figures.json").exists()  # This run has no validation images.
    assert Path("run/earlier/1/figures.json").read_bytes() == report


def test_another_run_leaves_a_stopped_one_alone_or_sets_it_aside(train):
    stop(train)
    stopped = files("output/train")
    assert train(steps=1).folder == Path("output/train-2")
    assert files("output/train") == stopped
    put(Path("output/train/config.yaml"), "as a recipe leaves it")
    train("output/train", steps=1)
    assert_same_run("output/train", "output/train-2")
    del stopped[Path(".deco-output")]
    assert files("output/train/earlier/1") == stopped | {Path("config.yaml"): b"as a recipe leaves it"}
