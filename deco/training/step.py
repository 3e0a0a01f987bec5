"""One optimisation step (Algorithm 3)."""

import logging
import time
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from typing import Any

import torch
from detectron2.engine import TrainerBase
from detectron2.utils import comm
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel

from deco.d2.data.loading import Inputs
from deco.modeling.distributed import sum_over_ranks
from deco.modeling.ops.precision import precision
from deco.modeling.targets import Counts
from deco.training.ema import EMA
from deco.utils.errors import DecoError, listing

logger = logging.getLogger(__name__)

# fp16's loss scale starts at 2^16 and halves at each skipped step, so overflow ends well before this.
MAX_SKIPPED = 20


class Trainer(TrainerBase):
    """Hooks can read `model`, `optimizer`, `average`, the step's `batch`, and how many steps in a row were `skipped`.

    Args:
        model: its children are the streams. It takes a batch and `Counts`, and gives a dict of losses.
        photos_per_pass: a rank's share of a step is cut into passes of this size, whose gradients add up.
        dtype: what the localizer computes in.
    """

    def __init__(
        self,
        model: nn.Module,
        optimizer: torch.optim.Optimizer,
        clip_norm: float,
        seed: int,
        photos_per_pass: int,
        dtype: torch.dtype,
        ema_decay: float,
    ) -> None:
        super().__init__()
        self.model, self.optimizer, self.average = model, optimizer, EMA(model, ema_decay)
        self.clip_norm, self.seed, self.photos_per_pass, self.dtype = clip_norm, seed, photos_per_pass, dtype
        self.device = next(model.parameters()).device
        self.scaler = torch.GradScaler(self.device.type, enabled=dtype == torch.float16)
        self.batch: list[Inputs] = []
        self.skipped = 0
        self._batches: Iterator[list[Inputs]] = iter(())
        self._forward: Any = model

    def run(self, batches: Iterable[list[Inputs]], steps: range) -> None:
        self._batches = iter(batches)
        self.model.train()
        if comm.get_world_size() > 1:
            # The pool is kept equal by its own all-reduce, so buffers need no broadcast.
            self._forward = DistributedDataParallel(self.model, broadcast_buffers=False)
        self.train(steps.start, steps.stop)

    def averaged_weights(self) -> dict[str, Tensor]:
        """What is scored, saved and used."""
        with self.average.applied():
            return {name: value.to("cpu", copy=True) for name, value in self.model.state_dict().items()}

    def snapshot(self) -> dict[str, Any]:
        """All that `restore` needs after this step."""
        return {
            "model": self.averaged_weights(),
            "live": self.average.live,
            "optimizer": self.optimizer.state_dict(),
            "scaler": self.scaler.state_dict(),
            "steps_done": self.iter + 1,
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        self.model.load_state_dict(snapshot["model"])
        self.average.restart()
        self.average.set_live(snapshot["live"])
        self.optimizer.load_state_dict(snapshot["optimizer"])
        if snapshot["scaler"]:
            self.scaler.load_state_dict(snapshot["scaler"])

    def run_step(self) -> None:
        started = time.perf_counter()
        self.batch = next(self._batches)
        self.storage.put_scalar("data_time", time.perf_counter() - started)
        # Dropout and denoising follow from the step, as the batches do, so a resumed run equals an unbroken one.
        torch.manual_seed(hash((self.seed, self.iter, comm.get_rank())) % 2**32)

        names, terms = self._gradients()
        self.scaler.unscale_(self.optimizer)
        # One norm over both streams would let each scale the other's step.
        streams = [[value for value in stream.parameters() if value.requires_grad] for stream in self.model.children()]
        norms = torch.stack([nn.utils.clip_grad_norm_(values, self.clip_norm) for values in streams if values])
        means = (sum_over_ranks(torch.cat([terms, norms])) / comm.get_world_size()).cpu()
        if means.isfinite().all():
            self.skipped = 0
            self.scaler.step(self.optimizer)
            self.average.update(self.iter)
            values = means[: len(names)].tolist()
            self.storage.put_scalars(total_loss=sum(values), **dict(zip(names, values, strict=True)))
        else:
            self._skip(bool(terms.isfinite().all()))
        self.scaler.update()

    def _gradients(self) -> tuple[list[str], Tensor]:
        """The losses' names and values, after their backward passes."""
        self.optimizer.zero_grad()
        counts, parts = Counts.of(self.batch, self.device), []
        for start in range(0, len(self.batch), self.photos_per_pass):
            end = start + self.photos_per_pass
            shared_later = self._forward is not self.model and end < len(self.batch)
            with self._forward.no_sync() if shared_later else nullcontext():
                with precision(self.device, self.dtype):
                    losses = self._forward(self.batch[start:end], counts)
                terms = torch.stack(list(losses.values()))
                self.scaler.scale(terms.sum()).backward()
            parts.append(terms.detach())
        return list(losses), torch.stack(parts).sum(dim=0)

    def _skip(self, own_loss_is_finite: bool) -> None:
        """Every rank comes here together, as they decide on the same sums."""
        self.skipped += 1
        ranks = comm.all_gather((own_loss_is_finite, [inputs["file_name"] for inputs in self.batch]))
        suspects = [images for finite, images in ranks if not finite] or [images for _, images in ranks]
        images = listing([image for own in suspects for image in own])
        fault = f"The loss or its gradient is not finite at step {self.iter}, which changed nothing."
        if self.skipped >= MAX_SKIPPED:
            raise DecoError(
                f"{fault} That is {self.skipped} steps in a row. Lower the learning rate or set train.precision=fp32, "
                f"then --resume. Its photos:\n{images}"
            )
        logger.warning(f"{fault} Its photos:\n{images}")
