"""Choosing validation photos for a data set that names none."""

import re
from collections import Counter

from deco.data.labels.checked import LabelledPhotos
from deco.data.photos import Photo

_SHARE = 0.15
# The frames of a video, as deco, CVAT, FFmpeg and Roboflow name them: the video, and the frame's number.
_FRAME = re.compile(r"(?i)(.*/(?=\d{6}$)|.*frames?[_-]?|.*_(?:mp4|mov|avi|mkv|webm)-)(\d+)(?:_jpg)?")
# Roboflow's augmented copies of a photo differ only after this.
_COPY = ".rf."
_STRETCHES = 7


def _kin(photos: list[Photo]) -> list[str]:
    """Photos too alike to be scored apart get the least digest among them: copies, and frames near each other."""
    names = [f"{photo.path.parent}/{photo.path.name.partition(_COPY)[0]}" for photo in photos]
    videos: dict[str, dict[str, int]] = {}
    for name, photo in zip(names, photos, strict=True):
        if frame := _FRAME.fullmatch(name.removesuffix(photo.path.suffix)):
            videos.setdefault(frame[1], {})[name] = int(frame[2])
    stretch = {
        name: f"{video} {rank * _STRETCHES // len(frames)}"
        for video, frames in videos.items()
        for rank, name in enumerate(sorted(frames, key=frames.__getitem__))
    }
    first: dict[str, str] = {}
    for name, photo in sorted(zip(names, photos, strict=True), key=lambda pair: pair[1].digest):
        first.setdefault(photo.digest, first.setdefault(stretch.get(name, name), photo.digest))
    return [first[photo.digest] for photo in photos]


def held_out(labelled: LabelledPhotos) -> list[bool]:
    """Chosen by content, so that added photos change little. Each class keeps most."""
    kin = _kin(labelled.photos)
    classes: dict[str, set[str]] = {}
    for group, boxes in zip(kin, labelled.boxes, strict=True):
        classes.setdefault(group, set()).update(box.name for box in boxes)
    spare = Counter(name for shown in classes.values() for name in shown)
    spare = Counter({name: count // 3 for name, count in spare.items()})
    held: set[str] = set()
    for group, shown in sorted(classes.items()):
        if len(held) < round(_SHARE * len(classes)) and all(spare[name] for name in shown):
            held.add(group)
            spare.subtract(shown)
    return [group in held for group in kin]
