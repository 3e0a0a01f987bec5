"""Examples for classes, from a data set's boxes or from folders of crops."""

from collections.abc import Sequence
from itertools import chain, islice, zip_longest
from pathlib import Path

from deco.data.files import images_among, walk
from deco.data.labels.data_set import DataSet
from deco.utils.errors import DecoError
from deco.utils.paths import StrPath
from deco.vocabulary.classes import Class, ExampleBox, check_classes


def read_examples(path: StrPath, shots: int = 20, names: Sequence[str] = ()) -> list[Class]:
    """Classes with up to `shots` examples each, from a data set's training boxes or from folders of crops.

    `names` are for YOLO labels that come without any.
    """
    data = DataSet(path, names)
    found: dict[str, list[ExampleBox]] = {}
    if data.is_labelled:
        labelled = data.for_examples()
        # In the order of their digests, which is as good as random, and from as many photos as there are.
        images = sorted(zip(labelled.images, labelled.boxes, strict=True), key=lambda pair: pair[0].digest)
        by_photo: dict[str, dict[Path, list[ExampleBox]]] = {name: {} for name in labelled.classes}
        for image, box in ((image, box) for image, boxes in images for box in boxes if not box.crowd):
            by_photo[box.name].setdefault(image.path, []).append(ExampleBox(image.path, box.corners))
        for name, own in by_photo.items():
            found[name] = list(islice(filter(None, chain.from_iterable(zip_longest(*own.values()))), shots))
    else:
        for crop in images_among(walk(data.path)):
            if crop.parent == data.path:
                raise DecoError(f"{crop} is of no class. Put the crops of each class in a folder with its name.")
            found.setdefault(crop.relative_to(data.path).parts[0], []).append(ExampleBox(crop))
    if not any(found.values()):
        raise DecoError(f"{data.path} has no examples. It needs labels, or a folder of crops for each class.")
    return check_classes(Class(name, examples=examples[:shots]) for name, examples in found.items())
