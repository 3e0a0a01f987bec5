"""YOLO data sets: their class names, and the images of each split. `yolo_rows` reads the label files."""

import logging
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from deco.data.files import images_among, walk, with_suffix
from deco.data.labels.locating import resolve_paths
from deco.data.labels.raw import DataFolder, RawAnnotations, RawImage, Splits, mentions, split_name, split_of, splits_of
from deco.data.labels.readers.yolo_rows import LabelFiles, are_tracked, class_numbers, read_boxes
from deco.utils.errors import DecoError, listing
from deco.utils.paths import AnyCase, folded, parts_of
from deco.utils.text_files import read_filled_lines, read_json, read_lines, read_yaml
from deco.vocabulary.names import list_items, numbered_names, split_list, without_comment, yolo_names

logger = logging.getLogger(__name__)

YAML_SUFFIXES = {".yaml", ".yml"}
# The lists of class names that labelImg, Label Studio, CVAT and Roboflow write.
_NAME_LISTS = ("classes.txt", "classes.names", "obj.names", "_darknet.labels")
_WHERE_LABELS_GO = "Labels lie beside their images, or in a labels/ that is beside their images/."
_ROBOFLOW_PATH = re.compile(r"\.\.[\\/]((?:train|valid|val|test)[\\/]images)[\\/]?")


class _Classes(NamedTuple):
    names: dict[int, str]
    have_keypoints: bool = False


def has_yaml_and_labels(folder: DataFolder) -> bool:
    return bool(with_suffix(folder.files, YAML_SUFFIXES)) and not set(folder.files).isdisjoint(_label_files(folder))


def _label_files(folder: DataFolder) -> set[Path]:
    return set(filter(None, map(LabelFiles(), folder.images)))


def find(folder: DataFolder) -> Splits:
    root, texts = folder.root, with_suffix(folder.files, {".txt"})
    yamls = [path for path in with_suffix(folder.files, YAML_SUFFIXES) if mentions(path, b"names")]
    if len(described := [path for path in yamls if yolo_names(path, read_yaml(path))]) > 1:
        raise DecoError(f"{root} describes several data sets. Give one of\n{listing(described)}")
    if described:
        if other := next((own for own in texts if _has_other_order(own, described[0])), None):
            raise DecoError(f"{other} and {described[0]} have the classes in different orders. Correct or remove one.")
        return from_yaml(described[0], root)
    if (labels := _label_files(folder)).isdisjoint(texts):
        if misplaced := next((text for text in texts if folder.has_image(text.stem)), None):
            raise DecoError(f"{misplaced} seems to be a YOLO label. {_WHERE_LABELS_GO}")
        if not folder.images and any(path.name.lower() in _NAME_LISTS for path in folder.files):
            raise DecoError(f"{root} has YOLO labels, but no images. Export it with them. {_WHERE_LABELS_GO}")
        return {}
    if not (classes := _listed_classes(folder.files, labels) or _Classes(dict(enumerate(folder.class_names)))).names:
        raise DecoError(
            f"{root} has YOLO labels, but no data.yaml or classes.txt that names their numbers. "
            "Give the folder that has one, or --classes in the order of the numbers."
        )
    # Darknet lists the images of each split, and CVAT those of each subset, which may have any name.
    suffixes = {image.suffix.encode().lower() for image in folder.images}
    lists = [
        (split_of(Path(text.stem)), text)
        for text in texts
        if text not in labels and (split_name(text.stem) or text.with_name(f"obj_{text.stem}_data").is_dir())
        if mentions(text, *suffixes)
    ]
    listed = splits_of(lists, lambda own: _read(own[0], classes, _images(own[0], own, root)))
    by_folder = splits_of(folder.with_splits(folder.images), partial(_read, root, classes))
    return listed if "train" in listed else by_folder | listed


