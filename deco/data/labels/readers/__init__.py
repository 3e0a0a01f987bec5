"""The label formats that deco reads. To add one, write a module like createml.py and give it a line in `READERS`."""

from collections.abc import Callable

from deco.data.labels.raw import DataFolder, Splits
from deco.data.labels.readers import coco, createml, voc, yolo

# Each function returns the splits that it finds in a folder. If a folder has several formats, the first one is read.
READERS: dict[str, Callable[[DataFolder], Splits]] = {
    "COCO JSON": coco.find,
    "Pascal VOC": voc.find,
    "Create ML": createml.find,
    "YOLO": yolo.find,
}
