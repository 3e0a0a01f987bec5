"""What a specialist learns from, and the cached pass of the starting model that it takes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from deco.data.examples import Example
from deco.inference.detector import Detector, Prepared
from deco.modeling.heads.linear_probe import Namer
from deco.training.augmentation import Sample
from deco.utils.distributed import remaining
from deco.utils.storage import Cache, digest

Tensors = dict[str, Tensor]

# Of the studies' code, which the cache cannot see.
_REVISION = 2


class Course(NamedTuple):
    """The finder's lessons, and the parts of a `Specialist` that need no steps."""

    classes: list[str]
    lessons: list[Sample]
    namer: Namer
    trust: Tensor
    say: Tensor


def studied(
    examples: Sequence[Example], detector: Detector, study: Callable[[Detector, Prepared, Example], Tensors], title: str
) -> list[Tensors]:
    """`study` of each example, kept in the cache, so that a stopped run does not do it again."""
    cache = Cache("tuning", {"study": study.__qualname__, "revision": _REVISION, "detector": detector.identity()})

    def key(example: Example) -> str:
        return digest(example.image.digest, example.boxes.tolist(), example.labels.tolist())

    def load(example: Example) -> Prepared:
        return detector.prepare(example.image.path)

    for (example,), (image,) in remaining(examples, lambda example: key(example) in cache, load, title, batch_size=1):
        with torch.no_grad():
            cache.put(key(example), study(detector, image, example))
    return [cache[key(example)].tensors for example in examples]
