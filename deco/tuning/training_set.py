"""Reading the classes, images and labels of a tuning run."""

import logging
from typing import NamedTuple

from deco.data.files import find_files
from deco.data.images import ImageInfo, check_images
from deco.data.labels.checked import LabelledImages
from deco.data.labels.data_set import DataSet
from deco.data.labels.readers import READERS
from deco.evaluation.report import chosen_classes
from deco.utils.errors import DecoError
from deco.utils.storage import digest
from deco.vocabulary.classes import Class

logger = logging.getLogger(__name__)

_FEW_BOXES = 5


class TrainingData(NamedTuple):
    classes: list[Class]
    images: list[ImageInfo]
    labels: LabelledImages | None  # of those images, for the classes that have boxes; None for pseudo-labelling
    validation: LabelledImages | None

    def validation_digest(self) -> str:
        labelled = self.validation
        return digest([image.digest for image in labelled.images], labelled.ground_truth()) if labelled else ""


def read_training_data(data: DataSet, asked: list[Class], use_labels: bool) -> TrainingData:
    """Read and check the data set, for the classes that were `asked` for, or else for all of its own."""
    if not data.is_labelled:
        unlabelled = f"{data.path} has no labels in a format that deco reads ({', '.join(READERS)})."
        if not asked:
            raise DecoError(
                f"{unlabelled} Give the folder that has them, or name what to find with --classes, to learn without "
                "labels."
            )
        logger.info(f"{unlabelled} Its images will be pseudo-labelled.")
        return TrainingData(asked, check_images(find_files([data.path])), None, None)
    training, validation = data.for_training()
    if use_labels and not training.counts():
        logger.warning(f"The training images of {data.path} have no boxes, so they will be pseudo-labelled.")
        use_labels = False
    asked = chosen_classes(data, training, asked)
    training, validation = (part.with_classes([entry.label for entry in asked]) for part in (training, validation))
    counts = training.counts()
    if use_labels and not counts:
        raise DecoError(f"The training images of {data.path} have no box of these classes. Add --no-labels.")
    if use_labels and (few := [f"{name} ({counts[name]})" for name in training.classes if counts[name] < _FEW_BOXES]):
        logger.warning(f"These classes have too few boxes to learn much from: {', '.join(few)}")
    if not validation.counts():
        logger.warning("No validation image has a box, so the model will not be scored.")
    labels = training.with_classes([name for name in training.classes if counts[name]]) if use_labels else None
    return TrainingData(asked, training.images, labels, validation if validation.counts() else None)
