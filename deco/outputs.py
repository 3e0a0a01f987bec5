"""Output folders in which nothing is ever lost, and whose files are never taken for the user's own."""

import itertools
import logging
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from deco.errors import DecoError, listing

logger = logging.getLogger(__name__)

# It lists patterns for what deco wrote into its folder, which a search for photos and labels passes over.
OUTPUT_MARK = ".deco-output"
EVERYTHING = "*"


def marked_patterns(folder: Path) -> list[str]:
    return (folder / OUTPUT_MARK).read_text().split() if (folder / OUTPUT_MARK).is_file() else []


def output_folder(folder: Path) -> Path:
    """Make it. If it is new or empty, all that it will hold is deco's."""
    folder.mkdir(parents=True, exist_ok=True)
    if not any(folder.iterdir()):
        (folder / OUTPUT_MARK).write_text(EVERYTHING)
    return folder


def claim(folder: Path, patterns: Sequence[str]) -> None:
    """Reserve `patterns` in `folder` for results, or refuse if the user has files of those names there."""
    ours = marked_patterns(output_folder(folder))
    if EVERYTHING in ours:
        return
    new = [pattern for pattern in patterns if pattern not in ours]
    if taken := matching(folder, new):
        raise DecoError(
            f"The results would replace files that {folder} has. Choose another --output.\n{listing(taken)}"
        )
    (folder / OUTPUT_MARK).write_text("\n".join([*ours, *new]))


def matching(folder: Path, patterns: Sequence[str]) -> list[Path]:
    return sorted({path for pattern in patterns for path in folder.glob(pattern)})


def default_folder(command: str, is_unfinished: Callable[[Path], bool] = lambda _: False) -> Path:
    """The first of output/<command>, output/<command>-2, ... that is empty, or holds this very job unfinished."""
    names = itertools.chain([command], (f"{command}-{number}" for number in itertools.count(2)))
    for path in (Path("output", name) for name in names):
        if not path.is_file() and (matching(path, ["*"]) in ([], [path / OUTPUT_MARK]) or is_unfinished(path)):
            break
    return path


def set_aside(folder: Path, paths: Collection[Path]) -> None:
    """Move `paths`, which lie under `folder`, to its `earlier/<n>/`."""
    if not paths:
        return
    earlier = output_folder(folder / "earlier")
    target = next(path for n in itertools.count(1) if not (path := earlier / str(n)).exists())
    for path in paths:
        (moved := target / path.relative_to(folder)).parent.mkdir(parents=True, exist_ok=True)
        path.rename(moved)
    logger.info(f"The results that were in {folder} are now in {target}.")


def set_aside_file(path: Path) -> None:
    set_aside(path.parent, [path] if path.exists() and path.stat().st_size else [])
