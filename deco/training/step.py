"""One optimisation step (Algorithm 3), in plain PyTorch. Tuning and the recipes share it."""

import logging
from contextlib import nullcontext
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel

from deco.modeling.ops.precision import precision
from deco.modeling.targets import Batch, Counts
from deco.training.ema import EMA
from deco.utils.distributed import from_all_ranks, rank, sum_over_ranks, world_size
from deco.utils.errors import DecoError, listing

logger = logging.getLogger(__name__)

# fp16's loss scale starts at 2^16 and halves at each skipped step, so overflow ends well before this.
MAX_SKIPPED = 20


class TrainingStep:
    """Holds a model with its optimizer, loss scale and EMA. Calling it trains on one batch.

    Args:
        model: its children are the streams. It takes a batch, `Counts` and any further inputs, and gives its losses.
        images_per_pass: a rank's share of a step is cut into passes of this size, whose gradients add up.
        dtype: what the localizer computes in.

    Attributes:
        skipped: how many steps in a row were skipped because their loss or gradient was not finite.
    """

    def __init__(
        self,
        model: nn.Module,
        optimizer: torch.optim.Optimizer,
        clip_norm: float,
        seed: int,
        images_per_pass: int,
        dtype: torch.dtype,
        ema_decay: float,
    ) -> None:
        self.model, self.optimizer, self.ema = model, optimizer, EMA(model, ema_decay)
        self.clip_norm, self.seed, self.images_per_pass, self.dtype = clip_norm, seed, images_per_pass, dtype
        self.device = next(model.parameters()).device
        self.scaler = torch.GradScaler(self.device.type, enabled=dtype == torch.float16)
        self.skipped = 0
        # They are read before a checkpoint's optimizer state replaces them, so that a run can resume with others.
        self._rates = [group["lr"] for group in optimizer.param_groups]
        self._forward: Any = model

    def start(self) -> None:
        """Put the model into training mode, and share it among the ranks. Its buffers must have their final sizes."""
        self.model.train()
        if world_size() > 1:
            # The pool is kept equal by its own all-reduce, so buffers need no broadcast.
            self._forward = DistributedDataParallel(self.model, broadcast_buffers=False)

    def scale_learning_rate(self, factor: float) -> float:
        """Set each parameter group's rate to `factor` times its initial one, and return the largest."""
        for group, rate in zip(self.optimizer.param_groups, self._rates, strict=True):
            group["lr"] = rate * factor
        return max(self._rates) * factor

    def averaged_weights(self) -> dict[str, Tensor]:
        """Return the EMA's state dict on the CPU. These are the weights that are scored and saved."""
        with self.ema.applied():
            return {name: value.to("cpu", copy=True) for name, value in self.model.state_dict().items()}

    def state_dict(self) -> dict[str, Any]:
        return {
            "model": self.averaged_weights(),
            "live": self.ema.live,
            "optimizer": self.optimizer.state_dict(),
            "scaler": self.scaler.state_dict(),
        }

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.model.load_state_dict(state["model"])
        self.ema.restart()
        self.ema.set_live(state["live"])
        self.optimizer.load_state_dict(state["optimizer"])
        if state["scaler"]:
            self.scaler.load_state_dict(state["scaler"])

    def __call__(self, batch: Batch, iteration: int, *inputs: Any) -> dict[str, float]:
        """Train on `batch`, and return its losses as means over the ranks, or nothing if the step was skipped."""
        # Dropout and denoising follow from the step, as the batches do, so a resumed run equals an unbroken one.
        torch.manual_seed(hash((self.seed, iteration, rank())) % 2**32)
        names, terms = self._backward(batch, inputs)
        self.scaler.unscale_(self.optimizer)
        # One norm over both streams would let each scale the other's step.
        streams = [[value for value in stream.parameters() if value.requires_grad] for stream in self.model.children()]
        norms = torch.stack([nn.utils.clip_grad_norm_(values, self.clip_norm) for values in streams if values])
        means = (sum_over_ranks(torch.cat([terms, norms])) / world_size()).cpu()
        losses = {}
        if means.isfinite().all():
            self.skipped = 0
            self.scaler.step(self.optimizer)
            self.ema.update(iteration)
            losses = dict(zip(names, means.tolist(), strict=False))
            losses["total_loss"] = sum(losses.values())
        else:
            self._skip(batch, iteration, bool(terms.isfinite().all()))
        self.scaler.update()
        return losses

    def _backward(self, batch: Batch, inputs: tuple[Any, ...]) -> tuple[list[str], Tensor]:
        """Compute the gradients, and return the losses' names and values."""
        self.optimizer.zero_grad()
        counts, parts = Counts.of(batch, self.device), []
        for start in range(0, len(batch), self.images_per_pass):
            end = start + self.images_per_pass
            shared_later = self._forward is not self.model and end < len(batch)
            with self._forward.no_sync() if shared_later else nullcontext():
                with precision(self.device, self.dtype):
                    losses = self._forward(batch[start:end], counts, *inputs)
                terms = torch.stack(list(losses.values()))
                self.scaler.scale(terms.sum()).backward()
            parts.append(terms.detach())
        return list(losses), torch.stack(parts).sum(dim=0)

    def _skip(self, batch: Batch, iteration: int, own_loss_is_finite: bool) -> None:
        """Report a step that is not finite. Every rank comes here together, as they decide on the same sums."""
        self.skipped += 1
        ranks = from_all_ranks((own_loss_is_finite, [inputs["file_name"] for inputs in batch]))
        suspects = [images for finite, images in ranks if not finite] or [images for _, images in ranks]
        images = listing([image for own in suspects for image in own])
        fault = f"The loss or its gradient is not finite at step {iteration}, which changed nothing."
        if self.skipped >= MAX_SKIPPED:
            raise DecoError(
                f"{fault} That is {self.skipped} steps in a row. Lower the learning rate or set train.precision=fp32, "
                f"then --resume. Its images:\n{images}"
            )
        logger.warning(f"{fault} Its images:\n{images}")
