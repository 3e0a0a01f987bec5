"""COCO JSON."""

import os
import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from pycocotools import mask as masks

from deco.data.files import with_suffix
from deco.data.labels.raw import (
    UNDIVIDED,
    UPLOAD_HASH,
    RawAnnotations,
    RawBox,
    RawImage,
    Readers,
    around,
    mentions,
    parts_of,
    rotated,
    spellings,
    split_of,
)
from deco.utils import limits
from deco.utils.errors import DecoError, listing
from deco.utils.paths import AnyCase, folded
from deco.utils.text_files import read_json

_VOTERS = 500
_USUAL_NAME = re.compile("(?i).*(annotations|instances|coco|train|val|result).*")


def find(root: Path, files: Sequence[Path]) -> Readers:
    """The annotation files among the `files` under `root`."""
    by_split: dict[str, list[Path]] = {}
    for path in with_suffix(files, {".json"}):
        if _is_for_annotations(path):
            by_split.setdefault(split_of(path.relative_to(root)), []).append(path)
    return {split: partial(_read_one_of, paths, root, files) for split, paths in by_split.items()}


def _is_for_annotations(path: Path) -> bool:
    # What a failed export leaves must be reported, or its split would go missing without a word.
    if _USUAL_NAME.fullmatch(path.name) and not mentions(path, b"{", b"["):
        return True
    # Label Studio's notes.json has categories too, and a file of results has image ids.
    return sum(mentions(path, word) for word in (b'"file_name"', b'"categories"', b'"image', b'"annotations"')) > 1


def _read_one_of(paths: list[Path], root: Path, files: Sequence[Path]) -> RawAnnotations:
    # COCO itself keeps captions and keypoints beside its boxes.
    paths = [path for path in paths if path.name.startswith("instances")] or paths
    if len(paths) > 1:
        raise DecoError(f"{root} has several annotation files for the same split. Give one of\n{listing(paths)}")
    return read(paths[0], root, files)


def read(path: Path, root: Path, files: Sequence[Path]) -> RawAnnotations:
    """Its photos are looked for among the `files` under `root`."""
    try:
        return _stated(read_json(path, _with_box), path, root, files)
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


def _stated(content: dict[str, Any], path: Path, root: Path, files: Sequence[Path]) -> RawAnnotations:
    images, categories, annotations = content["images"], content["categories"], content.get("annotations") or []
    stated = RawAnnotations(path)
    for kind, rows in (("image", images), ("category", categories)):
        repeated = [key for key, count in Counter(_key(row["id"]) for row in rows).items() if count > 1]
        stated.faults += [f"{path}: more than one {kind} has the id {key}" for key in repeated]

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

    locate = _locator([row["file_name"] for row in images], path, root, files)
    for row in images:
        width, height = (round(float(row.get(side) or 0)) for side in ("width", "height"))
        size = (width, height) if width and height else None
        stated.images.append(RawImage(locate(row["file_name"]), boxes[_key(row["id"])], size, row["id"]))
    return stated


def _box(row: dict[str, Any], name: str, origin: str) -> RawBox:
    """NaN where there is no usable box, so that it is dropped and listed with the other bad ones."""
    attributes = row["attributes"] if isinstance(row.get("attributes"), dict) else {}
    try:
        x, y, width, height = map(float, row["bbox"][:4])  # A score may follow.
        corners = rotated((x, y, x + width, y + height), float(attributes.get("rotation") or 0))
    except (KeyError, TypeError, ValueError):
        corners = (float("nan"),) * 4
    # CVAT, which alone writes "occluded", calls every mask and ellipse a crowd.
    return RawBox(name, corners, origin, row.get("iscrowd") in (1, "1") and "occluded" not in attributes)


def _locator(names: Sequence[str], path: Path, root: Path, files: Sequence[Path]) -> Callable[[str], Path]:
    """One rule for the whole file, so that a missing photo is never replaced by a namesake from another folder.

    The rule is a folder, and how many leading names of `file_name` belong to the machine that wrote it.
    """
    by_name: dict[str, list[Path]] = {}
    for file in files:
        by_name.setdefault(folded(file.name), []).append(file)
    votes: Counter[tuple[Path, int]] = Counter()
    for parts in filter(None, (parts_of(folded(name)) for name in names[:: len(names) // _VOTERS + 1])):
        for file in by_name.get(parts[-1], ()):
            inner = tuple(map(folded, file.relative_to(root).parts))
            shared = (kept for kept in range(1, len(parts) + 1) if parts[-kept:] == inner[-kept:])
            votes.update((file.parents[kept - 1], len(parts) - kept) for kept in shared)

    def merit(rule: tuple[Path, int]) -> tuple[int, ...]:
        folder, skipped = rule
        same_split = split_of(folder.relative_to(root)) == split_of(path.relative_to(root))
        return votes[rule], -skipped, folder == path.parent, same_split

    best, *others = sorted(votes, key=merit, reverse=True) or [(path.parent, 0)]
    if others and merit(others[0]) == merit(best):
        raise DecoError(f"The photos of {path} could be those in {best[0]} or in {others[0][0]}. Move one away.")

    on_disk = AnyCase()

    def locate(name: str) -> Path:
        if Path(name).is_absolute() and os.path.isfile(name):
            return Path(name)
        if found := on_disk(expected := best[0].joinpath(*parts_of(name)[best[1] :])):
            return found
        # Label Studio's paths differ from photo to photo, and its hashes and URLs name just one.
        last = (parts_of(unquote(name)) or ("",))[-1]
        if UPLOAD_HASH.match(last) or unquote(name) != name or "?d=" in name:
            namesakes = (by_name.get(own, []) for own in (*spellings(parts_of(name)[-1]), *spellings(last)))
            found = next((own[0] for own in namesakes if len(own) == 1), None)
            if found and split_of(found.relative_to(root).parent) in (UNDIVIDED, split_of(path.relative_to(root))):
                return found
        return expected

    return locate
