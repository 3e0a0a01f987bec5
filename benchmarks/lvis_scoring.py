#!/usr/bin/env python
"""Compare deco's scorer with the lvis package, on generated labels and detections of LVIS val's size."""

import argparse
import time
from typing import Any

import numpy as np

from deco.d2.data.benchmarks import LVIS_CATEGORIES
from deco.evaluation.scoring import SCORERS, score

_BOXES, _CLASSES, _NEGATIVES, _DETECTIONS = 12, 4, 8, 300


def generate(count: int) -> tuple[dict[str, Any], np.ndarray]:
    """Return ground truth, and detections that are near its boxes, false, or of classes that were not checked."""
    random = np.random.default_rng(0)
    weights = np.array([{"r": 1, "c": 10, "f": 100}[category["frequency"]] for category in LVIS_CATEGORIES])
    images, annotations, rows = [], [], []
    for image_id in range(1, count + 1):
        checked = 1 + random.choice(len(weights), _CLASSES + _NEGATIVES, replace=False, p=weights / weights.sum())
        labels, boxes = random.choice(checked[:_CLASSES], _BOXES), random.uniform(10, 300, (_BOXES, 4))
        checks = {"neg_category_ids": checked[_CLASSES:].tolist(), "not_exhaustive_category_ids": labels[:1].tolist()}
        images.append({"id": image_id} | checks)
        annotations += [
            {"image_id": image_id, "category_id": label, "bbox": box}
            for label, box in zip(labels.tolist(), boxes.tolist(), strict=True)
        ]
        found, classes = random.uniform(10, 300, (_DETECTIONS, 4)), random.integers(1, len(weights) + 1, _DETECTIONS)
        scores, near = random.random(_DETECTIONS), 3 * _BOXES
        found[:near], classes[:near] = np.tile(boxes, (3, 1)) * random.normal(1, 0.06, (near, 4)), np.tile(labels, 3)
        classes[near : 2 * near] = random.choice(checked, near)
        scores[near:] *= 0.7
        rows.append(np.column_stack([np.full(_DETECTIONS, image_id), found, scores, classes]))
    return {"images": images, "annotations": annotations, "categories": LVIS_CATEGORIES}, np.concatenate(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--images", type=int, default=20_000, help="at %(default)s, lvis needs over 22 GB")
    truth, detections = generate(parser.parse_args().images)
    print(f"{len(truth['images']):,} images, {len(truth['annotations']):,} boxes, {len(detections):,} detections")
    seconds, metrics = {}, {}
    for scorer in SCORERS:
        started = time.perf_counter()
        metrics[scorer] = score(truth, detections, "lvis", scorer=scorer)
        seconds[scorer] = time.perf_counter() - started
        print(f"{scorer}: {seconds[scorer]:.1f} s,", *(f"{k}={v:.4f}" for k, v in metrics[scorer].items()), flush=True)
    difference = max(abs(value - metrics["reference"][name]) for name, value in metrics["hotcoco"].items())
    print(f"{seconds['reference'] / seconds['hotcoco']:.1f} times as fast; metrics differ by {difference:.1e} at most")


if __name__ == "__main__":
    main()
