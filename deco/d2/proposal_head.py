"""Training a model's scout, on the labelled boxes without their classes. Runs with the same recipe share it."""

import logging
from collections.abc import Sequence

import torch
import torch.nn.functional as F
from omegaconf import DictConfig

from deco.checkpoint.model_file import describe
from deco.d2.config import build, plain
from deco.d2.data.benchmarks import get_split
from deco.data.examples import Example, labels_digest
from deco.data.images import InputSize
from deco.modeling import DeCoDETR
from deco.modeling.frozen import fingerprints
from deco.training.augmentation import AugmentedCrops, Sample
from deco.training.dense_head import fit_finder
from deco.utils.distributed import from_first_rank
from deco.utils.errors import DecoError
from deco.utils.hardware import fast_dtype
from deco.utils.paths import user_path
from deco.utils.storage import Cache, digest
from deco.vocabulary.names import readable

logger = logging.getLogger(__name__)


def check_scout(cfg: DictConfig, model: DeCoDETR) -> None:
    if model.scout is None:
        return
    if model.localizer.trainable or not cfg.get("scouting"):
        raise DecoError("model.scout needs a frozen localizer and a `scouting` section, as in configs/deco_default.py.")
    levels = {"channels": model.localizer.channels, "strides": model.localizer.strides}
    if wrong := [f"model.scout.{key}={own}" for key, own in levels.items() if plain(cfg.model.scout[key]) != own]:
        raise DecoError(f"Set {' and '.join(wrong)} for this localizer, or model.scout=null.")
    if unlabelled := sorted(set(model.scout.labelled) - set(map(readable, get_split(cfg.dataloader.train).classes))):
        raise DecoError(
            f"{cfg.dataloader.train} has no labels for {unlabelled[0]!r}. Take it out of model.scout.labelled."
        )


def train_scout(cfg: DictConfig, model: DeCoDETR, examples: Sequence[Example], input_size: InputSize) -> None:
    """Give `model.scout` its weights, from the cache if they are there."""
    assert model.scout is not None
    finder, settings = model.scout.finder, cfg.scouting
    cache = Cache(
        "scouts",
        {
            "localizer": sorted(fingerprints(model.localizer).values()),
            "shapes": [list(value.shape) for value in finder.parameters()],
            "parts": describe([plain(settings.variety), plain(cfg.input_size)]),
            "settings": [settings.max_iter, settings.seed],
            "labels": labels_digest(examples),
            "crowds": digest([example.crowds.tolist() for example in examples]),
        },
    )
    recipe = digest(cache.maker)
    if not from_first_rank(lambda: recipe in cache):
        logger.info(f"Training the scout for {settings.max_iter} steps, on the boxes of {cfg.dataloader.train}.")
        count = 1 + max((int(example.labels.max()) for example in examples if len(example.labels)), default=0)
        lessons = [Sample(e.image, e.boxes, F.one_hot(e.labels, count).float(), e.crowds) for e in examples]
        model.localizer.accelerate(fast_dtype(model.device))
        views = AugmentedCrops(lessons, model.localizer, input_size, build(settings.variety), settings.seed)
        torch.manual_seed(settings.seed)
        fresh = build(cfg.model.scout).finder.requires_grad_(True).to(model.device)
        folder = user_path(cfg.train.output_dir) / "scout" / recipe[:8]
        fit_finder(fresh, views, settings.max_iter, folder, recipe)
        from_first_rank(lambda: cache.put(recipe, fresh.state_dict()))
    finder.load_state_dict(cache[recipe].tensors)
