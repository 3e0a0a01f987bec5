"""A data set's photos with their labels, checked and ready for use."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from deco.data.images import ImageInfo
from deco.utils.storage import digest

_NO_BOXES = torch.zeros(0, 4)


class Example(NamedTuple):
    image: ImageInfo
    image_id: int
    boxes: Tensor  # (T, 4) corners, in the photo's pixels
    labels: Tensor  # (T,)
    absent: Sequence[int] = ()  # LVIS: classes that the photo is known not to show
    incomplete: Sequence[int] = ()  # LVIS: classes of which some objects have no box
    crowds: Tensor = _NO_BOXES  # (C, 4) corners of regions that are neither objects nor background

    @staticmethod
    def unlabelled(image: ImageInfo) -> "Example":
        return Example(image, -1, _NO_BOXES, torch.zeros(0, dtype=torch.long))


def labels_digest(examples: Sequence[Example]) -> str:
    return digest([(e.image.digest, e.boxes.tolist(), e.labels.tolist()) for e in examples])
