"""Loading examples as batches. This needs a POSIX system, for `fork` and `resource`."""

import multiprocessing
import os
import resource
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from detectron2.data import transforms as T
from detectron2.structures import Boxes, Instances
from torch.utils.data import DataLoader, Dataset

from deco.d2.data.sampling import Draw
from deco.data.examples import Example
from deco.data.images import ImageInfo, InputSize, read_image, to_tensor
from deco.modeling import Proposals

Inputs = dict[str, Any]
CachedProposals = Callable[[ImageInfo], Proposals]


def _transformed(instances: Instances, transform: T.Transform, size: tuple[int, int]) -> Instances:
    fields = dict(instances.get_fields())
    name = "gt_boxes" if "gt_boxes" in fields else "boxes"
    fields[name] = Boxes(torch.from_numpy(transform.apply_box(fields[name].tensor.numpy().copy())))
    fields[name].clip(size)
    return Instances(size, **fields)[fields[name].nonempty()]


@dataclass
class TrainingSet(Dataset[Inputs]):
    """Gives augmented examples with their targets. Regions are transformed in the same way as labelled boxes.

    Attributes:
        annotate: maps an example's index and a seed to its "instances", "regions" and other targets, in pixels.
        proposals: if given, they replace the image, which is then neither read nor augmented.
    """

    examples: Sequence[Example]
    annotate: Callable[[int, int], dict[str, Instances]]
    proposals: CachedProposals | None
    augmentations: Sequence[T.Augmentation]

    def __getitem__(self, draw: Draw) -> Inputs:
        index, seed = draw
        image = self.examples[index].image
        inputs: Inputs = {"file_name": str(image.path)}
        size, transform = (image.height, image.width), T.NoOpTransform()
        if self.proposals:
            inputs["proposals"] = self.proposals(image)
        else:
            np.random.seed(seed)  # noqa: NPY002  Detectron2's augmentations draw from the global generator.
            augmented = T.AugInput(np.array(read_image(image.path)))
            transform = T.AugmentationList(list(self.augmentations))(augmented)
            inputs["image"], size = to_tensor(augmented.image), augmented.image.shape[:2]
        return inputs | {key: _transformed(found, transform, size) for key, found in self.annotate(index, seed).items()}


@dataclass
class EvaluationSet(Dataset[Inputs]):
    examples: Sequence[Example]
    proposals: CachedProposals | None
    input_size: InputSize

    def __getitem__(self, index: int) -> Inputs:
        image, image_id = self.examples[index][:2]
        inputs: Inputs = {"image_id": image_id, "height": image.height, "width": image.width}
        if self.proposals:
            return inputs | {"proposals": self.proposals(image)}
        return inputs | {"image": self.input_size(read_image(image.path))}


def _end_with_parent(_: int) -> None:
    """End this worker when the run is killed. Otherwise it would keep the folder's lock and the connections open."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


def batches(data: Dataset[Inputs], draws: Iterable[Any], workers: int) -> DataLoader[Inputs]:
    """Return a loader that gives a list of dicts for each list of keys in `draws`."""
    # Each tensor on its way from a worker holds a file open. At batch 64 that exceeds the usual limit of 1,024.
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # A spawned rank would spawn its workers too, and pickle every example's tensors for each of them.
    context = "fork" if workers else None
    return DataLoader(
        data,
        batch_sampler=draws,
        num_workers=workers,
        collate_fn=list,
        multiprocessing_context=context,
        worker_init_fn=_end_with_parent,
    )
