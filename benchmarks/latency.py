#!/usr/bin/env python
"""deco's bundled models beside their peers, interleaved in one run, with the accuracy of the very detectors timed.

deco is timed as users call it, from a decoded photo to boxes, with 1,203 names. Peers run in their fastest precision.
On a CPU `everyday`'s backbone is in int8, so PyTorch's peers get a second row, with their linear layers in int8.
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np
import skimage.data
import torch
from matplotlib.figure import Figure
from PIL import Image
from tabulate import tabulate

import deco
from benchmarks.peers import COMPILED, IN_PYTORCH, OPENVINO, PYTORCH, Task, yolos
from deco.checkpoint.model_file import BUNDLED, find_model
from deco.data.labels.data_set import DataSet
from deco.utils.errors import plain_errors
from deco.utils.hardware import fast_dtype, pick_device
from deco.utils.storage import digest, file_digest
from deco.utils.timing import seconds
from deco.vocabulary.builtin import LVIS_NAMES
from deco.vocabulary.names import distinct

Row = tuple[str, str]  # a model and its runtime
# Idle OpenMP threads spin for this long, and would slow the next runtime.
_PAUSE = 0.25
_CALLS_PER_TURN = 3
_QUICK_SECONDS = 1.0
# What is kept between runs holds only for the code that made it.
_CODE = [file_digest(path) for path in sorted(Path(deco.__file__).parent.rglob("*.py"))]


@cache
def _warm_seconds(call: Callable[[], object]) -> float:
    # A CUDA graph is compiled in its first call, and recorded in its second.
    return min(seconds(call) for _ in range(2 + torch.cuda.is_initialized()))


def interleaved(calls: Mapping[Row, Callable[[], object]], rounds: int) -> dict[Row, list[float]]:
    """Milliseconds. In a round each has a turn, in random order: one call, or if it is quick, a warm-up and three."""
    is_quick = {row: _warm_seconds(call) < _QUICK_SECONDS for row, call in calls.items()}
    times: dict[Row, list[float]] = {row: [] for row in calls}
    rows, order = list(calls), np.random.default_rng(0)
    for row in (rows[index] for _ in range(rounds) for index in order.permutation(len(rows))):
        time.sleep(_PAUSE)
        turn = [1000 * seconds(calls[row]) for _ in range(1 + _CALLS_PER_TURN * is_quick[row])]
        times[row] += turn[is_quick[row] :]
    return times


def exported(model: str, names: Sequence[str], folder: Path) -> Path:
    path = folder / f"{Path(model).stem}-{digest(_CODE, file_digest(find_model(model)), names)[:8]}.xml"
    return path if path.exists() else deco.export(path, model, names, int8=True)


def accuracy(detector: deco.Detector, data: Path, folder: Path) -> float:
    """AP50. It is kept in `folder`, as it takes minutes."""
    device = detector.backend.device
    report = folder / f"{data.name}-{digest(_CODE, detector.identity(), str(device), str(fast_dtype(device)))[:8]}"
    if not (report / "figures.json").exists():
        deco.evaluate(data, detector, report)
    return json.loads((report / "figures.json").read_text())["AP50"]


def plot(median: Mapping[Row, float], scores: Mapping[str, Mapping[Row, float]], path: Path) -> None:
    figure = Figure(figsize=(4.2 * len(scores), 3.4), layout="constrained")
    for axes, (data, own) in zip(figure.subplots(1, len(scores), squeeze=False)[0], scores.items(), strict=True):
        for runtime, marker in ((PYTORCH, "o"), (OPENVINO, "s")):
            rows = [row for row in own if row[1] == runtime]
            axes.plot([median[row] for row in rows], [own[row] for row in rows], marker + ":", label=runtime)
            for row in rows:
                axes.annotate(row[0], (median[row], own[row]), (6, -11), textcoords="offset points")
        axes.set(title=data, xlabel="ms for a photo", ylabel="AP50")
        axes.margins(0.2)
        axes.set_xlim(0, 1.25 * max(median[row] for row in own))
        axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="*", default=list(BUNDLED))
    parser.add_argument("--peers", nargs="*", choices=IN_PYTORCH, default=list(IN_PYTORCH))
    parser.add_argument("--data", nargs="*", type=Path, default=[], help="labelled sets to score on")
    parser.add_argument("--size", type=int, nargs=2, default=(640, 480), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--device", help="on CUDA, only PyTorch's rows")
    parser.add_argument("--batch", type=int, default=1, help="the photos in each call; the YOLOs take only one")
    parser.add_argument("--compile", metavar="MODE", help="add rows of torch.compile, such as with reduce-overhead")
    parser.add_argument("--threshold", type=float, help="by default each model's own; 0 keeps its 100 best boxes")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--output", type=Path, default=Path("output/latency"), help="exports and scores are kept here")
    args = parser.parse_args()
    args.output.mkdir(parents=True, exist_ok=True)
    device, image = pick_device(args.device), Image.fromarray(skimage.data.coffee()).resize(args.size)
    scored = [name for data in args.data for name in DataSet(data, []).for_scoring(None).classes]
    names = distinct([*scored, *LVIS_NAMES])[: len(LVIS_NAMES)]

    task = Task([image] * args.batch, names, args.threshold, device, args.compile)
    detector = partial(deco.Detector, threshold=args.threshold, device=device)

    ours = {(model, PYTORCH): detector(model, names) for model in args.models}
    if device.type == "cpu":
        ours |= {(model, OPENVINO): detector(exported(model, names, args.output)) for model in args.models}
    scores = {data.name: {row: accuracy(own, data, args.output) for row, own in ours.items()} for data in args.data}
    for model in args.models if args.compile else ():
        ours[model, COMPILED] = detector(model, names)
        ours[model, COMPILED].compile(mode=args.compile, dynamic=False)
    peers = [peer for name in args.peers for peer in IN_PYTORCH[name](task)]
    peers += yolos(image, len(names), args.output) if device.type == "cpu" and args.batch == 1 else []

    photos = image if args.batch == 1 else task.images
    calls: dict[Row, Callable[[], object]] = {row: partial(own, photos) for row, own in ours.items()}
    for peer in peers:
        taken = {name: _warm_seconds(call) for name, call in peer.by_precision.items()}
        if len(taken) > 1:
            print(f"{peer.name}: " + ", ".join(f"{1000 * value:.0f} ms with {name}" for name, value in taken.items()))
        calls[peer.name, peer.runtime] = peer.by_precision[min(taken, key=taken.__getitem__)]
    times = interleaved(calls, args.rounds)
    median = {row: statistics.median(taken) for row, taken in times.items()}

    table = []
    for row in sorted(times, key=lambda row: (PYTORCH, COMPILED, OPENVINO).index(row[1])):
        spread = "{:.1f} to {:.1f}".format(*np.percentile(times[row], [25, 75]))
        ratios = [None if row in ours else median[row] / median[model, row[1]] for model in args.models]
        speed = [median[row], spread, 1000 * args.batch / median[row]]
        table.append([*row, *speed, *(own.get(row) for own in scores.values()), *ratios])
    headers = ["", "Runtime", "Median ms", "Quartiles", "Images a second", *(f"AP50 {name}" for name in scores)]
    headers += [f"{model}, times as fast" for model in args.models]
    hardware = torch.cuda.get_device_name(device) if device.type == "cuda" else device
    print(f"{hardware}, {torch.get_num_threads()} threads, {fast_dtype(device)}, torch {torch.__version__}")
    print(tabulate(table, headers, "github", floatfmt=".2f"))
    if scores:
        plot(median, scores, args.output / "latency.png")


if __name__ == "__main__":
    with plain_errors():
        main()
