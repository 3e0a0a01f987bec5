"""The images and videos of a job, and the unique names under which their results are written."""

import itertools
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from deco.data.formats import is_video
from deco.data.images import read_image
from deco.data.video import Moment, read_video
from deco.utils.paths import StrPath

# File names have at most 255 bytes. This leaves room for a suffix, a frame's number and Label Studio's prefix.
_NAME_BYTES = 216


class Source(NamedTuple):
    path: Path
    is_video: bool
    name: str  # a relative path without a suffix, which follows the source's folders
    copy_name: str  # the same for its copy in a data set, where a frame's number is added to it

    def frames(self, every: int) -> Iterator[tuple[Image.Image, Moment | None]]:
        """Yield the image, or every `every`-th frame of the video with its number and time."""
        yield from read_video(self.path, every) if self.is_video else [(read_image(self.path), None)]


def common_folder(given: Sequence[StrPath], paths: Sequence[Path]) -> Path:
    """Return the deepest folder that holds all `given` folders and all `paths`."""
    folders = [*filter(os.path.isdir, given), *(path.parent for path in paths)]
    return Path(os.path.commonpath(list(map(os.path.abspath, folders))))


def _truncated(name: str) -> str:
    while len(os.fsencode(name)) > _NAME_BYTES:
        name = name[:-1]
    return name


def _nested_name(path: Path, root: Path) -> str:
    """Return the path from `root`, without its suffix, and changed where readers of labels would misread it."""
    *folders, stem = Path(os.path.abspath(path)).relative_to(root).with_suffix("").parts
    # YOLO's readers find labels by the last folder called "images", and all readers skip hidden names.
    folders = [f"{folder}_" if folder.lower() == "images" else folder for folder in folders]
    # Label files take a backslash for a separator.
    parts = (_truncated(part).replace("\\", "_") for part in (*folders, stem))
    return "/".join(f"_{part}" if part.startswith(".") else part for part in parts)


def _unique(sources: Sequence[Source], names: Sequence[str], separator: str) -> list[str]:
    """Return the `names` of the `sources`, with the file's suffix added to each name that repeats: `a/1_png`.

    A frame is named by its video, `separator` and its number, so no other name may begin like that.
    """
    # Case is ignored, as the results may be copied to a disk that ignores it.
    folded = [name.casefold() for name in names]
    prefixes = {name[: match.start()] for name in folded for match in re.finditer(separator, name)}
    reserved, taken, unique = {*folded, *prefixes}, set(), []
    for source, name in zip(sources, names, strict=True):
        if name.casefold() in taken or (source.is_video and name.casefold() in prefixes):
            stem = f"{name}_{source.path.suffix[1:]}"
            others = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(2)))
            name = next(other for other in others if other.casefold() not in reserved and other.casefold() not in taken)
        taken.add(name.casefold())
        unique.append(name)
    return unique


def name_sources(paths: Sequence[Path], root: Path, flat: bool = False) -> list[Source]:
    """Name the `paths` after their folders under `root`.

    With `flat`, copies get no folders: `a/1` is copied to `a_1`, and frame 12 of `clip` to `clip_frame_000012`.
    """
    sources = [Source(path, is_video(path), "", "") for path in paths]
    names = _unique(sources, [_nested_name(path, root) for path in paths], "/")
    separator = "_frame_" if flat else "/"
    copies = _unique(sources, [_truncated(name.replace("/", "_")) for name in names], separator) if flat else names
    return [
        source._replace(name=name, copy_name=copy + separator * source.is_video)
        for source, name, copy in zip(sources, names, copies, strict=True)
    ]
