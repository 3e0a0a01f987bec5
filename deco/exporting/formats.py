"""What differs between ONNX and OpenVINO while a graph is checked, quantised and saved."""

import errno
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from deco.backends.runtimes import library, onnx_session, openvino_request
from deco.utils.errors import first_line
from deco.utils.storage import file_digest
from deco.utils.writing import atomic_path, write_bytes

# This many of a layer's inputs share a range. Fewer are slower.
_GROUP = 128
_CUT_SHORT = "Cannot write it whole. Is the disk full?"


class Format(ABC):
    """
    Attributes:
        suffixes: of its files. Users name the first.
        runtime: the library that runs it.
        corrects_bias: whether NNCF's bias correction works on it.
        graph: the library's own kind of model.
    """

    suffixes: tuple[str, ...]
    runtime: str
    corrects_bias = True
    graph: Any

    @abstractmethod
    def __init__(self, proto: Any) -> None: ...

    @abstractmethod
    def run(self, inputs: Mapping[str, np.ndarray]) -> Sequence[np.ndarray]:
        """-> the graph's outputs."""

    @abstractmethod
    def node_names(self) -> list[str]: ...

    @abstractmethod
    def quantise_inputs(self) -> None:
        """Have the runtime multiply in int8 where the weights are."""

    @abstractmethod
    def save(self, path: Path, metadata: Mapping[str, str]) -> None: ...


class Onnx(Format):
    suffixes, runtime = (".onnx",), "onnxruntime"
    corrects_bias = False  # It fails on the resizing, in which two computed matrices are multiplied.

    def __init__(self, proto: Any) -> None:
        self.graph = proto

    def run(self, inputs: Mapping[str, np.ndarray]) -> Sequence[np.ndarray]:
        return onnx_session(self.graph.SerializeToString()).run(None, inputs)

    def node_names(self) -> list[str]:
        return [node.name for node in self.graph.graph.node]

    def quantise_inputs(self) -> None:
        for node in self.graph.graph.node:
            if node.op_type == "MatMulNBits":
                node.attribute.append(library("onnx").helper.make_attribute("accuracy_level", 4))

    def save(self, path: Path, metadata: Mapping[str, str]) -> None:
        library("onnx").helper.set_model_props(self.graph, metadata)
        write_bytes(path, self.graph.SerializeToString())


class OpenVino(Format):
    suffixes, runtime = (".xml", ".bin"), "openvino"

    def __init__(self, proto: Any) -> None:
        self.graph = library("openvino").Core().read_model(proto.SerializeToString())

    def run(self, inputs: Mapping[str, np.ndarray]) -> Sequence[np.ndarray]:
        return openvino_request(self.graph).infer(dict(inputs)).to_tuple()

    def node_names(self) -> list[str]:
        fixed = ("Constant", "Parameter", "Result")
        return [node.get_friendly_name() for node in self.graph.get_ops() if node.get_type_name() not in fixed]

    def quantise_inputs(self) -> None:
        self.graph.set_rt_info(str(_GROUP), ["runtime_options", "DYNAMIC_QUANTIZATION_GROUP_SIZE"])

    def save(self, path: Path, metadata: Mapping[str, str]) -> None:
        # The weights land first, and the graph names their digest, so two halves of different exports never pass.
        with atomic_path(path) as graph, atomic_path(path.with_suffix(".bin")) as weights:
            written = self._serialize(graph, weights)
            for key, value in {**metadata, "weights_sha256": written}.items():
                self.graph.set_rt_info(value, key)
            if self._serialize(graph, weights) != written:
                raise OSError(errno.ENOSPC, _CUT_SHORT)

    def _serialize(self, graph: Path, weights: Path) -> str:
        """-> the weights' digest. OpenVINO does not always say when the disk is full, so it reads both again."""
        try:
            library("openvino").serialize(self.graph, graph, weights)
            library("openvino").Core().read_model(graph, weights)
        except RuntimeError as error:
            raise OSError(errno.ENOSPC, f"{_CUT_SHORT} ({first_line(error)})") from error
        return file_digest(weights)


FORMATS: dict[str, type[Format]] = {"onnx": Onnx, "openvino": OpenVino}
