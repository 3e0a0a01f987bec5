"""The one object that most users need."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import batched
from pathlib import Path
from typing import Literal, NamedTuple, overload

import torch
from PIL import Image
from torch import Tensor

from deco.backends.loading import device_for, in_pytorch, load_backend, open_model
from deco.checkpoint.model_file import ModelFile, check_threshold
from deco.data.images import ImageSource, read_image
from deco.modeling import DeCoDETR, Vocabulary
from deco.modeling.ops.batching import images_per_batch
from deco.postprocess.detections import Detections
from deco.postprocess.tiling import add_tiles, tile_side
from deco.utils.background import read_ahead
from deco.utils.errors import DecoError, listing
from deco.utils.isolation import default_torch_settings
from deco.utils.memory import trim_heap_for
from deco.utils.outputs import set_aside_file
from deco.utils.paths import StrPath, user_path
from deco.utils.storage import digest, file_digest
from deco.vocabulary.classes import Class, Classes

type Channels = Literal["rgb", "bgr"] | None

_SMALLEST_TILE = 32
_CACHED_VOCABULARIES = 8


class UnreadablePhotosError(DecoError):
    """Some images of a list could not be read. `results` holds the others' detections, and None for these."""

    def __init__(self, message: str, results: Sequence[Detections | None] = ()) -> None:
        super().__init__(message)
        self.results = list(results)


class Prepared(NamedTuple):
    """An image that has been decoded and resized, which can be done in another thread."""

    image: Image.Image
    pixels: Tensor  # (3, H, W)


def check_tile(tile: bool | int) -> None:
    if not isinstance(tile, bool) and not (isinstance(tile, int) and tile >= _SMALLEST_TILE):
        raise DecoError(f"A tile's side is a whole number of pixels from {_SMALLEST_TILE} up, not {tile!r}.")


def check_model_path(path: StrPath, overwrite: bool) -> Path:
    if (path := user_path(path)).suffix != ".safetensors":
        raise DecoError(f"A model file's name ends in .safetensors, and {path} does not.")
    if path.exists() and not overwrite:
        raise DecoError(f"{path} exists. Choose another name, or ask to overwrite it.")
    return path


