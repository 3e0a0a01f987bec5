"""Files that appear whole or not at all."""

import errno
import hashlib
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from filelock import FileLock, Timeout

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# Larger files are hours of work, and replace older ones, so they must outlast a power cut.
_SYNCED_BYTES = 1_000_000


def partial_path(path: Path) -> Path:
    """Return the hidden file in which `path` is written. It is always the same, so a rerun takes it over."""
    # Libraries choose a format by the suffix, so it is kept.
    return path.with_name(f".{hashlib.sha256(os.fsencode(path.name)).hexdigest()[:16]}.partial{path.suffix[:16]}")


def work_files(path: Path) -> tuple[Path, Path, Path]:
    """Return what a killed write of `path` may leave: the partial file, its lock, and the finished file."""
    partial = partial_path(path)
    return partial, partial.with_name(f"{partial.name}.lock"), partial.with_name(f"{partial.name}.whole")


@contextmanager
def locked(path: Path) -> Iterator[bool]:
    """Try to hold the lock file `path` during the block, and yield whether it is ours. A kill releases the lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock, is_ours = FileLock(path, blocking=False), True
    try:
        lock.acquire()
    except Timeout:
        is_ours = False
    except OSError as error:
        if error.errno not in (errno.ENOLCK, errno.ENOTSUP):  # Some network file systems have no locks.
            raise
    try:
        yield is_ours
    finally:
        if is_ours:
            with suppress(OSError):  # Windows removes no open file; there the release does it.
                path.unlink()
            lock.release()


@contextmanager
def atomic_path(path: Path, shared: bool = False) -> Iterator[Path]:
    """Yield a path to write to, which becomes `path` only if the block finishes.

    With `shared`, other machines may write `path` at the same time, so no lock is trusted.
    """
    partial, lock, whole = work_files(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with nullcontext(False) if shared else locked(lock) as is_ours:
            partial = partial if is_ours else partial_path(path.with_stem(uuid.uuid4().hex))
            partial.unlink(missing_ok=True)  # It may be a link that leads elsewhere.
            try:
                partial.touch()
                yield partial
                if partial.stat().st_size > _SYNCED_BYTES:
                    with partial.open("r+b") as file:
                        os.fsync(file)
                partial.replace(whole if is_ours else path)
            finally:
                partial.unlink(missing_ok=True)
        # The lock goes before the file appears. A rerun skips a finished file, and so would never remove its lock.
        if is_ours:
            try:
                with suppress(FileNotFoundError):  # Another writer has just put it in place.
                    whole.replace(path)
            except OSError:
                whole.unlink(missing_ok=True)
                raise
    except OSError as error:
        if (error.errno in _NO_ROOM and not error.filename) or str(error.filename) in map(str, (partial, lock, whole)):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise


def write_bytes(path: Path, content: bytes, shared: bool = False) -> None:
    with atomic_path(path, shared) as partial:
        partial.write_bytes(content)


def write_text(path: Path, text: str, shared: bool = False) -> None:
    write_bytes(path, text.encode(errors="backslashreplace"), shared)
