"""AP50 of a run with each photo counted any number of times, which is what a bootstrap over photos needs."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from deco.evaluation.scoring import completed, hotcoco_evaluation, verdicts

_RECALLS = np.linspace(0, 1, 101)


class Matched(NamedTuple):
    """A run's detections, best first, without those on crowds. Photos and classes are places in the truth's lists."""

    photos: np.ndarray  # (n,)
    classes: np.ndarray  # (n,)
    right: np.ndarray  # (n,)
    boxes: np.ndarray  # (photos, classes) how many are labelled

    @staticmethod
    def of(truth: Mapping[str, Any], detections: np.ndarray) -> "Matched":
        """`detections` are the (n, 7) rows that `deco.evaluation.scoring.score` takes."""
        photo, label = ({row["id"]: n for n, row in enumerate(truth[key])} for key in ("images", "categories"))
        boxes = np.zeros((len(photo), len(label)), dtype=int)
        for box in truth["annotations"]:
            boxes[photo[box["image_id"]], label[box["category_id"]]] += not box.get("iscrowd")
        (evaluation := hotcoco_evaluation(completed(truth), detections)).evaluate()
        right, wrong, _ = verdicts(evaluation, len(detections))
        order = np.argsort(-detections[:, 5], kind="stable")
        order = order[(right | wrong)[order]]
        photos, classes = (
            np.array([places[int(key)] for key in detections[order, column]], dtype=int)
            for places, column in ((photo, 0), (label, 6))
        )
        return Matched(photos, classes, right[order], boxes)

    def ap50(self, counts: np.ndarray) -> np.ndarray:
        """(D, photos) how often each draw holds each photo -> (D, classes) in percent; NaN for one without a box."""
        labelled = counts @ self.boxes
        figures = np.full(labelled.shape, np.nan)
        for label in range(labelled.shape[1]):
            own = self.classes == label
            weights, right = counts[:, self.photos[own]], self.right[own]
            hits = weights[:, right].cumsum(axis=1)
            precision = hits / np.maximum(weights.cumsum(axis=1)[:, right], 1)
            # COCO's rule: the best precision at each recall or beyond, and 0 past the last.
            envelope = np.pad(np.maximum.accumulate(precision[:, ::-1], axis=1)[:, ::-1], ((0, 0), (0, 1)))
            for draw in np.flatnonzero(labelled[:, label]):
                reached = np.searchsorted(hits[draw] / labelled[draw, label], _RECALLS)
                figures[draw, label] = 100 * envelope[draw, reached].mean()
        return figures


def draws(photos: int, count: int) -> np.ndarray:
    """(1 + count, photos): the photos as they are, and then resamples. Every run gets the same, which pairs them."""
    resamples = np.random.default_rng(0).multinomial(photos, np.full(photos, 1 / photos), count)
    return np.vstack([np.ones(photos, dtype=int), resamples])
