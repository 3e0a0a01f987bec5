"""Paths as users type them, and as other machines spell them."""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from deco.utils.grouping import grouped

StrPath = str | os.PathLike[str]


def user_path(path: StrPath) -> Path:
    """Expand a leading ~. Unlike `Path.expanduser`, this accepts a file that is called ~old.jpg."""
    return Path(os.path.expanduser(path))


def folded(name: str) -> str:
    """Return a key that is equal for file names that Windows or macOS treats as equal."""
    return unicodedata.normalize("NFC", name).casefold()


def parts_of(path: str) -> tuple[str, ...]:
    """Split a path that was written on any operating system into its folder names and its file name."""
    return tuple(part for part in re.split(r"[\\/]", path.strip()) if part not in ("", "."))


class AnyCase:
    """Finds files as Windows and macOS do, in any letter case. It caches listings, so it misses later changes."""

    def __init__(self) -> None:
        self._listings: dict[Path, dict[str, list[str]]] = {}

    def __call__(self, path: Path) -> Path | None:
        """Return `path` as the disk spells it, or None unless exactly one spelling exists."""
        if os.path.exists(path):
            return path
        if path == path.parent or not (folder := self(path.parent)):
            return None
        if folder not in self._listings:
            self._listings[folder] = {}
            with suppress(OSError):  # Another machine's path may lead into a folder that is private here.
                self._listings[folder] = grouped((folded(name), name) for name in os.listdir(folder))
        names = self._listings[folder].get(folded(path.name), [])
        fitting = [path.name] if path.name in names else names
        return found if len(fitting) == 1 and (found := folder / fitting[0]).exists() else None
