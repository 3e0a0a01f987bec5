"""Finding photos and videos among the files, folders and patterns that users give."""

import glob
import os
from collections.abc import Collection, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from deco.errors import DecoError
from deco.outputs import EVERYTHING, marked_patterns

# Pillow reads no HEIC. Such photos still count, so that they are reported and not passed over in silence.
PHOTO_SUFFIXES = frozenset({".jpg", ".jpeg", ".jfif", ".png", ".bmp", ".webp", ".tif", ".tiff", ".avif", ".heic"})
VIDEO_SUFFIXES = frozenset({".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mpg", ".mpeg", ".wmv", ".mts", ".gif"})

StrPath = str | os.PathLike[str]


def walk(folder: Path) -> Iterator[Path]:
    """The files anywhere under `folder`, in order, but for hidden ones and deco's own results, unless those are all."""
    above: dict[Path, set[Path]] = {}
    for place, folders, files in os.walk(folder, followlinks=True):
        here = Path(place)
        chain = above.get(here.parent, set()) if here != folder else set()
        results = [pattern for pattern in marked_patterns(here) if chain or pattern != EVERYTHING]
        # A link back up would never end.
        passed = [EVERYTHING] if here.resolve() in chain else [".*", *results]
        above[here] = chain | {here.resolve()}
        for names in (folders, files):
            names[:] = sorted(name for name in names if not any(fnmatchcase(name, pattern) for pattern in passed))
        yield from (here / name for name in files)


def with_suffix(files: Iterator[Path] | Sequence[Path], suffixes: Collection[str]) -> list[Path]:
    return [path for path in files if path.suffix.lower() in suffixes]


def find_files(sources: Sequence[StrPath], suffixes: Collection[str] = PHOTO_SUFFIXES) -> list[Path]:
    """The given files, and those with one of `suffixes` under the given folders or matching the given patterns."""
    paths: list[Path] = []
    for source in (Path(source).expanduser() for source in sources):
        if source.is_file():
            paths.append(source)
            continue
        matches = [source] if source.exists() else sorted(map(Path, glob.glob(str(source), recursive=True)))
        if not matches:
            raise DecoError(f"{source} does not exist. Give files, folders, or a pattern such as 'photos/*.jpg'.")
        for match in matches:
            paths += with_suffix(walk(match) if match.is_dir() else [match], suffixes)
    if not paths:
        raise DecoError(f"No photos under {', '.join(map(str, sources))}. They end in {' '.join(sorted(suffixes))}.")
    return list({os.path.abspath(path): path for path in paths}.values())
