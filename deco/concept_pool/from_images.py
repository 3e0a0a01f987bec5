"""Building a pool from images without labels, as `deco pool build` does."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from deco.concept_pool.forecast import announced
from deco.concept_pool.pool import Pool
from deco.concept_pool.stage import OfflineStage
from deco.data.examples import Example
from deco.data.files import find_files
from deco.data.images import InputSize, check_images
from deco.modeling import DetrLocalizer
from deco.pretrained.clip import load_image_tower
from deco.pretrained.detr import DEFAULT_DETR, load_detr
from deco.utils.hardware import pick_device
from deco.utils.isolation import default_torch_settings
from deco.vocabulary.names import check_names


@default_torch_settings(keep_random_state=True)
def pool_from_images(
    sources: Sequence[Path],
    names: Sequence[str] = (),
    localizer: str = DEFAULT_DETR,
    device: str | None = None,
    **settings: Any,
) -> Pool:
    """Return the pool of the images in these files and folders, and of `names`. `settings` go to `OfflineStage`."""
    names, where = check_names(names) if names else [], pick_device(device)
    images = check_images(find_files(sources))
    stage = OfflineStage(DetrLocalizer(load_detr(localizer), frozen=True), InputSize(), **settings)
    if "min_similarity" not in settings:
        stage.min_similarity = load_image_tower(stage.text_encoder.clip).min_similarity
    with announced(stage, images, stage.identity(), where):
        return stage.build_pool(stage.build_store(list(map(Example.unlabelled, images)), where), names, where)
