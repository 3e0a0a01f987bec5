"""What label files state, in one form for all formats, before any of it is checked against the photos."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import unquote

from deco.utils.paths import folded

_SPLIT_WORDS = {"train": "train", "training": "train", "trainval": "train", "test": "test", "testing": "test"}
_SPLIT_WORDS |= dict.fromkeys(("val", "valid", "validation"), "val")
# The split of photos that the data set does not assign to one.
UNDIVIDED = "all"
# Label Studio's, which a date must not pass for.
UPLOAD_HASH = re.compile(r"^(?!(19|20)\d\d[01]\d[0-3]\d)[0-9a-f]{8}(-|__)")
_PEEK = 1_000_000


class RawBox(NamedTuple):
    name: str
    corners: tuple[float, ...]
    origin: str  # where the user finds it
    crowd: bool = False


class RawImage(NamedTuple):
    path: Path
    boxes: list[RawBox]
    size: tuple[int, int] | None = None  # width and height
    image_id: int | str | None = None


@dataclass
class RawAnnotations:
    """
    Attributes:
        source: the file or folder, for messages.
        classes: in the file's order. Boxes may add to them.
        category_ids: the file's own, by class name.
        relative: corners are shares of the photo, not pixels.
        declares_classes: they come from a list, and not from what each box happens to be called.
        faults: what must be mended before the labels can be used.
    """

    source: Path
    classes: list[str] = field(default_factory=list)
    images: list[RawImage] = field(default_factory=list)
    category_ids: dict[str, int | str] = field(default_factory=dict)
    relative: bool = False
    declares_classes: bool = True
    faults: list[str] = field(default_factory=list)


# By split. A reader runs only when its split is needed.
Readers = dict[str, Callable[[], RawAnnotations]]


def split_of(path: PurePath) -> str:
    """The split that a relative path's words name, the last word first: 'valid/a.json', 'instances_Train2017'."""
    words = re.findall("[a-z]+", str(path).lower())
    return next((_SPLIT_WORDS[word] for word in reversed(words) if word in _SPLIT_WORDS), UNDIVIDED)


def is_split_name(name: str) -> bool:
    return name.lower() in _SPLIT_WORDS


def by_folder_split(files: Iterable[Path], root: Path) -> dict[str, list[Path]]:
    """Only folders count: a photo may well be called train_12.jpg."""
    splits: dict[str, list[Path]] = {}
    for path in files:
        splits.setdefault(split_of(path.relative_to(root).parent), []).append(path)
    return splits


def mentions(path: Path, *words: bytes) -> bool:
    """Whether either end of a file has any of the words, which tells its kind without parsing it."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(_PEEK)
        file.seek(max(path.stat().st_size - _PEEK, len(start)))
        content = (start + file.read()).replace(b"\0", b"").lower()  # The zeros are UTF-16's.
    return any(word in content for word in words)


def spellings(name: str) -> list[str]:
    """What a photo may be called here, given its name in a label file, likeliest first. They are `folded`."""
    # Label Studio names photos by their URLs, and puts a hash before each that it is given.
    plain = unquote(name).rpartition("?d=")[2]
    return list(dict.fromkeys(map(folded, (name, plain, UPLOAD_HASH.sub("", plain)))))


def parts_of(stated: str) -> tuple[str, ...]:
    """A path that another machine wrote, as its names."""
    return tuple(part for part in re.split(r"[\\/]", stated.strip()) if part not in ("", "."))


def around(points: list[float]) -> tuple[float, ...]:
    """x, y, x, y, ... -> the corners of their box."""
    xs, ys = points[0::2], points[1::2]
    return min(xs), min(ys), max(xs), max(ys)


def rotated(corners: tuple[float, ...], degrees: float) -> tuple[float, ...]:
    """The box around one that is turned about its centre. CVAT writes the corners from before the turn."""
    if not degrees:
        return corners
    x1, y1, x2, y2 = corners
    cosine, sine = abs(math.cos(math.radians(degrees))), abs(math.sin(math.radians(degrees)))
    x, y, width, height = (x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1
    across, down = (width * cosine + height * sine) / 2, (width * sine + height * cosine) / 2
    return x - across, y - down, x + across, y + down
