"""Paths as users type them, and as other machines spell them."""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

StrPath = str | os.PathLike[str]


def user_path(path: StrPath) -> Path:
    """`Path.expanduser` would raise for a file that is called ~old.jpg."""
    return Path(os.path.expanduser(path))


def folded(name: str) -> str:
    """The same for names that Windows or macOS takes for one."""
    return unicodedata.normalize("NFC", name).casefold()


def parts_of(path: str) -> tuple[str, ...]:
    """Split a path that was written on any operating system into its folder names and its file name."""
    return tuple(part for part in re.split(r"[\\/]", path.strip()) if part not in ("", "."))


class AnyCase:
    """Finds files as the machine that wrote their names would. It lists each folder once, so it serves one job."""

    def __init__(self) -> None:
        self._listings: dict[Path, dict[str, list[str]]] = {}

    def __call__(self, path: Path) -> Path | None:
        """`path` as the disk spells it, if it is there and only one spelling fits."""
        if os.path.exists(path):
            return path
        if path == path.parent or not (folder := self(path.parent)):
            return None
        if folder not in self._listings:
            listing = self._listings.setdefault(folder, {})
            with suppress(OSError):  # Another machine's path may lead into a folder that is private here.
                for name in os.listdir(folder):
                    listing.setdefault(folded(name), []).append(name)
        names = self._listings[folder].get(folded(path.name), [])
        fitting = [path.name] if path.name in names else names
        return found if len(fitting) == 1 and (found := folder / fitting[0]).exists() else None
