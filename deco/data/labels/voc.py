"""Pascal VOC: an XML file for each photo."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path, PurePath
from xml.etree import ElementTree

from deco.data.files import PHOTO_SUFFIXES, with_suffix
from deco.data.labels.stated import (
    Readers,
    Stated,
    StatedBox,
    StatedPhoto,
    by_folder_split,
    mentions,
    parts_of,
    split_of,
)
from deco.names import read_names

_CORNERS = ("xmin", "ymin", "xmax", "ymax")


def find(root: Path, files: Sequence[Path]) -> Readers:
    """The labels among the `files` under `root`, divided by ImageSets/Main, or else by their folders."""
    documents = with_suffix(files, {".xml"})
    if not any(mentions(path, b"<annotation") for path in documents):
        return {}
    photos: dict[str, list[Path]] = {}
    for photo in with_suffix(files, PHOTO_SUFFIXES):
        photos.setdefault(photo.stem, []).append(photo)
    splits = _listed(root, files, documents) or by_folder_split(documents, root)
    return {split: partial(_read, root, own, photos) for split, own in splits.items()}


def _listed(root: Path, files: Sequence[Path], documents: Sequence[Path]) -> dict[str, list[Path]]:
    # The lists of single classes, such as cat_train.txt, have an underscore.
    lists = [path for path in with_suffix(files, {".txt"}) if path.parent.name.lower() == "main"]
    by_name = {path.stem.lower(): path for path in lists if "_" not in path.stem}
    if "train" in by_name:
        by_name.pop("trainval", None)
    by_end: dict[tuple[str, ...], list[Path]] = {}
    for path in documents:
        parts = path.relative_to(root).with_suffix("").parts
        for start in range(len(parts)):
            by_end.setdefault(parts[start:], []).append(path)

    def document(line: str, folder: Path) -> Path:
        parts = parts_of(line if PurePath(line).suffix.lower() not in PHOTO_SUFFIXES else line.rpartition(".")[0])
        nearest = sorted(by_end.get(parts, ()), key=lambda path: (not path.is_relative_to(folder), len(path.parts)))
        return nearest[0] if nearest else folder / "Annotations" / f"{line}.xml"

    splits: dict[str, list[Path]] = {}
    for path in lists:
        if path.stem.lower() in by_name and (lines := read_names(path)):
            splits.setdefault(split_of(PurePath(path.stem)), []).extend(document(x, path.parents[2]) for x in lines)
    return splits


def _read(root: Path, documents: Sequence[Path], photos: dict[str, list[Path]]) -> Stated:
    stated = Stated(root, declares_classes=False)
    for path in documents:
        try:
            stated.photos.append(_photo(path, photos))
        except (OSError, ElementTree.ParseError, ValueError, LookupError) as error:
            stated.faults.append(f"{path}: {getattr(error, 'strerror', None) or error}")
    stated.classes = sorted({box.name for photo in stated.photos for box in photo.boxes})
    return stated


def _photo(path: Path, photos: dict[str, list[Path]]) -> StatedPhoto:
    document = ElementTree.parse(path).getroot()
    if document.tag != "annotation":
        raise ValueError(f"it is not Pascal VOC, as it starts with <{document.tag}>")
    # <filename> is often what the photo was called when it was labelled, so the file's own name goes first.
    named = PurePath(*parts_of(document.findtext("filename", ""))[-1:])
    if not (candidates := photos.get(path.stem) or photos.get(named.stem)):
        raise ValueError("its photo is missing")

    def merit(photo: Path) -> tuple[int, ...]:
        in_place = photo.parent == path.parent or "jpegimages" in map(str.lower, photo.parts)
        return len(set(photo.parent.parts) & set(path.parent.parts)), in_place, photo.name == named.name

    best, *others = sorted(candidates, key=merit, reverse=True)
    if others and merit(others[0]) == merit(best):
        raise ValueError(f"it could label {best} or {others[0]}; rename one")
    width, height = (round(float(document.findtext(f"size/{side}") or 0)) for side in ("width", "height"))
    boxes = [_box(found, f"{path}, object {number}") for number, found in enumerate(document.findall("object"), 1)]
    # labelImg writes a size of 0 for some photos.
    return StatedPhoto(best, boxes, (width, height) if width and height else None)


def _box(found: ElementTree.Element, origin: str) -> StatedBox:
    if not (name := found.findtext("name", "").strip()):
        raise ValueError("an <object> has no <name>")
    corners = tuple(float(found.findtext(f"bndbox/{corner}") or "nan") for corner in _CORNERS)
    # VOC neither asks for a difficult object nor faults finding it, which is how COCO treats a crowd.
    return StatedBox(name, corners, origin, crowd=found.findtext("difficult", "").strip().lower() in ("1", "true"))
