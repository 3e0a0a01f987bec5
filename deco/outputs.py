"""Output folders in which nothing is ever lost."""

import glob
import itertools
import logging
from collections.abc import Callable, Iterable
from pathlib import Path

logger = logging.getLogger(__name__)

# A folder with this file holds deco's own pictures or earlier results, and is passed over in a search for photos.
OUTPUT_MARK = ".deco-output"


def marked(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / OUTPUT_MARK).touch()
    return folder


def default_folder(command: str, is_unfinished: Callable[[Path], bool] = lambda _: False) -> Path:
    """The first of output/<command>, output/<command>-2, ... that is new, or holds this very job unfinished."""
    names = itertools.chain([command], (f"{command}-{number}" for number in itertools.count(2)))
    return next(path for name in names if not (path := Path("output", name)).exists() or is_unfinished(path))


def set_aside(folder: Path, patterns: Iterable[str]) -> None:
    """Move what matches in `folder` to its `earlier/<n>/`."""
    if results := {path for pattern in patterns for path in folder.glob(pattern)}:
        earlier = marked(folder / "earlier")
        target = next(path for n in itertools.count(1) if not (path := earlier / str(n)).exists())
        target.mkdir()
        for path in results:
            path.rename(target / path.name)
        logger.info(f"The results that were in {folder} are now in {target}.")


def set_aside_file(path: Path) -> None:
    if path.exists() and path.stat().st_size:
        set_aside(path.parent, [glob.escape(path.name)])
