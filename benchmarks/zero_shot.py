#!/usr/bin/env python
"""Models beside stock OWL-ViT on labelled data sets, by the class names alone.

Every model gets each decoded image in turn, so their times are those of one run. Images that any of the models was
trained on are left out for all of them. Each data set's rows are printed as soon as it is done.
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np
import torch
from PIL import Image
from tabulate import tabulate
from tqdm import tqdm

from benchmarks.head_variants import head_variants
from benchmarks.stock_owl_vit import StockOwlVit
from deco import DecoError, Detector
from deco.backends.pytorch import PyTorchBackend
from deco.data.images import ImageInfo, check_images, read_image
from deco.data.labels.checked import LabelledImages
from deco.data.labels.data_set import DataSet
from deco.evaluation import scoring
from deco.evaluation.results import THRESHOLDS, Results
from deco.modeling import Head, SemanticStream
from deco.postprocess.detections import Detections
from deco.pretrained.owl_vit import OWL_VIT
from deco.utils.errors import listing, plain_errors
from deco.utils.hardware import fast_dtype, pick_device
from deco.utils.text_files import read_json
from deco.utils.writing import write_text

_ODINW_FILE = "annotations_without_background.json"
_ODINW_SPLITS = {"train": ("train",), "val": ("valid", "val"), "test": ("test",)}
# "Fixed AP" (Dave et al., 2021) limits each class's detections over the whole set. To bound memory, an image
# still keeps only its best 1,000, where the usual AP keeps 300.
_FIXED_PER_CLASS, _FIXED_PER_IMAGE = 10_000, 1000

type Metrics = dict[str, float]


class Model(Protocol):
    threshold: float

    def for_names(self, names: Sequence[str], max_detections: int) -> Callable[[Image.Image], Detections]: ...


def open_detector(model: str, device: torch.device) -> Detector:
    """Open MODEL or MODEL+LOCALIZER."""
    name, _, localizer = model.partition("+")
    return Detector(name, device=device, localizer=localizer or None)


class Deco:
    """A detector that keeps the last image's features, so that its networks run once for all lists of names."""

    def __init__(self, model: str, device: torch.device) -> None:
        self.detector = open_detector(model, device)
        self.threshold, backend = self.detector.threshold, self.detector.backend
        self._image: Image.Image | None = None
        self._features: Any = None
        networks: Any = backend.model if isinstance(backend, PyTorchBackend) else backend
        networks.extract = partial(self._extract_once, networks.extract)

    def _extract_once(self, extract: Callable[[Any], Any], pixels: Any) -> Any:
        if self._features is None:
            self._features = extract(pixels)
        return self._features

    def for_names(self, names: Sequence[str], max_detections: int) -> Callable[[Image.Image], Detections]:
        self.detector.backend.selector = replace(self.detector.backend.selector, max_detections=max_detections)
        vocabulary = self.detector.encode(names)

        def detect(image: Image.Image) -> Detections:
            if image is not self._image:
                self._image, self._features = image, None
            self.detector.vocabulary = vocabulary
            return self.detector(image, threshold=0)

        return detect


class Translated:
    """A model that is asked in another language. It reuses the features of the English call, so it has no time."""

    def __init__(self, model: Deco, translations: Mapping[str, str]) -> None:
        self.model, self.translations, self.threshold = model, translations, model.threshold

    def for_names(self, names: Sequence[str], max_detections: int) -> Callable[[Image.Image], Detections]:
        return self.model.for_names([self.translations[name] for name in names], max_detections)


class Ablated:
    """A model with another head and semantic stream. It reuses the whole model's features, so it has no time."""

    def __init__(self, model: Deco, head: Head, semantic: SemanticStream) -> None:
        self.model, self.parts, self.threshold = model, (torch.nn.ModuleList([head]), semantic), model.threshold

    def for_names(self, names: Sequence[str], max_detections: int) -> Callable[[Image.Image], Detections]:
        call, network = self.model.for_names(names, max_detections), self.model.detector.model

        def detect(image: Image.Image) -> Detections:
            own, (network.heads, network.semantic) = (network.heads, network.semantic), self.parts
            found = call(image)
            network.heads, network.semantic = own
            return found

        return detect


