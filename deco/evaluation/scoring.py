"""Average precision by COCO's or LVIS's rules, through hotcoco or through the reference scorers."""

import contextlib
import io
import json
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from unittest import mock

import hotcoco
import numpy as np

from deco.errors import DecoError

SCORERS = ("hotcoco", "reference")
_LVIS_MAX_DETECTIONS = 300

Truth = Mapping[str, Any]


def check_scorer(scorer: str) -> None:
    if scorer not in SCORERS:
        raise DecoError(f"The scorer is one of {SCORERS}, not {scorer!r}.")


def score(
    truth: Truth, detections: np.ndarray, protocol: str, novel: Sequence[str] = (), scorer: str = "hotcoco"
) -> dict[str, float]:
    """Figures in percent; NaN for a group of classes without a labelled box.

    Args:
        truth: the content of a COCO or LVIS annotation file.
        detections: (n, 7) rows of image id, x, y, width, height, score and category id.
        protocol: "coco" or "lvis".
        novel: the names of COCO's novel classes. LVIS's groups come from the file.
    """
    check_scorer(scorer)
    categories = sorted(truth["categories"], key=lambda category: category["id"])
    # The scorers take id 0 for "unmatched" and keep one annotation for each id, so they get fresh ids.
    annotations = [
        {"iscrowd": 0, "area": box["bbox"][2] * box["bbox"][3], **box, "id": number}
        for number, box in enumerate(truth["annotations"], start=1)
    ]
    truth = {"info": {}, "images": truth["images"], "categories": categories, "annotations": annotations}
    if len(detections):
        run = _hotcoco if scorer == "hotcoco" else _lvis if protocol == "lvis" else _pycocotools
        with contextlib.redirect_stdout(io.StringIO()):
            precision = run(truth, detections, protocol)
    else:
        # The reference scorers crash on an empty list.
        labelled = {box["category_id"] for box in annotations if not box["iscrowd"]}
        precision = np.tile([0.0 if category["id"] in labelled else -1.0 for category in categories], (10, 1, 1))

    def average(values: np.ndarray) -> float:
        return 100 * float(values[values > -1].mean()) if (values > -1).any() else float("nan")

    figures = {"AP": average(precision), "AP50": average(precision[0]), "AP75": average(precision[5])}
    if protocol == "lvis":
        frequency = np.array([category["frequency"] for category in categories])
        return {f"AP_{group}": average(precision[..., frequency == group]) for group in "rcf"} | figures
    is_novel = np.array([category["name"] in novel for category in categories])
    return {
        "AP50_novel": average(precision[0][:, is_novel]),
        "AP50_base": average(precision[0][:, ~is_novel]),
    } | figures


# Each of these returns precision as (10 IoU thresholds, recall levels, categories by id), over all object sizes,
# and -1 for a category without a labelled box.


def _hotcoco(truth: dict[str, Any], detections: np.ndarray, protocol: str) -> np.ndarray:
    labelled = hotcoco.COCO(truth)
    found = labelled.load_res(detections)
    if protocol == "lvis":
        found = found.cap_detections_per_image(_LVIS_MAX_DETECTIONS)
    return _accumulate(hotcoco.COCOeval(labelled, found, "bbox", lvis_style=protocol == "lvis"))[..., 0, -1]


def _pycocotools(truth: dict[str, Any], detections: np.ndarray, _protocol: str) -> np.ndarray:
    from pycocotools.coco import COCO
    from pycocotools.cocoeval import COCOeval

    labelled = COCO()
    labelled.dataset = truth
    labelled.createIndex()
    return _accumulate(COCOeval(labelled, labelled.loadRes(detections), "bbox"))[..., 0, -1]


def _lvis(truth: dict[str, Any], detections: np.ndarray, _protocol: str) -> np.ndarray:
    from lvis import LVIS, LVISEval, LVISResults

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "truth.json"
        path.write_text(json.dumps(truth))
        labelled = LVIS(str(path))
    rows = [
        {"image_id": int(row[0]), "bbox": row[1:5], "score": row[5], "category_id": int(row[6])}
        for row in detections.tolist()
    ]
    # lvis's last release still uses np.float, which NumPy has removed.
    with mock.patch.object(np, "float", float, create=True):
        return _accumulate(LVISEval(labelled, LVISResults(labelled, rows, _LVIS_MAX_DETECTIONS), "bbox"))[..., 0]


def _accumulate(evaluation: Any) -> np.ndarray:
    evaluation.evaluate()
    evaluation.accumulate()
    return np.asarray(evaluation.eval["precision"])
