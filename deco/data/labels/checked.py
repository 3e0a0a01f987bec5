"""Labels that have been checked against their photos."""

import logging
import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch

from deco.data.examples import Example
from deco.data.images import ImageInfo, inspect_images, is_turned
from deco.data.labels.conventions import convention_fault
from deco.data.labels.raw import RawAnnotations, RawBox, RawImage
from deco.utils import limits
from deco.utils.errors import DecoError, listing
from deco.vocabulary.names import distinct, readable, too_long

logger = logging.getLogger(__name__)

_MOST_FAULTS = 200


@dataclass(frozen=True)
class LabelledImages:
    """
    Attributes:
        boxes: each photo's, in its pixels and inside it. Their names are among `classes`.
        image_ids, category_ids: the file's own where it has them, for each photo and each class.
    """

    classes: list[str]
    images: list[ImageInfo]
    boxes: list[list[RawBox]]
    image_ids: list[int | str]
    category_ids: list[int | str]

    def where(self, keep: Sequence[bool]) -> "LabelledImages":
        def kept(items: list[Any]) -> list[Any]:
            return [item for item, wanted in zip(items, keep, strict=True) if wanted]

        return replace(self, images=kept(self.images), boxes=kept(self.boxes), image_ids=kept(self.image_ids))

    def with_classes(self, classes: Sequence[str]) -> "LabelledImages":
        """Joined by name. The boxes of other classes go."""
        spelling = {readable(name): name for name in classes}
        renamed = {name: spelling[readable(name)] for name in self.classes if readable(name) in spelling}
        ids = {renamed[name]: key for name, key in zip(self.classes, self.category_ids, strict=True) if name in renamed}
        spare = 1 + max([key for key in self.category_ids if isinstance(key, int)], default=0)
        boxes = [[box._replace(name=renamed[box.name]) for box in own if box.name in renamed] for own in self.boxes]
        category_ids = [ids.get(name, spare + index) for index, name in enumerate(classes)]
        return replace(self, classes=list(classes), boxes=boxes, category_ids=category_ids)

    def counts(self) -> Counter[str]:
        """How many boxes each class has, crowds aside."""
        return Counter(box.name for own in self.boxes for box in own if not box.crowd)

    def examples(self) -> list[Example]:
        """Their `image_id` is their index."""
        label = {name: index for index, name in enumerate(self.classes)}
        examples = []
        for index, (image, boxes) in enumerate(zip(self.images, self.boxes, strict=True)):
            corners = torch.tensor([box.corners for box in boxes], dtype=torch.float32).reshape(-1, 4)
            labels = torch.tensor([label[box.name] for box in boxes], dtype=torch.long)
            crowd = torch.tensor([box.crowd for box in boxes], dtype=torch.bool)
            examples.append(Example(image, index, corners[~crowd], labels[~crowd], crowds=corners[crowd]))
        return examples

    def ground_truth(self) -> dict[str, Any]:
        """For the scorer. Photos and classes are numbered by their index, from 1."""
        label = {name: index for index, name in enumerate(self.classes, start=1)}
        annotations = [
            {"image_id": index, "category_id": label[name], "bbox": [x1, y1, x2 - x1, y2 - y1], "iscrowd": int(crowd)}
            for index, own in enumerate(self.boxes, start=1)
            for name, (x1, y1, x2, y2), _, crowd in own
        ]
        images = [{"id": index, "width": p.width, "height": p.height} for index, p in enumerate(self.images, start=1)]
        categories = [{"id": index, "name": name} for name, index in label.items()]
        return {"images": images, "annotations": annotations, "categories": categories}


def check(splits: Mapping[str, RawAnnotations]) -> dict[str, LabelledImages]:
    """Decodes every photo, and lists the faults of all splits at once. They all get the same classes."""
    faults: list[str] = []
    for stated in splits.values():
        _check_limits(stated)
    checked = {name: _check(stated, faults) for name, stated in splits.items()}
    if faults:
        raise DecoError(f"The data set has {len(faults)} faults. Mend or remove:\n{listing(faults, _MOST_FAULTS)}")
    classes = distinct(name for split in checked.values() for name in split.classes)
    return {name: split.with_classes(classes) for name, split in checked.items()}


def _check_limits(stated: RawAnnotations) -> None:
    if (count := len(stated.classes)) > limits.DATA_SET_CLASSES:
        raise DecoError(f"{stated.source} has {count:,} classes, and the limit is {limits.DATA_SET_CLASSES:,}.")
    if fault := next(filter(None, map(too_long, stated.classes)), None):
        raise DecoError(f"{stated.source}: {fault}.")
    if full := next((entry for entry in stated.images if len(entry.boxes) > limits.BOXES_PER_IMAGE), None):
        raise DecoError(f"{full.path} has {len(full.boxes):,} boxes, and the limit is {limits.BOXES_PER_IMAGE:,}.")


