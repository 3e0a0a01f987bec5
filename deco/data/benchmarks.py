"""OV-COCO and OV-LVIS: their classes, their splits, and what each setting lets training know."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from detectron2.data import DatasetCatalog, MetadataCatalog
from detectron2.data.datasets.builtin_meta import COCO_CATEGORIES
from detectron2.data.datasets.lvis_v1_categories import LVIS_CATEGORIES
from detectron2.structures import BoxMode

from deco.errors import DecoError, listing

# The split of Bansal et al. (2018): 17 novel classes, 15 that are not used, and the other 48 as base.
_COCO_NOVEL = {
    *("airplane", "bus", "cat", "dog", "cow", "elephant", "umbrella", "tie", "snowboard", "skateboard", "cup"),
    *("knife", "cake", "couch", "keyboard", "sink", "scissors"),
}
_COCO_UNUSED = {
    *("traffic light", "fire hydrant", "stop sign", "parking meter", "sports ball", "baseball bat", "baseball glove"),
    *("tennis racket", "wine glass", "hot dog", "potted plant", "dining table", "cell phone", "teddy bear"),
    "hair drier",
}
COCO_NAMES: list[str] = [category["name"] for category in COCO_CATEGORIES if category["isthing"]]
LVIS_NAMES: list[str] = [category["name"] for category in LVIS_CATEGORIES]


@dataclass(frozen=True)
class Benchmark:
    protocol: Literal["coco", "lvis"]
    base: Sequence[str]
    novel: Sequence[str]

    @property
    def classes(self) -> list[str]:
        """Base classes first, so that a label means the same in training and in testing."""
        return [*self.base, *self.novel]

    def allowed_names(self, setting: str) -> tuple[list[str], list[str]]:
        """The class names that training may use under `setting`, and further names for the pool."""
        if setting == "V-OVD":
            # No word list: any list of everyday things holds the novel classes or their synonyms.
            return list(self.base), []
        if setting == "G-OVD":
            return self.classes, LVIS_NAMES
        raise DecoError(f"The setting is 'V-OVD' or 'G-OVD', not {setting!r}.")


OV_COCO = Benchmark(
    "coco",
    base=[name for name in COCO_NAMES if name not in _COCO_NOVEL | _COCO_UNUSED],
    novel=[name for name in COCO_NAMES if name in _COCO_NOVEL],
)
OV_LVIS = Benchmark(
    "lvis",
    base=[category["name"] for category in LVIS_CATEGORIES if category["frequency"] != "r"],
    novel=[category["name"] for category in LVIS_CATEGORIES if category["frequency"] == "r"],
)


@dataclass(frozen=True)
class Split:
    """Some photos of an annotation file. Paths are under `DETECTRON2_DATASETS`, which is read at each use.

    Attributes:
        for_training: only the base classes are labelled.
        fifth: True keeps the photos whose id divides by five, False the others; for choosing settings.
    """

    benchmark: Benchmark
    annotation_file: str
    photo_folder: str
    for_training: bool
    fifth: bool | None = None

    @property
    def classes(self) -> list[str]:
        return list(self.benchmark.base) if self.for_training else self.benchmark.classes

    @staticmethod
    def _root() -> Path:
        return Path(os.environ.get("DETECTRON2_DATASETS", "datasets")).expanduser()

    def ground_truth(self) -> dict[str, Any]:
        """The annotation file's content, cut down to this split's photos and classes, with the file's own ids."""
        path = self._root() / self.annotation_file
        if not path.is_file():
            raise DecoError(
                f"The data set is missing: there is no {path}. Set DETECTRON2_DATASETS to the folder that holds "
                f"{Path(self.annotation_file).parts[0]}/, laid out as in datasets/README.md."
            )
        try:
            content = json.loads(path.read_bytes())
            by_name = {category["name"]: category for category in content["categories"]}
            images, annotations = content["images"], content["annotations"]
        except (ValueError, KeyError, TypeError) as error:
            raise DecoError(f"{path} is not a whole annotation file ({error!r}). Download it again.") from error
        if missing := [name for name in self.classes if name not in by_name]:
            raise DecoError(f"{path} is not the file that datasets/README.md names. It lacks\n{listing(missing, 5)}")

        categories = [by_name[name] for name in self.classes]
        category_ids = {category["id"] for category in categories}
        image_ids = {image["id"] for image in images if self.fifth in (None, image["id"] % 5 == 0)}
        annotations = [
            box for box in annotations if box["category_id"] in category_ids and box["image_id"] in image_ids
        ]
        if self.benchmark.protocol == "coco" and not self.for_training:
            # OV-COCO scores only the photos that show one of its 65 classes.
            image_ids = {box["image_id"] for box in annotations}
        images = [image for image in images if image["id"] in image_ids]
        return {"images": images, "annotations": annotations, "categories": categories}

    def records(self) -> list[dict[str, Any]]:
        """Detectron2's dataset dicts, with `category_id` indexing `classes`. Photos without a box are kept."""
        truth = self.ground_truth()
        label = {category["id"]: index for index, category in enumerate(truth["categories"])}
        records = {
            image["id"]: {
                "file_name": str(self._root() / self.photo_folder / self._file_name(image)),
                "image_id": image["id"],
                "height": image["height"],
                "width": image["width"],
                "annotations": [],
            }
            for image in truth["images"]
        }
        for box in truth["annotations"]:
            records[box["image_id"]]["annotations"].append(
                {
                    "bbox": box["bbox"],
                    "bbox_mode": BoxMode.XYWH_ABS,
                    "category_id": label[box["category_id"]],
                    "iscrowd": box.get("iscrowd", 0),
                }
            )
        return list(records.values())

    def _file_name(self, image: dict[str, Any]) -> str:
        if self.benchmark.protocol == "lvis":
            # LVIS's val photos lie in both of COCO's folders, and only the URL says in which.
            return "/".join(image["coco_url"].split("/")[-2:])
        return image["file_name"]


def register_split(name: str, split: Split) -> None:
    DatasetCatalog.register(name, split.records)
    MetadataCatalog.get(name).set(thing_classes=split.classes, split=split)


def get_split(name: str) -> Split:
    known = [known for known in DatasetCatalog.list() if isinstance(MetadataCatalog.get(known).get("split"), Split)]
    if name not in known:
        raise DecoError(f"There is no data set {name!r}. Choose from: {', '.join(known)}.")
    return MetadataCatalog.get(name).split


def register_benchmarks() -> None:
    coco_train = ("coco/annotations/instances_train2017.json", "coco/train2017")
    coco_val = ("coco/annotations/instances_val2017.json", "coco/val2017")
    register_split("ov_coco_train", Split(OV_COCO, *coco_train, for_training=True))
    register_split("ov_coco_val", Split(OV_COCO, *coco_val, for_training=False))
    register_split("ov_coco_fit", Split(OV_COCO, *coco_train, for_training=True, fifth=False))
    register_split("ov_coco_holdout", Split(OV_COCO, *coco_train, for_training=False, fifth=True))
    register_split("ov_lvis_train", Split(OV_LVIS, "lvis/lvis_v1_train.json", "coco", for_training=True))
    register_split("ov_lvis_val", Split(OV_LVIS, "lvis/lvis_v1_val.json", "coco", for_training=False))
