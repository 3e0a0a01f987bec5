"""Other open-vocabulary detectors, with random weights of their published architectures.

A row is the forward pass alone, unless it says otherwise. OWL-ViT's row from photo to boxes has the real weights.
The YOLOs need Ultralytics (AGPL), which `pixi run -e peers` installs. deco itself never imports it.
"""

import copy
import os
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
import transformers
from PIL import Image
from torch import Tensor

from benchmarks.stock_owl_vit import StockOwlVit
from deco.data.images import InputSize
from deco.export_formats.libraries import library
from deco.export_formats.openvino import openvino_request
from deco.modeling import DetectionSelector
from deco.modeling.ops.precision import precision
from deco.pretrained.owl_vit import OWL_VIT
from deco.utils.hardware import fast_dtype
from deco.vocabulary.builtin import COCO_NAMES

PYTORCH, COMPILED, OPENVINO = "PyTorch", "PyTorch, compiled", "OpenVINO int8"
_BERT_START, _BERT_END, _BERT_FULL_STOP, _BERT_WORD = 101, 102, 1012, 4937
_OWL_V2_SIDE, _OWL_TOKENS = 960, 16
_YOLO_SIDE, _YOLO_STRIDE, _YOLO_DIM = 640, 32, 512


class Peer(NamedTuple):
    name: str
    runtime: str
    by_precision: dict[str, Callable[[], object]]


class Task(NamedTuple):
    """What each peer is timed on. With a `mode` of `torch.compile`, it also gets a compiled row."""

    images: list[Image.Image]
    names: Sequence[str]
    threshold: float | None
    device: torch.device
    mode: str | None


def _from_tokens(network: Any, pixels: Tensor, prompt: Tensor) -> tuple[Tensor, Tensor]:
    output = network(pixel_values=pixels, input_ids=prompt)
    return output.pred_boxes, output.logits


def _from_embeddings(network: Any, pixels: Tensor, texts: Tensor) -> tuple[Tensor, Tensor]:
    tokens = (grid := network.image_embedder(pixels)[0]).flatten(1, 2)
    return network.box_predictor(tokens, grid), network.class_predictor(tokens, texts)[0]


def _in_pytorch(name: str, network: Any, forward: Callable[..., Any], task: Task, *inputs: Tensor) -> list[Peer]:
    """Each of the `inputs` is a batch of one, which is repeated for each image and waits on the device."""
    device, half = task.device, fast_dtype(task.device)
    network = halved = network.eval().to(device)
    batch = [torch.cat([own] * len(task.images)).to(device) for own in inputs]

    @torch.no_grad()
    def run(network: Any, dtype: torch.dtype, forward: Callable[..., Any] = forward) -> object:
        with precision(device, dtype):
            return forward(network, *batch)[0].cpu()

    calls: dict[str, Callable[[], object]] = {"fp32": partial(run, network, torch.float32)}
    if half != torch.float32:
        # Autocast alone would convert the matrices at every call.
        for layer in (halved := copy.deepcopy(network)).modules():
            if isinstance(layer, torch.nn.Linear):
                layer.to(half)
        calls[str(half)] = partial(run, halved, half)
    peers = [Peer(name, PYTORCH, calls)]
    if task.mode:
        compiled = torch.compile(forward, mode=task.mode, dynamic=False)
        peers.append(Peer(name, COMPILED, {str(half): partial(run, halved, half, compiled)}))
    if device.type == "cpu":
        with warnings.catch_warnings(action="ignore"):
            quantised = torch.ao.quantization.quantize_dynamic(network, {torch.nn.Linear})
        peers.append(Peer(f"{name}, int8 linear layers", PYTORCH, {"int8": partial(run, quantised, torch.float32)}))
    return peers


def grounding_dino(task: Task) -> list[Peer]:
    """With COCO's 80 names: its text side takes 256 tokens at most."""
    network = transformers.GroundingDinoForObjectDetection(transformers.GroundingDinoConfig())
    # With random weights only the prompt's shape matters: a token for each word, and a full stop after each name.
    words = [token for name in COCO_NAMES for token in [_BERT_WORD] * len(name.split()) + [_BERT_FULL_STOP]]
    pixels = (InputSize(shortest=800, longest=1333)(task.images[0])[None] / 255).contiguous()
    prompt = torch.tensor([[_BERT_START, *words, _BERT_END]])
    return _in_pytorch("Grounding DINO-T", network, _from_tokens, task, pixels, prompt)


