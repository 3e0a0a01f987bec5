"""Scored images, drawn with their correct, false and missed boxes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from deco.data.images import read_image, save_jpeg
from deco.evaluation.results import Results
from deco.postprocess.drawing import Mark, draw_marks

_RIGHT, _WRONG, _MISSED = "#76ff03", "#ff6e6e", "#ffea00"
_LONG_SIDE = 1280
_LONGEST_STEM = 40


def _marks(results: Results, threshold: float) -> dict[int, list[Mark]]:
    """Return the boxes to draw, by the index of their image."""
    classes, marks = results.labelled.classes, defaultdict(list)

    def add(image: float, box: Sequence[float], text: str, colour: str) -> None:
        x, y, width, height = box
        marks[int(image) - 1].append(Mark((x, y, x + width, y + height), text, colour))

    for box, score in zip(results.truth["annotations"], results.matched_scores, strict=True):
        if score < threshold and not box["iscrowd"]:
            add(box["image_id"], box["bbox"], f"missed {classes[box['category_id'] - 1]}", _MISSED)
    for which, word, colour in ((results.wrong, "false ", _WRONG), (results.right, "", _RIGHT)):
        for image, *box, score, label in results.rows[which & (results.rows[:, 5] >= threshold)].tolist():
            add(image, box, f"{word}{classes[int(label) - 1]} {score:.2f}", colour)
    return marks


def _save(results: Results, marks: dict[int, list[Mark]], indices: Iterable[int], folder: Path) -> None:
    for rank, index in enumerate(indices, start=1):
        image = results.labelled.images[index]
        zoom = _LONG_SIDE / max(image.width, image.height)
        picture = read_image(image.path).resize([max(1, round(side * zoom)) for side in (image.width, image.height)])
        zoomed = [mark._replace(box=[value * zoom for value in mark.box]) for mark in marks[index]]
        path = folder / f"{rank:02d}_{image.path.stem[:_LONGEST_STEM]}.jpg"
        save_jpeg(draw_marks(picture, zoomed, unit=2), path, quality=88)


def save_misses(results: Results, threshold: float, folder: Path, count: int = 12) -> None:
    """Save the `count` images with the most missed and false boxes, worst first."""
    marks = _marks(results, threshold)
    errors = {index: sum(mark.colour != _RIGHT for mark in own) for index, own in sorted(marks.items())}
    _save(results, marks, sorted(filter(errors.get, errors), key=lambda index: -errors[index])[:count], folder)


def save_samples(results: Results, threshold: float, folder: Path, count: int) -> None:
    """Save `count` images that are spread evenly over the data set."""
    total = len(results.labelled.images)
    _save(results, _marks(results, threshold), range(0, total, max(1, total // count))[:count], folder)
