"""Finding photos and videos among the files, folders and patterns that users give."""

import glob
import logging
import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from deco.data.decoding import IMAGE_SUFFIXES, UNREAD_SUFFIXES, starts_as_image
from deco.utils.errors import DecoError, listing
from deco.utils.outputs import EVERYTHING, marked_patterns
from deco.utils.paths import StrPath, user_path

logger = logging.getLogger(__name__)

VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".3gp", ".avi", ".mkv", ".webm", ".mpg", ".mpeg", ".wmv", ".mts", ".m2ts", ".gif"}
)
# Files of any other name are opened to see whether they are photos. Editors' and browsers' copies would be.
_NEVER_IMAGES = VIDEO_SUFFIXES | UNREAD_SUFFIXES | {".txt", ".json", ".xml", ".thm", ".bak", ".tmp", ".part"}
_AFTER_AN_IMAGE = re.compile(rf"(?i).+({'|'.join(map(re.escape, IMAGE_SUFFIXES))})(?![a-z])")
# What archives, NAS boxes and Windows add to a folder.
_CLUTTER = (".*", "__MACOSX", "@eaDir", "$RECYCLE.BIN")


def walk(folder: Path) -> Iterator[Path]:
    """The files anywhere under `folder`, in order, but for hidden ones and deco's own results, unless those are all."""
    above: dict[Path, set[Path]] = {}
    for place, folders, files in os.walk(folder, followlinks=True):
        here = Path(place)
        chain = above.get(here.parent, set()) if here != folder else set()
        results = [pattern for pattern in marked_patterns(here) if chain or pattern != EVERYTHING]
        # A link back up would never end.
        passed = [EVERYTHING] if here.resolve() in chain else [*_CLUTTER, *results]
        above[here] = chain | {here.resolve()}
        for names in (folders, files):
            names[:] = sorted(name for name in names if not any(fnmatchcase(name, pattern) for pattern in passed))
        # A pipe or a device would never end either. A broken link stays, to be reported.
        yield from (path for name in files if os.path.isfile(path := here / name) or not os.path.exists(path))


def with_suffix(files: Iterable[Path], suffixes: Collection[str]) -> list[Path]:
    return [path for path in files if path.suffix.lower() in suffixes]


def is_image(path: Path) -> bool:
    if (suffix := path.suffix.lower()) in IMAGE_SUFFIXES or suffix in _NEVER_IMAGES or not path.is_file():
        return suffix in IMAGE_SUFFIXES
    # Tools keep backups and overviews beside a photo, as a.jpg~, a.jpg_original or a.tif.ovr.
    is_sidecar = (original := _AFTER_AN_IMAGE.match(path.name)) and path.with_name(original[0]).exists()
    return not is_sidecar and starts_as_image(path)


def images_among(files: Iterable[Path]) -> list[Path]:
    return list(filter(is_image, files))


def find_files(sources: Sequence[StrPath], with_videos: bool = False) -> list[Path]:
    """The given files, and the photos under the given folders or matching the given patterns."""
    paths: list[Path] = []
    others: list[Path] = []
    for source in map(user_path, sources):
        if source.is_file():
            paths.append(source)
            continue
        matches = [source] if source.exists() else sorted(map(Path, glob.glob(str(source), recursive=True)))
        if not matches:
            raise DecoError(f"{source} does not exist. Give files, folders, or a pattern such as 'photos/*.jpg'.")
        for path in (path for match in matches for path in (walk(match) if match.is_dir() else [match])):
            is_wanted = is_image(path) or (with_videos and path.suffix.lower() in VIDEO_SUFFIXES)
            (paths if is_wanted else others).append(path)
    # Cameras save a JPEG beside each raw file.
    twins = {path.with_suffix("") for path in paths}
    if unread := [path for path in with_suffix(others, UNREAD_SUFFIXES) if path.with_suffix("") not in twins]:
        logger.warning(f"deco does not read the format of these. Save them as JPEG, PNG or TIFF:\n{listing(unread)}")
    if not paths:
        raise DecoError(f"No photos under {', '.join(map(str, sources))}.")
    return list({os.path.abspath(path): path for path in paths}.values())
