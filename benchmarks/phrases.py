#!/usr/bin/env python
"""How often models choose the right box for a part, an attribute, or a phrase with "with" or "without".

The cases in `cases/` are model-labelled. Each has an image, a phrase, the right boxes, and wrong candidates in the
same image. A box is its corners in pixels, or the id of an annotation in the image's data set.
"""

import argparse
import json
import statistics
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import torch
from tabulate import tabulate
from torch import Tensor
from torchvision.ops import box_iou
from tqdm import tqdm

from benchmarks.zero_shot import open_detector
from deco import DecoError, Detections, Detector
from deco.utils.errors import plain_errors
from deco.utils.grouping import grouped
from deco.utils.hardware import pick_device
from deco.utils.text_files import read_json
from deco.utils.writing import write_text

CASES = Path(__file__).with_name("cases")
# The boxes of parts are small, and all are estimates.
_IOU, _PART_IOU = 0.5, 0.3
# Threshold 0 limits an image's detections, so one phrase could push out another's best box.
_LOWEST_SCORE = 1e-9


class Case(NamedTuple):
    kind: str  # "parts", "attributes" or "with"
    image: Path
    phrase: str
    right: Tensor  # (R, 4) corners in pixels
    wrong: Tensor  # (W, 4)


class Verdict(NamedTuple):
    right: bool  # The phrase's best box matches a right box and no wrong one.
    right_at_threshold: bool  # That box also reaches the threshold.
    wrong_at_threshold: bool  # Some box that reaches the threshold matches a wrong candidate.


def load_cases(path: Path, data: Path) -> list[Case]:
    """Read a file of cases, whose images and annotations are in the folder `data`."""

    @cache
    def annotations(folder: Path) -> dict[tuple[str, int], list[float]]:
        coco = folder.parent / "annotations" / f"instances_{folder.name}.json"
        content = read_json(coco if coco.exists() else folder / "_annotations.coco.json")
        names = {image["id"]: image["file_name"] for image in content["images"]}
        return {(names[own["image_id"]], own["id"]): own["bbox"] for own in content["annotations"]}

    def corners(image: Path, box: int | list[float]) -> list[float]:
        if isinstance(box, list):
            return box
        if (image.name, box) not in annotations(image.parent):
            raise DecoError(f"The labels of {image} have no annotation {box}, to which {path} refers.")
        x, y, width, height = annotations(image.parent)[image.name, box]
        return [x, y, x + width, y + height]

    cases = []
    for kind, rows in read_json(path).items():
        for row in rows:
            if not (image := data / row["image"]).is_file():
                raise DecoError(f"{image} does not exist. Give the folder that has {row['image']}.")
            right, wrong = (torch.tensor([corners(image, box) for box in row[key]]) for key in ("right", "wrong"))
            cases.append(Case(kind, image, row["phrase"], right.float(), wrong.float()))
    return cases


def judge(case: Case, found: Detections, threshold: float) -> Verdict:
    """Judge an image's detections, which are best first and include those below the threshold."""
    found = found[found.pred_classes == found.classes.index(case.phrase)]
    is_wrong = (box_iou(found.pred_boxes, case.wrong) >= _IOU).any(dim=1)
    matches = box_iou(found.pred_boxes, case.right) >= (_PART_IOU if case.kind == "parts" else _IOU)
    is_right, is_reported = matches.any(dim=1) & ~is_wrong, found.scores >= threshold
    return Verdict(*(bool(own.any()) for own in (is_right[:1], (is_right & is_reported)[:1], is_wrong & is_reported)))


def run(detector: Detector, cases: Sequence[Case]) -> list[Verdict]:
    """Return each case's verdict, from one pass over each image with all of its phrases."""
    detector.encode(sorted({case.phrase for case in cases}))  # This caches the embeddings, in one batch.
    phrases = grouped((case.image, case.phrase) for case in cases)
    found = {
        image: detector(image, classes=own, threshold=_LOWEST_SCORE)
        for image, own in tqdm(phrases.items(), unit="image", delay=1)
    }
    return [judge(case, found[case.image], detector.threshold) for case in cases]


def shares(cases: Sequence[Case], verdicts: Sequence[Verdict]) -> dict[str, list[float]]:
    """Return each kind's number of cases, and the percentage of them for which each field of `Verdict` holds."""
    kinds = grouped((case.kind, verdict) for case, verdict in zip(cases, verdicts, strict=True))
    return {
        kind: [len(own), *(100 * statistics.fmean(field) for field in zip(*own, strict=True))]
        for kind, own in kinds.items()
    }


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that has coco/ and wild/")
    parser.add_argument("--models", nargs="+", default=["default"], help="each is MODEL, or MODEL+LOCALIZER")
    parser.add_argument("--split", choices=["train", "val"], default="val", help="choose settings on train only")
    parser.add_argument("--device")
    parser.add_argument("--json", type=Path, help="also write each case's verdict to this file")
    args = parser.parse_args(arguments)
    cases, device = load_cases(CASES / f"{args.split}.json", args.data), pick_device(args.device)
    verdicts = {model: run(open_detector(model, device), cases) for model in args.models}
    rows = [[model, kind, *own] for model in verdicts for kind, own in shares(cases, verdicts[model]).items()]
    headers = ["Model", "Kind", "Cases", "Right %", "Right at threshold %", "Wrong at threshold %"]
    print(tabulate(rows, headers, "github", floatfmt=".1f"))
    if args.json:
        records = [
            {"model": model, "kind": case.kind, "image": str(case.image), "phrase": case.phrase} | verdict._asdict()
            for model in verdicts
            for case, verdict in zip(cases, verdicts[model], strict=True)
        ]
        write_text(args.json, json.dumps(records, indent=2))


if __name__ == "__main__":
    with plain_errors():
        main()
