"""Choosing validation photos for a data set that names none."""

import re
from collections import Counter

from deco.data.images import ImageInfo
from deco.data.labels.checked import LabelledImages

_SHARE = 0.15
# The frames of a video, as deco, CVAT, FFmpeg and Roboflow name them: the video, and the frame's number.
_DECOS_VIDEO = r".*/images/(?:.*/)?(?!(?:train|val|test)\w*/)[^/]+/(?=\d{6}$)"
_FRAME = re.compile(rf"(?i)({_DECOS_VIDEO}|.*frames?[_-]?|.*_(?:mp4|mov|avi|mkv|webm)-)(\d+)(?:_jpg)?")
# Roboflow's augmented copies of a photo differ only after this.
_COPY = ".rf."
# A video is cut into the fewest stretches that let enough of it be held out.
_STRETCHES = (7, 28, 112, 10**9)


def _kin(images: list[ImageInfo], stretches: int) -> list[str]:
    """Photos too alike to be scored apart get the least digest among them: copies, and frames near each other."""
    names = [f"{image.path.parent}/{image.path.name.partition(_COPY)[0]}" for image in images]
    videos: dict[str, dict[str, int]] = {}
    for name, image in zip(names, images, strict=True):
        if frame := _FRAME.fullmatch(name.removesuffix(image.path.suffix)):
            videos.setdefault(frame[1], {})[name] = int(frame[2])
    stretch = {
        name: f"{video} {rank * stretches // len(frames)}"
        for video, frames in videos.items()
        for rank, name in enumerate(sorted(frames, key=frames.__getitem__))
    }
    first: dict[str, str] = {}
    for name, image in sorted(zip(names, images, strict=True), key=lambda pair: pair[1].digest):
        first.setdefault(image.digest, first.setdefault(stretch.get(name, name), image.digest))
    return [first[image.digest] for image in images]


def held_out(labelled: LabelledImages) -> list[bool]:
    """Chosen by content, so that added photos change little. Each class keeps most."""
    wanted = round(_SHARE * len(labelled.images))
    for stretches in _STRETCHES:
        if 2 * sum(held := _chosen(labelled, _kin(labelled.images, stretches), wanted)) >= wanted:
            break
    return held


def _chosen(labelled: LabelledImages, kin: list[str], wanted: int) -> list[bool]:
    sizes, spare = Counter(kin), Counter[str]()
    shown: dict[str, Counter[str]] = {}
    for group, boxes in zip(kin, labelled.boxes, strict=True):
        shown.setdefault(group, Counter()).update(names := {box.name for box in boxes})
        spare.update(names)
    spare = Counter({name: count // 3 for name, count in spare.items()})
    held: set[str] = set()
    for group, own in sorted(shown.items()):
        if sizes[group] < 2 * wanted and all(count <= spare[name] for name, count in own.items()):
            held.add(group)
            spare.subtract(own)
            wanted -= sizes[group]
    return [group in held for group in kin]
