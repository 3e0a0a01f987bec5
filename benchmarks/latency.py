#!/usr/bin/env python
"""Latency of a deco model beside Grounding DINO-T, interleaved in one run, and the model's peak memory.

deco is timed as users call it, from a decoded photo to boxes. The peer is timed on its forward pass alone, with
random weights of the published architecture, in the faster of fp32 and, where the hardware has it, bf16.
"""

import argparse
import copy
import multiprocessing
import resource
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import skimage.data
import torch
from detectron2.engine import DefaultPredictor
from PIL import Image
from tabulate import tabulate

from deco import Detector, get_cfg
from deco.data.benchmarks import COCO_NAMES, LVIS_NAMES
from deco.data.photos import InputSize
from deco.hardware import fast_dtype, pick_device

_PEER_INPUT = InputSize(shortest=800, longest=1333)
_BERT_START, _BERT_END, _BERT_FULL_STOP, _BERT_WORD = 101, 102, 1012, 4937


def photo(width: int = 640, height: int = 480) -> Image.Image:
    return Image.fromarray(skimage.data.coffee()).resize((width, height))


def grounding_dino(image: Image.Image, device: torch.device) -> dict[str, Callable[[], object]]:
    """The peer in each precision, with COCO's 80 names as its prompt: its text side takes 256 tokens at most."""
    from transformers import GroundingDinoConfig, GroundingDinoForObjectDetection

    network = GroundingDinoForObjectDetection(GroundingDinoConfig()).eval().to(device)
    # With random weights only the prompt's shape matters: a token for each word, and a full stop after each name.
    words = [token for name in COCO_NAMES for token in [_BERT_WORD] * len(name.split()) + [_BERT_FULL_STOP]]
    prompt = torch.tensor([[_BERT_START, *words, _BERT_END]], device=device)
    pixels = (_PEER_INPUT(image)[None] / 255).contiguous().to(device)

    def in_precision(dtype: torch.dtype) -> Callable[[], object]:
        @torch.inference_mode()
        def run() -> object:
            with torch.autocast(device.type, dtype, enabled=dtype != torch.float32):
                return network(pixel_values=pixels, input_ids=prompt).pred_boxes.cpu()

        return run

    return {
        f"Grounding DINO-T, 80 names, {dtype}": in_precision(dtype) for dtype in {torch.float32, fast_dtype(device)}
    }


def with_classes(detector: Detector, classes: list[str]) -> Detector:
    """A detector on the same image networks, so that where their weights lie in memory favours neither."""
    networks = (detector.model.localizer, detector.model.region_features)
    twin = copy.deepcopy(detector, {id(network): network for network in networks})
    twin.set_classes(classes)
    return twin


def peak_memory(model: str, device: str) -> float:
    """GB of resident memory, from loading the text encoder to the last box."""
    detector = Detector(model, LVIS_NAMES, device=device)
    detector.set_classes([*LVIS_NAMES, f"a name that no cache holds {time.time_ns()}"])
    for _ in range(3):
        detector(photo())
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9


def milliseconds(call: Callable[[], object]) -> float:
    started = time.perf_counter()
    call()
    return 1000 * (time.perf_counter() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="default")
    parser.add_argument("--device")
    parser.add_argument("--rounds", type=int, default=5, help="each times the peer once and deco three times")
    args = parser.parse_args()
    device = pick_device(args.device)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as alone:
        memory = alone.submit(peak_memory, args.model, str(device)).result()

    image, large = photo(), photo(5656, 4242)
    bgr = np.array(image)[:, :, ::-1]
    many = Detector(args.model, LVIS_NAMES, device=device)
    one = with_classes(many, ["cup"])
    predictor = DefaultPredictor(get_cfg(args.model, LVIS_NAMES, device=device))
    ours: dict[str, Callable[[], object]] = {
        "Detector, 1 name": lambda: one(image),
        "Detector, 1,203 names": lambda: many(image),
        "DefaultPredictor, 1,203 names": lambda: predictor(bgr)["instances"].to("cpu"),
        "Detector, 1,203 names, 24 megapixels": lambda: many(large),
    }
    peers = grounding_dino(image, device)
    calls = ours | peers
    for call in calls.values():
        call()
    times: dict[str, list[float]] = {name: [] for name in calls}
    order = np.random.default_rng(0)
    for _ in range(args.rounds):
        for name in order.permutation([*ours] * 3 + [*peers]):
            times[name].append(milliseconds(calls[name]))

    median = {name: statistics.median(taken) for name, taken in times.items()}
    peer = min(median[name] for name in peers)
    rows = [(name, median[name], min(taken), max(taken), peer / median[name]) for name, taken in times.items()]
    print(
        f"{args.model} on {device}, {torch.get_num_threads()} threads, {fast_dtype(device)}, torch {torch.__version__}"
    )
    print(tabulate(rows, ("", "median ms", "min", "max", "times as fast"), "github", floatfmt=".1f"))
    print(f"1,203 names against 1: {median['Detector, 1,203 names'] / median['Detector, 1 name'] - 1:+.1%}")
    print(f"Peak memory: {memory:.2f} GB")


if __name__ == "__main__":
    main()
