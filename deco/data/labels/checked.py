"""Checking raw annotations against their images, and the labelled images that result."""

import logging
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any, Self

import torch

from deco.data.examples import Example
from deco.data.images import ImageInfo, inspect_images, is_turned
from deco.data.labels.conventions import convention_fault
from deco.data.labels.raw import RawAnnotations, RawBox
from deco.utils import limits
from deco.utils.errors import DecoError, listing
from deco.utils.grouping import grouped
from deco.vocabulary.names import distinct, readable, too_long

logger = logging.getLogger(__name__)

_MOST_FAULTS = 200


@dataclass(frozen=True)
class LabelledImages:
    """Images that decode, with their boxes."""

    classes: list[str]
    images: list[ImageInfo]
    boxes: list[list[RawBox]]  # for each image, in its pixels and inside it; their names are among `classes`
    image_ids: list[int | str]  # the file's own where it has them, as are the `category_ids`
    category_ids: list[int | str]

    def where(self, keep: Sequence[bool]) -> Self:
        """Return the images for which `keep` is true."""
        kept: Any = {name: list(compress(getattr(self, name), keep)) for name in ("images", "boxes", "image_ids")}
        return replace(self, **kept)

    def with_classes(self, classes: Sequence[str]) -> Self:
        """Return the same images with these classes, which are matched by name. Other classes' boxes are dropped."""
        spelling = {readable(name): name for name in classes}
        renamed = {name: spelling[readable(name)] for name in self.classes if readable(name) in spelling}
        ids = {renamed[name]: key for name, key in zip(self.classes, self.category_ids, strict=True) if name in renamed}
        spare = 1 + max([key for key in self.category_ids if isinstance(key, int)], default=0)
        boxes = [[box._replace(name=renamed[box.name]) for box in own if box.name in renamed] for own in self.boxes]
        category_ids = [ids.get(name, spare + index) for index, name in enumerate(classes)]
        return replace(self, classes=list(classes), boxes=boxes, category_ids=category_ids)

    def counts(self) -> Counter[str]:
        """Return the number of boxes of each class, without crowds."""
        return Counter(box.name for own in self.boxes for box in own if not box.crowd)

    def examples(self) -> list[Example]:
        """Return each image with its labels as tensors. Its `image_id` is its index."""
        label = {name: index for index, name in enumerate(self.classes)}
        examples = []
        for index, (image, boxes) in enumerate(zip(self.images, self.boxes, strict=True)):
            corners = torch.tensor([box.corners for box in boxes], dtype=torch.float32).reshape(-1, 4)
            labels = torch.tensor([label[box.name] for box in boxes], dtype=torch.long)
            crowd = torch.tensor([box.crowd for box in boxes], dtype=torch.bool)
            examples.append(Example(image, index, corners[~crowd], labels[~crowd], crowds=corners[crowd]))
        return examples

    def ground_truth(self) -> dict[str, Any]:
        """Return the labels in COCO's format, with images and classes numbered from 1 in their order."""
        label = {name: index for index, name in enumerate(self.classes, start=1)}
        annotations = [
            {"image_id": index, "category_id": label[name], "bbox": [x1, y1, x2 - x1, y2 - y1], "iscrowd": int(crowd)}
            for index, own in enumerate(self.boxes, start=1)
            for name, (x1, y1, x2, y2), _, crowd in own
        ]
        images = [{"id": index, "width": p.width, "height": p.height} for index, p in enumerate(self.images, start=1)]
        categories = [{"id": index, "name": name} for name, index in label.items()]
        return {"images": images, "annotations": annotations, "categories": categories}


def check(splits: Sequence[RawAnnotations]) -> list[LabelledImages]:
    """Decode every image, and return the splits with the same classes. One DecoError lists the faults of all."""
    classes = list(map(_classes_within_limits, splits))
    checked = list(map(_check, splits, classes))
    if faults := [fault for raw in splits for fault in raw.faults]:
        raise DecoError(f"The data set has {len(faults)} faults. Correct or remove:\n{listing(faults, _MOST_FAULTS)}")
    return [split.with_classes(distinct(name for own in classes for name in own)) for split in checked]


def _classes_within_limits(raw: RawAnnotations) -> list[str]:
    used = sorted({box.name for entry in raw.images for box in entry.boxes})
    if len(classes := raw.classes or used) > limits.DATA_SET_CLASSES:
        raise DecoError(f"{raw.source} has {len(classes):,} classes, and the limit is {limits.DATA_SET_CLASSES:,}.")
    if fault := next(filter(None, map(too_long, classes)), None):
        raise DecoError(f"{raw.source}: {fault}.")
    if full := next((entry for entry in raw.images if len(entry.boxes) > limits.BOXES_PER_IMAGE), None):
        raise DecoError(f"{full.path} has {len(full.boxes):,} boxes, and the limit is {limits.BOXES_PER_IMAGE:,}.")
    raw.faults += [f"{raw.source}: the class name {name!r} is blank" for name in classes if not readable(name)]
    # Classes are matched by their readable names, which would merge the letters A and a, or the grades B and B-.
    for names in (names for names in grouped((readable(name), name) for name in used).values() if len(names) > 1):
        both = " and ".join(map(repr, names))
        # Where each box's name is typed anew, a word in another case is a typing error.
        if not raw.classes and len(set(map(str.lower, names))) == 1 and len(names[0]) > 2:
            logger.warning(f"{both} in {raw.source} are taken for one class.")
        else:
            raw.faults.append(f"{raw.source}: {both} read the same. Give them one name, or different words")
    return classes