def _has_other_order(text: Path, data_yaml: Path) -> bool:
    """Return whether `text` is a classes.txt that contradicts data.yaml. labelImg rewrites only the former."""
    # Label Studio sorts its classes.txt, and has the numbers in notes.json.
    if text.name == "classes.txt" and not text.with_name("notes.json").exists():
        with suppress(DecoError):  # On Windows, labelImg writes it in the local encoding.
            listed, names = list_items(read_lines(text)), yolo_names(data_yaml, read_yaml(data_yaml)).values()
            return list(filter(set(names).__contains__, listed)) != list(filter(set(listed).__contains__, names))
    return False


def _listed_classes(files: Sequence[Path], labels: set[Path]) -> _Classes | None:
    """Read the class names from a file such as classes.txt, if there is one."""
    lists = {path: split_list(read_lines(path)) for path in files if path.name.lower() in _NAME_LISTS}
    if len(set(map(tuple, lists.values()))) > 1:
        raise DecoError(f"These lists of class names differ. Keep the right one:\n{listing(list(lists))}")
    if not lists:
        return None
    path, items = next(iter(lists.items()))
    if (notes := path.with_name("notes.json")).is_file() and mentions(notes, b'"categories"'):
        return _label_studio_classes(notes, read_filled_lines(path))
    if names := numbered_names(items):
        # People count from 1 and YOLO from 0, so the labels must show which numbers they use.
        if 0 not in names and (used := class_numbers(labels)) and used.isdisjoint([0, max(names)]):
            raise DecoError(f"{path} counts from {min(names)}, and YOLO from 0. Number its names as the labels do.")
        shift = 0 not in names and 0 in used
        return _Classes({number - shift: name for number, name in names.items()})
    # Some tools count an empty line as a class and others do not. The labels settle it, if they use its number.
    filled = [number for number, line in enumerate(read_lines(path), start=1) if without_comment(line)]
    gap = next((at for at in range(1, len(filled)) if filled[at] > filled[at - 1] + 1 and len(filled) == len(items)), 0)
    if gap and gap not in (used := class_numbers(labels)) and max(used, default=0) > gap:
        raise DecoError(f"{path}, line {filled[gap - 1] + 1} is empty or a comment. Remove it, or give it a name.")
    return _Classes(dict(enumerate(items)))


def _label_studio_classes(notes: Path, listed: list[str]) -> _Classes:
    """Read Label Studio's notes.json, as its classes.txt is not always in the order of the numbers."""
    try:
        categories = read_json(notes)["categories"]
        names = dict(sorted((int(row["id"]), str(row["name"]).strip()) for row in categories))
    except (LookupError, TypeError, ValueError) as error:
        raise DecoError(f"{notes} does not give each category an id and a name. Export it again.") from error
    if sorted(names.values()) != sorted(listed):
        raise DecoError(f"{notes} and the classes.txt beside it have different names. Correct or remove one.")
    return _Classes(names, any("keypoints" in row for row in categories))


