"""Pascal VOC: an XML file for each photo."""

import math
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path, PurePath
from xml.etree import ElementTree

from deco.data.files import images_among, with_suffix
from deco.data.formats import IMAGE_SUFFIXES
from deco.data.labels.raw import (
    RawAnnotations,
    RawBox,
    RawImage,
    Readers,
    around,
    by_folder_split,
    is_split_name,
    mentions,
    parts_of,
    rotated,
    spellings,
    split_of,
)
from deco.utils.errors import DecoError, cause_of
from deco.utils.paths import folded
from deco.utils.text_files import read_filled_lines, read_xml

_CORNERS = ("xmin", "ymin", "xmax", "ymax")
_KINDS = frozenset({"annotations", "labels", "xml", "xmls", "jpegimages", "images", "img", "imgs"})
_MASK_FOLDERS = frozenset({"segmentationclass", "segmentationobject"})


def find(root: Path, files: Sequence[Path]) -> Readers:
    """The labels among the `files` under `root`, divided by ImageSets/Main, or else by their folders."""
    documents = with_suffix(files, {".xml"})
    if not any(mentions(path, b"<annotation") for path in documents):
        return {}
    images: dict[str, list[Path]] = {}
    for image in images_among(files):
        if _MASK_FOLDERS.isdisjoint(map(str.lower, image.relative_to(root).parts)):
            for key in (folded(image.stem), _place(image)):
                images.setdefault(key, []).append(image)
    # An XML file that labels no photo and is not VOC is some other program's.
    documents = [path for path in documents if folded(path.stem) in images or mentions(path, b"<annotation")]
    splits = _listed(root, files, documents) or by_folder_split(documents, root)
    return {split: partial(_read, root, own, images) for split, own in splits.items()}


def _place(path: Path) -> str:
    """The same for a photo and its labels in the usual layouts, so that no namesake elsewhere is weighed."""
    return "/" + "/".join(part for part in map(folded, (*path.parent.parts, path.stem)) if part not in _KINDS)


def _listed(root: Path, files: Sequence[Path], documents: Sequence[Path]) -> dict[str, list[Path]]:
    lists = [path for path in with_suffix(files, {".txt"}) if folded(str(path.parent)).endswith("imagesets/main")]
    stems = {path.stem.lower() for path in lists}
    # cat_train.txt says which photos of train.txt show a cat.
    wanted = {stem for stem in stems if "_" not in stem or not _is_of_one_class(stem, stems)}
    wanted -= {"trainval"} if "train" in wanted else set()
    by_end: dict[tuple[str, ...], list[Path]] = {}
    for path in documents:
        parts = parts_of(folded(str(path.relative_to(root).with_suffix(""))))
        for start in range(len(parts)):
            by_end.setdefault(parts[start:], []).append(path)

    def document(line: str, folder: Path) -> Path:
        parts = parts_of(folded(line.rpartition(".")[0] if PurePath(line).suffix.lower() in IMAGE_SUFFIXES else line))
        nearest = sorted(by_end.get(parts, ()), key=lambda path: (not path.is_relative_to(folder), len(path.parts)))
        return nearest[0] if nearest else folder / "Annotations" / f"{line}.xml"

    splits: dict[str, list[Path]] = {}
    for path in lists:
        if path.stem.lower() in wanted and (lines := read_filled_lines(path)):
            splits.setdefault(split_of(PurePath(path.stem)), []).extend(document(x, path.parents[2]) for x in lines)
    return splits


def _is_of_one_class(stem: str, stems: set[str]) -> bool:
    return is_split_name(stem.rpartition("_")[2]) or any(stem.endswith(f"_{other}") for other in stems)


def _read(root: Path, documents: Sequence[Path], images: dict[str, list[Path]]) -> RawAnnotations:
    stated = RawAnnotations(root, declares_classes=False)
    for path in documents:
        try:
            stated.images.append(_photo(path, images))
        except DecoError as error:
            stated.faults.append(str(error))
        except (OSError, ValueError, OverflowError) as error:
            stated.faults.append(f"{path}: {cause_of(error)}")
    stated.classes = sorted({box.name for image in stated.images for box in image.boxes})
    return stated


def _photo(path: Path, images: dict[str, list[Path]]) -> RawImage:
    document = read_xml(path)
    if document.tag != "annotation":
        raise ValueError(f"it is not Pascal VOC, as it starts with <{document.tag}>")
    # <filename> is often what the photo was called when it was labelled, so the file's own name goes first.
    named = PurePath(*parts_of(document.findtext("filename", ""))[-1:])
    keys = [_place(path), *spellings(path.stem), *spellings(named.stem)]
    if not (candidates := next(filter(None, map(images.get, keys)), None)):
        raise ValueError("its photo is missing")

    def merit(image: Path) -> tuple[int, ...]:
        in_place = image.parent == path.parent or "jpegimages" in map(str.lower, image.parts)
        shared = len(set(image.parent.parts) & set(path.parent.parts))
        return shared, in_place, image.stem == path.stem, folded(image.name) == folded(named.name)

    best, *others = sorted(candidates, key=merit, reverse=True)
    if others and merit(others[0]) == merit(best):
        raise ValueError(f"it could label {best} or {others[0]}; rename one")
    width, height = (round(_number(document.findtext(f"size/{side}"), 0)) for side in ("width", "height"))
    boxes = [_box(found, f"{path}, object {number}") for number, found in enumerate(document.findall("object"), 1)]
    # labelImg writes a size of 0 for some photos.
    return RawImage(best, boxes, (width, height) if width and height else None)


def _number(text: str | None, missing: float = math.nan) -> float:
    return float(text.replace(",", ".")) if text and text.strip() else missing


def _box(found: ElementTree.Element, origin: str) -> RawBox:
    if not (name := found.findtext("name", "").strip()):
        raise DecoError(f"{origin}: it has no <name>")
    attributes = {own.findtext("name"): own.findtext("value") for own in found.findall("attributes/attribute")}
    # Roboflow numbers a polygon's values as x1, y1, x2 and so on, and LabelMe has an x and a y in each point.
    points = [own.text for own in found.findall("polygon//*") if re.fullmatch(r"[xy]\d*", own.tag)]
    try:
        if points and found.find("bndbox") is None:
            corners = around(list(map(_number, points)))
        else:
            corners = tuple(_number(found.findtext(f"bndbox/{corner}")) for corner in _CORNERS)
        corners = rotated(corners, _number(attributes.get("rotation"), 0))
    except ValueError as error:
        raise DecoError(f"{origin}: {error}") from error
    # VOC neither asks for a difficult object nor faults finding it, which is how COCO treats a crowd.
    return RawBox(name, corners, origin, crowd=found.findtext("difficult", "").strip().lower() in ("1", "true"))
