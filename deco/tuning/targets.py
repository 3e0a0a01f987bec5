"""What a fine-tuned head is trained on, and the cached pass of the starting model from which that is made."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch
from PIL.Image import Image
from torch import Tensor
from tqdm import tqdm

from deco.data.examples import Example
from deco.inference.detector import Detector
from deco.modeling import ImageFeatures
from deco.modeling.heads.fine_tuned import LinearProbe
from deco.training.augmentation import Sample
from deco.utils.background import read_ahead
from deco.utils.storage import Cache, digest

type Tensors = dict[str, Tensor]

# Raise this after a change to what a `compute` function of `cached_pass` returns.
_REVISION = 3


class TuningTargets(NamedTuple):
    """The dense head's training samples, and the parts of a `FineTunedHead` that are fitted before it is trained."""

    classes: list[str]
    samples: list[Sample]
    probe: LinearProbe
    base_weight: Tensor
    head_weight: Tensor


@torch.no_grad()
def cached_pass(
    examples: Sequence[Example],
    detector: Detector,
    compute: Callable[[Image, ImageFeatures, Example], Tensors],
    title: str,
) -> list[Tensors]:
    """Return `compute` of each example's image and features. Results are cached under the pass's `title`."""
    cache = Cache("tuning", {"pass": title, "revision": _REVISION, "detector": detector.identity()}, optional=True)
    keys = [digest(example.image.digest, example.boxes.tolist(), example.labels.tolist()) for example in examples]
    results = {key: entry.tensors for key in keys if (entry := cache.get(key))}
    todo = {key: example for key, example in zip(keys, examples, strict=True) if key not in results}
    prepared = read_ahead(detector.prepare(example.image.path) for example in todo.values())
    for (key, example), (image, pixels) in zip(todo.items(), tqdm(prepared, title, len(todo), delay=1), strict=True):
        (features,) = detector.model.extract(pixels[None].to(detector.model.device))
        results[key] = {name: value.cpu() for name, value in compute(image, features, example).items()}
        cache.put(key, results[key])
    return [results[key] for key in keys]
