"""Writing detections as JSON, COCO or YOLO. Records stream through, so memory does not grow with their number."""

import itertools
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from deco.utils.writing import atomic_path, write_text

# One photo or frame: "file", "width", "height", "detections"; "frame" and "seconds" in a video; "image" if copied.
Record = dict[str, Any]
Records = Callable[[], Iterator[Record]]

IMAGES, LABELS = "images", "labels"


def _write_lists(path: Path, **fields: Iterable[Any] | dict[str, Any]) -> None:
    """A JSON object of small objects and of lists, which have an item on each line."""
    with atomic_path(path) as partial, partial.open("w") as file:
        for opening, (key, value) in zip(itertools.chain("{", itertools.repeat(",\n")), fields.items(), strict=False):
            file.write(f'{opening}"{key}": ')
            if isinstance(value, dict):
                json.dump(value, file)
                continue
            file.write("[")
            file.writelines(f"{',' * bool(number)}\n {json.dumps(item)}" for number, item in enumerate(value))
            file.write("\n]")
        file.write("}\n")


def _json(folder: Path, classes: Sequence[str], records: Records) -> None:
    _write_lists(folder / "detections.json", classes=classes, photos=records())


def _coco(folder: Path, classes: Sequence[str], records: Records) -> None:
    def annotations() -> Iterator[dict[str, Any]]:
        ids = itertools.count(1)
        for image_id, record in enumerate(records(), start=1):
            for found in record["detections"]:
                x1, y1, x2, y2 = found["box"]
                width, height = round(x2 - x1, 2), round(y2 - y1, 2)
                yield {
                    "id": next(ids),
                    "image_id": image_id,
                    "category_id": found["class_index"] + 1,
                    "bbox": [x1, y1, width, height],
                    "area": round(width * height, 2),
                    "iscrowd": 0,
                    "score": found["score"],
                }

    _write_lists(
        folder / "annotations.json",
        info={"description": "Model-labelled by deco"},
        licenses=[],
        categories=[{"id": number, "name": name} for number, name in enumerate(classes, start=1)],
        images=(
            {"id": number, "file_name": record["image"], "width": record["width"], "height": record["height"]}
            for number, record in enumerate(records(), start=1)
        ),
        annotations=annotations(),
    )


def _yolo(folder: Path, classes: Sequence[str], records: Records) -> None:
    for record in records():
        rows, width, height = [], record["width"], record["height"]
        for found in record["detections"]:
            x1, y1, x2, y2 = found["box"]
            box = ((x1 + x2) / 2 / width, (y1 + y2) / 2 / height, (x2 - x1) / width, (y2 - y1) / height)
            rows.append(f"{found['class_index']} {' '.join(f'{value:.6f}' for value in box)}\n")
        write_text(folder / LABELS / Path(record["image"]).relative_to(IMAGES).with_suffix(".txt"), "".join(rows))
    if (folder / "data.yaml").exists():  # the user's, when only some photos of their set are labelled
        return
    # YOLO's trainers want both splits named.
    description = {"train": IMAGES, "val": IMAGES, "nc": len(classes), "names": dict(enumerate(classes))}
    # Some unprintable characters come back whole only if they are escaped.
    text = yaml.safe_dump(description, allow_unicode=all(map(str.isprintable, classes)), sort_keys=False)
    write_text(folder / "data.yaml", f"# Model-labelled by deco\n{text}")


class Format(NamedTuple):
    write: Callable[[Path, Sequence[str], Records], None]
    file: str  # the one that users open
    is_data_set: bool  # it needs the photos beside it


FORMATS = {
    "json": Format(_json, "detections.json", False),
    "coco": Format(_coco, "annotations.json", True),
    "yolo": Format(_yolo, "data.yaml", True),
}
