"""`deco train`."""

import argparse
import shlex
from pathlib import Path
from typing import Any

from deco.cli.options import add_class_flags, add_model_flags, classes_of, count, given, positive, show


def add_commands(commands: Any) -> None:
    parser = commands.add_parser(
        "train",
        help="tune a model on your images, with or without labels",
        description="Tune a model on your images. Other classes stay as they were. Run it again to resume.",
    )
    parser.add_argument("data", type=Path, metavar="DATA", help="a labelled data set, or a folder of images")
    parser.add_argument("--output", type=Path, metavar="DIR", help="the folder for the run (a new one in output/)")
    parser.add_argument("--steps", type=positive, metavar="N", help="how long to train (by the number of images)")
    parser.add_argument(
        "--no-labels", action="store_true", help="train on pseudo-labels, and use the labels only for scoring"
    )
    parser.add_argument("--no-flip", action="store_false", dest="flip", help="do not mirror, as for letters")
    parser.add_argument("--seed", type=count, default=0, help="for the weights and augmentations (%(default)s)")
    add_class_flags(parser, "all of the data set's")
    add_model_flags(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    classes = classes_of(args)
    from deco import train

    options = given(steps=args.steps, seed=args.seed, device=args.device, localizer=args.localizer)
    run = train(args.data, args.output, classes, args.model, use_labels=not args.no_labels, flip=args.flip, **options)
    if run.report:
        show(run.report)
    show(f"The model, its curves and sample pictures are in {run.folder}. To use it:")
    show(f"  deco detect IMAGES --model {shlex.quote(str(run.folder))}")
