"""OV-COCO and OV-LVIS: their classes, their splits, and the supervision that each setting allows."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self

from detectron2.data import DatasetCatalog, MetadataCatalog
from detectron2.data.datasets.lvis_v1_categories import LVIS_CATEGORIES
from detectron2.structures import BoxMode

from deco.utils.errors import DecoError, listing
from deco.utils.paths import user_path
from deco.utils.text_files import read_json
from deco.vocabulary.builtin import COCO_NAMES, LVIS_NAMES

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
_LVIS_CHECKS = ("neg_category_ids", "not_exhaustive_category_ids")


class Setting(NamedTuple):
    """The supervision that training may use beside the base classes' boxes (the paper's Table 5)."""

    captions: bool
    novel_names: bool
    image_labels: bool

    def exceeds(self, other: Self) -> bool:
        return any(own and not allowed for own, allowed in zip(self, other, strict=True))

    @classmethod
    def named(cls, name: str) -> Self:
        settings = {
            "V-OVD": cls(captions=False, novel_names=False, image_labels=False),
            "C-OVD": cls(captions=True, novel_names=False, image_labels=False),
            "G-OVD": cls(captions=False, novel_names=True, image_labels=False),
            "WS-OVD": cls(captions=True, novel_names=True, image_labels=True),
        }
        if name not in settings:
            raise DecoError(f"The setting is one of {', '.join(settings)}, not {name!r}.")
        return settings[name]


@dataclass(frozen=True)
class Benchmark:
    protocol: Literal["coco", "lvis"]
    base: Sequence[str]
    novel: Sequence[str]
    word_list: Sequence[str] = ()

    @property
    def classes(self) -> list[str]:
        """The base classes come first, so that a label means the same in training and in testing."""
        return [*self.base, *self.novel]

    def allowed_names(self, setting: str) -> tuple[list[str], list[str]]:
        """Return the class names that training may use under `setting`, and further names for the pool."""
        # The word list counts as novel names, because it contains those classes or their synonyms.
        return (self.classes, list(self.word_list)) if Setting.named(setting).novel_names else (list(self.base), [])


OV_COCO = Benchmark(
    "coco",
    base=[name for name in COCO_NAMES if name not in _COCO_NOVEL | _COCO_UNUSED],
    novel=[name for name in COCO_NAMES if name in _COCO_NOVEL],
    word_list=LVIS_NAMES,
)
COCO = Benchmark("coco", base=COCO_NAMES, novel=[], word_list=LVIS_NAMES)
OV_LVIS = Benchmark(
    "lvis",
    base=[category["name"] for category in LVIS_CATEGORIES if category["frequency"] != "r"],
    novel=[category["name"] for category in LVIS_CATEGORIES if category["frequency"] == "r"],
)


def _without_mask(row: dict[str, Any]) -> dict[str, Any]:
    # Polygons are most of the file, and would take gigabytes on each rank.
    row.pop("segmentation", None)
    return row


@dataclass(frozen=True)
class Split:
    """A subset of an annotation file. Paths are under `DETECTRON2_DATASETS`, which is read at each use.

    Attributes:
        for_training: only the base classes are labelled.
        fifth: True keeps the images whose id is a multiple of five, False keeps the others, and None keeps all.
    """

    benchmark: Benchmark
    annotation_file: str
    image_folder: str
    for_training: bool
    fifth: bool | None = None
    captions_file: str = ""

    @property
    def classes(self) -> list[str]:
        return list(self.benchmark.base) if self.for_training else self.benchmark.classes

    @property
    def root(self) -> Path:
        return user_path(os.environ.get("DETECTRON2_DATASETS", "datasets"))

    def read(self, file: str, *keys: str) -> list[Any]:
        """Return the lists under `keys` in an annotation file."""
        if not (path := self.root / file).is_file():
            raise DecoError(
                f"The data set is missing: there is no {path}. Set DETECTRON2_DATASETS to the folder that holds "
                f"{Path(file).parts[0]}/, laid out as in datasets/README.md."
            )
        try:
            content = read_json(path, _without_mask)
            return [content[key] for key in keys]
        except (KeyError, TypeError) as error:
            raise DecoError(f"{path} is not a whole annotation file ({error!r}). Download it again.") from error

    def ground_truth(self) -> dict[str, Any]:
        """Return the annotation file's content for this split's images and classes, with the file's own ids."""
        images, annotations, categories = self.read(self.annotation_file, "images", "annotations", "categories")
        by_name, path = {category["name"]: category for category in categories}, self.root / self.annotation_file
        if missing := [name for name in self.classes if name not in by_name]:
            raise DecoError(f"{path} is not the file that datasets/README.md names. It lacks\n{listing(missing, 5)}")

        categories = [by_name[name] for name in self.classes]
        category_ids = {category["id"] for category in categories}
        image_ids = {image["id"] for image in images if self.fifth in (None, image["id"] % 5 == 0)}
        annotations = [
            box for box in annotations if box["category_id"] in category_ids and box["image_id"] in image_ids
        ]
        if self.benchmark.protocol == "coco" and not self.for_training:
            # OV-COCO scores only the images that show one of its 65 classes.
            image_ids = {box["image_id"] for box in annotations}
        images = [image for image in images if image["id"] in image_ids]
        return {"images": images, "annotations": annotations, "categories": categories}

    def records(self) -> list[dict[str, Any]]:
        """Return Detectron2's dataset dicts, with `category_id` indexing `classes`. Images without a box are kept."""
        truth = self.ground_truth()
        label = {category["id"]: index for index, category in enumerate(truth["categories"])}
        folder = self.root / self.image_folder
        records = {
            image["id"]: {
                "file_name": str(folder / self._file_name(image)),
                "image_id": image["id"],
                "height": image["height"],
                "width": image["width"],
                "annotations": [],
                **{key: [label[c] for c in image.get(key, ()) if c in label] for key in _LVIS_CHECKS},
            }
            for image in truth["images"]
        }
        for box in truth["annotations"]:
            own = {"bbox": box["bbox"], "bbox_mode": BoxMode.XYWH_ABS, "iscrowd": box.get("iscrowd", 0)}
            records[box["image_id"]]["annotations"].append(own | {"category_id": label[box["category_id"]]})
        return list(records.values())

    def _file_name(self, image: dict[str, Any]) -> str:
        if self.benchmark.protocol == "lvis":
            # LVIS's val images lie in both of COCO's folders, and only the URL says in which.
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
    captions = "coco/annotations/captions_train2017.json"
    coco = Split(OV_COCO, "coco/annotations/instances_train2017.json", "coco/train2017", True, captions_file=captions)
    register_split("ov_coco_train", coco)
    coco_val = Split(OV_COCO, "coco/annotations/instances_val2017.json", "coco/val2017", False)
    register_split("ov_coco_val", coco_val)
    register_split("coco_80_train", replace(coco, benchmark=COCO))
    register_split("coco_80_val", replace(coco_val, benchmark=COCO))
    register_split("ov_coco_fit", replace(coco, fifth=False))
    register_split("ov_coco_holdout", replace(coco, for_training=False, fifth=True))
    register_split("ov_lvis_train", Split(OV_LVIS, "lvis/lvis_v1_train.json", "coco", True, captions_file=captions))
    register_split("ov_lvis_val", Split(OV_LVIS, "lvis/lvis_v1_val.json", "coco", False))
