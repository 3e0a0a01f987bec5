"""YOLO: a text file for each photo, with the names in a data.yaml or in a list."""

import logging
import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from deco.data.files import images_among, walk, with_suffix
from deco.data.labels.raw import (
    UNDIVIDED,
    RawAnnotations,
    RawImage,
    Readers,
    by_folder_split,
    is_split_name,
    mentions,
    parts_of,
    split_of,
)
from deco.data.labels.yolo_rows import LabelFiles, class_numbers, read_boxes
from deco.utils.errors import DecoError, listing
from deco.utils.paths import AnyCase, folded
from deco.utils.text_files import read_filled_lines, read_json, read_lines, read_yaml
from deco.vocabulary.names import without_numbers, yolo_names

logger = logging.getLogger(__name__)

YAML_SUFFIXES = {".yaml", ".yml"}
# Of labelImg and Label Studio, CVAT, and Roboflow.
_NAME_LISTS = ("classes.txt", "classes.names", "obj.names", "_darknet.labels")
_WHERE_LABELS_GO = "Labels lie beside their photos, or in a labels/ that is beside their images/."


class _Classes(NamedTuple):
    names: dict[int, str]
    have_keypoints: bool = False


def has_labels(files: Sequence[Path]) -> bool:
    return not set(files).isdisjoint(map(LabelFiles(), images_among(files)))


def find(root: Path, files: Sequence[Path], names: Sequence[str]) -> Readers:
    """The labels among the `files` under `root`. `names` serve when no file has the classes' names."""
    texts, images = with_suffix(files, {".txt"}), images_among(files)
    yamls = [path for path in with_suffix(files, YAML_SUFFIXES) if mentions(path, b"names")]
    if len(described := [path for path in yamls if yolo_names(path, read_yaml(path))]) > 1:
        raise DecoError(f"{root} describes several data sets. Give one of\n{listing(described)}")
    if described:
        return from_yaml(described[0])
    labels = set(filter(None, map(LabelFiles(), images)))
    if labels.isdisjoint(files):
        if astray := _astray(texts, images):
            raise DecoError(f"{astray} seems to be a YOLO label. {_WHERE_LABELS_GO}")
        if not images and any(text.name.lower() in _NAME_LISTS for text in files):
            raise DecoError(f"{root} has YOLO labels, but no photos. Export it with them. {_WHERE_LABELS_GO}")
        return {}
    classes = _listed_classes(files, labels) or _Classes(dict(enumerate(names)))
    if not classes.names:
        raise DecoError(
            f"{root} has YOLO labels, but no data.yaml or classes.txt that names their numbers. "
            "Give the folder that has one, or --classes in the order of the numbers."
        )
    # Darknet lists each split's photos, and CVAT each subset's, which may have any name.
    lists: dict[str, dict[str, Path | None]] = {}
    for text in (text for text in texts if text not in labels):
        if is_split_name(text.stem) or text.with_name(f"obj_{text.stem}_data").is_dir():
            lists.setdefault(split_of(Path(text.stem)), {})[str(text)] = text
    if "train" in lists:
        return {
            split: partial(_read, Path(min(own)), classes, partial(_photos, root, own, [root]))
            for split, own in lists.items()
        }
    return {split: partial(_read, root, classes, own.copy) for split, own in by_folder_split(images, root).items()}


def _astray(texts: Sequence[Path], images: Sequence[Path]) -> Path | None:
    stems = {folded(image.stem) for image in images}
    return next((text for text in texts if folded(text.stem) in stems), None)


def _listed_classes(files: Sequence[Path], labels: set[Path]) -> _Classes | None:
    lists = [path for path in files if path.name.lower() in _NAME_LISTS]
    if len({tuple(read_filled_lines(path)) for path in lists}) > 1:
        raise DecoError(f"These lists of class names differ. Keep the right one:\n{listing(lists)}")
    if not lists:
        return None
    names, lines = read_filled_lines(path := lists[0]), read_lines(path)
    if (notes := path.with_name("notes.json")).is_file() and mentions(notes, b'"categories"'):
        return _of_label_studio(notes, names)
    # Some tools count an empty line as a class and others do not. The labels settle it, if they use its number.
    if gaps := [number for number, line in enumerate(lines[: lines.index(names[-1]) if names else 0]) if not line]:
        used = {int(word) for word in class_numbers(sorted(labels)) if word.isdecimal()}
        if used.isdisjoint(gaps) and max(used, default=0) > gaps[0]:
            raise DecoError(f"{path}, line {gaps[0] + 1} is empty, so later names' numbers are unsure. Fill or cut it.")
    return _Classes(dict(enumerate(without_numbers(names))))


