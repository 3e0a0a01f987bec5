"""ONNX files, which run on ONNX Runtime."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from deco.export_formats.interface import GROUP_SIZE, IMAGE, OUTPUTS, Arrays, Compiled, Runtime, Writer, feature_tensors
from deco.export_formats.libraries import library, num_threads
from deco.utils.writing import write_bytes


class _Session:
    def __init__(self, graph: Path | bytes) -> None:
        onnxruntime = library("onnxruntime")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = num_threads(), 3
        # Spinning threads would take the cores from decoding and drawing.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self._session._model_bytes = None  # It would keep this second copy of the weights for good.
        self.output_types = {output.name: output.type for output in self._session.get_outputs()}

    def __call__(self, inputs: Arrays) -> Arrays:
        return dict(zip(self.output_types, self._session.run(None, inputs), strict=True))


class OnnxWriter(Writer):
    supports_bias_correction = False  # It fails on the resizing, which multiplies two computed matrices.

    def __init__(self, proto: Any) -> None:
        self.graph = proto

    def compile(self) -> Compiled:
        return _Session(self.graph.SerializeToString())

    def node_names(self) -> list[str]:
        return [node.name for node in self.graph.graph.node]

    def quantise_linear_layers(self, excluded: list[str]) -> None:
        # NNCF would only store the weights in int8. With accuracy level 4, ONNX Runtime also multiplies in int8.
        quantiser = library("onnxruntime.quantization.matmul_nbits_quantizer").MatMulNBitsQuantizer(
            self.graph, bits=8, block_size=GROUP_SIZE, accuracy_level=4, nodes_to_exclude=excluded
        )
        quantiser.process()
        self.graph = quantiser.model.model

    def save(self, path: Path, metadata: Mapping[str, str]) -> None:
        library("onnx").helper.set_model_props(self.graph, metadata)
        write_bytes(path, self.graph.SerializeToString())


class OnnxRuntime(Runtime):
    def __init__(self, path: Path) -> None:
        library("onnxruntime")  # Without it, the file is refused before it is read.
        metadata = {entry.key: entry.value for entry in library("onnx").load(path).metadata_props}
        self._path, self.header = path.absolute(), json.loads(metadata.get("deco", "{}"))

    def compile(self) -> Compiled:
        return _Session(self._path)

    def compile_halves(self) -> tuple[Compiled, Compiled]:
        onnx = library("onnx")
        model = onnx.load(self._path)
        vocabulary = [value.name for value in model.graph.input if value.name != IMAGE]
        # An empty name stands for an optional tensor that is left out.
        nodes = ((node.input, list(filter(None, node.output))) for node in model.graph.node)
        features, extractor = feature_tensors(nodes, IMAGE, vocabulary), onnx.utils.Extractor(model)
        extractor.value_infos |= {name: onnx.helper.make_empty_tensor_value_info(name) for name in features}
        first = _Session(extractor.extract_model([IMAGE], features).SerializeToString())
        # Inputs need types, and only ONNX Runtime can infer those behind its own int8 operators.
        for name, kind in first.output_types.items():
            element = onnx.TensorProto.DataType.Value(kind.removeprefix("tensor(").removesuffix(")").upper())
            extractor.value_infos[name] = onnx.helper.make_tensor_value_info(name, element, None)
        return first, _Session(extractor.extract_model([*features, *vocabulary], OUTPUTS).SerializeToString())
