"""What happens around each training step. None of it has state, so resuming needs only the step."""

import math
from collections.abc import Callable

import torch
from detectron2.engine import HookBase

# Normalising a unit vector again moves it by less than this.
_ROUNDING = 1e-6


class LearningRate(HookBase):
    """Scales each parameter group's rate by `multiplier(share of the run done)`."""

    def __init__(self, multiplier: Callable[[float], float], rates: list[float]) -> None:
        self.multiplier, self.rates = multiplier, rates

    def before_step(self) -> None:
        scale = self.multiplier(self.trainer.iter / self.trainer.max_iter)
        for group, rate in zip(self.trainer.optimizer.param_groups, self.rates, strict=True):
            group["lr"] = rate * scale
        self.trainer.storage.put_scalar("lr", max(self.rates) * scale, smoothing_hint=False)


class AlignmentSchedule(HookBase):
    """λ(t) of Eq. 27: half a cosine from `start` to `end`, scaling the KL and alignment terms."""

    def __init__(self, start: float = 0.0, end: float = 1.0) -> None:
        self.start, self.end = start, end

    def value(self, progress: float) -> float:
        return self.end + (self.start - self.end) * (1 + math.cos(math.pi * progress)) / 2

    def before_step(self) -> None:
        ramp = self.value(self.trainer.iter / self.trainer.max_iter)
        self.trainer.model.semantic.criterion.ramp = ramp
        self.trainer.storage.put_scalar("lambda", ramp, smoothing_hint=False)


class PoolUpdate(HookBase):
    """Stage II of Algorithm 1: the batch's regions that pass the δ filter move the prototypes."""

    def after_step(self) -> None:
        if self.trainer.skipped:
            return
        model, storage = self.trainer.model, self.trainer.storage
        pool = model.semantic.pool
        embeddings = torch.cat([inputs["regions"].embeddings for inputs in self.trainer.batch]).to(model.device)
        aligned, before = pool.aligned(embeddings), pool.visual.clone()
        pool.update(embeddings[aligned])
        moved = (pool.visual - before).norm(dim=1)
        storage.put_scalar("pool/mean_cosine", pool.mean_cosine(), smoothing_hint=False)
        storage.put_scalar("pool/share_aligned", aligned.sum() / max(len(aligned), 1))
        storage.put_scalar("pool/share_moved", (moved > _ROUNDING).float().mean())
        storage.put_scalar("pool/largest_move", moved.max())