def _of_label_studio(notes: Path, listed: list[str]) -> _Classes:
    """Its classes.txt is not always in the order of the numbers."""
    try:
        categories = read_json(notes)["categories"]
        names = dict(sorted((int(row["id"]), str(row["name"]).strip()) for row in categories))
    except (LookupError, TypeError, ValueError) as error:
        raise DecoError(f"{notes} does not give each category an id and a name. Export it again.") from error
    if sorted(names.values()) != sorted(listed):
        raise DecoError(f"{notes} and the classes.txt beside it have different names. Correct or remove one.")
    return _Classes(names, any("keypoints" in row for row in categories))


def from_yaml(path: Path) -> Readers:
    if not (names := yolo_names(path, content := read_yaml(path))):
        raise DecoError(f"{path} has no `names`, so it is not the data.yaml of a YOLO data set.")
    settings: dict[str, Any] = {key.lower(): value for key, value in content.items()}
    classes, on_disk = _Classes(names, "kpt_shape" in settings), AnyCase()
    bases = [base for base in (_locate(str(settings.get("path", "")), [path.parent], on_disk), path.parent) if base]
    splits: dict[str, dict[str, Path | None]] = {}
    for key, value in content.items():
        # CVAT's subsets have any name.
        if (is_split_name(key) or value == f"{key}.txt") and value not in ("", "null", "~"):
            stated = map(str, value if isinstance(value, list) else [value])
            splits.setdefault(split_of(Path(key)), {}).update({own: _locate(own, bases, on_disk) for own in stated})
    readers: Readers = {}
    for split, places in splits.items():
        # Roboflow names all three splits, whichever it exports.
        if split == "train" or any(places.values()):
            readers[split] = partial(_read, path, classes, partial(_photos, path, places, bases))
        elif split == "val":
            logger.warning(f"{path} names the validation photos {', '.join(places)}, which are not there.")
    return readers or {UNDIVIDED: partial(_read, path, classes, lambda: images_among(walk(path.parent)))}


def _locate(stated: str, bases: Sequence[Path], on_disk: AnyCase) -> Path | None:
    """The longest end of a path that exists under a base: its start is often of its author's machine."""
    if Path(stated).is_absolute() and os.path.exists(stated):
        return Path(stated)
    parts = parts_of(stated)
    ends = [parts[start:] for start in range(len(parts) or 1)]
    if len(parts) == 3 and parts[0] == "..":
        # Roboflow writes ../train/images for ./train/images, and a neighbour's train/ must not be taken for it.
        ends.insert(0, parts[1:])
    return next(filter(None, (on_disk(base.joinpath(*end)) for end in ends for base in bases)), None)


def _photos(source: Path, places: dict[str, Path | None], bases: Sequence[Path]) -> list[Path]:
    images, on_disk = [], AnyCase()
    for stated, place in places.items():
        if place is None:
            raise DecoError(
                f"{source} names {stated}, which is not there, nor under {source.parent}. Correct the path."
            )
        if place.is_dir():
            images += images_among(walk(place))
        else:
            lines = read_filled_lines(place)
            images += [_locate(line, [place.parent, *bases], on_disk) or place.parent / line for line in lines]
    return images


def _read(source: Path, classes: _Classes, images: Callable[[], list[Path]]) -> RawAnnotations:
    stated, label_file = RawAnnotations(source, list(classes.names.values()), relative=True), LabelFiles()
    stated.category_ids = {name: number for number, name in classes.names.items()}
    owners: dict[Path, Path] = {}
    for image in _labelled(images(), label_file, stated):
        if (file := label_file(image)) and owners.setdefault(file, image) != image:
            stated.faults.append(f"{file} could label {owners[file].name} or {image.name}; rename one")
        stated.images.append(RawImage(image, read_boxes(file, *classes, stated.faults) if file else []))
    orphans = (file for file in label_file.without_photo(owners) if file.name.lower() not in _NAME_LISTS)
    stated.faults += [f"{file}: its photo is missing" for file in orphans]
    return stated


def _labelled(images: list[Path], label_file: LabelFiles, stated: RawAnnotations) -> list[Path]:
    """A photo without a label file shows nothing, by YOLO's rule. But in labelImg's folders it may be still to do."""
    with_file = list(filter(label_file, images))
    if not (bare := len(images) - len(with_file)):
        return images
    lacking = f"{bare} of the {len(images)} photos in and beside {images[0].parent} have no label file"
    if not with_file:
        root = stated.source if stated.source.is_dir() else stated.source.parent
        split = split_of(Path(os.path.relpath(images[0].parent, root)))
        if astray := _astray(by_folder_split(with_suffix(walk(root), {".txt"}), root).get(split, ()), images):
            stated.faults.append(f"{lacking}, though there is {astray}. {_WHERE_LABELS_GO}")
        return images
    if bare > len(with_file) and stated.source.is_dir():
        logger.warning(f"{lacking}, and are left out. Give an empty one to each that shows no object.")
        return with_file
    logger.warning(f"{lacking}, and count as showing no object.")
    return images
