"""ONNX Runtime and OpenVINO behind one interface. They are optional, and imported only when they are needed."""

import json
import os
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import torch

from deco.utils.errors import DecoError
from deco.utils.extras import needs_extra
from deco.utils.storage import file_digest

OUTPUTS = ("boxes", "scores")


def library(name: str) -> Any:
    """One of the optional packages. Left alone, they would report their use to their makers."""
    for variable in ("OPENVINO_TELEMETRY_OPTOUT", "ORT_DISABLE_TELEMETRY"):
        os.environ.setdefault(variable, "1")
    if name == "onnxruntime" and sys.version_info >= (3, 15) and not find_spec(name):
        raise DecoError("ONNX Runtime has no build for this Python. Use the format openvino, or Python 3.14.")
    with needs_extra("export"):
        return import_module(name)


class Runtime(ABC):
    """An export's graph on the CPU, with PyTorch's number of threads.

    Attributes:
        header: what deco wrote into the file's metadata; empty for another program's file.
    """

    header: dict[str, Any]

    @abstractmethod
    def __call__(self, inputs: Mapping[str, np.ndarray]) -> list[np.ndarray]:
        """-> the `OUTPUTS`."""


def onnx_session(graph: Path | bytes) -> Any:
    onnxruntime = library("onnxruntime")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = torch.get_num_threads(), 3
    # Spinning threads would take the cores from decoding and drawing.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])


class OnnxRuntime(Runtime):
    def __init__(self, path: Path) -> None:
        self.session = onnx_session(path)
        self.header = json.loads(self.session.get_modelmeta().custom_metadata_map.get("deco", "{}"))

    def __call__(self, inputs: Mapping[str, np.ndarray]) -> list[np.ndarray]:
        return self.session.run(OUTPUTS, inputs)


def openvino_request(graph: Any, precision: str = "f32") -> Any:
    """OpenVINO's own `precision` on some CPUs is bf16, which would round boxes by pixels and blur the cosines."""
    threads = {"INFERENCE_NUM_THREADS": torch.get_num_threads(), "ENABLE_HYPER_THREADING": True}
    compiled = library("openvino").Core().compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": precision} | threads)
    return compiled.create_infer_request()


class OpenVino(Runtime):
    def __init__(self, path: Path) -> None:
        weights = path.with_suffix(".bin")
        if not weights.is_file():
            raise DecoError(f"{path} needs its weights, {weights}. Copy the two files together.")
        self._graph, self._lock = library("openvino").Core().read_model(path, weights), threading.Lock()
        known = self._graph.has_rt_info("deco")
        self.header = json.loads(self._graph.get_rt_info("deco").astype(str)) if known else {}
        if known and self._graph.get_rt_info("weights_sha256").astype(str) != file_digest(weights):
            raise DecoError(f"{weights} is not the file that was written with {path}. Copy or export both again.")

    @cached_property
    def _request(self) -> Any:
        return openvino_request(self._graph)

    def __call__(self, inputs: Mapping[str, np.ndarray]) -> list[np.ndarray]:
        with self._lock:
            results = self._request.infer(dict(inputs), share_inputs=True)
        return [results[name] for name in OUTPUTS]


RUNTIMES = {".onnx": OnnxRuntime, ".xml": OpenVino}


def open_runtime(path: Path) -> Runtime:
    try:
        return RUNTIMES[path.suffix.lower()](path)
    except DecoError:
        raise
    except Exception as error:  # ONNX Runtime's errors share no other base class.
        raise DecoError(f"Cannot read the export {path}: it is damaged, or no graph. Copy it again.") from error
