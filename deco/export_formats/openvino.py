"""OpenVINO's format: the graph in an .xml file, and its weights in a .bin file."""

import errno
import json
import math
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from deco.export_formats.interface import GROUP_SIZE, IMAGE, OUTPUTS, Arrays, Compiled, Runtime, Writer, feature_tensors
from deco.export_formats.libraries import library, num_threads
from deco.utils.errors import DecoError, first_line
from deco.utils.writing import atomic_path

_OPTIONS = "runtime_options"
_DISK_FULL = "Cannot write the whole file. Is the disk full?"


def openvino_request(graph: Any, precision: str = "f32") -> Any:
    """Compile a graph. On some CPUs, OpenVINO's default `precision` is bf16, which moves boxes by whole pixels."""
    threads = {"INFERENCE_NUM_THREADS": num_threads(), "ENABLE_HYPER_THREADING": True}
    compiled = library("openvino").Core().compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": precision} | threads)
    return compiled.create_infer_request()


def _compile(graph: Any) -> Compiled:
    request, lock = openvino_request(graph), threading.Lock()
    # Compiling merges tensors and their names, so the outputs are identified by position.
    positions = {name: index for index, output in enumerate(graph.outputs) for name in output.get_names()}

    def run(inputs: Arrays) -> Arrays:
        with lock:
            results = request.infer(inputs, share_inputs=True)
        return {name: results[index] for name, index in positions.items()}

    return run


def _read(*sources: Path | bytes) -> Any:
    """Read a graph, with comparisons in the place of IsNaN and IsInf.

    On some CPUs (seen with AVX2), OpenVINO 2026.5 fuses those two into kernels that give wrong numbers.
    """
    graph, ops = library("openvino").Core().read_model(*sources), library("openvino.opset13")
    for node in graph.get_ops():
        if (kind := node.get_type_name()) in ("IsNaN", "IsInf") and all(node.get_attributes().values()):
            value = node.input_value(0)
            infinity = ops.constant(math.inf, value.get_element_type())
            test = ops.not_equal(value, value) if kind == "IsNaN" else ops.equal(ops.abs(value), infinity)
            node.output(0).replace(test.output(0))
    return graph


def _digest(path: Path) -> str:
    from deco.utils.storage import file_digest

    return file_digest(path)


class OpenVinoWriter(Writer):
    def __init__(self, proto: Any) -> None:
        self.graph = _read(proto.SerializeToString())

    def compile(self) -> Compiled:
        return _compile(self.graph)

    def node_names(self) -> list[str]:
        fixed = ("Constant", "Parameter", "Result")
        return [node.get_friendly_name() for node in self.graph.get_ops() if node.get_type_name() not in fixed]

    def quantise_linear_layers(self, excluded: list[str]) -> None:
        nncf = library("nncf")
        self.graph = nncf.compress_weights(self.graph, ignored_scope=nncf.IgnoredScope(excluded, validate=False))
        self.graph.set_rt_info(str(GROUP_SIZE), [_OPTIONS, "DYNAMIC_QUANTIZATION_GROUP_SIZE"])

    def save(self, path: Path, metadata: Mapping[str, str]) -> None:
        # The weights appear first, and the graph records their digest, so files of two exports cannot be mixed up.
        with atomic_path(path) as graph, atomic_path(path.with_suffix(".bin")) as weights:
            written = self._serialize(graph, weights)
            for key, value in {**metadata, "weights_sha256": written}.items():
                self.graph.set_rt_info(value, key)
            if self._serialize(graph, weights) != written:
                raise OSError(errno.ENOSPC, _DISK_FULL)

    def _serialize(self, graph: Path, weights: Path) -> str:
        """Write both files and return the weights' digest. They are read back, as OpenVINO can miss a full disk."""
        try:
            library("openvino").serialize(self.graph, graph, weights)
            library("openvino").Core().read_model(graph, weights)
        except RuntimeError as error:
            raise OSError(errno.ENOSPC, f"{_DISK_FULL} ({first_line(error)})") from error
        return _digest(weights)


class OpenVinoRuntime(Runtime):
    def __init__(self, path: Path) -> None:
        if not (weights := path.with_suffix(".bin")).is_file():
            raise DecoError(f"{path} needs its weights, {weights}. Copy the two files together.")
        self._graph = _read(path, weights)
        is_ours = self._graph.has_rt_info("deco")
        self.header = json.loads(self._graph.get_rt_info("deco").astype(str)) if is_ours else {}
        if is_ours and self._graph.get_rt_info("weights_sha256").astype(str) != _digest(weights):
            raise DecoError(f"{weights} is not the file that was written with {path}. Copy or export both again.")

    def compile(self) -> Compiled:
        return _compile(self._graph)

    def compile_halves(self) -> tuple[Compiled, Compiled]:
        openvino, graph = library("openvino"), self._graph.clone()
        image = graph.input(IMAGE)
        vocabulary = [value for value in graph.inputs if value != image]
        nodes = ((node.input_values(), node.outputs()) for node in graph.get_ordered_ops())
        features = feature_tensors(nodes, image, vocabulary)
        for index, tensor in enumerate(features):  # A tensor may have no name, or several.
            tensor.set_names(tensor.get_names() & {*OUTPUTS} or {f"features/{index}"})
        first = self._compile_part([image], features)
        inputs = [openvino.op.Parameter(own.get_element_type(), own.get_partial_shape()).output(0) for own in features]
        for tensor, parameter in zip(features, inputs, strict=True):
            parameter.set_names(tensor.get_names())
            for consumer in tensor.get_target_inputs():
                consumer.replace_source_output(parameter)
        return first, self._compile_part(inputs + vocabulary, [graph.output(name) for name in OUTPUTS])

    def _compile_part(self, inputs: list[Any], outputs: list[Any]) -> Compiled:
        part = library("openvino").Model(outputs, [value.get_node() for value in inputs])
        if self._graph.has_rt_info(_OPTIONS):
            for key, value in self._graph.get_rt_info(_OPTIONS).value.items():
                part.set_rt_info(value, [_OPTIONS, key])
        return _compile(part)
