"""Starting the ranks from Detectron2's flags or under torchrun, on GPUs with NCCL or on CPUs with gloo."""

import os
import sys
import tempfile
import traceback
import uuid
import warnings
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist
import torch.multiprocessing as mp

from deco.d2.heartbeat import LOST, heartbeat
from deco.utils.distributed import TIMEOUT, from_all_ranks, from_first_rank, join_ranks, world_size
from deco.utils.errors import DecoError, first_line
from deco.utils.hardware import pick_device

_RENDEZVOUS_TIMEOUT = timedelta(minutes=30)
# The parent reads the pipe only after a rank has ended, so a message that filled the pipe would block for ever.
_LONGEST_ERROR = 4000


def launch(
    main: Callable[[], None],
    device: str | None,
    per_machine: int = 1,
    machines: int = 1,
    machine_rank: int = 0,
    url: str | None = None,
) -> None:
    """Run `main`, which must pickle, on every rank of this machine. Under torchrun only `device` is read."""
    under_torchrun = "LOCAL_RANK" in os.environ and "WORLD_SIZE" in os.environ
    if under_torchrun:
        per_machine = int(os.environ.get("LOCAL_WORLD_SIZE", int(os.environ["LOCAL_RANK"]) + 1))
    gpus, on_gpus = torch.cuda.device_count(), pick_device(device).type == "cuda"
    if per_machine < 1 or not 0 <= machine_rank < machines:
        raise DecoError("Give --num-gpus at least 1, and a --machine-rank that is at least 0 and below --num-machines.")
    if per_machine > max(gpus, 1) and (on_gpus or device is None):
        fix = "Ask for fewer: the batch stays the same."
        if not torch.backends.cuda.is_built():
            fix = "This PyTorch is a CPU build: docs/installing.md has the routes to a CUDA one."
        raise DecoError(
            f"{per_machine} GPUs were asked for, but PyTorch sees {gpus}. {fix} "
            "With train.device=cpu, that many processes run on the CPU."
        )
    if on_gpus and per_machine > 1 and pick_device(device).index is not None:
        raise DecoError(f"train.device={device} would put every rank on one GPU. Use CUDA_VISIBLE_DEVICES to choose.")

    if under_torchrun:
        place = (int(os.environ[name]) for name in ("LOCAL_RANK", "RANK", "WORLD_SIZE"))
        _run_rank(main, on_gpus, "env://", *place)
    elif per_machine * machines == 1:
        main()
    elif url is None and machines > 1:
        raise DecoError(
            "Several machines need an address to connect to. Give each --dist-url tcp://FIRST_MACHINE:PORT."
        )
    else:
        errors = mp.get_context("spawn").SimpleQueue()
        # A file needs no port, so two jobs on one machine cannot collide.
        with tempfile.TemporaryDirectory() as folder:
            run = partial(_run_rank, main, on_gpus, url or f"file://{folder}/ranks", ranks=machines * per_machine)
            try:
                mp.spawn(_spawned, (run, per_machine, machine_rank, errors), per_machine)
            except (mp.ProcessExitedException, mp.ProcessRaisedException) as error:
                if signal := getattr(error, "signal_name", None):
                    raise DecoError(
                        f"Rank {error.error_index} of this machine was ended by {signal}; SIGKILL mostly means too "
                        "little memory. Start again with --resume."
                    ) from None
                causes = iter(lambda: "" if errors.empty() else errors.get(), "")
                # One rank reports the cause. The others only report that they have lost that rank.
                raise DecoError(min(causes, key=lambda cause: LOST in cause, default=LOST)) from None


def _spawned(local_rank: int, run: Callable[..., None], per_machine: int, machine_rank: int, errors: Any) -> None:
    torch.set_num_threads(max(1, torch.get_num_threads() // per_machine))
    try:
        run(local_rank, machine_rank * per_machine + local_rank)
    except Exception as error:
        is_plain = isinstance(error, DecoError | OSError)
        errors.put(str(error)[:_LONGEST_ERROR] if is_plain else traceback.format_exc()[-_LONGEST_ERROR:])
        sys.exit(1)


def _rendezvous(url: str, rank: int, ranks: int) -> dist.Store:
    try:
        store = dist.PrefixStore("deco", next(dist.rendezvous(url, rank, ranks, timeout=_RENDEZVOUS_TIMEOUT))[0])
        store.set(f"arrived/{rank}", "")
        store.wait([f"arrived/{other}" for other in range(ranks)], _RENDEZVOUS_TIMEOUT)
    except (RuntimeError, ValueError) as error:
        raise DecoError(f"Not all {ranks} ranks reached {url} ({first_line(error)}). Start all machines.") from error
    store.set_timeout(TIMEOUT)
    return store


def _run_rank(main: Callable[[], None], on_gpus: bool, url: str, local_rank: int, rank: int, ranks: int) -> None:
    warnings.filterwarnings("ignore", "TypedStorage is deprecated")  # Detectron2's gather uses it.
    if on_gpus:
        torch.cuda.set_device(local_rank)
    store = _rendezvous(url, rank, ranks)
    dist.init_process_group("nccl" if on_gpus else "gloo", None, TIMEOUT, ranks, rank, store)
    join_ranks()
    with heartbeat():
        main()
        from_all_ranks(None)
    dist.destroy_process_group()


def check_shared(folder: Path, setting: str) -> None:
    """Refuse a folder that the ranks do not all share. `setting` names the option that chose it."""
    if world_size() == 1:
        return

    def leave_mark() -> str:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / (name := f".{uuid.uuid4().hex}")).touch()
        return name

    mark = folder / from_first_rank(leave_mark)
    seen = from_all_ranks(mark.exists())
    from_first_rank(mark.unlink)
    if not all(seen):
        raise DecoError(f"Not all machines see {folder}. Set {setting} to a folder on storage that they share.")
