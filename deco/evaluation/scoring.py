"""Average precision by COCO's or LVIS's rules, through hotcoco or through the reference scorers."""

import contextlib
import io
import json
import tempfile
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from unittest import mock

import hotcoco
import numpy as np

from deco.postprocess.detections import Detections
from deco.utils.errors import DecoError
from deco.utils.extras import needs_extra

SCORERS = ("hotcoco", "reference")
_LVIS_MAX_DETECTIONS = 300

type Truth = Mapping[str, Any]


def check_scorer(scorer: str, protocol: str) -> None:
    if scorer not in SCORERS:
        raise DecoError(f"The scorer is one of {SCORERS}, not {scorer!r}.")
    if scorer == "reference":
        with needs_extra("detectron2"):
            import_module("pycocotools")
    if scorer == "reference" and protocol == "lvis" and find_spec("lvis") is None:
        # No extra has it, because it depends on the desktop OpenCV, which breaks the headless one on servers.
        raise DecoError("LVIS's reference scorer needs its package: pip install --no-deps lvis")


def completed(truth: Truth) -> dict[str, Any]:
    """Return the annotations with every field that the scorers read, and with the categories sorted by id."""
    # The scorers take id 0 for "unmatched" and keep one annotation for each id, so they get fresh ids.
    annotations = [
        {"iscrowd": 0, "area": box["bbox"][2] * box["bbox"][3], **box, "id": number}
        for number, box in enumerate(truth["annotations"], start=1)
    ]
    categories = sorted(truth["categories"], key=lambda category: category["id"])
    return {"info": {}, "images": truth["images"], "categories": categories, "annotations": annotations}


def detection_rows(image_id: int, found: Detections, category_ids: np.ndarray) -> np.ndarray:
    """Return one image's detections as the (n, 7) rows that `score` takes."""
    corners = found.pred_boxes.double().numpy()
    columns = [corners[:, :2], corners[:, 2:] - corners[:, :2], found.scores.numpy()]
    return np.column_stack([np.full(len(found), image_id), *columns, category_ids[found.pred_classes.numpy()]])


def average(precision: np.ndarray) -> float:
    """Return the mean in percent, without the -1 of classes that have no box."""
    return 100 * float(precision[precision > -1].mean()) if (precision > -1).any() else float("nan")


def average_precisions(precision: np.ndarray) -> dict[str, float]:
    """Return AP, AP50 and AP75 of a table whose first axis has COCO's ten IoU thresholds."""
    return {"AP": average(precision), "AP50": average(precision[0]), "AP75": average(precision[5])}


def score(
    truth: Truth, detections: np.ndarray, protocol: str, novel: Sequence[str] = (), scorer: str = "hotcoco"
) -> dict[str, float]:
    """Return the benchmark's metrics in percent. A group of classes without a labelled box gets NaN.

    Args:
        truth: the content of a COCO or LVIS annotation file.
        detections: (n, 7) rows of image id, x, y, width, height, score and category id.
        protocol: "coco" or "lvis".
        novel: the names of COCO's novel classes. LVIS's groups come from the file.
    """
    check_scorer(scorer, protocol)
    truth = completed(truth)
    categories, annotations = truth["categories"], truth["annotations"]
    if not len(detections):
        # The reference scorers crash on an empty list.
        labelled = {box["category_id"] for box in annotations if not box["iscrowd"]}
        precision = np.tile([0.0 if category["id"] in labelled else -1.0 for category in categories], (10, 1, 1))
    elif scorer == "hotcoco":
        precision = hotcoco_precision(hotcoco_evaluation(truth, detections, protocol))
    else:
        precision = _lvis(truth, detections) if protocol == "lvis" else _pycocotools(truth, detections)

    metrics = average_precisions(precision)
    if protocol == "lvis":
        frequency = np.array([category["frequency"] for category in categories])
        return {f"AP_{group}": average(precision[..., frequency == group]) for group in "rcf"} | metrics
    is_novel = np.array([category["name"] in novel for category in categories])
    groups = {"AP50_novel": is_novel, "AP50_base": ~is_novel}
    return {name: average(precision[0][:, group]) for name, group in groups.items()} | metrics


def hotcoco_evaluation(
    truth: dict[str, Any], detections: np.ndarray, protocol: str = "coco", capped: bool = True
) -> Any:
    """Set up hotcoco's evaluation against `completed` annotations. A detection's id is its row number, from 1.

    Unless `capped` is False, LVIS's rules count only the best 300 detections of an image.
    """
    labelled = hotcoco.COCO(truth)
    found = labelled.load_res(detections)
    if protocol == "lvis":
        found = found.cap_detections_per_image(_LVIS_MAX_DETECTIONS if capped else None)
    evaluation = hotcoco.COCOeval(labelled, found, "bbox", lvis_style=protocol == "lvis")
    # No metric is reported by object size or for fewer detections, so those tables are not computed.
    settings = evaluation.params
    settings.area_rng, settings.area_rng_lbl, settings.max_dets = settings.area_rng[:1], ["all"], settings.max_dets[-1:]
    if not capped:
        settings.max_dets = [len(detections)]
    return evaluation


def verdicts(evaluation: Any, count: int) -> tuple[np.ndarray, np.ndarray, dict[int, int]]:
    """Return (count,) masks of the true and false positives at IoU 0.5, and each matched box's detection id."""
    matches = evaluation.image_diagnostics(iou_thr=0.5)
    status = np.array([matches["dt_status"].get(number + 1, "") for number in range(count)], dtype=str)
    return status == "tp", status == "fp", matches["gt_match"]


# Each of these returns precision as (10 IoU thresholds, recall levels, categories by id), over all object sizes,
# and -1 for a category without a labelled box.


def hotcoco_precision(evaluation: Any) -> np.ndarray:
    return _accumulate(evaluation)[..., 0, -1]


def _pycocotools(truth: dict[str, Any], detections: np.ndarray) -> np.ndarray:
    from pycocotools.coco import COCO
    from pycocotools.cocoeval import COCOeval

    labelled = COCO()
    labelled.dataset = truth
    with contextlib.redirect_stdout(io.StringIO()):  # pycocotools prints its progress.
        labelled.createIndex()
        return _accumulate(COCOeval(labelled, labelled.loadRes(detections), "bbox"))[..., 0, -1]


def _lvis(truth: dict[str, Any], detections: np.ndarray) -> np.ndarray:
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
