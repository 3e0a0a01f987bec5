"""Tracing a model's `extract` and `score` to an ONNX graph."""

import logging
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.export import Dim

from deco.export_formats.interface import IMAGE, OUTPUTS
from deco.export_formats.libraries import library
from deco.modeling import DeCoDETR, Vocabulary
from deco.modeling.frozen import networks
from deco.modeling.structures import has_area, to_corners

_OPSET = 18
# The nodes that may be quantised get names that start with these. Box heads and cosine similarities stay in fp32.
CONVOLUTIONS, LINEARS = "convolutions/", "linears/"
_AXES = {"texts": "names", "owners": "names", "is_labelled": "classes", "covers": "classes"}


class _Graph(nn.Module):
    def __init__(self, model: DeCoDETR, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.model, self.vocabulary = model, vocabulary
        # `_prefix` needs the module of each node, and the exporter records only registered modules.
        self.frozen = nn.ModuleList(networks(model)[1:])

    def forward(self, image: Tensor, inputs: dict[str, Any]) -> tuple[Tensor, Tensor]:
        """Map (1, H, W, 3) uint8 to (1, N, 4) relative corners and (1, K, N) scores, as ONNX's NMS takes them."""
        vocabulary = self.vocabulary
        if inputs:
            tuned = [head.classes for head in self.model.heads if head.classes]
            tables = inputs["covers"].split(list(map(len, tuned)), dim=1) if tuned else ()
            changed: Any = inputs | {"covers": dict(zip(tuned, tables, strict=True)), "classifier": None}
            vocabulary = replace(vocabulary, **changed, encoded={})
        (features,) = self.model.extract(image.permute(0, 3, 1, 2))
        boxes, scores = self.model.score(features, vocabulary)
        corners = to_corners(boxes).clamp(0, 1)
        return corners[None], (scores.T * has_area(corners))[None]


@contextmanager
def quietly(*libraries: str) -> Iterator[None]:
    """Hide warnings, and all but the errors of these loggers, during the block."""
    with warnings.catch_warnings(action="ignore"), ExitStack() as stack:
        for logger in map(logging.getLogger, libraries):
            stack.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.ERROR)
        yield


def to_onnx(
    model: DeCoDETR,
    vocabulary: Vocabulary,
    inputs: Mapping[str, np.ndarray],
    size: Sequence[int],
    any_size: bool,
    threshold: float,
) -> Any:
    """Trace at `size` (height, width), and return a `ModelProto`. With `inputs`, the vocabulary is not baked in."""
    image = torch.zeros(1, *size, 3, dtype=torch.uint8)
    # The exporter would treat a length of 1 as a constant, and two equal lengths as the same axis.
    rows = {"names": 5, "classes": 3}
    examples = {name: torch.from_numpy(own[[0] * rows[_AXES[name]]]) for name, own in inputs.items()}
    free = [{1: Dim.DYNAMIC, 2: Dim.DYNAMIC} if any_size else None, {name: {0: Dim.DYNAMIC} for name in examples}]
    graph = _Graph(model, vocabulary).eval().requires_grad_(False)
    with quietly("torch.onnx", "onnxscript", "onnx_ir"), torch.no_grad():
        _ = model.localizer.strides  # They are measured at first use, which must not be in the graph.
        program = torch.export.export(graph, (image, examples), dynamic_shapes=free, strict=False)
        exported: Any = torch.onnx.export(
            program, input_names=[IMAGE, *examples], output_names=OUTPUTS, opset_version=_OPSET, verbose=False
        )
    proto = exported.model_proto
    _mark_quantisable(proto.graph)
    _remove_metadata(proto.graph)
    _name_axes(proto.graph)
    _add_nms(proto.graph, model.selector.nms_iou, threshold)
    return proto


def _prefix(operator: str, owners: str, reads_pixels: bool) -> str:
    """Return the prefix of a node's name. `owners` has the class names of the modules that it lies in."""
    in_backbone = re.search("(Fast|Timm)Backbone", owners)
    if re.search("Owl(ViT|v2)", owners):
        return ""  # Its activations have outliers that int8 cannot hold.
    if operator == "Conv":
        # Quantising CLIP's patch embedding or a dense head's last layer would save little time and lose accuracy.
        is_sensitive = (reads_pixels and not in_backbone) or ("DenseHead" in owners and "Sequential" not in owners)
        return "" if is_sensitive else CONVOLUTIONS
    if operator == "MatMul":
        return LINEARS if re.search("FastLinear|(TimmBackbone|Sequential).*Linear", owners) else ""
    return CONVOLUTIONS if in_backbone and operator in ("Add", "Relu", "MaxPool") else ""


def _mark_quantisable(graph: Any) -> None:
    on_pixels = {weight.name for weight in graph.initializer if len(weight.dims) == 4 and weight.dims[1] == 3}
    constants = {weight.name for weight in graph.initializer}
    # NNCF would take a constant input, such as DETR's first queries, for the weights.
    for node in (node for node in graph.node if constants.isdisjoint(node.input[:1]) or node.op_type != "MatMul"):
        owners = "".join(own.value for own in node.metadata_props if own.key == "pkg.torch.onnx.class_hierarchy")
        node.name = _prefix(node.op_type, owners, not on_pixels.isdisjoint(node.input)) + node.name


def _remove_metadata(graph: Any) -> None:
    """The exporter's metadata holds stack traces, which would reveal the user's paths."""
    for item in (graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer):
        item.ClearField("metadata_props")
    graph.ClearField("value_info")


def _name_axes(graph: Any) -> None:
    names = {IMAGE: ("", "height", "width"), "scores": ("", "classes")} | {k: (axis,) for k, axis in _AXES.items()}
    for value in (*graph.input, *graph.output):
        for axis, name in zip(value.type.tensor_type.shape.dim, names.get(value.name, ()), strict=False):
            if axis.dim_param:
                axis.dim_param = name


def _add_nms(graph: Any, iou: float, threshold: float) -> None:
    """Add the output "kept", so that programs without deco need no NMS of their own."""
    onnx = library("onnx")
    count = graph.output[0].type.tensor_type.shape.dim[1].dim_value or np.iinfo(np.int16).max
    settings = {"nms_most": np.array([count])}
    settings |= {"nms_iou": np.array([iou], np.float32), "nms_threshold": np.array([threshold], np.float32)}
    graph.initializer.extend(onnx.numpy_helper.from_array(value, name) for name, value in settings.items())
    graph.node.append(onnx.helper.make_node("NonMaxSuppression", [*OUTPUTS, *settings], ["kept"], "nms"))
    graph.output.append(onnx.helper.make_tensor_value_info("kept", onnx.TensorProto.INT64, ["detections", 3]))
