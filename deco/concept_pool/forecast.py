"""Estimating the time and the disk space that the offline stage needs, by running one batch of each network."""

import logging
import math
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

import torch
from torchvision.transforms.functional import five_crop

from deco.concept_pool.stage import OfflineStage
from deco.concept_pool.store import check_captions
from deco.data.images import ImageInfo, read_image
from deco.modeling.ops.batching import images_per_batch
from deco.pretrained.clip import load_image_tower
from deco.utils.distributed import from_first_rank, world_size
from deco.utils.hardware import fast_dtype
from deco.utils.storage import Cache, cache_root, digest
from deco.utils.timing import seconds

logger = logging.getLogger(__name__)

_BLOCK = 4096
# A training step is a forward pass, and a backward pass of twice its cost.
_PASSES_PER_STEP = 3


def _on_disk(size: float) -> int:
    return math.ceil((size + 512) / _BLOCK) * _BLOCK


@torch.no_grad()
def _costs(stage: OfflineStage, images: Sequence[ImageInfo], trained_on: int, device: torch.device) -> dict[str, Any]:
    """Return the seconds that each step would take on one rank, and the bytes that it writes."""
    batch, image = images_per_batch(device), read_image(images[0].path)
    stage.localizer.to(device).accelerate(fast_dtype(device))
    pixels = [stage.input_size(image).to(device)] * batch
    tower = load_image_tower(stage.text_encoder.clip).to(device)
    tower.accelerate(fast_dtype(device))
    crops = torch.zeros(batch * stage.chooser.per_photo, 3, stage.crop_size, stage.crop_size, device=device)
    found, embedded = stage.localizer(pixels), tower(crops).cpu()  # These calls also warm up.
    finding, embedding = seconds(lambda: stage.localizer(pixels)), seconds(lambda: tower(crops))

    box_bytes = (2 * found.queries.numel() + 4 * (found.boxes.numel() + found.objectness.numel())) / batch
    costs = {
        f"training the proposer on {trained_on:,} images": (_PASSES_PER_STEP * finding / batch * trained_on, 0),
        f"boxes of {len(images):,} images": (finding / batch * len(images), _on_disk(box_bytes) * len(images)),
        "their crops": (embedding / batch * len(images), _on_disk(embedded.nbytes / 2 / batch) * len(images)),
    }
    if teacher := stage.patch_teacher:
        teacher.features.to(device).accelerate(fast_dtype(device))
        pooling = seconds(lambda: teacher.features(pixels[0], found.boxes[0].float()))
        feature_bytes = 2 * found.boxes.shape[1] * tower.dim
        costs["their region features"] = (pooling * len(images), _on_disk(feature_bytes) * len(images))
    if count := min(stage.num_captions, len(images) * stage.chooser.per_photo):
        caption, parts = stage.captioner.load(device), five_crop(image, max(1, min(image.size) // 2))
        shown = [parts[index % len(parts)] for index in range(min(count, stage.captioner.batch_size))]
        captioning = seconds(lambda: check_captions(caption(shown), stage.captioner))
        costs[f"{count:,} captions"] = (captioning / len(shown) * count, _BLOCK * count)
    return {step: cost for step, cost in costs.items() if cost[0]}


def _announce(costs: dict[str, Any]) -> None:
    def line(time: float, size: float) -> str:
        return f"{timedelta(seconds=round(time / world_size()))} and {size / 1e9:.2f} GB"

    steps = "".join(f"\n  {step}: {line(*cost)}" for step, cost in costs.items())
    logger.info(
        f"The offline stage should take about {line(*map(sum, zip(*costs.values(), strict=True)))} in {cache_root()}, "
        f"which has {shutil.disk_usage(cache_root()).free / 1e9:.0f} GB free. Cached work is skipped.{steps}"
    )


@contextmanager
def announced(
    stage: OfflineStage,
    images: Sequence[ImageInfo],
    identity: dict[str, Any],
    device: torch.device,
    trained_on: int = 0,
) -> Iterator[None]:
    """Log the estimate before the block, unless the block has run to its end on these images before.

    `trained_on` is how many images the localizer has yet to be trained on, over all its steps.
    """
    finished, key = Cache("finished", identity), digest([image.digest for image in images])
    if from_first_rank(lambda: key not in finished):
        finished.put("started", {})  # A cache that cannot be written is reported now, before any work.
        from_first_rank(lambda: _announce(_costs(stage, images, trained_on, device)))
    yield
    finished.put(key, {})
