"""YOLO: a text file for each photo, with the names in a data.yaml or in a list."""

import logging
import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from deco.data.files import PHOTO_SUFFIXES, walk, with_suffix
from deco.data.labels.stated import (
    UNDIVIDED,
    Readers,
    Stated,
    StatedBox,
    StatedPhoto,
    around,
    by_folder_split,
    mentions,
    parts_of,
    split_of,
)
from deco.errors import DecoError, listing
from deco.names import read_lines, read_names, read_yaml, yolo_names

logger = logging.getLogger(__name__)

YAML_SUFFIXES = {".yaml", ".yml"}
# Of labelImg and Label Studio, CVAT, and Roboflow.
_NAME_LISTS = ("classes.txt", "classes.names", "obj.names", "_darknet.labels")
# No side of a box is this many times the photo's.
_SURELY_PIXELS = 2.0
_SPLIT_LISTS = ("train", "val", "valid", "test")
_WHERE_LABELS_GO = "Labels lie beside their photos, or in a labels/ that is beside their images/."


def label_file(photo: Path) -> Path:
    """In `labels` where the photo is in `images`, or else beside it."""
    beside, places = photo.with_suffix(".txt"), [part.lower() for part in photo.parts[:-1]]
    if "images" not in places:
        return beside
    last = len(places) - 1 - places[::-1].index("images")
    twins = [Path(*beside.parts[:last], name, *beside.parts[last + 1 :]) for name in ("labels", "Labels")]
    return next(filter(os.path.exists, [*twins, beside]), twins[0])


def has_labels(files: Sequence[Path]) -> bool:
    return not set(files).isdisjoint(map(label_file, with_suffix(files, PHOTO_SUFFIXES)))


def find(root: Path, files: Sequence[Path], names: Sequence[str]) -> Readers:
    """The labels among the `files` under `root`. `names` serve when no file has the classes' names."""
    texts, photos = set(with_suffix(files, {".txt"})), with_suffix(files, PHOTO_SUFFIXES)
    described = [path for path in with_suffix(files, YAML_SUFFIXES) if mentions(path, b"names:") and yolo_names(path)]
    if len(described) > 1:
        raise DecoError(f"{root} describes several data sets. Give one of\n{listing(described)}")
    if described:
        return from_yaml(described[0])
    if not has_labels(files):
        stems = {photo.stem for photo in photos}
        if astray := sorted(text for text in texts if text.stem in stems):
            raise DecoError(f"{astray[0]} seems to be a YOLO label. {_WHERE_LABELS_GO}")
        return {}
    lists = [path for path in files if path.name.lower() in _NAME_LISTS]
    if len({tuple(read_names(path)) for path in lists}) > 1:
        raise DecoError(f"These lists of class names differ. Keep the right one:\n{listing(lists)}")
    if not lists and not names:
        raise DecoError(
            f"{root} has YOLO labels, but no data.yaml or classes.txt that names their numbers. "
            "Give the folder that has one, or --classes in the order of the numbers."
        )
    numbered = dict(enumerate(read_names(lists[0]) if lists else names))
    # Darknet and CVAT list each split's photos.
    listed = {split_of(Path(text.stem)): text for text in sorted(texts) if text.stem.lower() in _SPLIT_LISTS}
    if "train" in listed:
        return {
            split: partial(_read, text, numbered, partial(_photos, text, {text.name: text}, [root]))
            for split, text in listed.items()
        }
    splits = by_folder_split(photos, root)
    return {split: partial(_read, root, numbered, own.copy) for split, own in splits.items()}


def from_yaml(path: Path) -> Readers:
    if not (names := yolo_names(path)):
        raise DecoError(f"{path} has no `names`, so it is not the data.yaml of a YOLO data set.")
    content = read_yaml(path)
    bases = [base for base in (_locate(str(content.get("path", "")), [path.parent]), path.parent) if base]
    readers: Readers = {}
    for key, value in content.items():
        if (split := split_of(Path(key))) == UNDIVIDED or not key.isalpha() or value in ("", "null", "~"):
            continue
        places = {str(place): _locate(str(place), bases) for place in (value if isinstance(value, list) else [value])}
        # Roboflow names all three splits, whichever it exports.
        if split == "train" or any(places.values()):
            readers[split] = partial(_read, path, names, partial(_photos, path, places, bases), "kpt_shape" in content)
        elif split == "val":
            logger.warning(f"{path} names the validation photos {value}, which are not there.")
    return readers or {UNDIVIDED: partial(_read, path, names, lambda: with_suffix(walk(path.parent), PHOTO_SUFFIXES))}


