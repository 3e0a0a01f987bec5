"""Examples for classes, from a data set's boxes or from folders of crops."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from deco.data.files import PHOTO_SUFFIXES, StrPath, walk, with_suffix
from deco.data.labels.data_set import DataSet
from deco.errors import DecoError
from deco.vocabulary import Class, ExampleBox, check_classes


def read_examples(path: StrPath, shots: int = 20, names: Sequence[str] = ()) -> list[Class]:
    """Classes with up to `shots` examples each, from a data set's training boxes or from folders of crops.

    `names` are for YOLO labels that come without any.
    """
    data = DataSet(path, names)
    found: dict[str, list[ExampleBox]] = {}
    if data.is_labelled:
        labelled = data.for_examples()
        # In the order of their digests, which is as good as random, and from as many photos as there are.
        photos = sorted(zip(labelled.photos, labelled.boxes, strict=True), key=lambda pair: pair[0].digest)
        for name in labelled.classes:
            own = [
                [ExampleBox(p.path, b.corners) for b in boxes if b.name == name and not b.crowd] for p, boxes in photos
            ]
            found[name] = list(filter(None, chain.from_iterable(zip_longest(*own))))
    else:
        for crop in with_suffix(walk(data.path), PHOTO_SUFFIXES):
            if crop.parent == data.path:
                raise DecoError(f"{crop} is of no class. Put the crops of each class in a folder with its name.")
            found.setdefault(crop.relative_to(data.path).parts[0], []).append(ExampleBox(crop))
    if not any(found.values()):
        raise DecoError(f"{data.path} has no examples. It needs labels, or a folder of crops for each class.")
    return check_classes(Class(name, examples=examples[:shots]) for name, examples in found.items())
