"""An outcome's photos, with what was found, what was missed and what was wrong."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from deco.data.photos import read_photo, save_jpeg
from deco.evaluation.outcome import Outcome
from deco.inference.drawing import Mark, draw_marks

_RIGHT, _WRONG, _MISSED = "#76ff03", "#ff6e6e", "#ffea00"
_LONG_SIDE = 1280
_LONGEST_STEM = 40


def _marks(outcome: Outcome, threshold: float) -> dict[int, list[Mark]]:
    """By the photo's index."""
    classes, marks = outcome.labelled.classes, defaultdict(list)

    def add(photo: float, box: Sequence[float], text: str, colour: str) -> None:
        x, y, width, height = box
        marks[int(photo) - 1].append(Mark((x, y, x + width, y + height), text, colour))

    for box, score in zip(outcome.truth["annotations"], outcome.found_with, strict=True):
        if score < threshold and not box["iscrowd"]:
            add(box["image_id"], box["bbox"], f"missed {classes[box['category_id'] - 1]}", _MISSED)
    for which, word, colour in ((outcome.wrong, "false ", _WRONG), (outcome.right, "", _RIGHT)):
        for photo, *box, score, label in outcome.rows[which & (outcome.rows[:, 5] >= threshold)].tolist():
            add(photo, box, f"{word}{classes[int(label) - 1]} {score:.2f}", colour)
    return marks


def _save(outcome: Outcome, marks: dict[int, list[Mark]], indices: Iterable[int], folder: Path) -> None:
    for rank, index in enumerate(indices, start=1):
        photo = outcome.labelled.photos[index]
        zoom = _LONG_SIDE / max(photo.width, photo.height)
        picture = read_photo(photo.path).resize([max(1, round(side * zoom)) for side in (photo.width, photo.height)])
        zoomed = [mark._replace(box=[value * zoom for value in mark.box]) for mark in marks[index]]
        path = folder / f"{rank:02d}_{photo.path.stem[:_LONGEST_STEM]}.jpg"
        save_jpeg(draw_marks(picture, zoomed, unit=2), path, quality=88)


def save_misses(outcome: Outcome, threshold: float, folder: Path, count: int = 12) -> None:
    """The photos with the most missed and false boxes, worst first."""
    marks = _marks(outcome, threshold)
    errors = {index: sum(mark.colour != _RIGHT for mark in own) for index, own in sorted(marks.items())}
    _save(outcome, marks, sorted(filter(errors.get, errors), key=lambda index: -errors[index])[:count], folder)


def save_samples(outcome: Outcome, threshold: float, folder: Path, count: int = 8) -> None:
    """Photos spread evenly over the set."""
    total = len(outcome.labelled.photos)
    _save(outcome, _marks(outcome, threshold), range(0, total, max(1, total // count))[:count], folder)
