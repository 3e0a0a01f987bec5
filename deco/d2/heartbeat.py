"""Detecting a lost rank. The collectives' timeout is too long for that, as ranks may wait hours for each other."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

import torch
import torch.distributed as dist

from deco.utils.errors import DecoError

LOST = "Another rank has stopped, or no longer answers. See its log, then start all machines again with --resume."
# The timeout for a rank that is suspended or cut off. It must outlast a stall of shared storage.
SILENCE = timedelta(minutes=15)
_BEAT_SECONDS = 1.0
# Most errors occur on every rank, so each gets this long to report its own.
GRACE_SECONDS = 15.0


@contextmanager
def heartbeat() -> Iterator[None]:
    """Exchange heartbeats during the block, and end this rank if another leaves the block early or is lost."""
    group: Any = dist.new_group(backend="gloo", timeout=SILENCE)
    ended, lost = threading.Event(), threading.Event()

    def beat() -> None:
        try:
            while True:
                dist.all_reduce(gone := torch.tensor(int(own := ended.wait(_BEAT_SECONDS))), group=group)
                if gone:
                    break
            if not own:
                lost.set()
        except RuntimeError:
            lost.set()
        if not ended.wait(GRACE_SECONDS):
            print(f"error: {LOST}", file=sys.stderr, flush=True)
            os._exit(1)  # No exception would reach a thread that waits in a collective.

    (thread := threading.Thread(target=beat, daemon=True)).start()
    try:
        try:
            yield
        finally:
            ended.set()
            thread.join()
    except RuntimeError as error:
        if lost.is_set():
            raise DecoError(f"{LOST} This rank ended with: {error}") from error
        raise
