"""AP50 with each image counted any number of times, for a bootstrap over images."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from deco.evaluation.scoring import completed, hotcoco_evaluation, verdicts

_RECALLS = np.linspace(0, 1, 101)


class Matched(NamedTuple):
    """A run's detections, best first, without those on crowds. Images and classes index the ground truth's lists."""

    images: np.ndarray  # (n,)
    classes: np.ndarray  # (n,)
    right: np.ndarray  # (n,)
    boxes: np.ndarray  # (images, classes) how many are labelled

    @staticmethod
    def of(truth: Mapping[str, Any], detections: np.ndarray) -> "Matched":
        """Match the (n, 7) rows that `deco.evaluation.scoring.score` takes."""
        image, label = ({row["id"]: n for n, row in enumerate(truth[key])} for key in ("images", "categories"))
        boxes = np.zeros((len(image), len(label)), dtype=int)
        for box in truth["annotations"]:
            boxes[image[box["image_id"]], label[box["category_id"]]] += not box.get("iscrowd")
        (evaluation := hotcoco_evaluation(completed(truth), detections)).evaluate()
        right, wrong, _ = verdicts(evaluation, len(detections))
        order = np.argsort(-detections[:, 5], kind="stable")
        order = order[(right | wrong)[order]]
        images, classes = (
            np.array([places[int(key)] for key in detections[order, column]], dtype=int)
            for places, column in ((image, 0), (label, 6))
        )
        return Matched(images, classes, right[order], boxes)

    def ap50(self, counts: np.ndarray) -> np.ndarray:
        """Return (D, classes) AP50, or NaN for a class without a box, given (D, images) counts of each image."""
        labelled = counts @ self.boxes
        ap = np.full(labelled.shape, np.nan)
        for label in range(labelled.shape[1]):
            own = self.classes == label
            weights, right = counts[:, self.images[own]], self.right[own]
            hits = weights[:, right].cumsum(axis=1)
            precision = hits / np.maximum(weights.cumsum(axis=1)[:, right], 1)
            # COCO's rule: the best precision at each recall or beyond, and 0 past the last.
            envelope = np.pad(np.maximum.accumulate(precision[:, ::-1], axis=1)[:, ::-1], ((0, 0), (0, 1)))
            for draw in np.flatnonzero(labelled[:, label]):
                reached = np.searchsorted(hits[draw] / labelled[draw, label], _RECALLS)
                ap[draw, label] = 100 * envelope[draw, reached].mean()
        return ap


def draws(images: int, count: int) -> np.ndarray:
    """Return (1 + count, images) counts: all ones, then resamples. Every run gets the same, which pairs them."""
    resamples = np.random.default_rng(0).multinomial(images, np.full(images, 1 / images), count)
    return np.vstack([np.ones(images, dtype=int), resamples])
