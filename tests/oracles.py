"""pycocotools and lvis, called as their own docs call them."""

from unittest import mock

import numpy as np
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