def read_translations(path: Path, names: Sequence[str]) -> dict[str, dict[str, str]]:
    """Return each language's translations, which must cover the names."""
    languages = read_json(path)
    if not isinstance(languages, dict) or not all(isinstance(own, dict) for own in languages.values()):
        raise DecoError(f'{path} must list translations by language, as in {{"German": {{"dog": "Hund"}}}}.')
    for language, own in languages.items():
        if missing := sorted({name for name in names if not own.get(name)}):
            raise DecoError(f"{path} has no {language} translation of these names. Add them.\n{listing(missing)}")
    return languages


class Task(NamedTuple):
    """One data set. `score` takes a model's detections in each of the images, and its default threshold."""

    names: Sequence[str]
    images: Sequence[ImageInfo]
    max_detections: int
    score: Callable[[Sequence[Detections], float], Metrics]


type IsNew = Callable[[Sequence[ImageInfo]], list[bool]]


def coco_metrics(labelled: LabelledImages, found: Sequence[Detections], threshold: float) -> Metrics:
    results = Results(labelled, found)
    metrics, present = results.metrics(threshold), np.zeros((len(found), len(labelled.classes)), bool)
    for box in results.truth["annotations"]:
        present[box["image_id"] - 1, box["category_id"] - 1] = True
    fired = np.array([np.isin(range(present.shape[1]), own.pred_classes[own.scores >= threshold]) for own in found])
    absent = {"Absent %": 100 * fired[~present].mean()} if not present.all() else {}
    best = {"Best F1": 100 * results.mean_rates(THRESHOLDS)["F1"].max()}
    return {key: metrics[key] for key in ("AP50", "AP", "F1")} | best | absent


def lvis_metrics(truth: dict[str, Any], found: Sequence[Detections], _: float) -> Metrics:
    ids = np.array([category["id"] for category in truth["categories"]])
    pairs = zip(truth["images"], found, strict=True)
    rows = np.concatenate([scoring.detection_rows(image["id"], own, ids) for image, own in pairs])
    rows = rows[np.argsort(-rows[:, 5], kind="stable")]
    rows = np.concatenate([rows[rows[:, 6] == own][:_FIXED_PER_CLASS] for own in ids])
    precision = scoring.hotcoco_precision(scoring.hotcoco_evaluation(truth, rows, "lvis", capped=False))
    is_rare = np.array([category["frequency"] == "r" for category in truth["categories"]])
    metrics = scoring.average_precisions(precision)
    return {"AP50": metrics["AP50"], "AP": metrics["AP"], "AP_r": scoring.average(precision[..., is_rare])}


def labelled_task(labelled: LabelledImages, is_new: IsNew) -> Task:
    labelled = labelled.where(is_new(labelled.images))
    return Task(labelled.classes, labelled.images, 100, partial(coco_metrics, labelled))


def lvis_task(path: Path, coco: Path, is_new: IsNew) -> Task:
    truth = read_json(path)
    images = check_images([coco.joinpath(*image["coco_url"].split("/")[-2:]) for image in truth["images"]])
    kept = [(row, image) for row, image, new in zip(truth["images"], images, is_new(images), strict=True) if new]
    ids = {row["id"] for row, _ in kept}
    boxes = [box for box in truth["annotations"] if box["image_id"] in ids]
    truth = scoring.completed(truth | {"images": [row for row, _ in kept], "annotations": boxes})
    names = [category["name"] for category in truth["categories"]]
    return Task(names, [image for _, image in kept], _FIXED_PER_IMAGE, partial(lvis_metrics, truth))


def data_sets(folder: Path, split: str | None) -> Iterator[tuple[str, LabelledImages]]:
    """Yield each data set of ODinW that lies anywhere in `folder`, or else each of its subfolders."""
    patterns = [f"**/{name}{joint}{_ODINW_FILE}" for name in _ODINW_SPLITS[split or "val"] for joint in "/_"]
    if odinw := sorted(path for pattern in patterns for path in folder.glob(pattern)):
        yield from ((str(path.parent.relative_to(folder)), DataSet(path).for_scoring()) for path in odinw)
    else:
        yield from ((own.name, DataSet(own).for_scoring(split)) for own in sorted(folder.iterdir()) if own.is_dir())


