"""`deco.evaluate`: score a detector on a user's data set, and write the report."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tabulate import tabulate
from tqdm import tqdm

from deco.checkpoint.model_file import ModelFile
from deco.data.images import ImageInfo
from deco.data.labels.checked import LabelledImages
from deco.data.labels.data_set import DataSet
from deco.evaluation.pictures import save_misses
from deco.evaluation.plots import plot_confusion, plot_curves
from deco.evaluation.results import Results
from deco.inference.detector import Detector, check_tile
from deco.modeling import Vocabulary
from deco.postprocess.detections import Detections
from deco.utils.background import read_ahead
from deco.utils.errors import DecoError, printable
from deco.utils.outputs import claim, job_folder, matching, set_aside, set_aside_file
from deco.utils.paths import StrPath, user_path
from deco.utils.writing import write_text
from deco.vocabulary.classes import Class, Classes, check_classes, defined
from deco.vocabulary.names import readable

logger = logging.getLogger(__name__)

METRICS_FILE = "figures.json"
# The metrics are written last and moved away first, so a folder that has them holds one whole report.
RESULTS = (METRICS_FILE, "coco_results.json", "precision_recall.png", "confusion.png", "misses")
_COLUMNS = ("boxes", "AP50", "AP", "precision", "recall")


@dataclass
class Report:
    """The result of `evaluate`. `figures` has the metrics of figures.json, and printing it gives their table."""

    folder: Path
    figures: dict[str, Any]

    def __str__(self) -> str:
        metrics = self.figures
        named = [(printable(" ".join(name.split())), own) for name, own in metrics["classes"].items()]
        rows = [[name, *(own[column] for column in _COLUMNS)] for name, own in [*named, ("all", metrics)]]
        table = tabulate(rows, ("class", *_COLUMNS), floatfmt=".1f", missingval="-", disable_numparse=[0])
        return (
            f"{table}\n\nAP50 {metrics['AP50']:.1f} on {metrics['photos']} photos. Precision and recall are at the "
            f"suggested threshold, {metrics['suggested_threshold']:.2f}."
        )


def ranked_detections(
    detector: Detector, images: Sequence[ImageInfo], tile: bool | int = False, vocabulary: Vocabulary | None = None
) -> list[Detections]:
    """Return the best detections of each image, whatever the detector's threshold."""
    prepared = read_ahead((detector.prepare(image.path) for image in images), detector.batch_size)
    return list(tqdm(detector.each(prepared, tile, vocabulary, 0), "Scoring", len(images), unit="image", delay=1))


def write_report(results: Results, fallback_threshold: float, folder: Path) -> Report:
    """Write the `RESULTS` into `folder`, at the threshold with the best F1."""
    threshold = results.best_threshold(fallback_threshold)
    metrics = results.metrics(threshold)
    write_text(folder / "coco_results.json", json.dumps(results.coco_results()))
    plot_curves(results, threshold, folder / "precision_recall.png")
    plot_confusion(results, threshold, folder / "confusion.png")
    save_misses(results, threshold, folder / "misses")
    write_text(folder / METRICS_FILE, json.dumps(metrics, indent=2))
    return Report(folder, metrics)


def chosen_classes(data: DataSet, labelled: LabelledImages, classes: Sequence[Class]) -> list[Class]:
    """Return `classes`, or the data set's own if there are none. A class that the labels lack is an error."""
    known = set(map(readable, labelled.classes))
    if unknown := [entry.label for entry in classes if readable(entry.label) not in known]:
        raise DecoError(
            f"{data.path} has no class {unknown[0]!r}. It has: {', '.join(labelled.classes)}. To describe one in "
            f"other words, give them as synonyms: '{labelled.classes[0]}|{unknown[0]}'."
        )
    return list(classes) or check_classes(labelled.classes)


def evaluate(
    data: StrPath,
    detector: Detector | None = None,
    output: StrPath | None = None,
    classes: Classes | None = None,
    split: str | None = None,
    tile: bool | int = False,
    json_file: StrPath | None = None,
) -> Report:
    """Score a detector on COCO JSON, YOLO, Pascal VOC or Create ML labels, by COCO's rules.

    Args:
        detector: by default `Detector()`. It detects the data set's classes, with any synonyms and examples that
            it has for them. It is not changed.
        output: a folder; by default a new one under `output/`. An earlier report there moves to its `earlier/`.
        classes: score only these of the data set's classes.
        split: "train", "val" or "test". By default it is val, or else test, or else the whole data set,
            without the images that the model was trained or tuned on, or took examples from.
        json_file: a file for a copy of the metrics. Earlier metrics in it move to `earlier/` beside it.
    """
    check_tile(tile)
    if (copy := user_path(json_file) if json_file else None) and copy.exists() and not _holds_metrics(copy):
        raise DecoError(f"{json_file} exists, and does not hold the metrics of an earlier run. Choose another file.")
    asked = [] if classes is None else check_classes(classes)
    data_set = DataSet(data, [entry.label for entry in asked])
    labelled = data_set.for_scoring(split)
    asked = chosen_classes(data_set, labelled, asked)
    labelled = labelled.with_classes([entry.label for entry in asked])
    with job_folder(output, "eval") as folder:
        claim(folder, RESULTS)
        detector = detector or Detector()
        vocabulary = detector.encode(defined(asked, detector.vocabulary.classes))
        file = replace(detector.file, classes=[entry.stored() for entry in vocabulary.classes])
        labelled = unseen_images(labelled, file, keep_all=split is not None)
        if not labelled.counts():
            raise DecoError(f"{data_set.path} has no box to score against.")
        # Earlier results move before the long work, so that they cannot pass for those of a run that then fails.
        set_aside(folder, [path for name in RESULTS for path in matching(folder, [name])])
        if copy:
            set_aside_file(copy)
        results = Results(labelled, ranked_detections(detector, labelled.images, tile, vocabulary))
        report = write_report(results, detector.threshold, folder)
    if copy and copy.resolve() != (folder / METRICS_FILE).resolve():
        set_aside_file(copy)  # Another job may have written it in the meantime.
        write_text(copy, json.dumps(report.figures, indent=2))
    return report


def _holds_metrics(path: Path) -> bool:
    return path.is_file() and (not path.stat().st_size or b'"suggested_threshold"' in path.read_bytes())


def unseen_images(labelled: LabelledImages, file: ModelFile, keep_all: bool) -> LabelledImages:
    """Leave out the images that the model learned from, unless no box would remain."""
    unseen = labelled.where(file.has_not_seen(labelled.images))
    if not (seen := len(labelled.images) - len(unseen.images)):
        return labelled
    learned = f"The model learned from {seen} of the {len(labelled.images)} photos"
    if keep_all or not unseen.counts():
        logger.warning(f"{learned}, so it scores higher here than it would on new photos.")
        return labelled
    logger.warning(f"{learned}. They are left out, so {len(unseen.images)} are scored.")
    return unseen
