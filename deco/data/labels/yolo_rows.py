"""The text file of a photo's YOLO labels: where it lies, and what its rows say."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from deco.data.files import images_among, with_suffix
from deco.data.labels.raw import RawBox, around, spellings
from deco.utils import limits
from deco.utils.errors import DecoError, cause_of
from deco.utils.paths import AnyCase, folded
from deco.utils.text_files import read_lines

# No side of a box is this many times the photo's, and no corner of a polygon lies this far off.
_SURELY_PIXELS = 2.0
_ROUNDING = 0.01
_MOST_FAULTS = 5


class LabelFiles:
    """Pairs photos with their label files. It lists each folder once, so it serves one job."""

    def __init__(self) -> None:
        self.on_disk = AnyCase()
        self._by_folder: dict[Path, list[dict[str, list[Path]]]] = {}

    def __call__(self, image: Path) -> Path | None:
        """In `labels` where the photo is in `images`, or else beside it."""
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

    def without_photo(self, owners: Mapping[Path, Path]) -> list[Path]:
        """The files of a `labels` folder that no photo has. One whose photo a split's list leaves out has a photo."""
        orphans = []
        for labels, images in sorted({(file.parent, image.parent) for file, image in owners.items()}):
            if labels != images:
                owned = set(map(self, images_among(images.iterdir())))
                orphans += [text for text in _texts(labels) if text not in owned]
        return orphans


def _texts(folder: Path) -> list[Path]:
    files = with_suffix(sorted(folder.iterdir()), {".txt"}) if folder.is_dir() else []
    return [path for path in files if not path.name.startswith(".") and path.is_file()]


def _by_name(folder: Path) -> dict[str, list[Path]]:
    texts: dict[str, list[Path]] = {}
    for path in _texts(folder):
        for name in spellings(path.stem):
            texts.setdefault(name, []).append(path)
    return texts


def _rows(file: Path) -> list[tuple[int, list[str]]]:
    """Each with its line's number."""
    lines = [(number, line) for number, line in enumerate(read_lines(file), start=1) if line[:1] not in ("", "#")]
    if len(lines) > limits.BOXES_PER_IMAGE:
        raise DecoError(f"{file} has {len(lines):,} rows, and the limit is {limits.BOXES_PER_IMAGE:,}")
    return [(number, line.split()) for number, line in lines]


def class_numbers(files: Iterable[Path]) -> set[str]:
    return {row[0] for file in files for _, row in _rows(file)}


def read_boxes(file: Path, names: Mapping[int, str], has_keypoints: bool, faults: list[str]) -> list[RawBox]:
    """What is wrong with the file is added to `faults`."""
    try:
        rows = _rows(file)
    except (DecoError, OSError) as error:
        faults.append(str(error) if isinstance(error, DecoError) else f"{file}: {cause_of(error)}")
        return []
    is_tracked = all(_may_be_tracked(row) for _, row in rows)
    boxes, own = [], []
    for number, row in rows:
        try:
            boxes.append(_box(row, f"{file}, line {number}", names, has_keypoints or is_tracked))
        except ValueError as error:
            own.append(f"{file}, line {number}: {error}")
    faults += own[:_MOST_FAULTS]
    return boxes


def _may_be_tracked(row: list[str]) -> bool:
    """A tracker adds a score and its number to a box. A triangle has as many values, and may end on an edge."""
    if len(row) != 7 or not row[6].isdecimal():
        return False
    with suppress(ValueError):
        x, y, width, height = map(float, row[1:5])
        return int(row[6]) > 1 or max(abs(x - 0.5) + width / 2, abs(y - 0.5) + height / 2) < 0.5 + _ROUNDING
    return True


def _box(row: list[str], origin: str, names: Mapping[int, str], starts_with_box: bool) -> RawBox:
    """A box or a polygon, with or without a score at the end."""
    try:
        # With spaces between the numbers, a comma can only be a decimal one.
        label, *values = (float(word.replace(",", ".")) for word in row)
    except ValueError:
        raise ValueError(f"{' '.join(row)[:60]!r} is not a row of numbers with spaces between them") from None
    if label not in names:
        raise ValueError(f"class {label:g} has no name; the names go from {min(names)} to {max(names)}")
    if len(values) < 4:
        raise ValueError("a row needs a class, a centre, a width and a height")
    if is_box := starts_with_box or len(values) < 6:
        x, y, width, height = values[:4]
        corners: tuple[float, ...] = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    else:
        corners = around(values[: len(values) // 2 * 2])
    if min(corners[2] - corners[0], corners[3] - corners[1]) > _SURELY_PIXELS:
        raise ValueError("the values look like pixels, and YOLO's are shares of the photo, from 0 to 1")
    if not is_box and max(values) >= _SURELY_PIXELS:
        raise ValueError("it is no polygon on the photo. If it is a box with keypoints, give kpt_shape in data.yaml")
    return RawBox(names[int(label)], corners, origin)
