"""The one object that most users need."""

import os
from collections.abc import Iterable, Sequence
from typing import overload

import torch
from detectron2.structures import Instances

from deco.data.photos import PhotoSource, read_photo
from deco.errors import DecoError, listing
from deco.hardware import fast_dtype, pick_device
from deco.model_file import ModelFile, check_threshold
from deco.pretrained.names import check_names


class UnreadablePhotosError(DecoError):
    """Some photos of a list could not be read. `results` holds the others' detections, and None for these."""

    def __init__(self, message: str, results: Sequence[Instances | None] = ()) -> None:
        super().__init__(message)
        self.results = list(results)


class Detector:
    """Finds the named classes in photos.

    Args:
        model: a bundled name, a model file, a run folder or a checkpoint.
        classes: any names; by default those that the model was trained with. `pred_classes` index this list.
        threshold: the lowest score to report; by default the model's own. 0 gives the ranked list that AP needs.
        device: by default CUDA when present.
    """

    def __init__(
        self,
        model: str | os.PathLike[str] = "default",
        classes: Iterable[str] | None = None,
        threshold: float | None = None,
        device: str | torch.device | None = None,
    ) -> None:
        file = ModelFile.open(model)
        # What the user typed is checked before the seconds that loading takes.
        names = check_names(file.classes if classes is None else classes)
        threshold = check_threshold(file.threshold if threshold is None else threshold)
        device = pick_device(device)
        self.input_size, self.name_encoder = file.input_size, file.name_encoder
        self.model = file.build()
        self.model.accelerate(fast_dtype(device))
        self.model.to(device)
        self.threshold = threshold
        self.set_classes(names)

    @property
    def classes(self) -> list[str]:
        return list(self._classes)

    def set_classes(self, classes: Iterable[str]) -> None:
        """Names that are new to this machine are embedded now, and cached."""
        names = check_names(classes)
        self.model.semantic.set_classes(self.name_encoder(names))
        self._classes = names

    @property
    def threshold(self) -> float:
        return self.model.selector.threshold

    @threshold.setter
    def threshold(self, threshold: float) -> None:
        self.model.selector.threshold = check_threshold(threshold)

    @overload
    def __call__(self, photos: PhotoSource) -> Instances: ...
    @overload
    def __call__(self, photos: list[PhotoSource] | tuple[PhotoSource, ...]) -> list[Instances]: ...

    def __call__(
        self, photos: PhotoSource | list[PhotoSource] | tuple[PhotoSource, ...]
    ) -> Instances | list[Instances]:
        """`pred_boxes` in the upright photo's pixels, `scores` and `pred_classes`, best first, on the CPU."""
        if not isinstance(photos, list | tuple):
            image = read_photo(photos)
            inputs = {"image": self.input_size(image), "height": image.height, "width": image.width}
            return self.model([inputs])[0]["instances"].to("cpu")
        results: list[Instances | None] = []
        faults = []
        for photo in photos:
            try:
                results.append(self(photo))
            except DecoError as error:
                results.append(None)
                faults.append(error)
        if faults:
            raise UnreadablePhotosError(
                f"{len(faults)} of {len(photos)} photos cannot be read; this error's `results` has the rest.\n"
                + listing(faults),
                results,
            )
        return results
