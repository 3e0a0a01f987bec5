"""Running a command in a process of its own, and making things go wrong there."""

import hashlib
import json
import multiprocessing
import os
import re
import resource
import signal
import sys
import threading
import time
import traceback
from dataclasses import dataclass, field
from fnmatch import fnmatch
from typing import NamedTuple
from unittest.mock import patch

import torch
from safetensors.torch import load_file

from deco.checkpoint.training_state import load_checkpoint
from deco.cli import main
from deco.data.video import read_video
from deco.training import dense_head
from deco.utils.storage import load_tensors

# Importing takes longer than a tiny run, so each process is a copy of one that has imported all.
_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload([__name__, "deco.tuning.job", "deco.exporting.job"])
_FILE_EVENTS = ("os.rename", "os.remove", "os.mkdir", "os.rmdir")
_NETWORK_EVENTS = ("socket.connect", "socket.getaddrinfo")
# It only tells a hang from a slow machine.
PATIENCE = 900
KILLED = "killed"


@dataclass
class Fault:
    """
    Attributes:
        seconds: SIGKILL comes this long after the start, or after the change to a file that has the number `change`.
        file_bytes, more_memory, cpu_seconds: limits.
        offline: any use of the network fails, and is reported.
        constants: values to set in the process, by full name, such as "deco.d2.heartbeat.GRACE_SECONDS".
    """

    seconds: float | None = None
    change: int | None = None
    file_bytes: int | None = None
    more_memory: int | None = None
    cpu_seconds: int | None = None
    offline: bool = False
    environment: dict = field(default_factory=dict)
    constants: dict = field(default_factory=dict)


class Ending(NamedTuple):
    message: str  # empty for success; or the error, a traceback, or `KILLED`
    seconds: float = 0.0
    changes: int = 0
    addresses: tuple = ()


def _limit(kind, value):
    if value is not None:
        resource.setrlimit(kind, (value, resource.RLIM_INFINITY))


def _child(arguments, folder, fault, pipe):
    os.chdir(folder)
    os.environ.update({"DECO_CACHE": str(folder / "cache")} | fault.environment)
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    torch.set_num_threads(1)
    dense_head._LOG_PERIOD, dense_head._CHECKPOINT_PERIOD = 2, 4
    for name, value in fault.constants.items():
        patch(name, value).start()
    changes, addresses, started = [], [], time.monotonic()
    killer = threading.Timer(fault.seconds or 0, os.kill, (os.getpid(), signal.SIGKILL))
    killer.daemon = True

    def audit(event, values):
        if event in _NETWORK_EVENTS and fault.offline:
            addresses.append(repr(values))
            raise OSError("Network is unreachable")
        is_write = event == "open" and values[2] & (os.O_WRONLY | os.O_RDWR)
        if (is_write or event in _FILE_EVENTS) and os.path.abspath(str(values[0])).startswith(str(folder)):
            changes.append(event)
            if len(changes) == fault.change:
                killer.start() if fault.seconds else killer.run()

    sys.addaudithook(audit)
    if fault.seconds is not None and fault.change is None:
        killer.start()
    _limit(resource.RLIMIT_FSIZE, fault.file_bytes)
    _limit(resource.RLIMIT_CPU, fault.cpu_seconds)
    if fault.more_memory:
        with open("/proc/self/statm") as sizes:
            _limit(resource.RLIMIT_AS, int(sizes.read().split()[0]) * resource.getpagesize() + fault.more_memory)
    try:
        message = main(list(map(str, arguments))) or ""
    except SystemExit as error:
        message = str(error)
    except BaseException:
        message = traceback.format_exc()
    killer.cancel()
    pipe.send(Ending(message, time.monotonic() - started, len(changes), tuple(addresses)))


class Process:
    """`deco ARGUMENTS` in `folder`, with its cache there."""

    def __init__(self, arguments, folder, fault=None):
        folder.mkdir(parents=True, exist_ok=True)
        self._pipe, theirs = _CONTEXT.Pipe(duplex=False)
        self.process = _CONTEXT.Process(target=_child, args=(arguments, folder, fault or Fault(), theirs))
        self.process.start()
        theirs.close()

    def wait(self):
        try:
            assert self._pipe.poll(PATIENCE), "it hangs"
            ending = self._pipe.recv()
        except EOFError:
            ending = Ending(KILLED)
        finally:
            self.process.join(PATIENCE if sys.exception() is None else 0)
            has_ended = not self.process.is_alive()
            self.process.kill()
        assert has_ended, "it hangs as it exits"
        return ending if self.process.exitcode != 1 else Ending("exit status 1")


def run(arguments, folder, fault=None):
    return Process(arguments, folder, fault).wait()


def _digest(content):
    return hashlib.sha256(content).hexdigest()


def _content(path):
    """What is the same in two runs. It raises for a file that is not whole."""
    if path.suffix == ".mp4":  # x264 does not give the same bytes twice.
        return len(list(read_video(path, 1)))
    if path.suffix in (".pth", ".safetensors"):
        weights = load_checkpoint(path)["model"] if path.suffix == ".pth" else load_file(path)
        kind = "pool" if "pool" in path.name else "model"
        metadata = None if path.suffix == ".pth" else json.dumps(load_tensors(path, kind).metadata)
        return {name: _digest(value.numpy().tobytes()) for name, value in weights.items()}, metadata
    return _digest(path.read_bytes())


def results(folder):
    """The visible files, but for logs and for what was set aside."""
    passed_over = (".*", "earlier", "events.out.*", "log.txt*", "metrics.json")
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        str(path): _content(folder / path)
        for path in files
        if not any(fnmatch(part, pattern) for part in path.parts for pattern in passed_over)
    }


def assert_refusal(message, pattern):
    """One message, and no traceback."""
    assert re.match(f"(?s)error: .*{pattern}", message), message
