"""Examples for classes, from a data set's boxes or from folders of crops."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from pathlib import Path

from deco.data.files import distinct_files, images_among, walk
from deco.data.labels.checked import LabelledImages
from deco.data.labels.data_set import DataSet
from deco.data.labels.raw import IMAGE_FOLDERS, split_name
from deco.utils.errors import DecoError
from deco.utils.grouping import grouped
from deco.utils.paths import StrPath
from deco.vocabulary.classes import Class, ExampleBox, check_classes


def read_examples(path: StrPath, shots: int = 20, names: Sequence[str] = ()) -> list[Class]:
    """Return classes with up to `shots` examples each, from a data set's training boxes or from folders of crops.

    `names` are the class names for YOLO labels that come without any.
    """
    data = DataSet(path, names)
    if not any((found := _boxes(data.for_examples()) if data.is_labelled else _crops(data.path)).values()):
        raise DecoError(f"{data.path} has no examples. It needs labels, or a folder of crops for each class.")
    return check_classes(Class(name, examples=examples[:shots]) for name, examples in found.items())


def _boxes(labelled: LabelledImages) -> dict[str, list[ExampleBox]]:
    """Return each class's boxes: one from every image in a pseudo-random order, then a second one, and so on."""
    by_image: dict[str, dict[Path, list[ExampleBox]]] = {name: {} for name in labelled.classes}
    for image, boxes in sorted(zip(labelled.images, labelled.boxes, strict=True), key=lambda pair: pair[0].digest):
        for box in (box for box in boxes if not box.crowd):
            by_image[box.name].setdefault(image.path, []).append(ExampleBox(image.path, box.corners))
    return {name: list(filter(None, chain(*zip_longest(*own.values())))) for name, own in by_image.items()}


def _crops(root: Path) -> dict[str, list[ExampleBox]]:
    """Return the crops in each class's folder, as in cat/1.jpg or train/cat/1.jpg."""
    crops = grouped((crop.relative_to(root).parts[0], crop) for crop in images_among(walk(root)))
    if loose := [crop for own in crops.values() for crop in own if crop.parent == root]:
        raise DecoError(f"{loose[0]} is of no class. Put the crops of each class in a folder with its name.")
    # A single train/ that holds its crops directly is a class.
    is_one_class = len(crops) == 1 and all(crop.parent.parent == root for own in crops.values() for crop in own)
    if not is_one_class and all(map(split_name, crops)):
        return next((_crops(root / name) for name in crops if split_name(name) == "train"), {})
    if IMAGE_FOLDERS.issuperset(map(str.lower, crops)):
        return {}
    return {name: list(map(ExampleBox, distinct_files(own))) for name, own in crops.items()}
