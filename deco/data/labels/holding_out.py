"""Choosing validation images for a data set that has no validation split."""

import re
from collections import Counter

from deco.data.images import ImageInfo
from deco.data.labels.checked import LabelledImages
from deco.data.labels.raw import UPLOAD_HASH
from deco.utils.grouping import grouped

_SHARE = 0.15
# A sequence of frames is cut into the fewest segments with which enough images can be held out.
_SEGMENTS = (1, 7, 28, 112)
_SHORTEST_SEGMENT = 4
# What is added to an image's name for an augmented copy of it, as in cat_flipped and cat_aug_2.
_AUGMENTATION = re.compile(r"(?i)[_ -]+(aug|[hv]?flip|mirror|rot|blur|nois|bright|crop|copy).*")
# A frame's number is the last one in its name, unless that is the number of a camera or a clip.
_FRAME_NUMBER = re.compile(r"(?i)\d+(\.\d+)?(?=((cam|camera|clip|video?|mp)[_-]?\d{1,2}|[^\d/\\])*$)")


def held_out(labelled: LabelledImages) -> list[bool]:
    """Return for each image whether to validate on it. Near copies stay together, and each class keeps two thirds."""
    wanted, attempts = round(_SHARE * len(labelled.images)), []
    for segments in _SEGMENTS:
        groups = _groups(labelled.images, segments, min(wanted, _SHORTEST_SEGMENT) or 1)
        attempts.append(held := _choose(labelled, groups, wanted))
        if 2 * sum(held) >= wanted:
            return held
    # No segment can be spared only if the classes change every few images, and then neighbours are not alike.
    best = max(attempts, key=sum)
    return best if any(best) else _choose(labelled, _groups(labelled.images, 10**9, 1), wanted)


def _groups(images: list[ImageInfo], segments: int, shortest: int) -> list[str]:
    """Return a key for each image, which equal files, augmented copies and the frames of a segment share.

    Any images of a folder whose names differ only in a number may be the frames of a video.
    """
    # Roboflow's augmented copies of an image differ only after ".rf.".
    paths = [image.path.parent / UPLOAD_HASH.sub("", image.path.stem).partition(".rf.")[0] for image in images]
    known, originals = set(paths), (path.parent / _AUGMENTATION.sub("", path.name) for path in paths)
    names = [str(original if original in known else path) for path, original in zip(paths, originals, strict=True)]
    patterns = {name: _FRAME_NUMBER.sub("#", name, count=1) for name in names}
    sizes = Counter(patterns.values())
    # Names with a time in them differ in several numbers.
    sequences = grouped(
        (own if sizes[own] > 1 else re.sub(r"\d+(?=[^/\\]*$)", "#", name), name) for name, own in patterns.items()
    )
    segment = {
        name: (pattern, rank * min(segments, len(frames) // shortest) // len(frames))
        for pattern, frames in sequences.items()
        for rank, name in enumerate(sorted(frames, key=lambda name: list(map(int, re.findall(r"\d+", name)))))
    }
    # The key is the group's least digest, so the choice looks random and does not depend on the folder's name.
    keys: dict[object, str] = {}
    for name, image in sorted(zip(names, images, strict=True), key=lambda pair: pair[1].digest):
        keys.setdefault(image.digest, keys.setdefault(segment[name], image.digest))
    return [keys[image.digest] for image in images]


def _choose(labelled: LabelledImages, groups: list[str], wanted: int) -> list[bool]:
    """Hold out whole groups, up to about `wanted` images, and at most a third of the images of any class."""
    sizes, held = Counter(groups), set()
    classes_of: dict[str, Counter[str]] = {group: Counter() for group in groups}
    for group, boxes in zip(groups, labelled.boxes, strict=True):
        classes_of[group].update({box.name for box in boxes})
    totals = Counter(name for boxes in labelled.boxes for name in {box.name for box in boxes})
    spare = Counter({name: count // 3 for name, count in totals.items()})
    for group, counts in sorted(classes_of.items()):
        if sizes[group] < 2 * wanted and all(count <= spare[name] for name, count in counts.items()):
            held.add(group)
            spare.subtract(counts)
            wanted -= sizes[group]
    return [group in held for group in groups]
