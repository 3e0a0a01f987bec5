"""The one object that most users need."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, overload

import torch
from detectron2.structures import Instances
from PIL import Image
from torch import Tensor

from deco.backends.exported import ExportedModel, ExportFile, open_model
from deco.checkpoint.model_file import ModelFile, check_threshold
from deco.data.images import ImageSource, read_image
from deco.inference.exemplars import ExampleReader
from deco.inference.tiling import tiled
from deco.modeling import DeCoDETR
from deco.modeling.ops.batching import images_per_batch
from deco.pretrained.text_encoder import NameEncoder
from deco.utils.background import chunks, read_ahead
from deco.utils.errors import DecoError, listing
from deco.utils.hardware import fast_dtype, pick_device
from deco.utils.outputs import set_aside_file
from deco.utils.paths import StrPath, user_path
from deco.utils.storage import digest, file_digest
from deco.vocabulary.classes import Class, Classes, check_classes, defined, embedded_names

_SMALLEST_TILE = 32


class UnreadablePhotosError(DecoError):
    """Some photos of a list could not be read. `results` holds the others' detections, and None for these."""

    def __init__(self, message: str, results: Sequence[Instances | None] = ()) -> None:
        super().__init__(message)
        self.results = list(results)


class Prepared(NamedTuple):
    """A photo that has been decoded and resized, which can be done in another thread."""

    image: Image.Image
    pixels: Tensor  # (3, H, W)


def check_tile(tile: bool | int) -> None:
    if not isinstance(tile, bool) and not (isinstance(tile, int) and tile >= _SMALLEST_TILE):
        raise DecoError(f"A tile's side is a whole number of pixels from {_SMALLEST_TILE} up, not {tile!r}.")


def check_model_path(path: str | os.PathLike[str], overwrite: bool) -> Path:
    if (path := user_path(path)).suffix != ".safetensors":
        raise DecoError(f"A model file's name ends in .safetensors, and {path} does not.")
    if path.exists() and not overwrite:
        raise DecoError(f"{path} exists. Choose another name, or ask to overwrite it.")
    return path


def vocabulary_of(file: ModelFile, classes: Classes | None) -> list[Class]:
    """A bare name stands for the synonyms and examples that were saved under it."""
    saved = check_classes(file.classes)
    return saved if classes is None else defined(check_classes(classes), saved)


def give_classes(model: DeCoDETR, encoder: NameEncoder, vocabulary: Sequence[Class]) -> None:
    """The classes' examples must have become looks."""
    names, texts = embedded_names(vocabulary, partial(encoder, device=model.device))
    model.set_classes(names, texts, [entry.look for entry in vocabulary])


def device_for(file: ModelFile, device: str | torch.device | None) -> torch.device:
    if not isinstance(file, ExportFile):
        return pick_device(device)
    if device is not None and pick_device(device).type != "cpu":
        raise DecoError(f"deco runs exports such as {file.path} on the CPU. For {device}, give the model itself.")
    return torch.device("cpu")


def _accelerated(file: ModelFile, device: torch.device) -> DeCoDETR:
    (model := file.build()).accelerate(fast_dtype(device))
    return model.to(device)


