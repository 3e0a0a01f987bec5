"""COCO JSON."""

import json
import os
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from deco.data.files import with_suffix
from deco.data.labels.stated import Readers, Stated, StatedBox, StatedPhoto, around, mentions, parts_of, split_of
from deco.errors import DecoError, listing

_VOTERS = 500


def find(root: Path, files: Sequence[Path]) -> Readers:
    """The annotation files among the `files` under `root`."""
    by_split: dict[str, list[Path]] = {}
    for path in with_suffix(files, {".json"}):
        if mentions(path, b'"file_name"', b'"categories"'):
            by_split.setdefault(split_of(path.relative_to(root)), []).append(path)
    return {split: partial(_read_one_of, paths, root, files) for split, paths in by_split.items()}


def _read_one_of(paths: list[Path], root: Path, files: Sequence[Path]) -> Stated:
    # COCO itself keeps captions and keypoints beside its boxes.
    paths = [path for path in paths if path.name.startswith("instances")] or paths
    if len(paths) > 1:
        raise DecoError(f"{root} has several annotation files for the same split. Give one of\n{listing(paths)}")
    return read(paths[0], root, files)


def read(path: Path, root: Path, files: Sequence[Path]) -> Stated:
    """Its photos are looked for among the `files` under `root`."""
    try:
        return _stated(json.loads(path.read_bytes()), path, root, files)
    except KeyError as error:
        raise DecoError(f"{path} is not a COCO annotation file: {error} is missing. Export it again.") from error
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise DecoError(f"{path} is not a whole COCO annotation file: {error}. Export it again.") from error


def _stated(content: dict[str, Any], path: Path, root: Path, files: Sequence[Path]) -> Stated:
    images, categories, annotations = content["images"], content["categories"], content.get("annotations") or []
    stated = Stated(path)
    for kind, rows in (("image", images), ("category", categories)):
        repeated = [key for key, count in Counter(row["id"] for row in rows).items() if count > 1]
        stated.faults += [f"{path}: more than one {kind} has the id {key!r}" for key in repeated]

    used = {row["category_id"] for row in annotations}
    # Roboflow adds a parent of all classes, which no box has and which nobody wants found.
    parents = {row.get("supercategory") for row in categories if row.get("supercategory") != row["name"]}
    categories = [row for row in categories if row["id"] in used or row["name"] not in parents]
    names = {row["id"]: str(row["name"]) for row in categories}
    stated.classes = list(names.values())
    stated.category_ids = {names[key]: key for key in sorted(names, key=lambda key: key in used)}

    boxes: dict[Any, list[StatedBox]] = {row["id"]: [] for row in images}
    for number, row in enumerate(annotations):
        origin = f"{path}, annotation {row.get('id', f'number {number + 1}')}"
        if row["image_id"] not in boxes:
            stated.faults.append(f"{origin}: there is no image with the id {row['image_id']!r}")
        elif row["category_id"] not in names:
            stated.faults.append(f"{origin}: there is no category with the id {row['category_id']!r}")
        else:
            box = StatedBox(names[row["category_id"]], _corners(row), origin, row.get("iscrowd") in (1, "1"))
            boxes[row["image_id"]].append(box)

    locate = _locator([row["file_name"] for row in images], path, root, files)
    for row in images:
        size = (int(row["width"]), int(row["height"])) if row.get("width") and row.get("height") else None
        stated.photos.append(StatedPhoto(locate(row["file_name"]), boxes[row["id"]], size, row["id"]))
    return stated


def _corners(row: dict[str, Any]) -> tuple[float, ...]:
    """NaN where there is no usable box, so that it is dropped and listed with the other bad ones."""
    try:
        if not row.get("bbox"):
            return around([float(value) for polygon in row["segmentation"] for value in polygon])
        x, y, width, height = map(float, row["bbox"])
    except (KeyError, TypeError, ValueError):
        return (float("nan"),) * 4
    return x, y, x + width, y + height


def _locator(names: Sequence[str], path: Path, root: Path, files: Sequence[Path]) -> Callable[[str], Path]:
    """One rule for the whole file, so that a missing photo is never replaced by a namesake from another folder.

    The rule is a folder, and how many leading names of `file_name` belong to the machine that wrote it.
    """
    by_name: dict[str, list[Path]] = {}
    for file in files:
        by_name.setdefault(file.name, []).append(file)
    votes: Counter[tuple[Path, int]] = Counter()
    for parts in filter(None, map(parts_of, names[:: len(names) // _VOTERS + 1])):
        for file in by_name.get(parts[-1], ()):
            inner = file.relative_to(root).parts
            shared = (kept for kept in range(1, len(parts) + 1) if parts[-kept:] == inner[-kept:])
            votes.update((file.parents[kept - 1], len(parts) - kept) for kept in shared)

    def merit(rule: tuple[Path, int]) -> tuple[int, ...]:
        folder, skipped = rule
        same_split = split_of(folder.relative_to(root)) == split_of(path.relative_to(root))
        return votes[rule], -skipped, folder == path.parent, same_split

    best, *others = sorted(votes, key=merit, reverse=True) or [(path.parent, 0)]
    if others and merit(others[0]) == merit(best):
        raise DecoError(f"The photos of {path} could be those in {best[0]} or in {others[0][0]}. Move one away.")

    def locate(name: str) -> Path:
        found = best[0].joinpath(*parts_of(name)[best[1] :])
        return Path(name) if Path(name).is_absolute() and os.path.isfile(name) else found

    return locate
