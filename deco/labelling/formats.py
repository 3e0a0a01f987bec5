"""The output formats of `deco detect`. To add one, write a function like `_json` and give it a line in `FORMATS`.

A format's function takes the class names and the records, and yields the files to write. It reads the records one at a
time, so that it never holds all detections in memory.
"""

import io
import itertools
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from zipfile import ZipFile, ZipInfo

import yaml

# The result for one image or frame, with "file", "width", "height" and "detections". A frame adds "frame" and
# "seconds", and a data set adds "image", which is the image's path from the output folder.
Record = dict[str, Any]
# Each call goes through all records from the start.
Records = Callable[[], Iterator[Record]]
# A file's path from the output folder, and its content in chunks.
File = tuple[str, Iterable[bytes]]

IMAGES, LABELS = "images", "labels"
CLASS_LIST, CVAT_ARCHIVE = "classes.txt", "cvat.zip"
_CREDIT = "Model-labelled by deco"


def _json_chunks(**fields: Iterable[Any] | dict[str, Any]) -> Iterator[bytes]:
    """Encode a JSON object whose values are small objects or long lists. Each item of a list gets its own line."""
    for index, (key, value) in enumerate(fields.items()):
        yield (",\n" if index else "{").encode() + f'"{key}": '.encode()
        if isinstance(value, dict):
            yield json.dumps(value).encode()
            continue
        yield b"["
        yield from (f"{',' * bool(number)}\n {json.dumps(item)}".encode() for number, item in enumerate(value))
        yield b"\n]"
    yield b"}\n"


def _json(classes: Sequence[str], records: Records) -> Iterator[File]:
    yield "detections.json", _json_chunks(classes=classes, photos=records())


def _coco(classes: Sequence[str], records: Records) -> Iterator[File]:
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
                    "segmentation": [],  # CVAT refuses an annotation without it.
                    "score": found["score"],
                }

    chunks = _json_chunks(
        info={"description": _CREDIT},
        licenses=[],
        categories=[{"id": number, "name": name} for number, name in enumerate(classes, start=1)],
        images=(
            {"id": number, "file_name": record["image"], "width": record["width"], "height": record["height"]}
            for number, record in enumerate(records(), start=1)
        ),
        annotations=annotations(),
    )
    yield "annotations.json", chunks


def _yolo_rows(record: Record) -> bytes:
    """Return an image's label file. Each row has a class, and a box's centre and size as fractions of the image."""
    rows, width, height = [], record["width"], record["height"]
    for found in record["detections"]:
        x1, y1, x2, y2 = found["box"]
        box = ((x1 + x2) / 2 / width, (y1 + y2) / 2 / height, (x2 - x1) / width, (y2 - y1) / height)
        rows.append(f"{found['class_index']} {' '.join(f'{value:.6f}' for value in box)}\n")
    return "".join(rows).encode()


def _data_yaml(classes: Sequence[str], **splits: str) -> bytes:
    """Return a data.yaml. It has no `nc`, which CVAT would take for the name of a split."""
    # Some unprintable characters are read back correctly only if they are escaped.
    is_printable = all(map(str.isprintable, classes))
    text = yaml.safe_dump(splits | {"names": dict(enumerate(classes))}, allow_unicode=is_printable, sort_keys=False)
    return f"# {_CREDIT}\n{text}".encode()


def _label_path(record: Record) -> PurePosixPath:
    return PurePosixPath(record["image"]).relative_to(IMAGES).with_suffix(".txt")


def _cvat_archive(classes: Sequence[str], records: Records) -> bytes:
    """Return the labels as a ZIP file in CVAT's format "Ultralytics YOLO Detection".

    The data set itself will not do. CVAT needs a folder for each split, which Label Studio cannot read, and it would
    import each box twice, as both splits name the same images.
    """

    def add(name: str, content: bytes) -> None:
        # A ZipInfo has a fixed date, so the same labels give the same archive. Its name must be valid UTF-8.
        archive.writestr(ZipInfo(name.encode(errors="replace").decode()), content)

    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        add("data.yaml", _data_yaml(classes, train="train.txt"))
        add("train.txt", _lines(record["image"].replace(IMAGES, f"{IMAGES}/train", 1) for record in records()))
        for record in records():
            add(f"{LABELS}/train/{_label_path(record)}", _yolo_rows(record))
    return buffer.getvalue()


def _lines(items: Iterable[str]) -> bytes:
    return "".join(" ".join(item.splitlines()) + "\n" for item in items).encode(errors="replace")


def _yolo(classes: Sequence[str], records: Records) -> Iterator[File]:
    for record in records():
        yield f"{LABELS}/{_label_path(record)}", [_yolo_rows(record)]
    yield CLASS_LIST, [_lines(classes)]  # Label Studio and labelImg take the names from it.
    yield CVAT_ARCHIVE, [_cvat_archive(classes, records)]
    yield "data.yaml", [_data_yaml(classes, train=IMAGES, val=IMAGES)]  # Ultralytics needs both splits.


class Format(NamedTuple):
    files: Callable[[Sequence[str], Records], Iterator[File]]
    file: str  # the file that users open, which is written last
    is_data_set: bool = False  # whether the images are copied to `images/`
    is_flat: bool = False  # whether `images/` has no subfolders, which most readers of YOLO labels do not search
    side_files: Sequence[str] = ()  # the other files that it writes beside `file`


FORMATS = {
    "json": Format(_json, "detections.json"),
    "coco": Format(_coco, "annotations.json", is_data_set=True),
    "yolo": Format(_yolo, "data.yaml", is_data_set=True, is_flat=True, side_files=(CLASS_LIST, CVAT_ARCHIVE)),
}