class Detector:
    """Finds the named classes in photos.

    Args:
        model: a bundled name, a model file, a run folder, a checkpoint or an export.
        classes: any names, and `Class`es; by default the model's own. `pred_classes` index this list.
        threshold: the lowest score to report; by default the model's own. 0 gives the ranked list that AP needs.
        device: by default CUDA when present. An export runs on the CPU.
        localizer: the hub id or folder of a DETR-family checkpoint, whose boxes replace the model's.
    """

    def __init__(
        self,
        model: str | os.PathLike[str] = "default",
        classes: Classes | None = None,
        threshold: float | None = None,
        device: str | torch.device | None = None,
        localizer: str | os.PathLike[str] | None = None,
    ) -> None:
        file = open_model(model)
        # What the user typed is checked before the seconds that loading takes.
        vocabulary = vocabulary_of(file, classes)
        threshold = check_threshold(file.threshold if threshold is None else threshold)
        device = device_for(file, device)
        self.file = file if localizer is None else file.with_localizer(os.fspath(localizer))
        self.input_size, self.name_encoder = file.input_size, file.name_encoder
        self.model: Any = ExportedModel(file) if isinstance(file, ExportFile) else _accelerated(self.file, device)
        self.threshold = threshold
        self.set_classes(vocabulary)

    @property
    def classes(self) -> list[str]:
        return [entry.label for entry in self._vocabulary]

    @property
    def vocabulary(self) -> list[Class]:
        """The classes with their synonyms and looks."""
        return list(self._vocabulary)

    def set_classes(self, classes: Classes) -> None:
        """Names that are new to this machine are embedded now, and cached. Each example takes one pass."""
        vocabulary = vocabulary_of(self.file, classes)
        if isinstance(self.model, ExportedModel):
            self.model.set_vocabulary(vocabulary)
        else:
            vocabulary = ExampleReader(self.model, self.input_size, self.name_encoder)(vocabulary)
            give_classes(self.model, self.name_encoder, vocabulary)
        self._vocabulary = vocabulary

    @property
    def threshold(self) -> float:
        return self.model.selector.threshold

    @threshold.setter
    def threshold(self, threshold: float) -> None:
        self.model.selector.threshold = check_threshold(threshold)

    def as_file(self) -> ModelFile:
        """The model with the present classes and threshold as its own."""
        return replace(self.file, classes=[entry.stored() for entry in self._vocabulary], threshold=self.threshold)

    def identity(self) -> str:
        """A digest of all that decides the detections."""
        return digest(file_digest(self.file.path), self.as_file().description)

    def save(self, path: str | os.PathLike[str], overwrite: bool = False) -> None:
        """One file with the model, its classes and its threshold. `overwrite` moves an older one to `earlier/`."""
        self.file.require_weights()
        set_aside_file(path := check_model_path(path, overwrite))
        replace(self.as_file(), path=path).save()

    def prepare(self, photo: ImageSource | Prepared) -> Prepared:
        if isinstance(photo, Prepared):
            return photo
        image = read_image(photo)
        return Prepared(image, self.input_size(image))

    @overload
    def __call__(self, images: ImageSource | Prepared, tile: bool | int = False) -> Instances: ...
    @overload
    def __call__(self, images: Sequence[ImageSource], tile: bool | int = False) -> list[Instances]: ...

    def __call__(
        self, images: ImageSource | Prepared | Sequence[ImageSource], tile: bool | int = False
    ) -> Instances | list[Instances]:
        """`pred_boxes` in the upright photo's pixels, `scores` and `pred_classes`, best first, on the CPU.

        With `tile`, a large photo is also searched in tiles of that side, or if True, of the model's input size.
        """
        check_tile(tile)
        if isinstance(images, Prepared) or not isinstance(images, list | tuple):
            return next(self.each([self.prepare(images)], tile))  # type: ignore[arg-type]
        faults: dict[int, DecoError] = {}

        def readable_photos() -> Iterator[Prepared]:
            for index, image in enumerate(images):
                try:
                    yield self.prepare(image)
                except DecoError as error:
                    faults[index] = error

        results: list[Any] = list(self.each(read_ahead(readable_photos(), self.batch_size), tile))
        for index in faults:
            results.insert(index, None)
        if faults:
            raise UnreadablePhotosError(
                f"{len(faults)} of {len(images)} photos cannot be read; this error's `results` has the rest.\n"
                + listing(list(faults.values())),
                results,
            )
        return results

    @property
    def batch_size(self) -> int:
        return images_per_batch(self.model.device)

    def each(self, images: Iterable[Prepared], tile: bool | int = False) -> Iterator[Instances]:
        """Their detections, in order. It takes `batch_size` photos at a time."""
        side = self.input_size.shortest if tile is True else tile
        for batch in chunks(images, self.batch_size):
            inputs = [{"image": pixels, "height": image.height, "width": image.width} for image, pixels in batch]
            for (image, _), result in zip(batch, self.model(inputs), strict=True):
                found = result["instances"].to("cpu")
                yield tiled(image, found, self._in_tiles, side, self.model.selector.nms_iou) if tile else found

    def _in_tiles(self, tiles: Iterable[Image.Image]) -> Iterator[Instances]:
        return self.each(map(self.prepare, tiles))

    def compile(self, **options: Any) -> None:
        """Run the networks and the scoring as one graph of `torch.compile`, which takes the `options`."""
        self.file.require_weights()
        self.model.before_tracing()
        self.model.infer = torch.compile(self.model.infer, **options)


def without_photos(
    file: ModelFile, classes: Classes | None, device: str | torch.device | None, localizer: StrPath | None
) -> list[Class]:
    """`vocabulary_of`, with examples turned into looks, which a config or an export can hold."""
    vocabulary = vocabulary_of(file, classes)
    if any(entry.examples for entry in vocabulary):
        return Detector(file.path, vocabulary, device=device, localizer=localizer).vocabulary
    return vocabulary
