"""Create ML's JSON: a list of images, whose boxes are a centre and a size in pixels."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from deco.data.labels.conventions import from_centre
from deco.data.labels.locating import locate_images
from deco.data.labels.raw import DataFolder, RawAnnotations, RawBox, RawImage, Splits, mentions, splits_of
from deco.utils.errors import DecoError
from deco.utils.text_files import read_json


def is_createml(path: Path) -> bool:
    is_other = partial(mentions, path, b'"categories"', b'"file_name"')
    return mentions(path, b'"annotation') and mentions(path, b'"image"', b'"imagefilename"') and not is_other()


def find(folder: DataFolder) -> Splits:
    files = filter(is_createml, folder.json_files)
    # Roboflow writes a file for each split, and labelImg a file for each image, whose name says nothing of its split.
    pairs = [(folder.split_of(path.parent if folder.has_image(path.stem) else path), path) for path in files]
    return splits_of(pairs, partial(read, folder=folder))


def read(paths: Sequence[Path], folder: DataFolder) -> RawAnnotations:
    raw = RawAnnotations(paths[0] if len(paths) == 1 else folder.root, "cxcywh")
    for path in paths:
        try:
            rows = read_json(path)
            names = [row.get("image") or row["imagefilename"] for row in rows]
            for row, image in zip(rows, locate_images(names, path, folder), strict=True):
                raw.images.append(RawImage(image, boxes := []))
                for number, found in enumerate(row.get("annotations") or row.get("annotation") or [], start=1):
                    corners = from_centre(*(float(found["coordinates"][key]) for key in ("x", "y", "width", "height")))
                    boxes.append(RawBox(found["label"].strip(), corners, f"{path}, box {number} of {image.name}"))
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise DecoError(f"{path} is neither COCO's nor Create ML's JSON: {error!r}. Export it again.") from error
    return raw
