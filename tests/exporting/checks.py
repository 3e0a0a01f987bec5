"""What the tests of exports share."""

import logging
import pickle
import sys
import warnings
from contextlib import contextmanager
from unittest import mock

import matplotlib as mpl
import numpy as np
import torch
from torch.testing import assert_close

from deco import Class, Detector
from deco.backends.exported import vocabulary_inputs
from deco.export_formats import onnx, openvino
from deco.export_formats.libraries import library
from deco.exporting import graph, job
from deco.modeling.structures import to_corners

LABELS = ["ball", "box", 'Löwe <b> & "1"', "person", "thing"]
LATER = [Class("otter", ["lutra", "ball"]), "car", "box", "heron"]
SIZES = [(96, 64), (50, 90), (64, 64), (300, 9)]


def assert_same(found, expected, count=10):
    assert len(expected) > 0
    assert_close(found.scores[:count], expected.scores[:count], atol=1e-4, rtol=1e-2)
    # Equal scores may come in any order.
    rows = [torch.column_stack([own.pred_boxes, own.pred_classes]) for own in (found[:count], expected)]
    assert torch.cdist(*rows, p=1).amin(dim=1).max() < 0.1


@contextmanager
def tracing_once(path):
    """Tracing takes most of an export's time, so exports that differ only in format share the trace in `path`."""

    def to_onnx(*arguments):
        if not path.exists():
            library("onnx").save(graph.to_onnx(*arguments), path)
        return library("onnx").load(path)

    with mock.patch.object(job, "to_onnx", to_onnx):
        yield


def assert_features_are_reused(path, image):
    """Check both halves of an open-vocabulary export against its whole graph, and return those that were compiled."""
    halves, session, request = [], onnx._Session, openvino.openvino_request
    with (
        mock.patch.object(onnx, "_Session", lambda own: halves.append(own) or session(own)),
        mock.patch.object(openvino, "openvino_request", lambda own: halves.append(own.clone()) or request(own)),
    ):
        detector = Detector(path)
    if path.suffix == ".onnx":
        operators = [{node.op_type for node in library("onnx").load_from_string(own).graph.node} for own in halves]
    else:
        operators = [{node.get_type_name() for node in own.get_ops()} for own in halves]
    assert [bool(own & {"Conv", "Convolution"}) for own in operators] == [True, False]

    backend, whole, pixels = detector.backend, detector.file.runtime.compile(), detector.prepare(image).pixels
    features, _ = backend.extract([pixels, pixels.flip(2)])  # The second image must not overwrite the first's.
    backend._extract = None
    for vocabulary in map(detector.encode, (["ball"], LATER, ["ball"])):
        inputs = vocabulary_inputs(detector.file, vocabulary)
        expected = whole({"image": pixels.permute(1, 2, 0)[None].contiguous().numpy()} | inputs)
        boxes, scores = backend.score(features, vocabulary)
        assert expected["scores"].max() > 0.05
        assert_close(scores, torch.tensor(expected["scores"][0].T), atol=1e-6, rtol=1e-3)
        assert_close(to_corners(boxes), torch.tensor(expected["boxes"][0]))
    return halves


def global_state():
    """Return what a program may have set for itself, and what deco must therefore leave as it is."""
    return {
        "logging": (logging.root.level, [*logging.root.handlers], logging.root.manager.disable),
        "logger class": logging.getLoggerClass(),
        "warnings": [*warnings.filters],
        "matplotlib": (dict.copy(mpl.rcParams), mpl.get_backend(auto_select=False)),
        # Python's own generator is left out, because the library rich draws one number from it as it is imported.
        "generators": hash(pickle.dumps((np.random.get_state(), torch.get_rng_state().tolist()))),  # noqa: NPY002
        "torch": (torch.get_num_threads(), torch.is_grad_enabled(), torch.get_default_dtype()),
        "streams": (sys.stdout, sys.stderr),
    }
