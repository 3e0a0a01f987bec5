"""Dividing work among the processes of a run, its ranks. With one process, these change nothing."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import batched, chain, filterfalse, groupby, pairwise
from typing import Any

import torch.distributed as dist
from torch import Tensor
from tqdm import tqdm

# Ranks wait for each other through clustering and uneven shares of the captions.
TIMEOUT = timedelta(hours=6)
# The group of `join_ranks`. A process group that the caller's own program started is none of deco's business.
_groups: list[Any] = []


def join_ranks() -> None:
    """Share work from now on with the other ranks of the default process group. All of them must call this."""
    # Python objects go through gloo, as NCCL would copy them to the GPU.
    _groups[:] = [dist.new_group(backend="gloo", timeout=TIMEOUT)]


def rank() -> int:
    return dist.get_rank() if _groups else 0


def world_size() -> int:
    return dist.get_world_size() if _groups else 1


def sum_over_ranks(values: Tensor) -> Tensor:
    """Replace `values` by their sum over all ranks, and return them."""
    if world_size() > 1:
        dist.all_reduce(values)
    return values


def from_all_ranks[Item](value: Item) -> list[Item]:
    """Wait for all ranks, and return each one's value."""
    values = [value] * world_size()
    if len(values) > 1:
        dist.all_gather_object(values, value, _groups[0])
    return values


def from_first_rank[Result](compute: Callable[[], Result]) -> Result:
    """Call `compute` on the first rank only, and return its result on all."""
    result: Any = compute() if rank() == 0 else None
    return from_all_ranks(result)[0]


def own_share[Item](items: Sequence[Item]) -> Sequence[Item]:
    return items[rank() :: world_size()]


def shared_map[Item, Result](function: Callable[[Item], Result], items: Sequence[Item], title: str) -> list[Result]:
    """Apply `function` to the items, which the ranks divide among their threads. All ranks get every result."""
    share = own_share(items)
    with ThreadPoolExecutor() as threads:
        shown = tqdm(threads.map(function, share), title, len(share), delay=2, disable=rank() > 0)
        shares = from_all_ranks(list(shown))
    return [shares[index % len(shares)][index // len(shares)] for index in range(len(items))]


def remaining[Item, Result](
    items: Sequence[Item],
    is_done: Callable[[Item], bool],
    load: Callable[[Item], Result],
    title: str,
    batch_size: int,
    kind: Callable[[Item], Any] = lambda _: 0,
    same_batches: bool = False,
) -> Iterator[tuple[list[Item], list[Result]]]:
    """Yield this rank's unfinished items, with what `load` gives for them, in batches of one `kind`.

    The next batch loads while the caller works on this one. It ends when every rank has finished. With
    `same_batches`, a batch keeps its finished items, so that a resumed job rounds as an unbroken one does.
    """
    share = own_share(items)
    ordered = sorted(share if same_batches else filterfalse(is_done, share), key=kind)
    batches = [batch for _, alike in groupby(ordered, kind) for batch in map(list, batched(alike, batch_size))]
    if same_batches:
        batches = [batch for batch in batches if not all(map(is_done, batch))]
    todo = sum(map(len, batches))
    silent = not todo or rank() > 0
    with (
        ThreadPoolExecutor() as threads,
        tqdm(desc=title, total=len(share), initial=len(share) - todo, disable=silent, mininterval=1) as bar,
    ):
        loading = chain((threads.map(load, batch) for batch in batches), [iter(())])
        for batch, (loaded, _) in zip(batches, pairwise(loading), strict=True):
            yield batch, list(loaded)
            bar.update(len(batch))
    from_all_ranks(None)
