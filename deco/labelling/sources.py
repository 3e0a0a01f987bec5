"""The photos and videos of a job, each with a name of its own for its results."""

import itertools
import os
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from PIL import Image

from deco.data.formats import is_video
from deco.data.images import read_image
from deco.data.video import Moment, read_video
from deco.utils.paths import StrPath

_NAME_BYTES = 240


class Source(NamedTuple):
    path: Path
    name: str  # a relative path without a suffix

    @property
    def is_video(self) -> bool:
        return is_video(self.path)

    def frames(self, every: int) -> Iterator[tuple[Image.Image, Moment | None]]:
        yield from read_video(self.path, every) if self.is_video else [(read_image(self.path), None)]


def common_folder(given: Sequence[StrPath], paths: Sequence[Path]) -> Path:
    folders = [*filter(os.path.isdir, given), *(path.parent for path in paths)]
    return Path(os.path.commonpath(list(map(os.path.abspath, folders))))


def _shortened(name: str) -> str:
    while len(os.fsencode(name)) > _NAME_BYTES:
        name = name[:-1]
    return name


def named(paths: Sequence[Path], root: Path) -> list[Source]:
    """Names follow the folders under `root`. Where two would be the same, the later gets its suffix: `a/1_png`."""

    def natural(path: Path) -> str:
        *folders, stem = Path(os.path.abspath(path)).relative_to(root).with_suffix("").parts
        # YOLO's readers find labels by the last folder called "images", and all readers pass over hidden names.
        folders = [f"{folder}_" if folder.lower() == "images" else folder for folder in folders]
        # Label files take a backslash for a separator, and a file's name needs room for what is added to it.
        parts = (_shortened(part).replace("\\", "_") for part in (*folders, stem))
        return "/".join(f"_{part}" if part.startswith(".") else part for part in parts)

    wishes = list(map(natural, paths))
    # Without case, as the results may be copied to a disk that ignores it.
    folders = {str(parent).casefold() for name in wishes for parent in PurePosixPath(name).parents}
    wished, taken, sources = {name.casefold() for name in wishes} | folders, set(), []
    for source in map(Source, paths, wishes):
        # A video's name is also the folder of its frames.
        if source.name.casefold() in taken or (source.is_video and source.name.casefold() in folders):
            stem = f"{source.name}_{source.path.suffix[1:]}"
            names = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(2)))
            source = source._replace(
                name=next(n for n in names if n.casefold() not in wished and n.casefold() not in taken)
            )
        taken.add(source.name.casefold())
        sources.append(source)
    return sources
