"""Finding images and videos among the files, folders and patterns that users give."""

import glob
import logging
import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from deco.data.formats import IMAGE_SUFFIXES, UNSUPPORTED_SUFFIXES, VIDEO_SUFFIXES, image_format, is_video, read_start
from deco.utils.errors import DecoError, cause_of, listing, printable
from deco.utils.outputs import EVERYTHING, marked_patterns
from deco.utils.paths import StrPath, user_path

logger = logging.getLogger(__name__)

_MEDIA_SUFFIXES = IMAGE_SUFFIXES | VIDEO_SUFFIXES
# Files of any other name are opened to see what they hold. Labels need not be, and copies and sound would mislead.
_IGNORED_SUFFIXES = {".txt", ".json", ".xml", ".thm", ".lrv", ".lrf", ".bak", ".tmp", ".part", ".crdownload"}
_IGNORED_SUFFIXES |= {".m4a", ".m4b", ".m4r", ".aac", ".3ga", ".mka", ".weba", ".wma", ".ra"}
_MEDIA_NAME = re.compile(rf"(?i).+({'|'.join(map(re.escape, _MEDIA_SUFFIXES))})(?![a-z])")
# Archive tools, network drives and Windows add these to a folder.
_CLUTTER = (".*", "__MACOSX", "@eaDir", "$RECYCLE.BIN")


def walk(folder: Path) -> Iterator[Path]:
    """Yield the files anywhere under `folder`, in sorted order, following links.

    Hidden files and deco's own results are left out, unless `folder` itself is a folder of results.
    """
    ancestors: dict[Path, set[Path]] = {}
    for here, folders, files in folder.walk(on_error=_warn_of_folder, follow_symlinks=True):
        chain = ancestors.get(here.parent, set()) if here != folder else set()
        # A link to an ancestor would be followed forever.
        skipped = [EVERYTHING] if here.resolve() in chain else _skipped(here, is_top=not chain)
        ancestors[here] = chain | {here.resolve()}
        for names in (folders, files):
            names[:] = sorted(name for name in names if not any(fnmatchcase(name, pattern) for pattern in skipped))
        # Reading a pipe or a device would block. A broken link is kept, so that it is reported.
        yield from (path for name in files if os.path.isfile(path := here / name) or not os.path.exists(path))


def _skipped(folder: Path, is_top: bool) -> list[str]:
    """Return the patterns of what a search skips in `folder`."""
    return [*_CLUTTER, *(pattern for pattern in marked_patterns(folder) if not is_top or pattern != EVERYTHING)]


def _glob(pattern: Path) -> list[Path]:
    """Return the paths that match, without those that `walk` skips, unless the pattern matches nothing else."""
    top, skipped = next((own for own in pattern.parents if not glob.has_magic(str(own))), None), cache(_skipped)

    def is_wanted(path: Path) -> bool:
        steps = (step for step in (path, *path.parents) if top in step.parents)
        return not any(
            fnmatchcase(step.name, own) for step in steps for own in skipped(step.parent, step.parent == top)
        )

    matches = sorted(map(Path, glob.glob(str(pattern), recursive=True)))
    return list(filter(is_wanted, matches)) or matches


def _warn_of_folder(error: OSError) -> None:
    logger.warning(f"The folder {printable(error.filename)} is left out: {cause_of(error)}.")


def with_suffix(files: Iterable[Path], suffixes: Collection[str]) -> list[Path]:
    return [path for path in files if path.suffix.lower() in suffixes]


def _is_ignored(path: Path) -> bool:
    """Return whether the name shows that the file is no image or video of its own, whatever it holds."""
    if (suffix := path.suffix.lower()) in _MEDIA_SUFFIXES or suffix in _IGNORED_SUFFIXES:
        return suffix in _IGNORED_SUFFIXES
    # Tools keep backups and overviews beside the original, as a.jpg~, a.jpg_original or a.tif.ovr.
    original = _MEDIA_NAME.match(path.name)
    return original is not None and original[0] != path.name and path.with_name(original[0]).exists()


def is_image(path: Path) -> bool:
    """Return whether a file has an image's suffix, or holds an image under a name that does not rule that out."""
    if (suffix := path.suffix.lower()) in IMAGE_SUFFIXES:
        return True
    if suffix in UNSUPPORTED_SUFFIXES or _is_ignored(path):
        return False
    return image_format(read_start(path)) is not None and not (suffix in VIDEO_SUFFIXES and is_video(path))


def images_among(files: Iterable[Path]) -> list[Path]:
    return list(filter(is_image, files))


def find_files(sources: Sequence[StrPath], with_videos: bool = False) -> list[Path]:
    """Return the given files, and the images under the given folders or matching the given patterns, each once.

    Videos are included if `with_videos` is set. A warning names the images and videos that are left out.
    """
    paths: list[Path] = []
    left_out: list[Path] = []
    for source in map(user_path, sources):
        if source.is_file():
            paths.append(source)
            continue
        if not (matches := [source] if source.exists() else _glob(source)):
            raise DecoError(f"{source} does not exist. Give files, folders, or a pattern such as 'photos/*.jpg'.")
        for path in (path for match in matches for path in (walk(match) if match.is_dir() else [match])):
            if is_image(path):
                paths.append(path)
            elif path.suffix.lower() in UNSUPPORTED_SUFFIXES:
                left_out.append(path)
            elif not _is_ignored(path) and is_video(path):
                (paths if with_videos else left_out).append(path)
    # Cameras save a JPEG beside each raw file, and phones a clip beside each live photo.
    stems = {path.with_suffix("") for path in paths}
    if left_out := [path for path in left_out if path.with_suffix("") not in stems]:
        formats = "JPEG, PNG, TIFF or MP4" if with_videos else "JPEG, PNG or TIFF"
        logger.warning(f"These files are left out. To use them, save them as {formats}:\n{listing(left_out)}")
    if not paths:
        raise DecoError(f"No photos under {', '.join(map(str, sources))}.")
    return distinct_files(paths)


def distinct_files(paths: Iterable[Path]) -> list[Path]:
    """Return one path for each file, in order. Of several paths to a file, the first without a link is kept."""
    found: dict[object, Path] = {}
    for path in paths:
        status = path.stat() if os.path.exists(path) else None
        # Some network file systems number no files.
        key = (status.st_dev, status.st_ino) if status and status.st_ino else os.path.realpath(path)
        if key not in found or (_has_link(found[key]) and not _has_link(path)):
            found[key] = path
    return list(found.values())


def _has_link(path: Path) -> bool:
    return os.path.realpath(path) != os.path.abspath(path)
