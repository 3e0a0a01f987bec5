"""YOLO's label files: where the one of an image lies, and the boxes in its rows."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from deco.data.files import images_among, with_suffix
from deco.data.labels.conventions import around, from_centre
from deco.data.labels.raw import RawBox, spellings
from deco.utils import limits
from deco.utils.errors import DecoError, cause_of
from deco.utils.grouping import grouped
from deco.utils.paths import AnyCase, folded
from deco.utils.text_files import read_lines

# No side of a box is this many times the image's, and no corner of a polygon lies this far off.
_SURELY_PIXELS = 2.0
_ROUNDING = 0.01
_MOST_FAULTS = 5


class LabelFiles:
    """Finds the label files of images. It caches the folders' listings, so it does not notice later changes."""

    def __init__(self) -> None:
        self.on_disk = AnyCase()
        self._by_folder: dict[Path, list[dict[str, list[Path]]]] = {}

    def __call__(self, image: Path) -> Path | None:
        """Return the image's label file: at its path with `labels` in place of `images`, or else beside it."""
        if image.parent not in self._by_folder:
            parts = image.parent.parts
            places = [at for at in reversed(range(len(parts))) if parts[at].lower() == "images"]
            twins = (self.on_disk(Path(*parts[:at], "labels", *parts[at + 1 :])) for at in places)
            self._by_folder[image.parent] = [_by_name(folder) for folder in (*twins, image.parent) if folder]
        for texts in self._by_folder[image.parent]:
            if found := texts.get(folded(image.stem)) or texts.get(folded(image.name)):
                if len(fitting := [text for text in found if text.stem == image.stem] or found) == 1:
                    return fitting[0]
                raise DecoError(f"{image} could have the labels {fitting[0]} or {fitting[1].name}. Remove one.")
        return None

    def without_image(self, owners: Mapping[Path, Path]) -> list[Path]:
        """Given the image of some label files, return the files in their folders that have no image on disk."""
        orphans = []
        for labels, images in sorted({(file.parent, image.parent) for file, image in owners.items()}):
            if labels != images and images.is_dir():
                owned = set(map(self, images_among(images.iterdir())))
                orphans += [text for text in _texts(labels) if text not in owned]
        return orphans


def _texts(folder: Path) -> list[Path]:
    files = with_suffix(sorted(folder.iterdir()), {".txt"}) if folder.is_dir() else []
    # A broken link is kept, so that it is reported.
    return [path for path in files if not path.name.startswith(".") and (path.is_file() or not path.exists())]


def _by_name(folder: Path) -> dict[str, list[Path]]:
    return grouped((name, path) for path in _texts(folder) for name in spellings(path.stem))


def _rows(file: Path) -> dict[int, list[str]]:
    """Return the words of each row of a label file, by line number."""
    lines = {number: row for number, line in enumerate(read_lines(file), start=1) if (row := line.partition("#")[0])}
    if len(lines) > limits.BOXES_PER_IMAGE:
        raise DecoError(f"{file} has {len(lines):,} rows, and the limit is {limits.BOXES_PER_IMAGE:,}")
    return {number: _words(line.replace(", ", ",")) for number, line in lines.items()}


def _words(line: str) -> list[str]:
    # With spaces between the numbers, a comma can only be a decimal one.
    return line.replace(",", "." if len(line.split()) > 1 else " ").split() or [line]


def class_numbers(files: Iterable[Path]) -> set[int]:
    return {int(row[0]) for file in files for row in _rows(file).values() if row[0].isdecimal()}


def read_boxes(
    file: Path, names: Mapping[int, str], has_keypoints: bool, tracked: bool, faults: list[str]
) -> list[RawBox]:
    """Return the boxes of a label file, and add to `faults` what is wrong with it."""
    try:
        rows = _rows(file)
    except (DecoError, OSError) as error:
        faults.append(str(error) if isinstance(error, DecoError) else f"{file}: {cause_of(error)}")
        return []
    tracked = tracked or _end_in_track_ids(rows.values())
    boxes, own = [], []
    for number, row in rows.items():
        try:
            # A tracker appends its score and the track id, or only the id.
            values = row[:5] if has_keypoints else row[: (len(row) - 2) // 2 * 2 + 1] if tracked else row
            boxes.append(_box(values, f"{file}, line {number}", names))
        except ValueError as error:
            own.append(f"{file}, line {number}: {error}")
    faults += own[:_MOST_FAULTS]
    return boxes


def are_tracked(files: Iterable[Path]) -> bool:
    """Return whether a tracker wrote all these label files."""
    with suppress(DecoError, OSError):  # `read_boxes` reports these.
        return _end_in_track_ids(row for file in files for row in _rows(file).values())
    return False


def _end_in_track_ids(rows: Iterable[list[str]]) -> bool:
    """Return whether all rows end in a track id. The id 1 could be a vertex, so one row must clearly be no polygon."""
    is_proven = False
    for row in rows:
        # Every third value after a box with keypoints is a visibility of 0, 1 or 2.
        has_keypoints = len(row) > 7 and len(row) % 3 == 2 and set(row[7::3]) <= {"0", "1", "2"}
        if len(row) < 6 or has_keypoints or not row[-1].isdecimal() or row[-1] == "0":
            return False
        with suppress(ValueError):
            values = list(map(float, row[1:]))
            is_box = len(values) == 6 and all(-_ROUNDING < own < 1 + _ROUNDING for own in from_centre(*values[:4]))
            is_proven = is_proven or values[-1] > 1 or is_box or _last_vertex_crosses_outline(values)
    return is_proven


def _last_vertex_crosses_outline(values: list[float]) -> bool:
    def separates(a: complex, b: complex, c: complex, d: complex) -> bool:
        return ((b - a).conjugate() * (c - a)).imag * ((b - a).conjugate() * (d - a)).imag < 0

    *outline, last = map(complex, values[::2], values[1::2])
    ends = (outline[0], outline[-1])
    return any(separates(a, b, last, end) and separates(last, end, a, b) for a, b in pairwise(outline) for end in ends)


def _box(row: list[str], origin: str, names: Mapping[int, str]) -> RawBox:
    """Read a class number and a box or a polygon, which a score may follow."""
    try:
        label, *values = map(float, row)
    except ValueError:
        raise ValueError(f"{' '.join(row)[:60]!r} is not a row of numbers with spaces between them") from None
    if label not in names:
        raise ValueError(f"class {label:g} has no name; the names go from {min(names)} to {max(names)}")
    if len(values) < 4:
        raise ValueError("a row needs a class, a centre, a width and a height")
    corners = from_centre(*values[:4]) if len(values) < 6 else around(values[: len(values) // 2 * 2])
    if min(corners[2] - corners[0], corners[3] - corners[1]) > _SURELY_PIXELS:
        raise ValueError("the values look like pixels, and YOLO's are fractions of the image, from 0 to 1")
    if len(values) == 5 and not 0 <= values[4] <= 1:
        raise ValueError("its last value is no score. Write a rotated box as its four corners, without an angle")
    if len(values) > 5 and max(values) >= _SURELY_PIXELS:
        raise ValueError("it is no polygon on the image. If it is a box with keypoints, give kpt_shape in data.yaml")
    return RawBox(names[int(label)], corners, origin)
