"""What the readers share: the folder that they search, and the unchecked annotations that they return."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import unquote

from deco.data.files import images_among, walk, with_suffix
from deco.utils.grouping import grouped
from deco.utils.paths import folded

_SPLIT_WORD = re.compile(
    r"(?i)(?:(?P<train>train(?:ing|val)?)|(?P<val>val(?:id(?:ation)?)?)|(?P<test>test(?:ing)?))(?:set|data|images)?"
)
# The split of images that the data set does not assign to one.
UNDIVIDED = "all"
# Label Studio puts this before the name of each upload. A date must not match.
UPLOAD_HASH = re.compile(r"^(?!(19|20)\d\d[01]\d[0-3]\d)[0-9a-f]{8}(-|__)")
IMAGE_FOLDERS = frozenset({"jpegimages", "images", "img", "imgs", "data"})
_PEEK_BYTES = 1_000_000


class RawBox(NamedTuple):
    name: str
    corners: tuple[float, ...]  # x1, y1, x2, y2
    origin: str  # the file and the place in it, for messages
    crowd: bool = False  # whether it is neither an object nor background


class RawImage(NamedTuple):
    path: Path
    boxes: list[RawBox]
    size: tuple[int, int] | None = None  # the width and height that the labels state
    image_id: int | str | None = None


@dataclass
class RawAnnotations:
    """The labels of one split, before they are checked against the images."""

    source: Path  # the file or folder, for messages
    box_format: str  # how the file writes a box, as `torchvision.ops.box_convert` names it
    classes: list[str] | None = None  # the file's list of classes, if the format has one
    images: list[RawImage] = field(default_factory=list)
    category_ids: dict[str, int | str] = field(default_factory=dict)  # the file's own, by class name
    relative: bool = False  # whether corners are fractions of the image, and not pixels
    faults: list[str] = field(default_factory=list)  # what the user must correct


# For each split, a function that reads it. It runs only if that split is needed.
Splits = dict[str, Callable[[], RawAnnotations]]


def splits_of(files: Iterable[tuple[str, Path]], read: Callable[[list[Path]], RawAnnotations]) -> Splits:
    """Given pairs of a split and a file, return for each split a function that calls `read` with its files."""
    return {split: partial(read, paths) for split, paths in grouped(files).items()}


class DataFolder:
    """A data set's folder, which each format searches. `class_names` are for labels that have only class numbers."""

    def __init__(self, root: Path, class_names: Sequence[str] = ()) -> None:
        self.root, self.class_names, self.files = root, class_names, list(walk(root))
        self.images, self.json_files = images_among(self.files), with_suffix(self.files, {".json"})
        self.by_name = grouped((folded(path.name), path) for path in self.files)
        self._stems = {folded(image.stem) for image in self.images}

    def has_image(self, stem: str) -> bool:
        return folded(stem) in self._stems

    def split_of(self, path: Path) -> str:
        return split_of(path.relative_to(self.root))

    def with_splits(self, files: Iterable[Path]) -> list[tuple[str, Path]]:
        """Pair each file with the split of its folder. The file's own name may well be train_12.jpg."""
        return [(self.split_of(path.parent), path) for path in files]


def split_name(word: str) -> str | None:
    """Return the split that a word such as "Validation" or "trainset" stands for, if any."""
    return match.lastgroup if (match := _SPLIT_WORD.fullmatch(word)) else None


def split_of(path: PurePath) -> str:
    """Return the split that a whole word in a relative path names, as in valid/a.json and instances_Train2017."""
    parts = [re.findall(r"[^\W\d_]+", part.lower().removesuffix(".json")) for part in path.parts]
    # The last such word counts, but a plain train/ goes before a folder such as test_tubes/.
    words = [word for own in sorted(parts, key=lambda own: len(own) == 1) for word in own]
    return next(filter(None, map(split_name, reversed(words))), UNDIVIDED)


def mentions(path: Path, *words: bytes) -> bool:
    """Return whether either end of a file has any of the lower-case words. This tells its kind without parsing it."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(_PEEK_BYTES)
        file.seek(max(path.stat().st_size - _PEEK_BYTES, len(start)))
        content = (start + file.read()).replace(b"\0", b"").lower()  # The zeros come from UTF-16.
    return any(word in content for word in words)


def spellings(name: str) -> list[str]:
    """Return the `folded` names that an image may have on disk, given its name in a label file, likeliest first."""
    plain = unquote(name).rpartition("?d=")[2]  # Label Studio names images by their URLs.
    return list(dict.fromkeys(map(folded, (name, plain, UPLOAD_HASH.sub("", plain)))))
