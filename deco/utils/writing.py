"""Files that appear whole or not at all."""

import errno
import fcntl
import hashlib
import itertools
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_TRIES = 3
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# Larger files are hours of work, and replace older ones, so they must outlast a power cut.
_SYNCED_BYTES = 1_000_000


def partial_path(path: Path) -> Path:
    """Always the same, so that the next run takes over what a killed one left. Libraries go by its suffix."""
    return path.with_name(f".{hashlib.sha256(os.fsencode(path.name)).hexdigest()[:16]}.partial{path.suffix[:16]}")


def _is_at(handle: int, path: Path) -> bool:
    try:
        return os.path.samestat(os.fstat(handle), path.stat())
    except FileNotFoundError:
        return False


def _is_taken(handle: int) -> bool:
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)  # Some network file systems have no locks.
    return False


@contextmanager
def locked(path: Path) -> Iterator[bool]:
    """Whether no one else has this scratch file. If so it is empty, and goes after the block. A kill ends the lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o666), "r+b") as file:
        # Its last holder may have moved it since it was opened.
        if _is_taken(file.fileno()) or not _is_at(file.fileno(), path):
            yield False
            return
        try:
            file.truncate()
            yield True
        finally:
            if _is_at(file.fileno(), path):
                path.unlink()


@contextmanager
def atomic_path(path: Path, shared: bool = False) -> Iterator[Path]:
    """A path to write to, which becomes `path` only if the block finishes.

    `shared`: other machines may write it meanwhile, so no lock is trusted.
    """
    unique = (path.with_stem(uuid.uuid4().hex) for _ in range(_TRIES))
    for partial in map(partial_path, itertools.chain([] if shared else [path], unique)):
        try:
            with locked(partial) as is_ours:
                if is_ours:
                    yield partial
                    if partial.stat().st_size > _SYNCED_BYTES:
                        with partial.open("rb") as file:
                            os.fsync(file)
                    partial.replace(path)
                    return
        except OSError as error:
            if (error.errno in _NO_ROOM and not error.filename) or str(error.filename) == str(partial):
                raise OSError(error.errno, error.strerror, str(path)) from error
            raise
    raise OSError(errno.ENOLCK, "The file system grants no lock", str(path))


def write_bytes(path: Path, content: bytes, shared: bool = False) -> None:
    with atomic_path(path, shared) as partial:
        partial.write_bytes(content)


def write_text(path: Path, text: str, shared: bool = False) -> None:
    write_bytes(path, text.encode(errors="backslashreplace"), shared)