def run(name: str, task: Task, models: Mapping[str, Model]) -> dict[str, Metrics]:
    """Return each model's metrics in percent, and its median time for an image."""
    if not task.images:
        raise DecoError(f"A model was trained on every image of {name}. Choose another split.")
    calls = {label: model.for_names(task.names, task.max_detections) for label, model in models.items()}
    found: dict[str, list[Detections]] = {label: [] for label in models}
    times: dict[str, list[float]] = {label: [] for label in models}
    for info in tqdm(task.images, name, unit="image", delay=1):
        image = read_image(info.path)
        for label, detect in calls.items():
            start = time.perf_counter()
            found[label].append(detect(image))
            times[label].append(1000 * (time.perf_counter() - start))
    return {
        label: task.score(found[label], model.threshold)
        | ({} if isinstance(model, Translated | Ablated) else {"ms": statistics.median(times[label])})
        for label, model in models.items()
    }


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="folders of data sets, such as ODinW's; each gets a mean")
    parser.add_argument("--data", nargs="+", type=Path, default=[], help="single data sets that `deco eval` reads")
    parser.add_argument("--lvis", nargs=2, type=Path, metavar=("JSON", "COCO"), help="LVIS's labels; COCO's folder")
    parser.add_argument("--models", nargs="+", default=["default"], help="each is MODEL, or MODEL+LOCALIZER")
    parser.add_argument("--peers", nargs="*", default=[OWL_VIT], help="checkpoints of OWL-ViT or OWLv2 (%(default)s)")
    parser.add_argument("--split", choices=_ODINW_SPLITS, help="by default the validation split")
    parser.add_argument("--translations", type=Path, help="also score deco's models in this JSON file's languages")
    parser.add_argument("--ablations", action="store_true", help="also score the first model without each of its parts")
    parser.add_argument("--device")
    parser.add_argument("--json", type=Path, help="also write the metrics to this file")
    args = parser.parse_args(arguments)
    if not (args.folders or args.data or args.lvis):
        parser.error("give a folder, --data or --lvis")
    device = pick_device(args.device)
    ours = {model: Deco(model, device) for model in args.models}
    models: dict[str, Model] = {**ours, **{f"stock {name}": StockOwlVit(name, device) for name in args.peers}}

    def is_new(images: Sequence[ImageInfo]) -> list[bool]:
        return list(map(all, zip(*(own.detector.file.has_not_seen(images) for own in ours.values()), strict=True)))

    def report(name: str, metrics: dict[str, Metrics]) -> dict[str, Metrics]:
        results[name] = metrics
        if args.json:
            write_text(args.json, json.dumps(results, indent=2))
        rows = [{"Data set (images)": name, "Model": label} | own for label, own in metrics.items()]
        print("\n" + tabulate(rows, "keys", "github", floatfmt=".1f"), flush=True)
        return metrics

    def score(name: str, task: Task) -> dict[str, Metrics]:
        return report(f"{name} ({len(task.images)})", run(name, task, models))

    # All labels and translations are read first, so that a fault in them does not end a long run.
    folders: dict[Path, dict[str, Task]] = {}
    for folder in args.folders:
        folders[folder] = {name: labelled_task(own, is_new) for name, own in data_sets(folder, args.split)}
        if not folders[folder]:
            raise DecoError(f"{folder} has no data sets in it. Give a single one with --data.")
    singles = [(str(data), labelled_task(DataSet(data).for_scoring(args.split), is_new)) for data in args.data]
    if args.lvis:
        singles.append((args.lvis[0].stem, lvis_task(args.lvis[0], args.lvis[1], is_new)))
    if args.translations:
        tasks = [task for own in (*folders.values(), dict(singles)) for task in own.values()]
        languages = read_translations(args.translations, [name for task in tasks for name in task.names])
        # They come last, as a model's first call on an image is the one that runs its networks.
        for label, language in product(ours, languages):
            models[f"{label} in {language}"] = Translated(ours[label], languages[language])
    if args.ablations:
        first = ours[args.models[0]]
        models |= {label: Ablated(first, *parts) for label, parts in head_variants(first.detector.model).items()}

    results: dict[str, dict[str, Metrics]] = {}
    print(f"{device}, {torch.get_num_threads()} threads, {fast_dtype(device)}, torch {torch.__version__}")
    for folder, sets in folders.items():
        each = [score(str(folder / name), task) for name, task in sets.items()]
        report(f"mean of {folder}", {label: _mean([own[label] for own in each]) for label in models})
    for name, task in singles:
        score(name, task)


def _mean(each: Sequence[Metrics]) -> Metrics:
    """Average the metrics that all data sets have."""
    return {key: statistics.mean(own[key] for own in each) for key in each[0] if all(key in own for own in each)}


if __name__ == "__main__":
    with plain_errors():
        main()
