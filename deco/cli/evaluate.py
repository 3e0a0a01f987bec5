"""`deco eval`."""

import argparse
from pathlib import Path
from typing import Any

from deco.cli.options import add_class_flags, add_model_flags, add_tile_flags, classes_of, show


def add_commands(commands: Any) -> None:
    parser = commands.add_parser(
        "eval", help="score a model on labelled images", description="Score a model on labelled images."
    )
    parser.add_argument("data", type=Path, metavar="DATA", help="COCO JSON, YOLO, Pascal VOC or Create ML labels")
    parser.add_argument("--output", type=Path, metavar="DIR", help="the folder for the report (a new one in output/)")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the metrics to this file")
    parser.add_argument("--split", choices=("train", "val", "test"), help="what to score (val, else test, else all)")
    add_tile_flags(parser)
    add_class_flags(parser, "all of the data set's")
    add_model_flags(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    classes = classes_of(args)
    from deco import Detector, evaluate

    detector = Detector(args.model, device=args.device, localizer=args.localizer)
    report = evaluate(args.data, detector, args.output, classes, args.split, args.tile_size or args.tile, args.json)
    show(f"{report}\nThe curves, the confusion matrix and the worst misses are in {report.folder}")
