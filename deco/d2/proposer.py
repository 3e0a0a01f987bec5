"""Training the proposer, a localizer that learns from base boxes only and finds the offline stage's regions."""

import hashlib
import logging
from collections.abc import Sequence
from copy import deepcopy

import torch
from omegaconf import DictConfig

from deco.checkpoint.migration import training_cache
from deco.checkpoint.parts import describe
from deco.d2.config import build, plain
from deco.d2.data.examples import ground_truth
from deco.d2.data.loading import TrainingSet
from deco.d2.loop import Loop, load_backbone, num_steps, sampler_of
from deco.data.examples import Example, labels_digest
from deco.modeling import LocalizationStream, Localizer, QualityProposer
from deco.pretrained.hub import TIMM_FILES, fingerprint
from deco.training import run_folder
from deco.utils.distributed import from_first_rank
from deco.utils.paths import user_path
from deco.utils.storage import digest

logger = logging.getLogger(__name__)


class Proposer:
    """Trains the proposer, or reads it from the cache. `recipe` is a digest of all that decides its weights."""

    def __init__(self, cfg: DictConfig, examples: Sequence[Example]) -> None:
        # The proposer has its own seed, so that runs with different seeds share the offline stage.
        (cfg := deepcopy(cfg)).train.seed = cfg.proposer.get("seed", cfg.train.seed)
        self.cfg, self.examples, self.sampler = cfg, examples, sampler_of(cfg, examples)
        self.steps = num_steps(cfg.proposer, self.sampler)
        self._augmentations = plain(cfg.dataloader.augmentations) + plain(cfg.proposer.more_augmentations)
        weights = cfg.proposer.backbone_weights
        parts = cfg.proposer.localizer, cfg.proposer.optimizer, cfg.model.matcher, cfg.model.criterion
        self._cache = training_cache(
            "proposers",
            {
                "parts": describe([*map(plain, parts), plain(cfg.lr_multiplier), self._augmentations]),
                "backbone": weights and fingerprint(weights, TIMM_FILES),
                "schedule": [self.steps, cfg.dataloader.batch_size, cfg.dataloader.repeat_threshold],
                "settings": [cfg.train[key] for key in ("seed", "clip_norm", "ema_decay")],
                "labels": labels_digest(examples),
            },
        )
        self.recipe = digest(self._cache.maker)
        self.is_trained = from_first_rank(lambda: self.recipe in self._cache)

    def _localizer(self) -> Localizer:
        torch.manual_seed(self.cfg.train.seed)
        return build(self.cfg.proposer.localizer)

    def untrained(self) -> QualityProposer:
        """Return the proposer with random weights, which is enough to time it and to identify its recipe."""
        return QualityProposer(self._localizer(), self.recipe)

    def trained(self, device: torch.device) -> QualityProposer:
        if not self.is_trained:
            self._train(device)
        localizer, (weights, metadata) = self._localizer(), self._cache[self.recipe]
        localizer.load_state_dict(weights)
        # Training on a GPU is not deterministic, so results are cached under the weights' digest too.
        return QualityProposer(localizer, f"{self.recipe}/{metadata['digest']}")

    def _train(self, device: torch.device) -> None:
        cfg = self.cfg
        logger.info(f"Training the proposer for {self.steps} steps, on the labelled boxes of {cfg.dataloader.train}.")
        model = LocalizationStream(self._localizer(), build(cfg.model.matcher), build(cfg.model.criterion))
        load_backbone(model.localizer, cfg.proposer.backbone_weights)
        folder = user_path(cfg.train.output_dir) / "proposer" / self.recipe[:8]
        optimizer = build(cfg.proposer.optimizer, model=model.to(device))
        loop = Loop(cfg, model, optimizer, self.sampler, self.steps, folder)
        if found := run_folder.newest_checkpoint(folder):
            loop.resume(found)
        if loop.steps:
            examples, augmentations = self.examples, build(self._augmentations)
            loop.run(TrainingSet(examples, lambda i, _: {"instances": ground_truth(examples[i])}, None, augmentations))

        def store() -> None:
            weights = {k.removeprefix("localizer."): v for k, v in loop.step.averaged_weights().items()}
            content = hashlib.sha256(b"".join(value.numpy().tobytes() for value in weights.values()))
            self._cache.put(self.recipe, weights, digest=content.hexdigest()[:32])

        from_first_rank(store)
