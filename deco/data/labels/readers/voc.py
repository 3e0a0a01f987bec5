"""Pascal VOC: an XML file for each image."""

import math
import os
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path, PurePath
from xml.etree import ElementTree

from deco.data.files import with_suffix
from deco.data.formats import IMAGE_SUFFIXES
from deco.data.labels.conventions import around, rotated
from deco.data.labels.raw import (
    IMAGE_FOLDERS,
    UNDIVIDED,
    DataFolder,
    RawAnnotations,
    RawBox,
    RawImage,
    Splits,
    mentions,
    spellings,
    split_name,
    split_of,
    splits_of,
)
from deco.utils.errors import DecoError, cause_of
from deco.utils.grouping import grouped
from deco.utils.paths import folded, parts_of
from deco.utils.text_files import read_lines, read_xml
from deco.vocabulary.names import list_items

_CORNERS = ("xmin", "ymin", "xmax", "ymax")
_LAYOUT_FOLDERS = IMAGE_FOLDERS | {"annotations", "labels", "xml", "xmls"}
_MASK_FOLDERS = frozenset({"segmentationclass", "segmentationobject"})


def find(folder: DataFolder) -> Splits:
    documents = with_suffix(folder.files, {".xml"})
    if not any(mentions(path, b"<annotation") for path in documents):
        return {}
    # An XML file that labels no image and is not VOC is some other program's.
    documents = [path for path in documents if folder.has_image(path.stem) or mentions(path, b"<annotation")]
    taken = set(map(_place, documents))
    # An image that has its own label file never stands in for a missing namesake.
    images = grouped(
        (place if (place := _place(image)) in taken else folded(image.stem), image)
        for image in folder.images
        if _MASK_FOLDERS.isdisjoint(map(str.lower, image.relative_to(folder.root).parts))
    )
    return splits_of(_listed(folder, documents) or folder.with_splits(documents), partial(_read, folder, images))


def _place(path: Path) -> str:
    """Return a key that an image shares with its label file in the usual layouts."""
    return "/" + "/".join(part for part in map(folded, (*path.parent.parts, path.stem)) if part not in _LAYOUT_FOLDERS)


def _listed(folder: DataFolder, documents: Sequence[Path]) -> list[tuple[str, Path]]:
    """Return the split and the XML file of each line in the lists of ImageSets/Main, or else in train.txt and so on."""
    texts = with_suffix(folder.files, {".txt"})
    standard = [path for path in texts if folded(path.parent.as_posix()).endswith("imagesets/main")]
    lists = standard or [path for path in texts if split_name(path.stem) and not folder.has_image(path.stem)]
    stems = {path.stem.lower() for path in lists}
    # cat_train.txt only says which images of train.txt show a cat.
    wanted = {stem for stem in stems if "_" not in stem or not _is_of_one_class(stem, stems)}
    wanted -= {"trainval"} if "train" in wanted else set()
    keys = ((parts_of(folded(str(path.relative_to(folder.root).with_suffix("")))), path) for path in documents)
    by_end = grouped((parts[start:], path) for parts, path in keys for start in range(len(parts)))

    def document(line: str, home: Path, split: str) -> Path:
        has_suffix = PurePath(line).suffix.lower() in {*IMAGE_SUFFIXES, ".xml"}
        parts = parts_of(folded(line.rpartition(".")[0] if has_suffix else line))
        start = max((at for at, part in enumerate(parts[:-1], start=1) if part in _LAYOUT_FOLDERS), default=0)
        found = [path for path in by_end.get(parts, by_end.get(parts[start:], [])) if path.is_relative_to(home)]
        found.sort(key=lambda path: (folder.split_of(path.parent) != split, len(path.parts)))
        return found[0] if found else home / "Annotations" / f"{line}.xml"

    listed, homes = [], {home for path in documents for home in path.parents}
    for path in (path for path in lists if path.stem.lower() in wanted):
        home = path.parents[2] if standard else next(filter(homes.__contains__, path.parents))
        split = split_of(PurePath(path.stem))
        listed += [(split, document(line, home, split)) for line in list_items(read_lines(path))]
    # Lists in other places may belong to some other program.
    return listed if standard or any(split == "train" and os.path.exists(path) for split, path in listed) else []


def _is_of_one_class(stem: str, stems: set[str]) -> bool:
    return bool(split_name(stem.rpartition("_")[2])) or any(stem.endswith(f"_{other}") for other in stems)


def _read(folder: DataFolder, images: dict[str, list[Path]], documents: Sequence[Path]) -> RawAnnotations:
    raw = RawAnnotations(folder.root, "xyxy")
    for path in documents:
        try:
            raw.images.append(_read_document(path, images, folder))
        except DecoError as error:
            raw.faults.append(str(error))
        except (OSError, ValueError, OverflowError) as error:
            raw.faults.append(f"{path}: {cause_of(error)}")
    return raw


def _read_document(path: Path, images: dict[str, list[Path]], folder: DataFolder) -> RawImage:
    document = read_xml(path)
    if document.tag != "annotation":
        raise ValueError(f"it is not Pascal VOC, as it starts with <{document.tag}>")
    # <filename> is often what the image was called when it was labelled, so the file's own name goes first.
    named = PurePath(*parts_of(document.findtext("filename", ""))[-1:])
    keys = [_place(path), *spellings(path.stem), *spellings(named.stem)]
    candidates = next(filter(None, map(images.get, keys)), [])
    if (split := folder.split_of(path.parent)) != UNDIVIDED:
        candidates = [image for image in candidates if folder.split_of(image.parent) in (split, UNDIVIDED)]
    if not candidates:
        raise ValueError("its image is missing, or has another label file")

    def merit(image: Path) -> tuple[int, ...]:
        in_place = image.parent == path.parent or "jpegimages" in map(str.lower, image.parts)
        shared = len(set(image.parent.parts) & set(path.parent.parts))
        return shared, in_place, image.stem == path.stem, folded(image.name) == folded(named.name)

    best, *others = sorted(candidates, key=merit, reverse=True)
    if others and merit(others[0]) == merit(best):
        raise ValueError(f"it could label {best} or {others[0]}; rename one")
    width, height = (round(_number(document.findtext(f"size/{side}"), 0)) for side in ("width", "height"))
    objects = enumerate(document.findall(".//object"), start=1)
    # LabelMe keeps the objects that were deleted.
    boxes = [_box(found, f"{path}, object {number}") for number, found in objects if not _is_marked(found, "deleted")]
    # labelImg writes a size of 0 for some images.
    return RawImage(best, boxes, (width, height) if width and height else None)


def _is_marked(found: ElementTree.Element, *tags: str) -> bool:
    return any(found.findtext(tag, "").strip().lower() in ("1", "true") for tag in tags)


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
    # VOC ignores a difficult object when it scores, as COCO does a crowd.
    return RawBox(name, corners, origin, crowd=_is_marked(found, "difficult", "ignore", "iscrowd"))
