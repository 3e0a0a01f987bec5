import logging
from unittest import mock

import pytest
import torch

import deco
from deco import Class, Detector
from tests import user_data
from tests.exporting.checks import LABELS


@pytest.fixture(autouse=True)
def in_fp32(monkeypatch):
    monkeypatch.setattr("deco.backends.pytorch.fast_dtype", lambda _: torch.float32)


@pytest.fixture(scope="package", autouse=True)
def no_trace_log():
    """pytest gives this logger a handler, which would make PyTorch describe every step of tracing, at length."""
    with mock.patch("torch._logging._internal.trace_log", logging.Logger("unused")):
        yield


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    return user_data.write_yolo(tmp_path_factory.mktemp("toys"), train=12, valid=4)


@pytest.fixture(scope="session")
def image(data):
    return min(data.glob("valid/images/*"))


@pytest.fixture(scope="session")
def model(proposal_model, data, image, tmp_path_factory):
    """A model with every kind of head, synonyms, and a class that is given by example."""
    folder = tmp_path_factory.mktemp("model")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("deco.tuning.job._WIDTH", 32)
        tuned = deco.train(data, folder / "tuned", model=proposal_model, steps=60, device="cpu")
    classes = [*LABELS[:3], Class("person", ["walker"]), Class("thing", examples=[(image, (5, 5, 40, 40))])]
    Detector(tuned.model, classes, 0.05, "cpu").save(path := folder / "model.safetensors")
    return path
