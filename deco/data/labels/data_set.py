"""A user's data set: which format it is in, and which of its photos are for training and which for scoring."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from deco.data.labels import coco, createml, voc, yolo
from deco.data.labels.checked import LabelledImages, check
from deco.data.labels.holding_out import held_out
from deco.data.labels.raw import UNDIVIDED, DataFolder, RawAnnotations, Readers
from deco.utils.errors import DecoError
from deco.utils.paths import StrPath, folded, user_path

logger = logging.getLogger(__name__)

SPLITS = ("train", "val", "test")
# To add a format, write a module whose `find` returns a reader for each split that it finds in a folder, and list it
# here. createml.py is the shortest example. If a folder has labels in several formats, the first one is read.
FORMATS: dict[str, Callable[[DataFolder], Readers]] = {
    "COCO JSON": coco.find,
    "Pascal VOC": voc.find,
    "Create ML": createml.find,
    "YOLO": yolo.find,
}


class DataSet:
    """
    Args:
        path: a folder, a COCO JSON file or a data.yaml.
        names: for YOLO labels that come without any.
    """

    def __init__(self, path: StrPath, names: Sequence[str] = ()) -> None:
        self.path = path = user_path(path)
        if path.is_dir():
            self._readers = self._find(DataFolder(path, names))
        elif not path.exists():
            raise DecoError(f"{path} does not exist. Give a data set's folder, its COCO JSON file or its data.yaml.")
        elif path.suffix.lower() in yolo.YAML_SUFFIXES:
            self._readers = yolo.from_yaml(path, path.parent)
        elif path.suffix.lower() == ".json":
            path = path.absolute()
            root = path.parents[path.parent.name.lower() in ("annotations", "labels")]
            read = createml.read if createml.is_createml(path) else coco.read
            self._readers = {UNDIVIDED: partial(read, [path], DataFolder(root))}
        else:
            raise DecoError(f"{path} is no data set. Give its folder, its COCO JSON file or its data.yaml.")

    def _find(self, folder: DataFolder) -> Readers:
        found: dict[str, Readers] = {}
        # A data.yaml says best how a converted data set is split.
        for name in dict.fromkeys([*["YOLO"] * yolo.has_yaml_and_labels(folder), *FORMATS]):
            # Once labels are found, other files may be anything.
            with suppress(*[DecoError] * bool(found)):
                found |= {name: readers} if (readers := FORMATS[name](folder)) else {}
        if len(found) < 2:
            return next(iter(found.values()), {})
        logger.warning(f"{self.path} has {' and '.join(found)} labels. The {next(iter(found))} ones are read.")
        read, *unread = found.values()
        return {
            split: partial(_covering, reader, [others[split] for others in unread if split in others])
            for split, reader in read.items()
        }

    @property
    def is_labelled(self) -> bool:
        return bool(self._readers)

    def _stated(self, *preferred: str) -> RawAnnotations:
        if not self.is_labelled:
            raise DecoError(f"{self.path} has no COCO JSON, YOLO or Pascal VOC labels. Give the folder that has them.")
        if not (splits := [split for split in preferred if split in self._readers]):
            raise DecoError(f"{self.path} has no {preferred[0]} split. It has: {', '.join(self._readers)}.")
        if not (stated := self._readers[splits[0]]()).images and not stated.faults:
            raise DecoError(f"{stated.source} has no photos in its {splits[0]} split. Check its paths.")
        return stated

    def _training(self) -> RawAnnotations:
        if {"train", UNDIVIDED} <= self._readers.keys():
            logger.warning(f"{self.path} has labels outside of its splits. They are not used.")
        return self._stated("train", UNDIVIDED, "val")

    def for_examples(self) -> LabelledImages:
        """The training photos, with those that `for_training` would hold out."""
        return check({"train": self._training()})["train"]

    def for_scoring(self, split: str | None = None) -> LabelledImages:
        if split is not None and split not in SPLITS:
            raise DecoError(f"The split is one of {', '.join(SPLITS)}, not {split!r}.")
        preferred = {None: ["val", "test", UNDIVIDED, "train"], "train": ["train", UNDIVIDED]}.get(split, [str(split)])
        return check({"val": self._stated(*preferred)})["val"]

    def for_training(self) -> tuple[LabelledImages, LabelledImages]:
        """The photos to train on and those to score on, which may be none. No photo is in both."""
        stated = {"train": self._training()}
        if "val" in self._readers and self._readers.keys() & {"train", UNDIVIDED}:
            stated["val"] = self._stated("val")
        checked = check(stated)
        train = checked["train"]
        if val := checked.get("val"):
            scored = {image.digest for image in val.images}
            # A data.yaml must name both splits, so an undivided set names the same photos twice.
            if any(apart := [image.digest not in scored for image in train.images]):
                if not all(apart):
                    logger.warning(f"{apart.count(False)} training photos are validation photos too, and only scored.")
                return train.where(apart), val
        if not train.counts():
            return train, train.where([False] * len(train.images))
        held = held_out(train)
        logger.info(f"{self.path} has no validation split, so {sum(held)} of its {len(held)} photos are held out.")
        return train.where([not out for out in held]), train.where(held)


def _covering(reader: Callable[[], RawAnnotations], others: Sequence[Callable[[], RawAnnotations]]) -> RawAnnotations:
    """labelImg changes its format at a click, which leaves some photos labelled in one and some in another."""
    stated = reader()
    # By name, as a converter copies the photos to the other format's folder.
    known = {folded(image.path.stem) for image in stated.images if image.boxes}
    for other in others:
        with suppress(DecoError):
            stated.faults += [
                f"{image.path} is labelled only in another format ({image.boxes[0].origin}). Save all in one"
                for image in other().images
                if folded(image.path.stem) not in known and not all(box.crowd for box in image.boxes)
            ]
    return stated