def from_yaml(path: Path, root: Path) -> Splits:
    """Return the splits of the data.yaml at `path`, which belongs to the data set at `root`."""
    if not (names := yolo_names(path, content := read_yaml(path))):
        raise DecoError(f"{path} has no `names`, so it is not the data.yaml of a YOLO data set.")
    settings = {key.lower(): value for key, value in content.items() if value not in ("", "null", "~")}
    classes, start = _Classes(names, "kpt_shape" in settings), str(settings.get("path", "."))
    entries = [
        (split_of(Path(key)), str(entry))
        for key, value in settings.items()
        if split_name(key) or str(value).lower() == f"{key}.txt"  # CVAT's subsets have any name.
        for entry in (value if isinstance(value, list) else [value])
    ]
    if not entries:
        folder = DataFolder(path.parent)
        return splits_of(folder.with_splits(folder.images), partial(_read, path, classes))
    # Roboflow writes ../train/images for ./train/images, and a neighbour's train/ must not be taken for it.
    inner = {entry: path.parent / own[1] for _, entry in entries if (own := _ROBOFLOW_PATH.fullmatch(entry))}
    on_disk = AnyCase()
    places = {entry: on_disk(own) or own for entry, own in inner.items()} if any(map(on_disk, inner.values())) else {}
    others = {entry: os.path.join(start, entry).removeprefix("./") for _, entry in entries if entry not in places}
    root_name = (parts_of(start) or ("",))[-1]
    resolved = resolve_paths(list(others.values()), path, root, root_name)
    if root_name and os.path.isdir(start) and not any(map(os.path.exists, resolved)):
        resolved = list(map(Path, others.values()))  # Ultralytics starts `path` at the working directory.
    places |= zip(others, resolved, strict=True)
    exported = []
    for split, entry in entries:
        # Roboflow names all three splits, whichever it exports.
        if entry not in inner or split == "train" or places[entry].parent.exists():
            exported.append((split, places[entry]))
        elif split == "val":
            logger.warning(f"{path} names the validation images {entry}, but their whole folder is missing.")
    return splits_of(exported, lambda own: _read(path, classes, _images(path, own, root)))


def _images(source: Path, places: Sequence[Path], root: Path) -> list[Path]:
    """Return the images of a split, given its folders and its lists of images."""
    images = []
    for place in places:
        if not os.path.exists(place):
            raise DecoError(f"{source} names {place}, which is not there. Correct the path, or remove its line.")
        if place.is_dir():
            images += images_among(walk(place))
        else:
            home = root if place.is_relative_to(root) and ".." not in place.relative_to(root).parts else place.parent
            images += resolve_paths(list_items(read_lines(place)), place, home)
    return list(dict.fromkeys(images))


def _read(source: Path, classes: _Classes, images: list[Path]) -> RawAnnotations:
    raw, label_file = RawAnnotations(source, "cxcywh", list(classes.names.values()), relative=True), LabelFiles()
    raw.category_ids = {name: number for number, name in classes.names.items()}
    images = _labelled_images(images, label_file, raw)
    tracked, owners = are_tracked(filter(None, map(label_file, images))), dict[Path, Path]()
    for image in images:
        owner = owners.setdefault(file, image) if (file := label_file(image)) else image
        if owner != image and owner.resolve() != image.resolve():
            raw.faults.append(f"{file} could label {owner.name} or {image.name}; rename one")
        boxes = read_boxes(file, classes.names, classes.have_keypoints, tracked, raw.faults) if file else []
        raw.images.append(RawImage(image, boxes))
    orphans = (file for file in label_file.without_image(owners) if file.name.lower() not in _NAME_LISTS)
    raw.faults += [f"{file}: its image is missing" for file in orphans]
    return raw


def _labelled_images(images: list[Path], label_file: LabelFiles, raw: RawAnnotations) -> list[Path]:
    """Return the images to use. One without a label file shows no object, unless most are not labelled yet."""
    with_file = list(filter(label_file, images))
    if not (bare := len(images) - len(with_file)):
        return images
    lacking = f"{bare} of the {len(images)} images in and beside {images[0].parent} have no label file"
    if not with_file:
        folder = DataFolder(raw.source if raw.source.is_dir() else raw.source.parent)
        split = split_of(Path(os.path.relpath(images[0].parent, folder.root)))
        stems = {folded(image.stem) for image in images}
        texts = [text for text in with_suffix(folder.files, {".txt"}) if folded(text.stem) in stems]
        if misplaced := [text for text in texts if folder.split_of(text.parent) == split]:
            raw.faults.append(f"{lacking}, though there is {misplaced[0]}. {_WHERE_LABELS_GO}")
        return images
    if bare > len(with_file) and raw.source.is_dir():
        logger.warning(f"{lacking}, and are left out. Give an empty one to each that shows no object.")
        return with_file
    logger.warning(f"{lacking}, and count as showing no object.")
    return images
