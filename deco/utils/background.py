"""Reading ahead and writing behind, in threads, with a bound on what waits in memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

_WAITING = 2


def read_ahead[Item](items: Iterable[Item], count: int = _WAITING) -> Iterator[Item]:
    """Yield the items, which must not be None, while another thread makes the next `count` of them."""
    source = iter(items)
    with ThreadPoolExecutor(1) as thread:
        coming = deque(thread.submit(next, source, None) for _ in range(max(count, _WAITING)))
        while (item := coming.popleft().result()) is not None:
            coming.append(thread.submit(next, source, None))
            yield item


@contextmanager
def write_behind() -> Iterator[Callable[..., None]]:
    """Yield a function that queues a call for another thread. The calls are made in order.

    An error there is raised here, and no later call is made.
    """
    pending: deque[Future[None]] = deque()

    def after(previous: Future[None] | None, function: Callable[..., None], *arguments: Any) -> None:
        if previous:
            previous.result()
        function(*arguments)

    def submit(function: Callable[..., None], *arguments: Any) -> None:
        pending.append(thread.submit(after, pending[-1] if pending else None, function, *arguments))
        if len(pending) > _WAITING:
            pending.popleft().result()

    with ThreadPoolExecutor(1) as thread:
        yield submit
        for call in pending:
            call.result()
