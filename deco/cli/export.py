"""`deco export`."""

import argparse
import shlex
from pathlib import Path
from typing import Any

from deco.cli.options import add_class_flags, add_model_flags, classes_of, positive, show
from deco.export_formats import FORMATS


def add_commands(commands: Any) -> None:
    parser = commands.add_parser(
        "export",
        help="write a model for ONNX Runtime or OpenVINO",
        description="Write a model, its classes and its preprocessing as one graph for ONNX Runtime or OpenVINO.",
    )
    parser.add_argument("--output", required=True, type=Path, metavar="PATH", help="x.onnx, x.xml, x.npz, or a folder")
    parser.add_argument("--format", choices=[*FORMATS, "vocabulary"], help="(by the suffix of --output)")
    parser.add_argument("--int8", action="store_true", help="run the image networks in 8-bit integers")
    parser.add_argument("--calibration", nargs="+", default=(), metavar="PHOTOS", help="images to calibrate int8 on")
    parser.add_argument("--open-vocabulary", action="store_true", help="make the classes an input, so they can change")
    parser.add_argument("--size", nargs=2, type=positive, metavar=("WIDTH", "HEIGHT"), help="stretch images to this")
    parser.add_argument("--threshold", type=float, help="the lowest score to keep (the model's own)")
    parser.add_argument("--overwrite", action="store_true", help="move an earlier export to earlier/ beside it")
    add_class_flags(parser, "the model's own", with_vocabulary=True)
    add_model_flags(parser, with_device=False)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    classes = classes_of(args)
    from deco import export

    options = ("int8", "calibration", "open_vocabulary", "size", "threshold", "localizer", "overwrite")
    path = export(args.output, args.model, classes, args.format, **{name: getattr(args, name) for name in options})
    if path.suffix.lower() == ".npz":
        show(f"The vocabulary is at {path}")
    else:
        flags = f"--model {shlex.quote(str(path))}{' --one-name' * bool(args.vocabulary)}"
        show(f"The export is at {path}. To use it:\n  deco detect PHOTOS {flags}")