def _check(stated: RawAnnotations, faults: list[str]) -> LabelledImages:
    faults += stated.faults
    faults += [f"{stated.source}: the class name {name!r} is blank" for name in stated.classes if not readable(name)]
    faults += _lookalikes(stated)
    ids = [stated.category_ids.get(name, index) for index, name in enumerate(stated.classes, start=1)]
    labelled = LabelledImages(stated.classes, [], [], [], ids)
    inspected = inspect_images([entry.path for entry in stated.images])
    for number, (entry, image) in enumerate(zip(stated.images, inspected, strict=True), start=1):
        if isinstance(image, str):
            faults.append(image)
        elif entry.size not in (None, (image.width, image.height)):
            faults.append(_size_fault(entry, image))
        else:
            labelled.images.append(image)
            labelled.boxes.append(entry.boxes)
            labelled.image_ids.append(number if entry.image_id is None else entry.image_id)
    if fault := convention_fault(stated, list(zip(labelled.images, labelled.boxes, strict=True))):
        faults.append(fault)
        return labelled
    labelled = _without_repeated_images(_clean_boxes(labelled, stated, faults), faults)
    turned = [
        image.path for image, own in zip(labelled.images, labelled.boxes, strict=True) if own and is_turned(image.path)
    ]
    _note(turned, "photos are turned by their EXIF tag. Their boxes are taken to be of the upright photo")
    if crowds := sum(box.crowd for own in labelled.boxes for box in own):
        logger.info(
            f"{crowds} boxes of {stated.source} are marked as a crowd or difficult, and neither learned nor scored."
        )
    return labelled


def _clean_boxes(labelled: LabelledImages, stated: RawAnnotations, faults: list[str]) -> LabelledImages:
    """Clip the boxes to their images, in pixels, and drop the empty and the repeated ones."""
    cleaned, dropped, repeated = [], [], []
    for image, boxes in zip(labelled.images, labelled.boxes, strict=True):
        kept: dict[object, RawBox] = {}
        for box in boxes:
            if not (inside := _inside(box, image, stated.relative)):
                dropped.append(box.origin)
            elif kept.setdefault(_identity(inside), inside) is not inside:
                repeated.append(box.origin)
        cleaned.append(list(kept.values()))
    _note(dropped, "boxes are empty, off their photo or not numbers, and are dropped")
    _note(repeated, "boxes repeat another of the same class, and count once")
    if len(dropped) > 2 + sum(map(len, cleaned)):
        faults.append(f"{stated.source}: most of its boxes are empty or off their images. Check their units and order")
    return replace(labelled, boxes=cleaned)


def _identity(box: RawBox) -> object:
    return box.name.lower(), box.crowd, *[round(10 * value) for value in box.corners]


def _without_repeated_images(labelled: LabelledImages, faults: list[str]) -> LabelledImages:
    """Of the paths, links and copies that lead to one image, keep the one that has the boxes of all."""
    first: dict[str, int] = {}
    keep = [True] * len(labelled.images)
    for index in sorted(range(len(keep)), key=lambda index: -len(labelled.boxes[index])):
        if (other := first.setdefault(labelled.images[index].digest, index)) != index:
            path, other_path = labelled.images[index].path, labelled.images[other].path
            keep[index] = not set(map(_identity, labelled.boxes[index])) <= set(map(_identity, labelled.boxes[other]))
            if keep[index] and path.samefile(other_path):
                faults.append(f"{path} is listed again as {other_path}, with different boxes. Keep one of them")
    repeated = [image.path for image, kept in zip(labelled.images, keep, strict=True) if not kept]
    _note(repeated, "images repeat another, and count once")
    return labelled.where(keep)


def _lookalikes(stated: RawAnnotations) -> list[str]:
    """Classes are joined by how they read, which would make one of the letters A and a, or the grades B and B-."""
    groups: dict[str, list[str]] = {}
    for name in sorted({box.name for entry in stated.images for box in entry.boxes}):
        groups.setdefault(readable(name), []).append(name)
    faults = []
    for names in (names for names in groups.values() if len(names) > 1):
        # Where each box's name is typed anew, a word in another case is a slip.
        if not stated.declares_classes and len(set(map(str.lower, names))) == 1 and len(names[0]) > 2:
            logger.warning(f"{' and '.join(map(repr, names))} in {stated.source} are taken for one class.")
        else:
            faults.append(
                f"{stated.source}: {' and '.join(map(repr, names))} read the same. Spell them alike, or apart"
            )
    return faults


def _note(items: Collection[object], what: str) -> None:
    if items:
        logger.warning(f"{len(items)} {what}:\n{listing(list(items), _MOST_FAULTS)}")


def _size_fault(entry: RawImage, image: ImageInfo) -> str:
    assert entry.size
    fault = f"{image.path} is {image.width} x {image.height}, and its labels are for {entry.size[0]} x {entry.size[1]}"
    if entry.size == (image.height, image.width) and is_turned(image.path):
        # Some tools state the stored size and label the upright photo, and others label the stored one.
        return f"{fault}: its EXIF tag turns it. Remove the tag if it was labelled unturned, or else swap the sizes"
    return fault


def _inside(box: RawBox, image: ImageInfo, relative: bool) -> RawBox | None:
    if not all(map(math.isfinite, box.corners)):
        return None
    sides = (image.width, image.height) * 2
    scaled = (value * (side if relative else 1) for value, side in zip(box.corners, sides, strict=True))
    x1, y1, x2, y2 = (min(max(value, 0.0), side) for value, side in zip(scaled, sides, strict=True))
    return box._replace(corners=(x1, y1, x2, y2)) if x1 < x2 and y1 < y2 else None
