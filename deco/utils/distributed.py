"""Dividing work among ranks."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, groupby, pairwise
from typing import Any, TypeVar

from detectron2.utils import comm
from tqdm import tqdm

from deco.utils.background import chunks

Item = TypeVar("Item")
Result = TypeVar("Result")


def own_share(items: Sequence[Item]) -> Sequence[Item]:
    return items[comm.get_rank() :: comm.get_world_size()]


def from_all_ranks(value: Item) -> list[Item]:
    # Detectron2's gather gives up after 30 minutes, and the barrier waits as long as the launch allows.
    comm.synchronize()
    return comm.all_gather(value)


def from_first_rank(compute: Callable[[], Result]) -> Result:
    result: Any = compute() if comm.is_main_process() else None
    return from_all_ranks(result)[0]


def shared_map(function: Callable[[Item], Result], items: Sequence[Item], title: str) -> list[Result]:
    """Each rank computes its share, in threads, and all get every result, in order."""
    share = own_share(items)
    with ThreadPoolExecutor() as threads:
        shown = tqdm(threads.map(function, share), title, len(share), delay=2, disable=not comm.is_main_process())
        shares = from_all_ranks(list(shown))
    return [shares[index % len(shares)][index // len(shares)] for index in range(len(items))]


def remaining(
    items: Sequence[Item],
    is_done: Callable[[Item], bool],
    load: Callable[[Item], Result],
    title: str,
    batch_size: int,
    kind: Callable[[Item], Any] = lambda _: 0,
) -> Iterator[tuple[list[Item], list[Result]]]:
    """This rank's unfinished items and what `load` gives for them, in batches of one `kind`, under a progress bar.

    The next batch loads while the caller works on this one. It ends when every rank has finished.
    """
    share = own_share(items)
    todo = sorted((item for item in share if not is_done(item)), key=kind)
    batches = [batch for _, alike in groupby(todo, kind) for batch in chunks(alike, batch_size)]
    silent = not todo or not comm.is_main_process()
    with (
        ThreadPoolExecutor() as threads,
        tqdm(desc=title, total=len(share), initial=len(share) - len(todo), disable=silent, mininterval=1) as bar,
    ):
        loading = chain((threads.map(load, batch) for batch in batches), [iter(())])
        for batch, (loaded, _) in zip(batches, pairwise(loading), strict=True):
            yield batch, list(loaded)
            bar.update(len(batch))
    comm.synchronize()
