"""Drawing boxes and their names."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import matplotlib as mpl
from PIL import Image, ImageDraw, ImageFont

# Pillow's own font has no accented, Greek or Cyrillic letters.
_FONT = Path(mpl.get_data_path()) / "fonts" / "ttf" / "DejaVuSans.ttf"
_COLOURS = ("#00e5ff", "#ffea00", "#76ff03", "#ff80ab", "#ffab40", "#b388ff", "#64ffda", "#ff6e40", "#82b1ff")


class Mark(NamedTuple):
    box: Sequence[float]
    text: str
    colour: str


def draw_boxes(
    picture: Image.Image, rows: Iterable[tuple[Sequence[float], int, float]], classes: Sequence[str]
) -> Image.Image:
    """Draw rows of corners, a class index and a score, in place. A box with several names lists them, best first."""
    labels: dict[tuple[float, ...], list[tuple[int, float]]] = {}
    for box, index, score in rows:
        labels.setdefault(tuple(box), []).append((index, score))
    marks = [
        Mark(box, ", ".join(f"{classes[i]} {score:.2f}" for i, score in found), _COLOURS[found[0][0] % len(_COLOURS)])
        for box, found in labels.items()
    ]
    return draw_marks(picture, marks, unit=max(2, round(max(picture.size) / 480)))


def draw_marks(picture: Image.Image, marks: Sequence[Mark], unit: int) -> Image.Image:
    """Draw the marks in place, with the first on top. `unit` is the width of a line."""
    canvas, font = ImageDraw.Draw(picture), ImageFont.truetype(_FONT, 4 + 5 * unit)
    for box, _, colour in reversed(marks):
        canvas.rectangle(box, outline=colour, width=unit)
    # Names come after all boxes, so that no line crosses one.
    for box, words, colour in reversed(marks):
        text = " ".join(words.split())
        width, height = font.getlength(text) + 2 * unit, sum(font.getmetrics())
        left, top = max(0, min(box[0], picture.width - width)), max(0, box[1] - height)
        canvas.rectangle((left, top, left + width, top + height), fill=colour)
        canvas.text((left + unit, top), text, fill="black", font=font)
    return picture
