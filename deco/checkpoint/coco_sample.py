"""Recognising the training images of the COCO sample in any copy of COCO. Most lie in the official val2017."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from deco.data.images import ImageInfo


@cache
def _training_images() -> frozenset[tuple[int, ...]]:
    _, *lines = (files("deco") / "weights/training_images.txt").read_text("ascii").splitlines()
    return frozenset(tuple(map(int, line.split())) for line in lines)


def trained_on_sample(provenance: Mapping[str, Any]) -> bool:
    """Return whether the model with this provenance, or one that it started from, learned from the sample."""
    if (provenance.get("dataset"), provenance.get("photos")) == ("coco_80_train", len(_training_images())):
        return True
    return bool(start := provenance.get("started_from", {}).get("model")) and trained_on_sample(start)


def is_in_sample(image: ImageInfo) -> bool:
    """Return whether the image has the id and the size of a training image. COCO's file names hold the id."""
    found = re.search(r"(?<!\d)\d{12}(?!\d)", image.path.stem)
    return found is not None and (int(found[0]), image.width, image.height) in _training_images()
