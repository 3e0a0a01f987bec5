#!/usr/bin/env python
"""Draw boxes for typed class names. With no arguments it uses a photo that scikit-image ships."""

import argparse
import itertools
from importlib.resources import files
from pathlib import Path

import deco
from deco.utils.errors import plain_errors

_PHOTO = "astronaut.png"
_CREDIT = "Photo of Eileen Collins by NASA (public domain), from scikit-image."
_CLASSES = "astronaut, cat, bicycle"


def _free_path(folder: Path, stem: str) -> Path:
    names = itertools.chain([f"{stem}.jpg"], (f"{stem}-{number}.jpg" for number in itertools.count(2)))
    return next(folder / name for name in names if not (folder / name).exists())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo", nargs="?", type=Path, help="your own photo")
    parser.add_argument("--classes", default=_CLASSES, help="names with commas between them (%(default)s)")
    parser.add_argument("--model", default="default", help="a bundled name, a model file, a run folder or a checkpoint")
    parser.add_argument("--threshold", type=float, help="the lowest score to draw (the model's own)")
    parser.add_argument("--output", type=Path, default=Path("output/demo"), help="a folder (%(default)s)")
    args = parser.parse_args()

    from deco.data.images import read_image, save_jpeg
    from deco.vocabulary.names import split_names

    path = args.photo or Path(str(files("skimage.data") / _PHOTO))
    photo = read_image(path)
    detector = deco.Detector(args.model, split_names(args.classes), args.threshold)
    found = detector(photo)
    for label, box, score in zip(found.labels, found.pred_boxes.tolist(), found.scores, strict=True):
        print(f"{label}: {score:.2f} at {[round(side) for side in box]}")
    if absent := [name for name in detector.classes if name not in found.labels]:
        print(f"Not found: {', '.join(absent)}")
    picture = _free_path(args.output, path.stem)
    save_jpeg(found.draw(photo), picture, quality=90)
    if not args.photo:
        print(_CREDIT)
    print(f"The picture is at {picture.absolute()}")


if __name__ == "__main__":
    with plain_errors():
        main()
