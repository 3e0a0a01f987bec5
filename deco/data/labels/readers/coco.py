"""COCO JSON."""

import math
import re
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from hotcoco import mask

from deco.data.labels.conventions import around, rotated
from deco.data.labels.locating import locate_images
from deco.data.labels.raw import DataFolder, RawAnnotations, RawBox, RawImage, Splits, mentions, splits_of
from deco.utils.errors import DecoError, listing
from deco.utils.text_files import read_json

_USUAL_NAME = re.compile("(?i).*(annotations|instances|coco|train|val(id(ation)?)?|result)(?![a-z]).*")
# Boxes with one of these marks are neither objects nor background.
_IGNORE_MARKS = ("ignore", "difficult")


def find(folder: DataFolder) -> Splits:
    files = [(folder.split_of(path), path) for path in folder.json_files if _is_for_annotations(path)]
    return splits_of(files, partial(read, folder=folder))


def _is_for_annotations(path: Path) -> bool:
    # The empty file of a failed export must be reported, or its split would silently go missing.
    if _USUAL_NAME.fullmatch(path.name) and not mentions(path, b"{", b"["):
        return True
    # Label Studio's notes.json has categories too, and a file of results has image ids.
    keys = sum(mentions(path, word) for word in (b'"file_name"', b'"categories"', b'"image', b'"annotations"'))
    return keys > 1 and mentions(path, b'"file_name"', b'"categories"', b'"images"')


def read(paths: list[Path], folder: DataFolder) -> RawAnnotations:
    """Read the annotation file of one split, which is among `paths`."""
    # COCO itself keeps captions and keypoints beside its boxes.
    paths = [path for path in paths if path.name.startswith("instances")] or paths
    path, *others = paths = [path for path in paths if "trainval" not in path.name.lower()] or paths
    if others:
        raise DecoError(f"{folder.root} has several annotation files for the same split. Give one of\n{listing(paths)}")
    try:
        return _parse(read_json(path, _with_box), path, folder)
    except KeyError as error:
        raise DecoError(f"{path} is not a COCO annotation file: {error} is missing. Export it again.") from error
    except (ValueError, TypeError, AttributeError, OverflowError) as error:
        raise DecoError(f"{path} is not a whole COCO annotation file: {error}. Export it again.") from error


def _with_box(row: dict[str, Any]) -> dict[str, Any]:
    """Replace a row's segmentation by its box during parsing, because all polygons together could take gigabytes."""
    if (outline := row.pop("segmentation", None)) and not row.get("bbox"):
        with suppress(LookupError, TypeError, ValueError, OverflowError):
            if isinstance(outline, dict):
                row["bbox"] = mask.toBbox(outline).tolist()
            else:
                polygons = outline if isinstance(outline[0], list) else [outline]
                x1, y1, x2, y2 = around([float(value) for polygon in polygons for value in polygon])
                row["bbox"] = [x1, y1, x2 - x1, y2 - y1]
    return row


def _key(value: Any) -> str:
    """Return the same text for the ids 1, 1.0 and "1"."""
    return str(value).removesuffix(".0")


def _parse(content: dict[str, Any], path: Path, folder: DataFolder) -> RawAnnotations:
    raw, annotations = RawAnnotations(path, "xywh"), content.get("annotations") or []
    # Merged files repeat rows, which is a fault only if the same id has different names.
    images = list({(_key(row["id"]), row["file_name"]): row for row in content["images"]}.values())
    categories = list({(_key(row["id"]), row["name"]): row for row in content["categories"]}.values())
    for kind, rows in (("image", images), ("category", categories)):
        repeated = [key for key, count in Counter(_key(row["id"]) for row in rows).items() if count > 1]
        raw.faults += [f"{path}: more than one {kind} has the id {key}" for key in repeated]
    if annotations and all(map(_has_area_of_corners, annotations)):
        raw.faults.append(f"{path}: by their areas, its boxes are two corners, not x, y, width and height")

    used = {_key(row["category_id"]) for row in annotations}
    # Roboflow adds a parent of all classes, which no box has and which nobody wants found.
    parents = {row.get("supercategory") for row in categories if row.get("supercategory") != row["name"]}
    # Label Studio adds a class for one box around all of an image's keypoints.
    keypoints = {_key(row["id"]) for row in categories if row["name"] == "default" and "keypoints" in row}
    unwanted = keypoints | ({_key(row["id"]) for row in categories if row["name"] in parents} - used)
    categories = [row for row in categories if _key(row["id"]) not in unwanted]
    names = {_key(row["id"]): "" if row["name"] is None else str(row["name"]).strip() for row in categories}
    raw.classes = list(names.values())
    by_use = sorted(categories, key=lambda row: _key(row["id"]) in used)
    raw.category_ids = {names[_key(row["id"])]: row["id"] for row in by_use}

    boxes: dict[str, list[RawBox]] = {_key(row["id"]): [] for row in images}
    for number, row in enumerate(annotations):
        origin = f"{path}, annotation {row.get('id', f'number {number + 1}')}"
        if (image := _key(row["image_id"])) not in boxes:
            raw.faults.append(f"{origin}: there is no image with the id {image}")
        elif (category := _key(row["category_id"])) in names:
            boxes[image].append(_box(row, names[category], origin))
        elif category not in keypoints:
            raw.faults.append(f"{origin}: there is no category with the id {category}")

    for row, file in zip(images, locate_images([row["file_name"] for row in images], path, folder), strict=True):
        width, height = (round(float(row.get(side) or 0)) for side in ("width", "height"))
        size = (width, height) if width and height else None
        raw.images.append(RawImage(file, boxes[_key(row["id"])], size, row["id"]))
    return raw


def _has_area_of_corners(row: dict[str, Any]) -> bool:
    with suppress(KeyError, TypeError, ValueError):
        x1, y1, x2, y2 = row["bbox"]
        is_shifted = x1 + y1 > 0 and x1 < x2 and y1 < y2 and "bbox_mode" not in row
        return is_shifted and math.isclose(row["area"], (x2 - x1) * (y2 - y1))
    return False


def _box(row: dict[str, Any], name: str, origin: str) -> RawBox:
    """Return an annotation's box. If it has none, the corners are NaN, so that it is dropped and listed later."""
    attributes = row["attributes"] if isinstance(row.get("attributes"), dict) else {}
    try:
        x, y, width, height = map(float, row["bbox"][:4])  # A score may follow.
        has_corners = row.get("bbox_mode") == 0  # as Detectron2 declares them
        corners: tuple[float, ...] = (x, y, width, height) if has_corners else (x, y, x + width, y + height)
        corners = rotated(corners, float(attributes.get("rotation") or 0))
    except (KeyError, TypeError, ValueError):
        corners = (math.nan,) * 4
    # CVAT, which alone writes "occluded", calls every mask and ellipse a crowd.
    marks = [own.get(key) for own in (row, attributes) for key in _IGNORE_MARKS]
    marks += [] if "occluded" in attributes else [row.get("iscrowd")]
    return RawBox(name, corners, origin, any(own in (1, "1", "true", "True") for own in marks))
