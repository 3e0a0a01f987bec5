"""The training targets of the two streams."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

import torch
from torch import Tensor

from deco.modeling.structures import to_relative
from deco.utils.distributed import sum_over_ranks, world_size

Batch = Sequence[Mapping[str, Any]]

UNLABELLED = -1


class Counts(NamedTuple):
    """The divisors of the summed losses. Each is a rank's mean share of the step, since DDP averages gradients.

    They are known before any pass, so that the gradient does not depend on how the step is divided.
    """

    images: float = 1.0
    boxes: float = 1.0
    labels: float = 1.0
    regions: float = 1.0
    texts: float = 1.0

    @classmethod
    def of(cls, batch: Batch, device: torch.device) -> Self:
        """Count the batch's images and targets over all ranks. Every rank must call it."""
        labels = torch.cat([inputs["instances"].gt_classes for inputs in batch])
        regions, texts = (sum(len(inputs.get(key, ())) for inputs in batch) for key in ("regions", "texts"))
        local = [len(batch), len(labels), int((labels != UNLABELLED).sum()), regions, texts]
        totals = sum_over_ranks(torch.tensor(local, dtype=torch.float32, device=device))
        return cls(*(totals.clamp(min=1) / world_size()).tolist())


class Embedded(NamedTuple):
    """Boxes that each have a vector in CLIP's space."""

    boxes: list[Tensor]  # for each image (R, 4)
    embeddings: Tensor  # (all R, d)


class Targets(NamedTuple):
    """A batch's targets. Boxes are in relative centre form, in a list by image; other values are concatenated."""

    boxes: list[Tensor]
    labels: Tensor  # (T,), UNLABELLED for a pseudo-box
    known: Tensor | None  # (T, K) the classes that a box is known to be or not to be; None for all
    ignored: list[Tensor]  # neither objects nor background
    regions: Embedded | None  # CLIP's embeddings of crops
    texts: Embedded | None  # phrases and image-level labels, on the regions that they were given to
    crowds: Sequence[Tensor] = ()

    @classmethod
    def of(cls, batch: Batch, device: torch.device) -> Self:
        """Collect the targets from each image's Detectron2 `Instances`, which are in its pixels.

        "instances" has `gt_boxes`, `gt_classes` and perhaps `known`. "regions" and "texts" have `boxes` and
        `embeddings`, and "ignored" and "crowds" have `boxes`.
        """

        def boxes(key: str, field: str = "boxes") -> list[Tensor]:
            return [to_relative(inputs[key].get(field).tensor, inputs[key].image_size).to(device) for inputs in batch]

        def joined(key: str, field: str) -> Tensor:
            return torch.cat([inputs[key].get(field) for inputs in batch]).to(device)

        regions, texts = (
            Embedded(boxes(key), joined(key, "embeddings")) if key in batch[0] else None for key in ("regions", "texts")
        )
        known = joined("instances", "known") if batch[0]["instances"].has("known") else None
        ignored, crowds = (boxes(key) if key in batch[0] else [] for key in ("ignored", "crowds"))
        labels = joined("instances", "gt_classes")
        return cls(boxes("instances", "gt_boxes"), labels, known, ignored, regions, texts, crowds)
