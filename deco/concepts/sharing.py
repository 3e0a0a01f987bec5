"""Dividing resumable work among ranks."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from detectron2.utils import comm
from tqdm import tqdm

Item = TypeVar("Item")


def remaining(
    items: Sequence[Item], is_done: Callable[[Item], bool], title: str, batch_size: int = 1
) -> Iterator[list[Item]]:
    """This rank's unfinished items in batches, under a progress bar. It ends when every rank has finished."""
    share = items[comm.get_rank() :: comm.get_world_size()]
    todo = [item for item in share if not is_done(item)]
    silent = not todo or not comm.is_main_process()
    with tqdm(desc=title, total=len(share), initial=len(share) - len(todo), disable=silent, mininterval=1) as bar:
        for start in range(0, len(todo), batch_size):
            yield (batch := todo[start : start + batch_size])
            bar.update(len(batch))
    comm.synchronize()
