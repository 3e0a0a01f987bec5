"""A pool from unlabelled photos: what `deco pool build` runs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from deco.concepts.forecast import announced
from deco.concepts.pool import Pool
from deco.concepts.stage import OfflineStage
from deco.data.examples import Example
from deco.data.files import find_files
from deco.data.photos import InputSize, survey
from deco.hardware import pick_device
from deco.modeling import DetrLocalizer
from deco.names import check_names
from deco.pretrained.clip import load_image_tower
from deco.pretrained.detr import DEFAULT_DETR, load_detr


def pool_from_photos(
    sources: Sequence[Path],
    names: Sequence[str] = (),
    localizer: str = DEFAULT_DETR,
    device: str | None = None,
    **settings: Any,
) -> Pool:
    """The pool of photos that are given as files or folders. `settings` are `OfflineStage`'s."""
    names, where = check_names(names) if names else [], pick_device(device)
    photos = survey(find_files(sources))
    stage = OfflineStage(DetrLocalizer(load_detr(localizer), frozen=True), InputSize(), **settings)
    if "min_similarity" not in settings:
        stage.min_similarity = load_image_tower(stage.name_encoder.clip).min_similarity
    with announced(stage, photos, stage.identity(), where):
        return stage.build_pool(stage.build_store(list(map(Example.unlabelled, photos)), where), names, where)
