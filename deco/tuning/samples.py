"""What a specialist learns from, and the cached pass of the starting model that it takes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from tqdm import tqdm

from deco.data.examples import Example
from deco.inference.detector import Detector, Prepared
from deco.modeling.heads.fine_tuned import LinearProbe
from deco.training.augmentation import Sample
from deco.utils.background import read_ahead
from deco.utils.storage import Cache, digest

Tensors = dict[str, Tensor]

# Of the studies' code, which the cache cannot see.
_REVISION = 2


class TuningTargets(NamedTuple):
    """The finder's lessons, and the parts of a `FineTunedHead` that need no steps."""

    classes: list[str]
    lessons: list[Sample]
    namer: LinearProbe
    trust: Tensor
    say: Tensor


def studied(
    examples: Sequence[Example], detector: Detector, study: Callable[[Detector, Prepared, Example], Tensors], title: str
) -> list[Tensors]:
    """`study` of each example, kept in the cache, so that a stopped run does not do it again."""
    cache = Cache(
        "tuning", {"study": study.__qualname__, "revision": _REVISION, "detector": detector.identity()}, optional=True
    )

    keys = [digest(example.image.digest, example.boxes.tolist(), example.labels.tolist()) for example in examples]
    results = {key: entry.tensors for key in keys if (entry := cache.get(key))}
    todo = {key: example for key, example in zip(keys, examples, strict=True) if key not in results}
    prepared = read_ahead(detector.prepare(example.image.path) for example in todo.values())
    for (key, example), image in zip(todo.items(), tqdm(prepared, title, len(todo), delay=1), strict=True):
        with torch.no_grad():
            results[key] = {name: value.cpu() for name, value in study(detector, image, example).items()}
        cache.put(key, results[key])
    return [results[key] for key in keys]
