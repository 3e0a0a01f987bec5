"""The backend that runs an export, and the file that describes one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torchvision.ops import box_convert

from deco.backends.backend import Backend, warn_of_whole_phrases, with_phrases
from deco.checkpoint.model_file import ModelFile
from deco.data.images import InputSize
from deco.export_formats import open_runtime
from deco.export_formats.interface import IMAGE, Arrays, Runtime, reading
from deco.modeling import Vocabulary
from deco.postprocess.detections import Detections
from deco.utils.errors import DecoError, listing
from deco.utils.storage import check_format
from deco.vocabulary.classes import Class, check_classes, embed_names

_CACHED_VOCABULARIES = 8


@dataclass(frozen=True)
class FixedSize(InputSize):
    """An input size to which every image is stretched."""

    height: int = 0
    width: int = 0

    def of(self, height: int, width: int) -> tuple[int, int]:
        return self.height, self.width


def open_vocabulary(file: ModelFile, classes: Sequence[Class]) -> Vocabulary:
    """Return the vocabulary for an export of `file` whose classes are an input."""
    if by_example := [entry.label for entry in classes if entry.examples or entry.exemplar_weights]:
        raise DecoError(f"An open vocabulary takes no examples, and {by_example[0]!r} has some. Bake the classes in.")
    if not file.part("model", "scoring").split_phrases:
        warn_of_whole_phrases(file, classes)
    elif combined := with_phrases(file, classes):
        raise DecoError(f"An open vocabulary cannot combine boxes, as {combined[0]!r} needs. Bake the classes in.")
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
    """An opened export. It has the description of the model that it was made from, but no `weights`.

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
    """Runs an export on the CPU.

    With baked classes, `extract` runs the whole graph and `score` picks rows of its result. With an open vocabulary,
    each step runs one half of the graph.
    """

    file: ExportFile

    def __init__(self, file: ExportFile) -> None:
        super().__init__(file, torch.device("cpu"))
        baked = self._baked = {entry.definition: row for row, entry in enumerate(check_classes(file.classes))}
        cached, self._is_open = lru_cache(_CACHED_VOCABULARIES), file.export["open_vocabulary"]
        self._rows = cached(lambda vocabulary: [baked[entry.definition] for entry in vocabulary.classes])
        self._inputs = cached(partial(vocabulary_inputs, file))
        with reading(file.path):
            if self._is_open:
                self._extract, self._score = file.runtime.compile_halves()
            else:
                self._extract = file.runtime.compile()

    def encode(self, classes: Sequence[Class]) -> Vocabulary:
        """An export with baked classes takes any of those, in any order."""
        if self._is_open:
            return open_vocabulary(self.file, classes)
        if missing := [entry.label for entry in classes if entry.definition not in self._baked]:
            raise DecoError(
                f"{self.file.path} was not exported with {missing[0]!r}, or not with these synonyms and examples. "
                f"Export it again with that class, or with --open-vocabulary. It has\n"
                + listing([entry.label for entry in check_classes(self.file.classes)])
            )
        return Vocabulary.of(classes, torch.zeros(0))

    def extract(self, images: Sequence[Tensor]) -> list[Arrays]:
        pixels = (np.ascontiguousarray(image.permute(1, 2, 0).numpy(), np.uint8) for image in images)
        return [self._extract({IMAGE: own[None]}) for own in pixels]

    def score(self, features: Arrays, vocabulary: Vocabulary) -> tuple[Tensor, Tensor]:
        if self._is_open:
            found = self._score(features | self._inputs(vocabulary))
        else:
            found = features | {"scores": features["scores"][:, self._rows(vocabulary)]}
        corners, scores = torch.from_numpy(found["boxes"][0]), torch.from_numpy(found["scores"][0].T)
        return box_convert(corners, "xyxy", "cxcywh"), scores

    def select(
        self, boxes: Tensor, scores: Tensor, size: tuple[int, int], vocabulary: Vocabulary, threshold: float
    ) -> Detections:
        # On all classes, PyTorch would start threads that keep spinning and so slow the runtime's next pass.
        (classes,) = (scores.numpy().max(axis=0) >= threshold).nonzero()
        found = super().select(boxes, torch.from_numpy(scores.numpy()[:, classes]), size, vocabulary, threshold)
        return replace(found, pred_classes=torch.from_numpy(classes)[found.pred_classes])
