"""Training the class-agnostic proposal head. Its weights are cached, so runs with the same recipe share them."""

import logging
from collections.abc import Sequence

import torch
import torch.nn.functional as F
from omegaconf import DictConfig

from deco.checkpoint.migration import training_cache
from deco.checkpoint.parts import describe
from deco.d2.config import build, plain
from deco.d2.data.benchmarks import get_split
from deco.data.examples import Example, labels_digest
from deco.data.images import InputSize
from deco.modeling import DeCoDETR, ProposalHead
from deco.modeling.frozen import fingerprints
from deco.training.augmentation import AugmentedCrops, Sample
from deco.training.dense_head import train_dense_head
from deco.utils.distributed import from_first_rank
from deco.utils.errors import DecoError
from deco.utils.hardware import fast_dtype
from deco.utils.paths import user_path
from deco.utils.storage import digest
from deco.vocabulary.names import readable

logger = logging.getLogger(__name__)


def proposal_head_of(cfg: DictConfig) -> DictConfig | None:
    """Return the node of the config's `ProposalHead`, if its model has one."""
    return next((node for node in cfg.model.heads if describe(plain(node))["part"] == ProposalHead.__name__), None)


def check_proposal_head(cfg: DictConfig, model: DeCoDETR) -> None:
    """Refuse a proposal head that does not fit the localizer or the data set's classes."""
    if (node := proposal_head_of(cfg)) is None:
        return
    if model.localizer.trainable or not cfg.get("proposal_training"):
        raise DecoError("A ProposalHead needs a frozen localizer and `proposal_training`, as in deco_everyday.py.")
    key, head = f"model.heads.{cfg.model.heads.index(node)}", plain(node)
    if not model.localizer.strides:
        raise DecoError(f"This localizer has no feature maps for a ProposalHead. Remove {key}.")
    levels = {"channels": model.localizer.channels, "strides": model.localizer.strides}
    if wrong := [f"{key}.{name}={own}" for name, own in levels.items() if head[name] != own]:
        raise DecoError(f"Set {' and '.join(wrong)} for this localizer, or remove that head.")
    if unlabelled := sorted(set(head["labelled"]) - set(map(readable, get_split(cfg.dataloader.train).classes))):
        raise DecoError(f"{cfg.dataloader.train} has no labels for {unlabelled[0]!r}. Take it out of {key}.labelled.")


def train_proposal_head(cfg: DictConfig, model: DeCoDETR, examples: Sequence[Example], input_size: InputSize) -> None:
    """Give the model's proposal head its weights, from the cache if they are there."""
    dense, settings = next(head.dense for head in model.heads if isinstance(head, ProposalHead)), cfg.proposal_training
    cache = training_cache(
        "proposal_heads",
        {
            "localizer": sorted(fingerprints(model.localizer).values()),
            "shapes": [list(value.shape) for value in dense.parameters()],
            "parts": describe([plain(settings.augmentation), plain(cfg.input_size)]),
            "settings": [settings.max_iter, settings.seed],
            "labels": labels_digest(examples),
            "crowds": digest([example.crowds.tolist() for example in examples]),
        },
    )
    recipe = digest(cache.maker)
    if not from_first_rank(lambda: recipe in cache):
        logger.info(f"Training the proposal head for {settings.max_iter} steps on {cfg.dataloader.train}.")
        count = 1 + max((int(example.labels.max()) for example in examples if len(example.labels)), default=0)
        samples = [Sample(e.image, e.boxes, F.one_hot(e.labels, count).float(), e.crowds) for e in examples]
        model.localizer.accelerate(fast_dtype(model.device))
        crops = AugmentedCrops(samples, model.localizer, input_size, build(settings.augmentation), settings.seed)
        torch.manual_seed(settings.seed)
        fresh = build(proposal_head_of(cfg)).dense.requires_grad_(True).to(model.device)
        folder = user_path(cfg.train.output_dir) / "scout" / recipe[:8]
        train_dense_head(fresh, model.scoring, crops, settings.max_iter, folder, recipe)
        from_first_rank(lambda: cache.put(recipe, fresh.state_dict()))
    dense.load_state_dict(cache[recipe].tensors)
