"""An export in the place of a model file, and its graph in the place of the model."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torchvision.ops import box_convert

from deco.backends.backend import Backend
from deco.backends.runtimes import Runtime, open_runtime
from deco.checkpoint.model_file import ModelFile
from deco.data.images import InputSize
from deco.modeling import Vocabulary
from deco.postprocess.detections import Detections
from deco.utils.errors import DecoError, listing
from deco.utils.storage import check_format
from deco.vocabulary.classes import Class, check_classes, embed_names
from deco.vocabulary.names import readable

type Arrays = dict[str, np.ndarray]


@dataclass(frozen=True)
class FixedSize(InputSize):
    """Every photo is stretched to it."""

    height: int = 0
    width: int = 0

    def of(self, height: int, width: int) -> tuple[int, int]:
        return self.height, self.width


def open_vocabulary(file: ModelFile, classes: Sequence[Class]) -> Vocabulary:
    """Return the vocabulary for an export of `file` whose classes are an input."""
    if by_example := [entry.label for entry in classes if entry.examples or entry.exemplar_weights]:
        raise DecoError(f"An open vocabulary takes no examples, and {by_example[0]!r} has some. Bake the classes in.")
    if file.made_with["name_encoder"] != file.text_encoder.fingerprint:
        raise DecoError(f"{file.path} was made with another text encoder than the one here. Use that one.")
    labelled = [name for head in file.heads for name in head.get("labelled", ())]
    tuned = [head.get("classes", ()) for head in file.heads]
    return Vocabulary.of(classes, embed_names(classes, file.text_encoder), labelled, tuned)


def vocabulary_inputs(file: ModelFile, vocabulary: Vocabulary) -> Arrays:
    """Return the vocabulary as the arrays that such an export takes beside the image."""
    count, tuned = len(vocabulary.classes), [tuple(head["classes"]) for head in file.heads if "classes" in head]
    owners = torch.arange(count) if vocabulary.owners is None else vocabulary.owners
    tables = {"texts": vocabulary.texts, "owners": owners, "is_labelled": vocabulary.is_labelled}
    if tuned:
        tables["covers"] = torch.cat([vocabulary.covers.get(own, torch.zeros(count, len(own))) for own in tuned], dim=1)
    return {name: table.numpy() for name, table in tables.items()}


@dataclass
class ExportFile(ModelFile):
    """It describes the model that it was made from, and has no `weights`.

    Attributes:
        export: "int8", "open_vocabulary", and "size": the graph's height and width, or None for any.
    """

    export: dict[str, Any]
    runtime: Runtime = field(repr=False)

    @property
    def description(self) -> dict[str, Any]:
        return {key: value for key, value in super().description.items() if key != "runtime"}

    @property
    def input_size(self) -> InputSize:
        return FixedSize(min(size), max(size), *size) if (size := self.export["size"]) else super().input_size


def open_export(path: Path) -> ExportFile:
    runtime = open_runtime(path)
    check_format(path, "export", runtime.header)
    return ExportFile.described(path, {}, runtime.header.get("metadata"), runtime=runtime)


class ExportBackend(Backend[Arrays]):
    """Runs an export on ONNX Runtime or OpenVINO."""

    file: ExportFile

    def __init__(self, file: ExportFile) -> None:
        super().__init__(file, torch.device("cpu"))
        self._baked = {_meaning(entry): row for row, entry in enumerate(check_classes(file.classes))}
        self._rows = lru_cache(8)(lambda vocabulary: [self._baked[_meaning(entry)] for entry in vocabulary.classes])

    def encode(self, classes: Sequence[Class]) -> Vocabulary:
        """An export with baked classes takes any of those, in any order."""
        if self.file.export["open_vocabulary"]:
            return open_vocabulary(self.file, classes)
        if missing := [entry.label for entry in classes if _meaning(entry) not in self._baked]:
            raise DecoError(
                f"{self.file.path} was not exported with {missing[0]!r}, or not with these synonyms and examples. "
                f"Export it again with that class, or with --open-vocabulary. It has\n"
                + listing([entry.label for entry in check_classes(self.file.classes)])
            )
        return Vocabulary.of(classes, torch.zeros(0))

    def extract(self, images: Sequence[Tensor]) -> list[Arrays]:
        pixels = [{"image": np.ascontiguousarray(image.permute(1, 2, 0).numpy(), np.uint8)[None]} for image in images]
        if self.file.export["open_vocabulary"]:
            return pixels
        return [dict(zip(("boxes", "scores"), self.file.runtime(own), strict=True)) for own in pixels]

    def score(self, features: Arrays, vocabulary: Vocabulary) -> tuple[Tensor, Tensor]:
        if self.file.export["open_vocabulary"]:
            corners, scores = self.file.runtime(features | vocabulary_inputs(self.file, vocabulary))
        else:
            corners, scores = features["boxes"], features["scores"][:, self._rows(vocabulary)]
        return box_convert(torch.from_numpy(corners[0]), "xyxy", "cxcywh"), torch.from_numpy(scores[0].T)

    def select(
        self, boxes: Tensor, scores: Tensor, size: tuple[int, int], vocabulary: Vocabulary, threshold: float
    ) -> Detections:
        # PyTorch gets only the classes that matter: on more, it would wake threads that spin through the next pass.
        (classes,) = (scores.numpy().max(axis=0) >= threshold).nonzero()
        found = super().select(boxes, torch.from_numpy(scores.numpy()[:, classes]), size, vocabulary, threshold)
        return replace(found, pred_classes=torch.from_numpy(classes)[found.pred_classes])


def _meaning(entry: Class) -> tuple[object, ...]:
    return tuple(map(readable, entry.names)), tuple(entry.exemplar_weights), bool(entry.examples)
