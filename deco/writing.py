"""Files that appear whole or not at all."""

import errno
import hashlib
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# Larger files are hours of work, and replace older ones, so they must outlast a power cut.
_SYNCED_BYTES = 1_000_000


def partial_path(path: Path) -> Path:
    """Always the same, so that the next run takes over what a killed one left. Libraries go by its suffix."""
    return path.with_name(f".{hashlib.sha256(os.fsencode(path.name)).hexdigest()[:16]}.partial{path.suffix[:16]}")


@contextmanager
def atomic_path(path: Path, shared: bool = False) -> Iterator[Path]:
    """A path to write to, which becomes `path` only if the block finishes. `shared`: others may write it meanwhile."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = partial_path(path.with_stem(uuid.uuid4().hex) if shared else path)
    partial.unlink(missing_ok=True)
    try:
        yield partial
        if partial.stat().st_size > _SYNCED_BYTES:
            with partial.open("rb") as file:
                os.fsync(file)
        partial.replace(path)
    except OSError as error:
        if (error.errno in _NO_ROOM and not error.filename) or str(error.filename) == str(partial):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise
    finally:
        partial.unlink(missing_ok=True)


def write_text(path: Path, text: str, shared: bool = False) -> None:
    with atomic_path(path, shared) as partial:
        partial.write_text(text, encoding="utf-8", errors="backslashreplace")
