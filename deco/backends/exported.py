"""An export in the place of a model file, and its graph in the place of the model."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from detectron2.structures import Instances
from PIL import Image
from torch import Tensor, nn
from torchvision.ops import box_convert

from deco.backends.runtimes import Runtime, open_runtime
from deco.checkpoint.model_file import EXPORT_SUFFIXES, ModelFile, find_model
from deco.data.images import InputSize
from deco.modeling import DetectionSelector
from deco.modeling.scoring import class_tables
from deco.modeling.targets import Batch
from deco.utils.errors import DecoError, listing
from deco.utils.storage import check_format
from deco.vocabulary.classes import Class, check_classes, embedded_names
from deco.vocabulary.names import readable


@dataclass(frozen=True)
class FixedSize(InputSize):
    """Every photo is stretched to it."""

    height: int = 0
    width: int = 0

    def of(self, height: int, width: int) -> tuple[int, int]:
        return self.height, self.width


def vocabulary_inputs(file: ModelFile, vocabulary: Sequence[Class]) -> dict[str, np.ndarray]:
    """What an export of `file` with an open vocabulary takes beside the photo."""
    if by_example := [entry.label for entry in vocabulary if entry.examples or entry.look]:
        raise DecoError(f"An open vocabulary takes no examples, and {by_example[0]!r} has some. Bake the classes in.")
    if file.made_with["name_encoder"] != file.name_encoder.fingerprint:
        raise DecoError(f"{file.path} was made with another text encoder than the one here. Use that one.")
    names, texts = embedded_names(vocabulary, file.name_encoder)
    scout, specialists = file.config["model"].get("scout"), file.config["model"].get("specialists", ())
    tables = class_tables(names, scout["labelled"] if scout else (), [own["classes"] for own in specialists])
    return {name: table.numpy() for name, table in ({"texts": texts} | tables).items() if table.numel()}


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


def open_model(model: str | os.PathLike[str]) -> ModelFile:
    """`ModelFile.open`, which also takes exports."""
    if (path := find_model(model)).suffix.lower() not in EXPORT_SUFFIXES:
        return ModelFile.open(path)
    runtime = open_runtime(path)
    check_format(path, "export", runtime.header)
    return ExportFile.described(path, {}, runtime.header.get("metadata"), runtime=runtime)


class ExportedModel(nn.Module):
    """It answers as `DeCoDETR` does in eval mode."""

    device = torch.device("cpu")

    def __init__(self, file: ExportFile) -> None:
        super().__init__()
        self.file = file
        self.selector: DetectionSelector = file.part("model", "selector")
        self._inputs: dict[str, np.ndarray] = {}
        self._columns: list[int] | slice = slice(None)

    def set_vocabulary(self, vocabulary: Sequence[Class]) -> None:
        """With baked classes, any of those in any order: a class's scores do not depend on the others."""
        if self.file.export["open_vocabulary"]:
            self._inputs = vocabulary_inputs(self.file, vocabulary)
            return
        baked = check_classes(self.file.classes)
        columns = {_meaning(entry): index for index, entry in enumerate(baked)}
        if missing := [entry.label for entry in vocabulary if _meaning(entry) not in columns]:
            raise DecoError(
                f"{self.file.path} was not exported with {missing[0]!r}, or not with these synonyms and examples. "
                f"Export it again with that class, or with --open-vocabulary. It has\n"
                + listing([entry.label for entry in baked])
            )
        chosen = [columns[_meaning(entry)] for entry in vocabulary]
        self._columns = slice(None) if chosen == list(range(len(baked))) else chosen

    def forward(self, batch: Batch) -> list[dict[str, Instances]]:
        return [{"instances": self._detect(inputs["image"], (inputs["height"], inputs["width"]))} for inputs in batch]

    def _detect(self, image: Tensor, size: tuple[int, int]) -> Instances:
        corners, scores = self._run(image)
        # PyTorch gets only the classes that matter: on more, it would wake threads that spin through the next pass.
        (classes,) = (scores.max(axis=1) >= self.selector.threshold).nonzero()
        boxes = box_convert(torch.from_numpy(corners), "xyxy", "cxcywh")
        found = self.selector(boxes, torch.from_numpy(scores[classes].T), size)
        found.pred_classes = torch.from_numpy(classes)[found.pred_classes]
        return found

    def _run(self, image: Tensor) -> tuple[np.ndarray, np.ndarray]:
        """(3, H, W) RGB in 0-255 -> (N, 4) relative corners, and their (K, N) scores."""
        pixels = np.ascontiguousarray(image.permute(1, 2, 0).numpy(), np.uint8)
        if (size := self.file.export["size"]) and list(pixels.shape[:2]) != size:  # from `DefaultPredictor`
            pixels = np.array(Image.fromarray(pixels).resize(size[::-1], Image.Resampling.BILINEAR))
        corners, scores = self.file.runtime({"image": pixels[None]} | self._inputs)
        return corners[0], scores[0][self._columns]


def _meaning(entry: Class) -> tuple[Any, ...]:
    return tuple(map(readable, entry.names)), tuple(entry.look), bool(entry.examples)