def owl_v2(task: Task) -> list[Peer]:
    """With one name, so that its text encoder costs next to nothing. It pads every photo to a square."""
    config = transformers.Owlv2Config(vision_config={"image_size": _OWL_V2_SIDE, "patch_size": 16})
    pixels, prompt = torch.randn(1, 3, _OWL_V2_SIDE, _OWL_V2_SIDE), torch.ones(1, _OWL_TOKENS, dtype=torch.long)
    return _in_pytorch("OWLv2 B/16", transformers.Owlv2ForObjectDetection(config), _from_tokens, task, pixels, prompt)


def owl_vit(task: Task) -> list[Peer]:
    """With all of the names, which are embedded beforehand."""
    name, config, stock = "OWL-ViT B/32", transformers.OwlViTConfig(), StockOwlVit(OWL_VIT, task.device)
    pixels = torch.randn(1, 3, *[stock.network.config.vision_config.image_size] * 2)
    texts = torch.randn(1, len(task.names), config.projection_dim)
    peers = _in_pytorch(name, transformers.OwlViTForObjectDetection(config), _from_embeddings, task, pixels, texts)
    threshold = stock.threshold if task.threshold is None else task.threshold
    for mode in dict.fromkeys([None, task.mode]):
        call = partial(stock.for_batches(task.names, DetectionSelector.max_detections, threshold, mode), task.images)
        runtime = COMPILED if mode else PYTORCH
        peers.append(Peer(f"{name}, photo to boxes", runtime, {str(fast_dtype(task.device)): call}))
    return peers


IN_PYTORCH = {peer.__name__: peer for peer in (grounding_dino, owl_v2, owl_vit)}


def _yolo(name: str, count: int, pixels: Tensor) -> Any:
    os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0", YOLO_VERBOSE="0")
    from ultralytics.nn.tasks import WorldModel, YOLOEModel

    texts = F.normalize(torch.randn(1, count, _YOLO_DIM), dim=-1)
    if "World" in name:
        network = WorldModel("yolov8l-worldv2.yaml", nc=count, verbose=False).eval()
        network.txt_feats = texts
    else:
        network = YOLOEModel("yoloe-11l.yaml", nc=count, verbose=False).eval()
        network.set_classes(list(map(str, range(count))), texts)
        network.model[-1].fuse(network.pe)
    network.fuse(verbose=False)
    network.model[-1].export, network.model[-1].format = True, "openvino"
    network(pixels)  # It makes its anchors.
    return network


@torch.no_grad()
def yolos(image: Image.Image, count: int, folder: Path) -> list[Peer]:
    """With `count` names, as graphs of this photo's own shape, quantised throughout. They are kept in `folder`."""
    if not find_spec("ultralytics"):
        print("The YOLOs are left out, as Ultralytics is not installed.")
        return []
    openvino, nncf, peers = library("openvino"), library("nncf"), []
    sides = [-(-side // _YOLO_STRIDE) * _YOLO_STRIDE for side in InputSize(_YOLO_SIDE, _YOLO_SIDE)(image).shape[1:]]
    pixels = torch.rand(1, 3, *sides)
    for name in ("YOLO-World-v2-L", "YOLOE-11-L"):
        if not (path := folder / f"{name}-{count}-{sides[0]}x{sides[1]}.xml").exists():
            traced = torch.export.export(_yolo(name, count, pixels), (pixels,))
            graph, photos = openvino.convert_model(traced, input=list(pixels.shape)), nncf.Dataset([pixels.numpy()])
            graph = nncf.quantize(graph, photos, preset=nncf.QuantizationPreset.MIXED, subset_size=1)
            openvino.save_model(graph, path, compress_to_fp16=False)
        # Of what is not in int8.
        rests = ["f32", *["bf16"] * (fast_dtype(torch.device("cpu")) == torch.bfloat16)]
        requests = {rest: openvino_request(path, rest) for rest in rests}
        calls: dict[str, Callable[[], object]] = {
            rest: partial(request.infer, pixels.numpy(), share_inputs=True, share_outputs=True)
            for rest, request in requests.items()
        }
        whole = Peer(f"{name}, photo to boxes", OPENVINO, {"f32": partial(_yolo_boxes, requests["f32"], image, sides)})
        peers += [Peer(name, OPENVINO, calls), whole]
    return peers


def _yolo_boxes(request: Any, image: Image.Image, sides: list[int]) -> object:
    """All that deco's rows include. With random weights no score passes, so NMS itself is free."""
    pixels = np.asarray(image.resize((sides[1], sides[0]), Image.Resampling.BILINEAR)).transpose(2, 0, 1)
    output = request.infer(pixels[None] / np.float32(255), share_outputs=True)[0][0]
    return output[:, output[4:].max(axis=0) > 1]
