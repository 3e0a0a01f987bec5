"""One image of a data set, with its labels as tensors."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import torch
from torch import Tensor

from deco.data.images import ImageInfo
from deco.utils.storage import digest

# The importing program may have changed the default dtype and device.
NO_BOXES = torch.zeros(0, 4, dtype=torch.float32, device="cpu")


class Example(NamedTuple):
    image: ImageInfo
    image_id: int
    boxes: Tensor  # (T, 4) corners, in the image's pixels
    labels: Tensor  # (T,)
    absent: Sequence[int] = ()  # LVIS: classes that the image is known not to show
    incomplete: Sequence[int] = ()  # LVIS: classes of which some objects have no box
    crowds: Tensor = NO_BOXES  # (C, 4) corners of regions that are neither objects nor background

    @classmethod
    def unlabelled(cls, image: ImageInfo) -> Self:
        return cls(image, -1, NO_BOXES, torch.zeros(0, dtype=torch.long))


def labels_digest(examples: Sequence[Example]) -> str:
    return digest([(e.image.digest, e.boxes.tolist(), e.labels.tolist()) for e in examples])
