import os
import pickle
import random
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
import torch

import deco
from tests import stand_ins, tiny_models, user_data
from tests.caption_stand_in import caption_server

pytest.register_assert_rewrite("tests.fault_scenarios", "tests.faults")
collect_ignore = [] if find_spec("detectron2") else ["d2"]
# Read before any test points the variable at generated data.
_REAL_DATA = os.environ.get("DETECTRON2_DATASETS") and os.path.abspath(os.environ["DETECTRON2_DATASETS"])


@pytest.fixture(scope="session", autouse=True)
def datasets(tmp_path_factory):
    """The generated data set. Tests share one cache, and never touch the user's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECO_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("DETECTRON2_DATASETS", str(root := stand_ins.write_coco(tmp_path_factory.mktemp("data"))))
        yield root


@pytest.fixture
def own_datasets(tmp_path, monkeypatch):
    """A copy of the generated data set that the test may damage."""
    monkeypatch.setenv("DETECTRON2_DATASETS", str(root := stand_ins.write_coco(tmp_path / "data")))
    return root


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DECO_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def real_data(monkeypatch):
    """A function from a path under DETECTRON2_DATASETS to that file. It skips the test if there is none."""

    def find(name):
        if not _REAL_DATA or not (Path(_REAL_DATA) / name).exists():
            pytest.skip(f"DETECTRON2_DATASETS has no {name}")
        monkeypatch.setenv("DETECTRON2_DATASETS", _REAL_DATA)
        return Path(_REAL_DATA) / name

    return find


@pytest.fixture(scope="session")
def clip(tmp_path_factory):
    return stand_ins.save_clip(tmp_path_factory.mktemp("models") / "clip")


@pytest.fixture(scope="session")
def detr(tmp_path_factory):
    return stand_ins.save_detr(tmp_path_factory.mktemp("models") / "detr")


@pytest.fixture(scope="session")
def owl(tmp_path_factory):
    return stand_ins.save_owl(tmp_path_factory.mktemp("models") / "owl")


@pytest.fixture(scope="session")
def captions_url():
    with caption_server() as server:
        yield server.url


@pytest.fixture(scope="session")
def tiny_model(clip, detr, tmp_path_factory):
    """The folder of a model with random weights and a frozen DETR, as the sample recipe has. Tests leave it alone."""
    return tiny_models.save(tmp_path_factory.mktemp("tiny_model"), tiny_models.frozen_detr(clip, detr))


@pytest.fixture(scope="session")
def proposal_model(clip, detr, tmp_path_factory):
    """The same with a proposal head, as the bundled model `everyday` has."""
    return tiny_models.save(tmp_path_factory.mktemp("proposal_model"), tiny_models.with_proposal_head(clip, detr))


@pytest.fixture(scope="session")
def owl_model(tiny_model, owl, tmp_path_factory):
    """The same with an OWL-ViT in the DETR's place."""
    folder = tmp_path_factory.mktemp("owl_model")
    deco.Detector(tiny_model, localizer=owl, device="cpu").save(folder / "model.safetensors")
    return folder


@pytest.fixture(scope="session")
def ensemble_model(clip, owl, tmp_path_factory):
    """A model like the bundled `default`: an OWL-ViT, and a semantic stream that reads its queries."""
    return tiny_models.save(tmp_path_factory.mktemp("ensemble_model"), tiny_models.ensemble(clip, owl))


@pytest.fixture(scope="session")
def paper_model(clip, tmp_path_factory):
    """A model with the paper's architecture: a localizer of its own, and no region feature."""
    return tiny_models.save(tmp_path_factory.mktemp("paper_model"), tiny_models.paper(clip))


@pytest.fixture(scope="session")
def tuned(tiny_model, tmp_path_factory):
    """`tiny_model`, tuned on boxes and balls: the data set's folder and the finished `Run`. Tests change neither."""
    data = user_data.write_yolo(tmp_path_factory.mktemp("toys"), train=24, valid=8)
    with pytest.MonkeyPatch.context() as patch:
        # At the full width, the optimizer alone would take three quarters of the time on a CPU without bf16.
        patch.setattr("deco.tuning.job._WIDTH", 32)
        return data, deco.train(data, tmp_path_factory.mktemp("tuned"), model=tiny_model, steps=90, device="cpu")


@pytest.fixture
def foreign_settings():
    """A context with all of PyTorch's global settings changed. It checks that they and the generators stay so."""

    def state():
        modes = torch.is_grad_enabled(), torch.is_inference_mode_enabled(), torch.is_autocast_enabled("cpu")
        generators = torch.get_rng_state().tolist(), pickle.dumps(np.random.get_state()), random.getstate()  # noqa: NPY002
        return *modes, torch.get_default_dtype(), *generators

    @contextmanager
    def settings():
        torch.set_default_dtype(torch.float64)
        try:
            with torch.no_grad(), torch.inference_mode(), torch.autocast("cpu"):
                torch.rand(1)  # Or a seed that is set again would go unnoticed.
                before = state()
                yield
                assert state() == before
        finally:
            torch.set_default_dtype(torch.float32)

    return settings


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Commands write to output/ by default."""
    monkeypatch.chdir(tmp_path)
