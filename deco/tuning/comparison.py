"""Scoring a tuned model beside the model that it started from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tabulate import tabulate
from torch import nn
from tqdm import tqdm

from deco.data.images import ImageInfo
from deco.evaluation.report import Report
from deco.inference.detector import Detector
from deco.modeling import Vocabulary
from deco.postprocess.detections import Detections
from deco.postprocess.tiling import tile_side
from deco.utils.background import read_ahead
from deco.utils.errors import printable


@dataclass
class TuningReport(Report):
    """A `Report` of the tuned model. `before` has the starting model's `figures` on the same images."""

    before: dict[str, Any]

    def __str__(self) -> str:
        before, after = ([*own["classes"].values(), own] for own in (self.before, self.figures))
        names = [*(printable(" ".join(name.split())) for name in self.figures["classes"]), "all"]
        rows = [(name, old["AP50"], new["AP50"]) for name, old, new in zip(names, before, after, strict=True)]
        headers = ("class", "AP50 before", "AP50 after")
        return f"{super().__str__()}\n\n{tabulate(rows, headers, floatfmt='.1f', missingval='-', disable_numparse=[0])}"


def before_and_after(detector: Detector, images: Sequence[ImageInfo]) -> tuple[list[Detections], list[Detections]]:
    """Return `ranked_detections` without the model's last head and with it. Both come from one pass over the images."""
    model, backend, classes = detector.model, detector.backend, detector.vocabulary.classes
    variants: list[tuple[nn.ModuleList, Vocabulary, list[Detections]]] = []
    for heads in (model.heads[:-1], model.heads):
        model.heads = heads
        variants.append((heads, backend.encode(classes), []))
    for prepared in tqdm(read_ahead(detector.prepare(own.path) for own in images), "Scoring", len(images), delay=1):
        image, (features,) = prepared.image, model.extract(prepared.pixels[None].to(model.device))
        for heads, vocabulary, found in variants:
            model.heads = heads
            if tile_side(image.size, False, detector.input_size.shortest, model.scoring):  # A strip is always tiled.
                found.extend(detector.each([prepared], False, vocabulary, 0))
            else:
                found.append(backend.select(*model.score(features, vocabulary), image.size[::-1], vocabulary, 0))
    before, after = (found for *_, found in variants)
    return before, after
