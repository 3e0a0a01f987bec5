"""The offline stage as a training config describes it."""

from collections.abc import Sequence
from pathlib import Path

import torch
from omegaconf import DictConfig

from deco.concepts.pool import Pool
from deco.concepts.stage import OfflineStage
from deco.concepts.store import RegionStore
from deco.data.benchmarks import get_split
from deco.data.examples import Example
from deco.engine.config import build
from deco.errors import DecoError, listing
from deco.pretrained.names import distinct, readable


def run_offline_stage(cfg: DictConfig, examples: Sequence[Example], device: torch.device) -> tuple[RegionStore, Pool]:
    """The region store, and the pool: `train.pool_file` if set, or else one of the names that the setting allows."""
    stage: OfflineStage = build(cfg.concepts)
    classes, further = get_split(cfg.dataloader.train).benchmark.allowed_names(cfg.train.setting)
    names = distinct([*classes, *further])
    if not cfg.train.pool_file:
        stage.check_teachers()
        store = stage.build_store(examples, device)
        return store, stage.build_pool(store, names, device)

    pool = Pool.load(path := Path(cfg.train.pool_file))
    if pool.provenance["clip"] != stage.name_encoder.fingerprint:
        raise DecoError(f"{path} was made with another CLIP than {stage.name_encoder.clip}. Build it again with that.")
    allowed = set(map(readable, names))
    forbidden = [name for name in pool.provenance["names"] if readable(name) not in allowed]
    if forbidden and cfg.train.setting == "V-OVD":
        raise DecoError(f"V-OVD allows base names only. Build {path} again without\n{listing(forbidden)}")
    return stage.build_store(examples, device), pool
