"""One optimisation step of both streams (Algorithm 3)."""

import time
from collections.abc import Iterable

import torch
from detectron2.engine import TrainerBase
from detectron2.utils import comm
from torch import nn
from torch.nn.parallel import DistributedDataParallel

from deco.data.loading import Inputs
from deco.errors import DecoError, listing
from deco.modeling import DeCoDETR
from deco.modeling.distributed import sum_over_ranks


class Trainer(TrainerBase):
    """Hooks can read `model`, `optimizer` and the step's `batch`."""

    def __init__(
        self, model: DeCoDETR, batches: Iterable[list[Inputs]], optimizer: torch.optim.Optimizer, clip: float, seed: int
    ) -> None:
        super().__init__()
        self.model, self.optimizer, self.clip, self.seed = model.train(), optimizer, clip, seed
        self.batch: list[Inputs] = []
        self._batches = iter(batches)
        # The pool is kept equal by its own all-reduce, so buffers need no broadcast.
        self._forward = DistributedDataParallel(model, broadcast_buffers=False) if comm.get_world_size() > 1 else model

    def run_step(self) -> None:
        started = time.perf_counter()
        self.batch = next(self._batches)
        self.storage.put_scalar("data_time", time.perf_counter() - started)
        # Dropout follows from the step, as the batches do, so a resumed run equals an unbroken one.
        torch.manual_seed(hash((self.seed, self.iter, comm.get_rank())) % 2**32)

        losses = self._forward(self.batch)
        terms = torch.stack(list(losses.values()))
        self.optimizer.zero_grad()
        terms.sum().backward()
        # One norm over both streams would let each scale the other's step.
        streams = [list(stream.parameters()) for stream in (self.model.localizer, self.model.semantic)]
        norms = [nn.utils.clip_grad_norm_(parameters, self.clip) for parameters in streams if parameters]
        means = sum_over_ranks(torch.cat([terms.detach(), torch.stack(norms)])) / comm.get_world_size()
        if not means.isfinite().all():
            raise DecoError(
                f"The loss or its gradient is not finite at step {self.iter}; no weight was changed by it. Lower the "
                f"learning rate, or check these photos:\n{listing([inputs['file_name'] for inputs in self.batch])}"
            )
        self.optimizer.step()
        values = means[: len(losses)].tolist()
        self.storage.put_scalars(total_loss=sum(values), **dict(zip(losses, values, strict=True)))
