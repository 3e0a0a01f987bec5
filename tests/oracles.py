"""pycocotools and lvis, called as their own docs call them, and a score's formula written out."""

from unittest import mock

import numpy as np
import torch
from lvis import LVIS, LVISEval, LVISResults
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval


def as_json(rows):
    return [
        {"image_id": int(row[0]), "bbox": row[1:5], "score": row[5], "category_id": int(row[6])}
        for row in rows.tolist()
    ]


def pycocotools_stats(path, rows, names=()):
    truth = COCO(path)
    truth.dataset.setdefault("info", {})
    evaluation = COCOeval(truth, truth.loadRes(as_json(rows)), "bbox")
    evaluation.params.catIds = truth.getCatIds(catNms=list(names))
    evaluation.evaluate()
    evaluation.accumulate()
    evaluation.summarize()
    return 100 * evaluation.stats


def lvis_results(path, rows):
    with mock.patch.object(np, "float", float, create=True):
        truth = LVIS(str(path))
        evaluation = LVISEval(truth, LVISResults(truth, as_json(rows)), "bbox")
        evaluation.run()
    return {name: 100 * evaluation.results[name.replace("_", "")] for name in ("AP", "AP_r", "AP_c", "AP_f")}


def ensemble_scores(head, boxes, objectness, by_localizer, by_region):
    """An `EnsembleHead`'s (N, K) scores for names without labels, box by box and in double precision."""
    by_localizer, by_region = by_localizer.double().sigmoid().log(), by_region.double()
    corners = torch.cat([boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, :2] + boxes[:, 2:] / 2], dim=1).clamp(0, 1).double()
    areas = (corners[:, 2:] - corners[:, :2]).prod(dim=1).clamp(min=1e-30)
    present = (head.calibration[0] * by_region.amax(dim=0) + head.calibration[1]).sigmoid().log()
    logits = head.localizer_weight * by_localizer + head.region_weight * by_region + head.offset
    logits += present - by_localizer.amax(dim=0) - head.area_weight * areas[:, None] ** 2
    logits -= head.image_weight * max(objectness.max().sigmoid().log(), head.min_objectness)
    odds, scores = logits.exp(), []
    for own, box in enumerate(corners):
        shared = (corners[:, 2:].minimum(box[2:]) - corners[:, :2].maximum(box[:2])).relu().prod(dim=1)
        lead = shared / areas[own] - shared / areas  # It is above 0 for a box around this one.
        others = [side.relu().square() @ odds for side in (lead, -lead)]
        scores.append((logits[own] - head.nesting_weight * sum(sum_ / (sum_ + odds[own]) for sum_ in others)).sigmoid())
    return torch.stack(scores).float()
