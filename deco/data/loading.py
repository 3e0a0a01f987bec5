"""From examples to the batches that the model takes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import torch
from detectron2.data import transforms as T
from detectron2.structures import Boxes, Instances
from detectron2.utils import comm
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from deco.data.examples import Example
from deco.data.photos import InputSize, Photo, read_photo, to_tensor
from deco.errors import DecoError
from deco.modeling import Proposals

Inputs = dict[str, Any]
CachedProposals = Callable[[Photo], Proposals]


@dataclass
class TrainingSet(Dataset[Inputs]):
    """Examples with their stored regions. Regions pass through the augmentations exactly as labels do.

    Attributes:
        regions: from an example's index to (R, 4) corners and (R, d) embeddings.
        proposals: if given, they stand in for the photo, which is then neither read nor augmented.
    """

    examples: Sequence[Example]
    regions: Callable[[int], tuple[Tensor, Tensor]]
    proposals: CachedProposals | None
    augmentations: Sequence[T.Augmentation]

    def __getitem__(self, draw: tuple[int, int]) -> Inputs:
        index, seed = draw
        example = self.examples[index]
        region_boxes, embeddings = self.regions(index)
        inputs: Inputs = {"file_name": str(example.photo.path)}
        size, transform = (example.photo.height, example.photo.width), T.NoOpTransform()
        if self.proposals:
            inputs["proposals"] = self.proposals(example.photo)
        else:
            np.random.seed(seed)  # noqa: NPY002  Detectron2's augmentations draw from the global generator.
            augmented = T.AugInput(np.array(read_photo(example.photo.path)))
            transform = T.AugmentationList(list(self.augmentations))(augmented)
            inputs["image"], size = to_tensor(augmented.image), augmented.image.shape[:2]

        def moved(box_field: str, corners: Tensor, **fields: Tensor) -> Instances:
            boxes = Boxes(torch.from_numpy(transform.apply_box(corners.numpy())))
            boxes.clip(size)
            return Instances(size, **{box_field: boxes}, **fields)[boxes.nonempty()]

        inputs["instances"] = moved("gt_boxes", example.boxes, gt_classes=example.labels)
        inputs["regions"] = moved("boxes", region_boxes, embeddings=embeddings)
        return inputs


@dataclass
class EvaluationSet(Dataset[Inputs]):
    examples: Sequence[Example]
    proposals: CachedProposals | None
    input_size: InputSize

    def __getitem__(self, index: int) -> Inputs:
        photo, image_id = self.examples[index][:2]
        inputs: Inputs = {"image_id": image_id, "height": photo.height, "width": photo.width}
        if self.proposals:
            return inputs | {"proposals": self.proposals(photo)}
        return inputs | {"image": self.input_size(read_photo(photo.path))}


@lru_cache(maxsize=2)
def _epoch_order(size: int, seed: int, epoch: int) -> np.ndarray:
    return np.random.default_rng([seed, epoch]).permutation(size)


def draws(size: int, batch_size: int, seed: int, steps: range) -> Iterator[list[tuple[int, int]]]:
    """This rank's (example, augmentation seed) pairs at each step.

    They follow from the seed and the step alone, so a resumed run sees what an unbroken one would.
    """
    for step in steps:
        positions = range(step * batch_size + comm.get_rank(), (step + 1) * batch_size, comm.get_world_size())
        yield [
            (int(_epoch_order(size, seed, position // size)[position % size]), hash((seed, position)) % 2**32)
            for position in positions
        ]


def check_batch_size(batch_size: int) -> None:
    if batch_size < 1 or batch_size % comm.get_world_size():
        raise DecoError(f"Set dataloader.batch_size to a multiple of {comm.get_world_size()}, not {batch_size}.")


def training_batches(data: TrainingSet, batch_size: int, seed: int, steps: range, workers: int) -> DataLoader[Inputs]:
    sampler = draws(len(data.examples), batch_size, seed, steps)
    return DataLoader(data, batch_sampler=sampler, num_workers=workers, collate_fn=list)


def evaluation_batches(data: EvaluationSet, workers: int) -> DataLoader[Inputs]:
    share = range(comm.get_rank(), len(data.examples), comm.get_world_size())
    return DataLoader(data, sampler=share, num_workers=workers, collate_fn=list)
