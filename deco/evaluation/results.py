"""Detections matched to a data set's labels, and the metrics for each class and threshold."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from deco.data.labels.checked import LabelledImages
from deco.evaluation import scoring
from deco.postprocess.detections import Detections

THRESHOLDS = np.arange(1, 100) / 100
# F1 is flat and ragged near its peak, so it is smoothed over this many neighbouring thresholds.
_SMOOTHING = 9


class Results:
    """Matches each detection, best first, to an unmatched box of its class that it overlaps at IoU 0.5.

    Attributes:
        rows: (n, 7) image number, x, y, width, height, score and class number; both numbers start at 1.
        right, wrong: (n,) masks of the true and the false positives. A detection on a crowd region is neither.
        matched_scores: for each of `truth`'s annotations, the score of the detection that matched it, or -1.
        boxes: (K,) the number of labelled boxes of each class.
        precision: (10 IoU thresholds, 101 recalls, K); -1 for a class without a box.
    """

    def __init__(self, labelled: LabelledImages, detections: Sequence[Detections]) -> None:
        self.labelled, self.truth = labelled, scoring.completed(labelled.ground_truth())
        numbers = np.arange(len(labelled.classes)) + 1
        rows = [scoring.detection_rows(number, found, numbers) for number, found in enumerate(detections, start=1)]
        self.rows = np.concatenate(rows)
        evaluation = scoring.hotcoco_evaluation(self.truth, self.rows)
        self.precision = scoring.hotcoco_precision(evaluation)
        self.right, self.wrong, found_by = scoring.verdicts(evaluation, len(self.rows))
        self.matched_scores = np.full(len(self.truth["annotations"]), -1.0)
        for box, detection in found_by.items():
            self.matched_scores[box - 1] = self.rows[detection - 1, 5]
        counts = labelled.counts()
        self.boxes = np.array([counts[name] for name in labelled.classes])

    def count(self, which: np.ndarray, thresholds: np.ndarray) -> np.ndarray:
        """Return (K, T) how many of the detections in the (n,) mask `which` reach each threshold, for each class."""
        counts = np.zeros((len(self.boxes), len(thresholds) + 1))
        reached = np.searchsorted(thresholds, self.rows[which, 5], side="right")
        np.add.at(counts, (self.rows[which, 6].astype(int) - 1, reached), 1)
        return counts[:, ::-1].cumsum(axis=1)[:, ::-1][:, 1:]

    def rates(self, thresholds: np.ndarray) -> dict[str, np.ndarray]:
        """Return precision, recall and F1 as (K, T) tables."""
        right, wrong = self.count(self.right, thresholds), self.count(self.wrong, thresholds)
        boxes = self.boxes[:, None]
        return {
            "precision": right / np.maximum(right + wrong, 1),
            "recall": right / np.maximum(boxes, 1),
            "F1": 2 * right / np.maximum(right + wrong + boxes, 1),
        }

    def mean_rates(self, thresholds: np.ndarray) -> dict[str, np.ndarray]:
        """Return the (T,) means of `rates` over the classes that have boxes."""
        return {name: rate[self.boxes > 0].mean(axis=0) for name, rate in self.rates(thresholds).items()}

    def best_threshold(self, fallback: float) -> float:
        """Return the threshold with the highest mean F1, or `fallback` if no detection is right."""
        f1 = np.convolve(self.mean_rates(THRESHOLDS)["F1"], np.hanning(_SMOOTHING), mode="same")
        return float(np.median(THRESHOLDS[np.isclose(f1, f1.max())]).round(2)) if f1.any() else fallback

    def confusion(self, threshold: float, shown: Sequence[int]) -> np.ndarray:
        """Count labels (rows) by detections (columns) for the `shown` classes, all others as one, and background."""
        numbers = np.full(len(self.boxes) + 1, len(shown) + 1)
        numbers[np.array(shown, dtype=int) + 1] = np.arange(len(shown)) + 1
        boxes = [box | {"category_id": int(numbers[box["category_id"]])} for box in self.truth["annotations"]]
        categories = [{"id": number + 1, "name": str(number)} for number in range(len(shown) + 1)]
        rows = np.column_stack([self.rows[:, :6], numbers[self.rows[:, 6].astype(int)]])
        joined = scoring.hotcoco_evaluation(self.truth | {"annotations": boxes, "categories": categories}, rows)
        return np.asarray(joined.confusion_matrix(iou_thr=0.5, min_score=threshold)["matrix"], dtype=int)

    def metrics(self, threshold: float) -> dict[str, Any]:
        """Return the content of figures.json, in percent. The metrics of a class without a box are None."""
        at = np.array([threshold])
        rates, classes = self.rates(at), {}
        for index, name in enumerate(self.labelled.classes):
            own = scoring.average_precisions(self.precision[..., index])
            own |= {key: 100 * rate[index, 0] for key, rate in rates.items()}
            boxes = int(self.boxes[index])
            classes[name] = {"boxes": boxes} | {key: float(value) if boxes else None for key, value in own.items()}
        means = {name: 100 * float(rate[0]) for name, rate in self.mean_rates(at).items()}
        sizes = {"photos": len(self.labelled.images), "boxes": int(self.boxes.sum())}
        overall = scoring.average_precisions(self.precision) | means | sizes
        return overall | {"suggested_threshold": threshold, "classes": classes}

    def coco_results(self) -> list[dict[str, Any]]:
        """Return the detections in COCO's results format, with the annotation file's own ids."""
        images, classes = self.labelled.image_ids, self.labelled.category_ids
        return [
            {"image_id": images[int(image) - 1], "category_id": classes[int(label) - 1], "bbox": box, "score": score}
            for image, *box, score, label in self.rows.tolist()
        ]