def _check(raw: RawAnnotations, classes: list[str]) -> LabelledImages:
    """Return what is usable in a split, and add what is not to its `faults`."""
    ids = [raw.category_ids.get(name, index) for index, name in enumerate(classes, start=1)]
    labelled = LabelledImages(classes, [], [], [], ids)
    inspected = inspect_images([entry.path for entry in raw.images])
    for number, (entry, image) in enumerate(zip(raw.images, inspected, strict=True), start=1):
        if isinstance(image, str):
            raw.faults.append(image)
        elif entry.size and entry.size != (image.width, image.height):
            raw.faults.append(_size_fault(entry.size, image))
        else:
            labelled.images.append(image)
            labelled.boxes.append(entry.boxes)
            labelled.image_ids.append(number if entry.image_id is None else entry.image_id)
    if fault := convention_fault(raw, list(zip(labelled.images, labelled.boxes, strict=True))):
        raw.faults.append(fault)
        return labelled
    labelled = _without_repeated_images(_clean_boxes(labelled, raw), raw.faults)
    turned = [image.path for image in compress(labelled.images, labelled.boxes) if is_turned(image.path)]
    _warn(turned, "images are turned by their EXIF tag. Their boxes are taken to be of the upright image")
    if crowds := sum(box.crowd for own in labelled.boxes for box in own):
        logger.info(f"{crowds} boxes of {raw.source} are marked as crowds or as difficult, and are ignored.")
    return labelled


def _size_fault(size: tuple[int, int], image: ImageInfo) -> str:
    fault = f"{image.path} is {image.width} x {image.height}, and its labels are for {size[0]} x {size[1]}"
    if size == (image.height, image.width) and is_turned(image.path):
        # Some tools state the stored size and label the upright image, and others label the stored one.
        return f"{fault}: its EXIF tag turns it. Remove the tag if it was labelled unturned, or else swap the sizes"
    return fault


def _clean_boxes(labelled: LabelledImages, raw: RawAnnotations) -> LabelledImages:
    """Clip the boxes to their images, in pixels, and drop the empty and the repeated ones."""
    cleaned, dropped, repeated = [], [], []
    for image, boxes in zip(labelled.images, labelled.boxes, strict=True):
        kept: dict[object, RawBox] = {}
        for box in boxes:
            if not (inside := _clipped(box, image, raw.relative)):
                dropped.append(box.origin)
            elif kept.setdefault(_identity(inside), inside) is not inside:
                repeated.append(box.origin)
        cleaned.append(list(kept.values()))
    _warn(dropped, "boxes are empty, off their image or not numbers, and are dropped")
    _warn(repeated, "boxes repeat another of the same class, and count once")
    if len(dropped) > 2 + sum(map(len, cleaned)):
        raw.faults.append(f"{raw.source}: most of its boxes are empty or off their images. Check their units and order")
    return replace(labelled, boxes=cleaned)


def _clipped(box: RawBox, image: ImageInfo, relative: bool) -> RawBox | None:
    pairs = zip(box.corners, (image.width, image.height) * 2, strict=True)
    x1, y1, x2, y2 = (min(max(value * (side if relative else 1), 0.0), side) for value, side in pairs)
    is_usable = all(map(math.isfinite, box.corners)) and x1 < x2 and y1 < y2
    return box._replace(corners=(x1, y1, x2, y2)) if is_usable else None


def _identity(box: RawBox) -> object:
    return box.name.lower(), box.crowd, *[round(10 * value) for value in box.corners]


def _without_repeated_images(labelled: LabelledImages, faults: list[str]) -> LabelledImages:
    """Of the paths, links and copies that lead to one image, keep the one with the most boxes."""
    keep, repeated = [False] * len(labelled.images), []
    for indices in grouped((image.digest, index) for index, image in enumerate(labelled.images)).values():
        best, *others = sorted(indices, key=lambda index: -len(labelled.boxes[index]))
        keep[best] = True
        for index in others:
            path, kept = labelled.images[index].path, labelled.images[best].path
            differs = not set(map(_identity, labelled.boxes[index])) <= set(map(_identity, labelled.boxes[best]))
            repeated.append(f"{path} is {kept}{', with different boxes' * differs}")
            if differs and path.samefile(kept):
                faults.append(f"{path} is listed again as {kept}, with different boxes. Keep one of them")
    _warn(repeated, "images repeat another, and are left out")
    return labelled.where(keep)


def _warn(items: Sequence[object], what: str) -> None:
    if items:
        logger.warning(f"{len(items)} {what}:\n{listing(items, _MOST_FAULTS)}")
