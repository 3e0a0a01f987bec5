"""The command `deco detect`."""

import argparse
import sys
from pathlib import Path
from typing import Any

from deco.cli.options import add_class_flags, add_model_flags, add_tile_flags, classes_of, positive, show
from deco.labelling.formats import FORMATS
from deco.utils.errors import listing

SOME_SKIPPED = 3
_CLASSES_SHOWN = 20


def add_commands(commands: Any) -> None:
    parser = commands.add_parser(
        "detect",
        help="find objects in images and videos",
        description="Find objects in images and videos. Run it again to finish a job that was stopped.",
        epilog=f"The exit status is {SOME_SKIPPED} if a file could not be read and the others were done.",
    )
    parser.add_argument("sources", nargs="+", metavar="SOURCE", help="images, videos, folders, or 'photos/**/*.jpg'")
    parser.add_argument("--output", type=Path, metavar="DIR", help="the folder for the results (a new one in output/)")
    parser.add_argument("--format", choices=FORMATS, default="json", help="coco and yolo make a data set (%(default)s)")
    parser.add_argument("--threshold", type=float, help="the lowest score to keep (the model's own)")
    add_tile_flags(parser)
    parser.add_argument("--every", type=positive, default=1, metavar="N", help="take every N-th frame of a video")
    parser.add_argument("--one-name", action="store_true", help="keep only the best class of each object")
    parser.add_argument("--no-draw", action="store_true", help="write no pictures or videos with boxes")
    parser.add_argument("--overwrite", action="store_true", help="move earlier results in DIR to DIR/earlier/")
    parser.add_argument("--save-model", type=Path, metavar="FILE", help="also save the model with these classes")
    add_class_flags(parser, "the model's own", with_vocabulary=True)
    add_model_flags(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    classes = classes_of(args)
    # These import PyTorch, which --help and a mistyped flag should not wait for.
    from deco import Detector, detect
    from deco.inference.detector import check_model_path

    if args.save_model:
        check_model_path(args.save_model, args.overwrite)
    detector = Detector(args.model, classes, args.threshold, args.device, args.localizer)
    if args.save_model:
        detector.file.require_weights()
    summary = detect(
        args.sources,
        detector,
        args.output,
        args.format,
        tile=args.tile_size or args.tile,
        every=args.every,
        draw=not args.no_draw,
        one_name=args.one_name or bool(args.vocabulary),
        overwrite=args.overwrite,
    )
    if args.save_model:
        detector.save(args.save_model, args.overwrite)
    done = [f"{n:,} {unit}{'s' * (n != 1)}" for n, unit in ((summary.photos, "image"), (summary.frames, "frame")) if n]
    total = sum(summary.counts.values())
    show(f"Found {total:,} object{'s' * (total != 1)} in {' and '.join(done) or '0 images'}:")
    counts = sorted(summary.counts.items(), key=lambda item: -item[1])
    show(listing([f"{name}: {n:,}" for name, n in counts if n or len(counts) <= _CLASSES_SHOWN], _CLASSES_SHOWN))
    show(f"Labels: {summary.labels}")
    if summary.drawn:
        show(f"Pictures: {summary.drawn}")
    if summary.skipped:
        print(f"{len(summary.skipped)} skipped:\n{listing(summary.skipped, len(summary.skipped))}", file=sys.stderr)
        sys.exit(SOME_SKIPPED)