class Detector:
    """Finds the named classes in images. Several threads may call one detector at once.

    Args:
        model: a bundled name, a model file, a run folder, a checkpoint or an export.
        classes: any names and `Class`es; by default the model's own. `pred_classes` index this list.
        threshold: the lowest score to report; by default the model's own. 0 gives the ranked list that AP needs.
        device: by default CUDA when present. An export runs on the CPU.
        localizer: the hub id or folder of an OWL-ViT or a DETR-family checkpoint, whose boxes replace the model's.
    """

    @default_torch_settings()
    def __init__(
        self,
        model: StrPath | ModelFile = "default",
        classes: Classes | None = None,
        threshold: float | None = None,
        device: str | torch.device | None = None,
        localizer: StrPath | None = None,
    ) -> None:
        file = open_model(model)
        # What the user typed is checked before the seconds that loading takes.
        classes, device = file.resolve_classes(classes), device_for(file, device)
        self.threshold = file.threshold if threshold is None else threshold
        self.file = file if localizer is None else file.with_localizer(os.fspath(localizer))
        self.input_size, self.backend = file.input_size, load_backend(self.file, device)
        self._recent: dict[str, Vocabulary] = {}
        self.set_classes(classes)

    @property
    def classes(self) -> list[str]:
        return list(self.vocabulary.labels)

    @property
    def threshold(self) -> float:
        return self._threshold

    @threshold.setter
    def threshold(self, threshold: float) -> None:
        self._threshold = check_threshold(threshold)

    @property
    def model(self) -> DeCoDETR:
        """The PyTorch module. An export has none."""
        return in_pytorch(self.backend).model

    @property
    def batch_size(self) -> int:
        return images_per_batch(self.backend.device)

    def set_classes(self, classes: Classes) -> None:
        """Use these classes from now on."""
        self.vocabulary = self.encode(classes)

    @default_torch_settings()
    def encode(self, classes: Classes) -> Vocabulary:
        """Return the vocabulary of these classes. New names are embedded and cached; each example takes one pass."""
        resolved = self.file.resolve_classes(classes)
        if any(entry.examples for entry in resolved):  # Their files may have changed.
            return self.backend.encode(resolved)
        key, recent = digest([entry.stored() for entry in resolved]), self._recent
        vocabulary = recent.get(key) or self.backend.encode(resolved)
        # The dict is replaced and never changed, as another thread may be reading it.
        self._recent = dict([*recent.items()][-_CACHED_VOCABULARIES:]) | {key: vocabulary}
        return vocabulary

    def prepare(self, source: ImageSource, channels: Channels = None) -> Prepared:
        """Decode and resize one image."""
        return Prepared(image := read_image(source, channels), self.input_size(image))

    @overload
    def __call__(
        self,
        photos: ImageSource,
        tile: bool | int = False,
        *,
        classes: Classes | None = None,
        threshold: float | None = None,
        channels: Channels = None,
    ) -> Detections: ...
    @overload
    def __call__(
        self,
        photos: list[ImageSource] | tuple[ImageSource, ...],
        tile: bool | int = False,
        *,
        classes: Classes | None = None,
        threshold: float | None = None,
        channels: Channels = None,
    ) -> list[Detections]: ...

    def __call__(
        self,
        photos: ImageSource | list[ImageSource] | tuple[ImageSource, ...],
        tile: bool | int = False,
        *,
        classes: Classes | None = None,
        threshold: float | None = None,
        channels: Channels = None,
    ) -> Detections | list[Detections]:
        """Return the `Detections` of an image, or a list of them for a list of images.

        Args:
            photos: a path, a PIL image, encoded bytes, an array or a tensor; or a list of those.
            tile: also search a large image in tiles of this side or, if True, of the model's input size.
            classes, threshold: for this call only, in place of the detector's.
            channels: "rgb" or "bgr". Colour arrays and tensors need it, as they do not say.
        """
        check_tile(tile)
        threshold = self.threshold if threshold is None else check_threshold(threshold)
        vocabulary = self.vocabulary if classes is None else self.encode(classes)
        detect = partial(self.each, tile=tile, vocabulary=vocabulary, threshold=threshold)
        match photos:
            case list() | tuple():
                return self._detect_list(photos, channels, detect)
            case _:
                return next(detect([self.prepare(photos, channels)]))

    def _detect_list(
        self, sources: Sequence[ImageSource], channels: Channels, detect: Callable[..., Iterator[Detections]]
    ) -> list[Detections]:
        faults: dict[int, DecoError] = {}

        def readable() -> Iterator[Prepared]:
            for index, source in enumerate(sources):
                try:
                    yield self.prepare(source, channels)
                except DecoError as error:
                    faults[index] = error

        found = list(detect(read_ahead(readable(), self.batch_size)))
        if faults:
            others = iter(found)
            raise UnreadablePhotosError(
                f"{len(faults)} of {len(sources)} images cannot be read; this error's `results` has the rest.\n"
                + listing(list(faults.values())),
                [None if index in faults else next(others) for index in range(len(sources))],
            )
        return found

    def each(
        self,
        images: Iterable[Prepared],
        tile: bool | int = False,
        vocabulary: Vocabulary | None = None,
        threshold: float | None = None,
    ) -> Iterator[Detections]:
        """Yield each image's detections, in order. It reads `batch_size` images at a time."""
        vocabulary, threshold = vocabulary or self.vocabulary, self.threshold if threshold is None else threshold
        nms_iou, config = self.backend.selector.nms_iou, self.backend.scoring

        def detect(prepared: Iterable[Prepared]) -> Iterator[tuple[Image.Image, Detections]]:
            for batch in batched(prepared, self.batch_size):
                with default_torch_settings():
                    scored = self.backend.infer([pixels for _, pixels in batch], vocabulary)
                    found = [
                        (image, self.backend.select(*own, image.size[::-1], vocabulary, threshold))
                        for (image, _), own in zip(batch, scored, strict=True)
                    ]
                trim_heap_for(frozenset(pixels.shape for _, pixels in batch))
                yield from found

        def detect_tiles(tiles: Iterable[Image.Image]) -> Iterator[Detections]:
            return (found for _, found in detect(map(self.prepare, tiles)))

        for image, found in detect(images):
            side = tile_side(image.size, tile, self.input_size.shortest, config)
            if side and vocabulary.terms:
                # An object under the threshold still makes "without" less certain.
                (terms,) = self.each([self.prepare(image)], tile, vocabulary.terms, threshold * config.phrase_threshold)
                with default_torch_settings():
                    found = self.backend.select_phrases(terms, vocabulary, threshold)
            elif side:
                with default_torch_settings():
                    found = add_tiles(image, found, detect_tiles, side, nms_iou, config)
            yield found

    def compile(self, **options: object) -> None:
        """Run the networks and the scoring as one graph of `torch.compile`, which takes the `options`."""
        in_pytorch(self.backend).compile(**options)

    def as_file(self) -> ModelFile:
        """Return the model with the present classes and threshold as its own."""
        classes = [entry.stored() for entry in self.vocabulary.classes]
        return replace(self.file, classes=classes, threshold=self.threshold)

    def identity(self) -> str:
        """Return a digest of all that decides the detections."""
        return digest(file_digest(self.file.path), self.as_file().description)

    def save(self, path: StrPath, overwrite: bool = False) -> None:
        """Write the model, its classes and its threshold as one file. `overwrite` moves an older one to `earlier/`."""
        self.file.require_weights()
        set_aside_file(path := check_model_path(path, overwrite))
        replace(self.as_file(), path=path).save()


def fitted_classes(
    file: ModelFile, classes: Classes | None, device: str | torch.device | None, localizer: StrPath | None
) -> Sequence[Class]:
    """Return the classes with their examples turned into `exemplar_weights`, which a config or an export can hold."""
    resolved = file.resolve_classes(classes)
    if any(entry.examples for entry in resolved):
        return Detector(file, resolved, device=device, localizer=localizer).vocabulary.classes
    return resolved
