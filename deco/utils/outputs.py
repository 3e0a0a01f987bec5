"""Output folders: one job at a time writes to each, and earlier results are moved aside and never deleted."""

import itertools
import logging
import os
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatchcase
from pathlib import Path

from deco.utils.errors import DecoError, listing
from deco.utils.paths import StrPath, user_path
from deco.utils.text_files import read_filled_lines
from deco.utils.writing import locked, work_files, write_text

logger = logging.getLogger(__name__)

# This file lists patterns for the files that deco wrote beside it. A search for images and labels skips those files.
OUTPUT_MARK = ".deco-output"
EVERYTHING = "*"
EARLIER = "earlier"
_LOCK = ".deco-lock"
# The data loader processes of a killed run hold its lock for a moment longer, so the lock is tried several times.
_LOCK_TRIES, _LOCK_SECONDS = 20, 0.1


def marked_patterns(folder: Path) -> list[str]:
    """Return the patterns for the files that deco wrote into `folder`."""
    return read_filled_lines(folder / OUTPUT_MARK) if (folder / OUTPUT_MARK).is_file() else []


def _holds_only(folder: Path, *paths: Path) -> bool:
    """Return whether `folder` is empty but for `paths` and scratch files."""
    return all(path in (*paths, folder / _LOCK, *work_files(folder / OUTPUT_MARK)) for path in folder.glob("*"))


def output_folder(folder: Path) -> Path:
    """Create `folder` and return it. If it is new or empty, mark all that it will hold as deco's results."""
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / OUTPUT_MARK).exists() and _holds_only(folder):
        write_text(folder / OUTPUT_MARK, EVERYTHING)
    return folder


@contextmanager
def job_folder(
    output: StrPath | None, command: str = "", is_unfinished: Callable[[Path], bool] = lambda _: False
) -> Iterator[Path]:
    """Yield a folder that is locked against other jobs until the block ends.

    It is `output`. Without one, it is the first of output/<command>, output/<command>-2, ... that is empty or for which
    `is_unfinished` is true, because it holds an earlier, stopped run of the same job.
    """
    names = itertools.chain([command], (f"{command}-{number}" for number in itertools.count(2)))
    defaults = (path for name in names if not (path := Path("output", name)).is_file())
    free = (path for path in defaults if _holds_only(path, path / OUTPUT_MARK) or is_unfinished(path))
    for folder in [user_path(output)] * _LOCK_TRIES if output else free:
        with locked(folder / _LOCK) as is_ours:
            if is_ours:
                yield folder
                return
        time.sleep(_LOCK_SECONDS)
    raise DecoError(f"Another job is writing to {output}. Wait for it, or choose another output folder.")


def check_no_links(folder: Path, patterns: Sequence[str]) -> None:
    """Refuse links under `patterns` that lead out of `folder`, as writing through them could change any file."""
    for top in matching(folder, patterns):
        for path in itertools.chain([top], top.rglob("*")):
            if path.is_symlink() and not path.resolve().is_relative_to(folder.resolve()):
                raise DecoError(f"{path} is a link that leads out of {folder}. Remove it, or choose another output.")


def claim(folder: Path, patterns: Sequence[str]) -> None:
    """Reserve `patterns` in `folder` for results, or refuse if the user has files of those names there."""
    check_no_links(folder, patterns)
    ours = marked_patterns(output_folder(folder))
    if EVERYTHING in ours:
        return
    new = [pattern for pattern in patterns if pattern not in ours]
    if taken := matching(folder, new):
        raise DecoError(
            f"The results would replace files that {folder} has. Choose another --output.\n{listing(taken)}"
        )
    write_text(folder / OUTPUT_MARK, "\n".join([*ours, *new]))


def matching(folder: Path, patterns: Sequence[str]) -> list[Path]:
    """Return the entries of `folder` that match any of the `patterns`. Unlike `Path.glob`, it includes broken links."""
    names = os.listdir(folder) if folder.is_dir() else []
    return sorted(folder / name for name in names if any(fnmatchcase(name, pattern) for pattern in patterns))


def set_aside(folder: Path, paths: Collection[Path], target: Path | None = None) -> Path | None:
    """Move `paths`, which lie under `folder`, to a new `earlier/<n>/` there, and return that folder.

    To gather the files of several calls in one folder, pass what the last call returned as `target`.
    """
    if not paths:
        return target
    if not target or any(os.path.lexists(target / path.relative_to(folder)) for path in paths):
        if (folder / EARLIER).is_symlink():
            check_no_links(folder, [EARLIER])
        earlier = output_folder(folder / EARLIER)
        target = next(path for n in itertools.count(1) if not os.path.lexists(path := earlier / str(n)))
        logger.info(f"Moving earlier files of {folder} to {target}.")
    for path in paths:
        (moved := target / path.relative_to(folder)).parent.mkdir(parents=True, exist_ok=True)
        path.rename(moved)
    return target


def set_aside_file(path: Path) -> None:
    """Move a file to the `earlier/<n>/` beside it, unless it is missing or empty."""
    set_aside(path.parent, [path] if path.exists() and path.stat().st_size else [])
