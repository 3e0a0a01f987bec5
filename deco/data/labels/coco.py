"""COCO JSON."""

import math
import re
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from pycocotools import mask as masks

from deco.data.labels.locating import locate_images
from deco.data.labels.raw import DataFolder, RawAnnotations, RawBox, RawImage, Readers, around, mentions, rotated
from deco.utils import limits
from deco.utils.errors import DecoError, listing
from deco.utils.text_files import read_json

_USUAL_NAME = re.compile("(?i).*(annotations|instances|coco|train|val(id(ation)?)?|result)(?![a-z]).*")
# Boxes with one of these marks are neither objects nor background.
_IGNORE_MARKS = ("ignore", "difficult")


def find(folder: DataFolder) -> Readers:
    splits: dict[str, list[Path]] = {}
    for path in filter(_is_for_annotations, folder.json_files):
        splits.setdefault(folder.split_of(path), []).append(path)
    return {split: partial(read, paths, folder) for split, paths in splits.items()}


def _is_for_annotations(path: Path) -> bool:
    # What a failed export leaves must be reported, or its split would go missing without a word.
    if _USUAL_NAME.fullmatch(path.name) and not mentions(path, b"{", b"["):
        return True
    # Label Studio's notes.json has categories too, and a file of results has image ids.
    keys = sum(mentions(path, word) for word in (b'"file_name"', b'"categories"', b'"image', b'"annotations"'))
    return keys > 1 and mentions(path, b'"file_name"', b'"categories"', b'"images"')


def read(paths: list[Path], folder: DataFolder) -> RawAnnotations:
    """Read the annotation file of one split, which is among `paths`."""
    # COCO itself keeps captions and keypoints beside its boxes.
    path, *others = paths = [path for path in paths if path.name.startswith("instances")] or paths
    if others:
        raise DecoError(f"{folder.root} has several annotation files for the same split. Give one of\n{listing(paths)}")
    try:
        return _parse(read_json(path, _with_box), path, folder)
    except KeyError as error:
        raise DecoError(f"{path} is not a COCO annotation file: {error} is missing. Export it again.") from error
    except (ValueError, TypeError, AttributeError, OverflowError) as error:
        raise DecoError(f"{path} is not a whole COCO annotation file: {error}. Export it again.") from error


def _with_box(row: dict[str, Any]) -> dict[str, Any]:
    """While the file is parsed, as polygons are most of it and would take gigabytes."""
    if (outline := row.pop("segmentation", None)) and not row.get("bbox"):
        with suppress(LookupError, TypeError, ValueError, OverflowError):
            # pycocotools would divide by a height of 0.
            if isinstance(outline, dict) and 0 < min(outline["size"]) <= max(outline["size"]) <= limits.SIDE:
                runs = masks.frPyObjects(outline, *outline["size"]) if isinstance(outline["counts"], list) else outline
                row["bbox"] = masks.toBbox(runs).tolist()
            else:
                polygons = outline if isinstance(outline[0], list) else [outline]
                x1, y1, x2, y2 = around([float(value) for polygon in polygons for value in polygon])
                row["bbox"] = [x1, y1, x2 - x1, y2 - y1]
    return row


def _key(stated_id: Any) -> str:
    """One list may have as 1 what another has as "1" or 1.0."""
    return str(stated_id).removesuffix(".0")


def _parse(content: dict[str, Any], path: Path, folder: DataFolder) -> RawAnnotations:
    stated, annotations = RawAnnotations(path, "xywh"), content.get("annotations") or []
    # Merged files repeat rows, which is a fault only if the same id has different names.
    images = list({(_key(row["id"]), row["file_name"]): row for row in content["images"]}.values())
    categories = list({(_key(row["id"]), row["name"]): row for row in content["categories"]}.values())
    for kind, rows in (("image", images), ("category", categories)):
        repeated = [key for key, count in Counter(_key(row["id"]) for row in rows).items() if count > 1]
        stated.faults += [f"{path}: more than one {kind} has the id {key}" for key in repeated]
    if annotations and all(map(_has_area_of_corners, annotations)):
        stated.faults.append(f"{path}: by their areas, its boxes are two corners, not x, y, width and height")

    used = {_key(row["category_id"]) for row in annotations}
    # Roboflow adds a parent of all classes, which no box has and which nobody wants found.
    parents = {row.get("supercategory") for row in categories if row.get("supercategory") != row["name"]}
    # Label Studio adds a class for one box around all of a photo's keypoints.
    keypoints = {_key(row["id"]) for row in categories if row["name"] == "default" and "keypoints" in row}
    unwanted = keypoints | ({_key(row["id"]) for row in categories if row["name"] in parents} - used)
    categories = [row for row in categories if _key(row["id"]) not in unwanted]
    names = {_key(row["id"]): "" if row["name"] is None else str(row["name"]).strip() for row in categories}
    stated.classes = list(names.values())
    by_use = sorted(categories, key=lambda row: _key(row["id"]) in used)
    stated.category_ids = {names[_key(row["id"])]: row["id"] for row in by_use}

    boxes: dict[str, list[RawBox]] = {_key(row["id"]): [] for row in images}
    for number, row in enumerate(annotations):
        origin = f"{path}, annotation {row.get('id', f'number {number + 1}')}"
        if (image := _key(row["image_id"])) not in boxes:
            stated.faults.append(f"{origin}: there is no image with the id {image}")
        elif (category := _key(row["category_id"])) in names:
            boxes[image].append(_box(row, names[category], origin))
        elif category not in keypoints:
            stated.faults.append(f"{origin}: there is no category with the id {category}")

    for row, file in zip(images, locate_images([row["file_name"] for row in images], path, folder), strict=True):
        width, height = (round(float(row.get(side) or 0)) for side in ("width", "height"))
        size = (width, height) if width and height else None
        stated.images.append(RawImage(file, boxes[_key(row["id"])], size, row["id"]))
    return stated


def _has_area_of_corners(row: dict[str, Any]) -> bool:
    with suppress(KeyError, TypeError, ValueError):
        x1, y1, x2, y2 = row["bbox"]
        is_shifted = x1 + y1 > 0 and x1 < x2 and y1 < y2 and "bbox_mode" not in row
        return is_shifted and math.isclose(row["area"], (x2 - x1) * (y2 - y1))
    return False


def _box(row: dict[str, Any], name: str, origin: str) -> RawBox:
    """NaN where there is no usable box, so that it is dropped and listed with the other bad ones."""
    attributes = row["attributes"] if isinstance(row.get("attributes"), dict) else {}
    try:
        x, y, width, height = map(float, row["bbox"][:4])  # A score may follow.
        # Detectron2's mode 0 declares two corners.
        corners: tuple[float, ...] = (
            (x, y, width, height) if row.get("bbox_mode") == 0 else (x, y, x + width, y + height)
        )
        corners = rotated(corners, float(attributes.get("rotation") or 0))
    except (KeyError, TypeError, ValueError):
        corners = (math.nan,) * 4
    # CVAT, which alone writes "occluded", calls every mask and ellipse a crowd.
    marks = [own.get(key) for own in (row, attributes) for key in _IGNORE_MARKS]
    marks += [] if "occluded" in attributes else [row.get("iscrowd")]
    return RawBox(name, corners, origin, any(mark in (1, "1", "true", "True") for mark in marks))