def _locate(stated: str, bases: Sequence[Path]) -> Path | None:
    """The longest end of a path that exists under a base: its start is often of its author's machine."""
    if Path(stated).is_absolute() and os.path.exists(stated):
        return Path(stated)
    parts = parts_of(stated)
    ends = [parts[start:] for start in range(len(parts))]
    if len(parts) == 3 and parts[0] == "..":
        # Roboflow writes ../train/images for ./train/images, and a neighbour's train/ must not be taken for it.
        ends.insert(0, parts[1:])
    return next(filter(os.path.exists, (base.joinpath(*end) for end in ends for base in bases)), None)


def _photos(yaml: Path, places: dict[str, Path | None], bases: Sequence[Path]) -> list[Path]:
    photos: list[Path] = []
    for stated, place in places.items():
        if place is None:
            raise DecoError(f"{yaml} names {stated}, which is not there, nor under {yaml.parent}. Correct the path.")
        if place.is_dir():
            photos += with_suffix(walk(place), PHOTO_SUFFIXES)
        else:
            photos += [_locate(line, [place.parent, *bases]) or place.parent / line for line in read_names(place)]
    return photos


def _read(source: Path, names: dict[int, str], photos: Callable[[], list[Path]], pose: bool = False) -> Stated:
    stated = Stated(source, list(names.values()), relative=True)
    stated.category_ids = {name: number for number, name in names.items()}
    owners: dict[Path, Path] = {}
    for photo in _labelled(photos(), stated):
        file, boxes = label_file(photo), []
        if file.is_file() and owners.setdefault(file, photo) != photo:
            stated.faults.append(f"{file} could label {owners[file].name} or {photo.name}; rename one")
        lines = read_lines(file) if file.is_file() else []
        # A tracker adds a score and its number, and would pass for a triangle.
        is_tracked = all(len(row) == 7 and row[6].isdecimal() for row in map(str.split, lines) if row)
        for number, line in enumerate(lines, start=1):
            try:
                if line and not line.startswith("#"):
                    boxes.append(_box(line, f"{file}, line {number}", names, pose or is_tracked))
            except ValueError as error:
                stated.faults.append(f"{file}, line {number}: {error}")
        stated.photos.append(StatedPhoto(photo, boxes))
    stated.faults += [f"{file}: its photo is missing" for file in _orphans(owners)]
    return stated


def _labelled(photos: list[Path], stated: Stated) -> list[Path]:
    """A photo without a label file shows nothing, by YOLO's rule. But in labelImg's folders it may be still to do."""
    with_file = [photo for photo in photos if label_file(photo).is_file()]
    if not (bare := len(photos) - len(with_file)):
        return photos
    lacking = f"{bare} of the {len(photos)} photos in and beside {photos[0].parent} have no label file"
    if not with_file:
        root, stems = stated.source if stated.source.is_dir() else stated.source.parent, {p.stem for p in photos}
        split = split_of(Path(os.path.relpath(photos[0].parent, root)))
        texts = by_folder_split(with_suffix(walk(root), {".txt"}), root).get(split, ())
        if astray := [text for text in texts if text.stem in stems]:
            stated.faults.append(f"{lacking}, though there is {astray[0]}. {_WHERE_LABELS_GO}")
        return photos
    if bare > len(with_file) and stated.source.is_dir():
        logger.warning(f"{lacking}, and are left out. Give an empty one to each that shows no object.")
        return with_file
    logger.warning(f"{lacking}, and count as showing no object.")
    return photos


def _orphans(owners: dict[Path, Path]) -> list[Path]:
    """Files in a `labels` folder without a photo. One whose photo a split's list leaves out has a photo."""
    orphans = []
    for labels, images in sorted({(file.parent, photo.parent) for file, photo in owners.items()}):
        stems = {path.stem for path in images.iterdir()}
        others = (path for path in sorted(labels.glob("[!.]*.txt")) if path.name.lower() not in _NAME_LISTS)
        orphans += [path for path in others if path.stem not in stems]
    return orphans


def _box(line: str, origin: str, names: dict[int, str], starts_with_box: bool) -> StatedBox:
    """A box or a polygon, with or without a score at the end."""
    try:
        label, *values = map(float, line.split())
    except ValueError:
        raise ValueError(f"{line[:60]!r} is not a row of numbers with spaces between them") from None
    if label not in names:
        raise ValueError(f"class {label:g} has no name; the names go from {min(names)} to {max(names)}")
    if len(values) < 4:
        raise ValueError("a row needs a class, a centre, a width and a height")
    if starts_with_box or len(values) < 6:
        x, y, width, height = values[:4]
        corners: tuple[float, ...] = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    else:
        corners = around(values[: len(values) // 2 * 2])
    if min(corners[2] - corners[0], corners[3] - corners[1]) > _SURELY_PIXELS:
        raise ValueError("the values look like pixels, and YOLO's are shares of the photo, from 0 to 1")
    return StatedBox(names[int(label)], corners, origin)
