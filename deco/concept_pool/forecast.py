"""How long the offline stage will take and how much disk it needs, from timing one batch of each teacher."""

import logging
import math
import shutil
import time
from collections.abc import Callable, Iterator, Sequence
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

logger = logging.getLogger(__name__)

_BLOCK = 4096
# A training step is a forward pass, and a backward pass of twice its cost.
_PASSES_PER_STEP = 3


def _timed(call: Callable[[], Any]) -> tuple[float, Any]:
    started = time.perf_counter()
    result = call()
    return time.perf_counter() - started, result


def _on_disk(size: float) -> int:
    return math.ceil((size + 512) / _BLOCK) * _BLOCK


@torch.no_grad()
def _costs(stage: OfflineStage, photos: Sequence[ImageInfo], trained_on: int, device: torch.device) -> dict[str, Any]:
    """Each step's seconds on one rank, and its bytes."""
    batch, image = images_per_batch(device), read_image(photos[0].path)
    stage.localizer.to(device).accelerate(fast_dtype(device))
    images = [stage.input_size(image).to(device)] * batch
    tower = load_image_tower(stage.text_encoder.clip).to(device)
    tower.accelerate(fast_dtype(device))
    crops = torch.zeros(batch * stage.chooser.per_photo, 3, stage.crop_size, stage.crop_size, device=device)
    for _ in range(2):  # the first call warms up
        finding, found = _timed(lambda: stage.localizer(images).to(torch.device("cpu")))
        embedding, embedded = _timed(lambda: tower(crops).cpu())

    box_bytes = (found.queries.nbytes / 2 + found.boxes.nbytes + found.objectness.nbytes) / batch
    costs = {
        f"training the proposer on {trained_on:,} photos": (_PASSES_PER_STEP * finding / batch * trained_on, 0),
        f"boxes of {len(photos):,} photos": (finding / batch * len(photos), _on_disk(box_bytes) * len(photos)),
        "their crops": (embedding / batch * len(photos), _on_disk(embedded.nbytes / 2 / batch) * len(photos)),
    }
    if teacher := stage.patch_teacher:
        teacher.features.to(device).accelerate(fast_dtype(device))
        pooling, pooled = _timed(lambda: teacher.features(images[0], found.boxes[0].to(device)).cpu())
        costs["their region features"] = (pooling * len(photos), _on_disk(pooled.nbytes / 2) * len(photos))
    if count := min(stage.num_captions, len(photos) * stage.chooser.per_photo):
        caption, parts = stage.captioner.load(device), five_crop(image, max(1, min(image.size) // 2))
        shown = [parts[index % len(parts)] for index in range(min(count, stage.captioner.batch_size))]
        captioning, captions = _timed(lambda: caption(shown))
        check_captions(captions, stage.captioner)
        costs[f"{count:,} captions"] = (captioning / len(shown) * count, _BLOCK * count)
    return {step: cost for step, cost in costs.items() if cost[0]}


def _announce(costs: dict[str, Any]) -> None:
    def line(seconds: float, size: float) -> str:
        return f"{timedelta(seconds=round(seconds / world_size()))} and {size / 1e9:.2f} GB"

    steps = "".join(f"\n  {step}: {line(*cost)}" for step, cost in costs.items())
    logger.info(
        f"The offline stage should take about {line(*map(sum, zip(*costs.values(), strict=True)))} in {cache_root()}, "
        f"which has {shutil.disk_usage(cache_root()).free / 1e9:.0f} GB free. Work that is there is skipped.{steps}"
    )


@contextmanager
def announced(
    stage: OfflineStage,
    images: Sequence[ImageInfo],
    identity: dict[str, Any],
    device: torch.device,
    trained_on: int = 0,
) -> Iterator[None]:
    """Log the forecast before the block, unless the block has been run to its end before.

    `trained_on`: how many photos the localizer has yet to be trained on, over all its steps.
    """
    finished, key = Cache("finished", identity), digest([image.digest for image in images])
    from_first_rank(lambda: None if key in finished else _announce(_costs(stage, images, trained_on, device)))
    yield
    finished.put(key, {})
