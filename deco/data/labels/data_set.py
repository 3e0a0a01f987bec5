"""A user's data set: its format, and which of its images are for training and which for scoring."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from deco.data.labels.checked import LabelledImages, check
from deco.data.labels.holding_out import held_out
from deco.data.labels.raw import UNDIVIDED, DataFolder, RawAnnotations, Splits
from deco.data.labels.readers import READERS, coco, createml, yolo
from deco.utils.errors import DecoError
from deco.utils.paths import StrPath, folded, user_path

logger = logging.getLogger(__name__)

SPLITS = ("train", "val", "test")


class DataSet:
    """The data set in a folder, a JSON file or a data.yaml. `names` name the classes if YOLO labels do not."""

    def __init__(self, path: StrPath, names: Sequence[str] = ()) -> None:
        self.path = path = user_path(path)
        if path.is_dir():
            self._splits = _find_splits(DataFolder(path, names))
        elif path.exists() and path.suffix.lower() in yolo.YAML_SUFFIXES:
            self._splits = yolo.from_yaml(path, path.parent)
        elif path.exists() and path.suffix.lower() == ".json":
            root = path.absolute().parents[path.absolute().parent.name.lower() in ("annotations", "labels")]
            read = createml.read if createml.is_createml(path) else coco.read
            self._splits = {UNDIVIDED: partial(read, [path.absolute()], DataFolder(root))}
        else:
            fault = "is no data set" if path.exists() else "does not exist"
            raise DecoError(f"{path} {fault}. Give a data set's folder, its COCO JSON file or its data.yaml.")

    @property
    def is_labelled(self) -> bool:
        return bool(self._splits)

    def _read(self, *preferred: str) -> RawAnnotations:
        """Read the first of the `preferred` splits that the data set has."""
        if not self.is_labelled:
            raise DecoError(f"{self.path} has no labels in these formats: {', '.join(READERS)}. Check the folder.")
        if not (split := next((split for split in preferred if split in self._splits), None)):
            raise DecoError(f"{self.path} has no {preferred[0]} split. It has: {', '.join(self._splits)}.")
        if not (raw := self._splits[split]()).images and not raw.faults:
            raise DecoError(f"{raw.source} has no images in its {split} split. Check its paths.")
        return raw

    def _read_training(self) -> RawAnnotations:
        if {"train", UNDIVIDED} <= self._splits.keys():
            logger.warning(f"{self.path} has a train split, so its labels that lie in no split are not used.")
        elif {"test", UNDIVIDED} <= self._splits.keys():
            logger.warning(f"Labels in {self.path} whose path has the word 'test' are a test split, and are not used.")
        return self._read("train", UNDIVIDED, "val")

    def for_examples(self) -> LabelledImages:
        """Return the training images, including those that `for_training` would hold out."""
        return check([self._read_training()])[0]

    def for_scoring(self, split: str | None = None) -> LabelledImages:
        """Return the images of `split`. By default it is the validation split, or else the test split, or else all."""
        if split is not None and split not in SPLITS:
            raise DecoError(f"The split is one of {', '.join(SPLITS)}, not {split!r}.")
        preferred = {None: ["val", "test", UNDIVIDED, "train"], "train": ["train", UNDIVIDED]}.get(split, [str(split)])
        return check([self._read(*preferred)])[0]

    def for_training(self) -> tuple[LabelledImages, LabelledImages]:
        """Return the images to train on and those to validate on, which may be none. No image is in both."""
        has_both = "val" in self._splits and self._splits.keys() & {"train", UNDIVIDED}
        train, *others = check([self._read_training(), self._read("val")] if has_both else [self._read_training()])
        for val in others:
            scored = {image.digest for image in val.images}
            # A data.yaml must name both splits, so an undivided set names the same images twice.
            if any(apart := [image.digest not in scored for image in train.images]):
                if not all(apart):
                    logger.warning(f"{apart.count(False)} training images are validation images too, and only scored.")
                return train.where(apart), val
        if not train.counts():
            return train, train.where([False] * len(train.images))
        held = held_out(train)
        logger.info(f"{self.path} has no validation split, so {sum(held)} of its {len(held)} images are held out.")
        return train.where([not out for out in held]), train.where(held)


def _find_splits(folder: DataFolder) -> Splits:
    found: dict[str, Splits] = {}
    # A set that was converted to YOLO often keeps its old labels, but only its data.yaml has the splits.
    for name in dict.fromkeys([*["YOLO"] * yolo.has_yaml_and_labels(folder), *READERS]):
        # Once labels are found, other files may hold anything.
        with suppress(*[DecoError] * bool(found)):
            if splits := READERS[name](folder):
                found[name] = splits
    first, *others = list(found.values()) or [{}]
    if others:
        logger.warning(f"{folder.root} has {' and '.join(found)} labels. The {next(iter(found))} ones are read.")
    return {
        split: partial(_read_among_formats, read, [other[split] for other in others if split in other])
        for split, read in first.items()
    }


def _read_among_formats(
    read: Callable[[], RawAnnotations], others: Sequence[Callable[[], RawAnnotations]]
) -> RawAnnotations:
    """Read a split, and report images that only another format labels. labelImg switches formats at a click."""
    raw = read()
    # Images are compared by name, because a converter copies them to the other format's folder.
    known = {folded(image.path.stem) for image in raw.images if image.boxes}
    for other in others:
        with suppress(DecoError):
            raw.faults += [
                f"{image.path} is labelled only in another format ({image.boxes[0].origin}). Save all in one"
                for image in other().images
                if folded(image.path.stem) not in known and not all(box.crowd for box in image.boxes)
            ]
    return raw
