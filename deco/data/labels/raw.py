"""What label files state, in one form for all formats, before any of it is checked against the photos."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import unquote

from deco.data.files import images_among, walk, with_suffix
from deco.utils.paths import folded

_SPLIT_WORDS = {"train": "train", "training": "train", "trainval": "train", "test": "test", "testing": "test"}
_SPLIT_WORDS |= dict.fromkeys(("val", "valid", "validation"), "val")
# The split of photos that the data set does not assign to one.
UNDIVIDED = "all"
# Label Studio's, which a date must not pass for.
UPLOAD_HASH = re.compile(r"^(?!(19|20)\d\d[01]\d[0-3]\d)[0-9a-f]{8}(-|__)")
IMAGE_FOLDERS = frozenset({"jpegimages", "images", "img", "imgs", "data"})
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
        box_format: how the format writes a box, as `torchvision.ops.box_convert` calls it.
        classes: in the file's order. Boxes may add to them.
        category_ids: the file's own, by class name.
        relative: corners are shares of the photo, not pixels.
        declares_classes: they come from a list, and not from what each box happens to be called.
        faults: what must be mended before the labels can be used.
    """

    source: Path
    box_format: str
    classes: list[str] = field(default_factory=list)
    images: list[RawImage] = field(default_factory=list)
    category_ids: dict[str, int | str] = field(default_factory=dict)
    relative: bool = False
    declares_classes: bool = True
    faults: list[str] = field(default_factory=list)


# By split. A reader runs only when its split is needed.
Readers = dict[str, Callable[[], RawAnnotations]]


@dataclass
class DataFolder:
    """A data set's folder, in which each format looks for its files. `class_names` serve labels that have no names."""

    root: Path
    class_names: Sequence[str] = ()

    def __post_init__(self) -> None:
        self.files = list(walk(self.root))
        self.images, self.json_files = images_among(self.files), with_suffix(self.files, {".json"})
        self._stems = {folded(image.stem) for image in self.images}
        self.by_name: dict[str, list[Path]] = {}
        for path in self.files:
            self.by_name.setdefault(folded(path.name), []).append(path)

    def has_image(self, stem: str) -> bool:
        return folded(stem) in self._stems

    def split_of(self, path: Path) -> str:
        return split_of(path.relative_to(self.root))

    def by_split(self, files: Iterable[Path]) -> dict[str, list[Path]]:
        """Group files by the split of their folder. A file's own name may well be train_12.jpg."""
        splits: dict[str, list[Path]] = {}
        for path in files:
            splits.setdefault(self.split_of(path.parent), []).append(path)
        return splits


def split_of(path: PurePath) -> str:
    """Return the split that a whole word in a relative path names, as in valid/a.json and instances_Train2017."""
    parts = [re.findall(r"[^\W\d_]+", part.lower().removesuffix(".json")) for part in path.parts]
    # The last such word counts, but a plain train/ goes before a folder such as test_tubes/.
    words = [word for own in sorted(parts, key=lambda own: len(own) == 1) for word in own]
    return next((_SPLIT_WORDS[word] for word in reversed(words) if word in _SPLIT_WORDS), UNDIVIDED)


def is_split_name(name: str) -> bool:
    return name.lower() in _SPLIT_WORDS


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


def from_centre(x: float, y: float, width: float, height: float) -> tuple[float, ...]:
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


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
    return from_centre(x, y, width * cosine + height * sine, width * sine + height * cosine)
