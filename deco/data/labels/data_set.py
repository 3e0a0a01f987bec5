"""A user's data set: which format it is in, and which of its photos are for training and which for scoring."""

import logging
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from deco.data.files import StrPath, walk, with_suffix
from deco.data.labels import coco, voc, yolo
from deco.data.labels.checked import LabelledPhotos, check
from deco.data.labels.stated import UNDIVIDED, Readers, Stated
from deco.errors import DecoError

logger = logging.getLogger(__name__)

_VALIDATION_SHARE = 0.15
SPLITS = ("train", "val", "test")


class DataSet:
    """
    Args:
        path: a folder, a COCO JSON file or a data.yaml.
        names: for YOLO labels that come without any.
    """

    def __init__(self, path: StrPath, names: Sequence[str] = ()) -> None:
        self.path = path = Path(path).expanduser()
        if path.is_dir():
            self._readers = self._find(list(walk(path)), names)
        elif not path.exists():
            raise DecoError(f"{path} does not exist. Give a data set's folder, its COCO JSON file or its data.yaml.")
        elif path.suffix.lower() in yolo.YAML_SUFFIXES:
            self._readers = yolo.from_yaml(path)
        elif path.suffix.lower() == ".json":
            path = path.absolute()
            root = path.parents[path.parent.name.lower() in ("annotations", "labels")]
            self._readers = {UNDIVIDED: partial(coco.read, path, root, list(walk(root)))}
        else:
            raise DecoError(f"{path} is no data set. Give its folder, its COCO JSON file or its data.yaml.")

    def _find(self, files: Sequence[Path], names: Sequence[str]) -> Readers:
        found = {"COCO JSON": coco.find(self.path, files), "Pascal VOC": voc.find(self.path, files)}
        if not any(found.values()) or (with_suffix(files, yolo.YAML_SUFFIXES) and yolo.has_labels(files)):
            found = {"YOLO": yolo.find(self.path, files, names)} | found
        formats = [name for name, readers in found.items() if readers]
        if len(formats) > 1:
            logger.warning(f"{self.path} has {' and '.join(formats)} labels. The {formats[0]} ones are read.")
        return found[formats[0]] if formats else {}

    @property
    def is_labelled(self) -> bool:
        return bool(self._readers)

    def _stated(self, *preferred: str) -> Stated:
        if not self.is_labelled:
            raise DecoError(f"{self.path} has no COCO JSON, YOLO or Pascal VOC labels. Give the folder that has them.")
        if not (splits := [split for split in preferred if split in self._readers]):
            raise DecoError(f"{self.path} has no {preferred[0]} split. It has: {', '.join(self._readers)}.")
        if not (stated := self._readers[splits[0]]()).photos and not stated.faults:
            raise DecoError(f"{stated.source} has no photos in its {splits[0]} split. Check its paths.")
        return stated

    def _training(self) -> Stated:
        if {"train", UNDIVIDED} <= self._readers.keys():
            logger.warning(f"{self.path} has labels outside of its splits. They are not used.")
        return self._stated("train", UNDIVIDED, "val")

    def for_examples(self) -> LabelledPhotos:
        return check({"train": self._training()})["train"]

    def for_scoring(self, split: str | None = None) -> LabelledPhotos:
        if split is not None and split not in SPLITS:
            raise DecoError(f"The split is one of {', '.join(SPLITS)}, not {split!r}.")
        preferred = {None: ["val", "test", UNDIVIDED, "train"], "train": ["train", UNDIVIDED]}.get(split, [str(split)])
        return check({"val": self._stated(*preferred)})["val"]

    def for_training(self) -> tuple[LabelledPhotos, LabelledPhotos]:
        """The photos to train on and those to score on, which may be none. No photo is in both."""
        stated = {"train": self._training()}
        if "val" in self._readers and self._readers.keys() & {"train", UNDIVIDED}:
            stated["val"] = self._stated("val")
        checked = check(stated)
        train = checked["train"]
        if val := checked.get("val"):
            scored = {photo.digest for photo in val.photos}
            # A data.yaml must name both splits, so an undivided set names the same photos twice.
            if any(apart := [photo.digest not in scored for photo in train.photos]):
                if not all(apart):
                    logger.warning(f"{apart.count(False)} training photos are validation photos too, and only scored.")
                return train.where(apart), val
        if not train.counts():
            return train, train.where([False] * len(train.photos))
        held = _held_out(train)
        logger.info(f"{self.path} has no validation split, so {sum(held)} of its {len(held)} photos are held out.")
        return train.where([not out for out in held]), train.where(held)


def _held_out(labelled: LabelledPhotos) -> list[bool]:
    """Chosen by content, so that copies stay together and added photos change little. Each class keeps most."""
    classes: dict[str, set[str]] = {}
    for photo, boxes in zip(labelled.photos, labelled.boxes, strict=True):
        classes.setdefault(photo.digest, set()).update(box.name for box in boxes)
    spare = Counter(name for shown in classes.values() for name in shown)
    spare = Counter({name: count // 3 for name, count in spare.items()})
    held: set[str] = set()
    for digest, shown in sorted(classes.items()):
        if len(held) < round(_VALIDATION_SHARE * len(classes)) and all(spare[name] for name in shown):
            held.add(digest)
            spare.subtract(shown)
    return [photo.digest in held for photo in labelled.photos]
