"""Finding the files that a label file names, when its paths may come from another machine or from a copy's original.

All paths of a file are resolved by one rule, so a missing file is never replaced by a namesake from another folder.
"""

import filecmp
import logging
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote

from deco.data.labels.raw import IMAGE_FOLDERS, UNDIVIDED, UPLOAD_HASH, DataFolder, mentions, spellings, split_of
from deco.utils.errors import DecoError
from deco.utils.paths import AnyCase, folded, parts_of, user_path

logger = logging.getLogger(__name__)

_LEAVES_THE_FOLDER = re.compile(r"[\\/~]|\w:|\.\.")


def _sample(names: Sequence[str]) -> Sequence[str]:
    return names[:: len(names) // 500 + 1]


def _as_written(name: str, base: Path) -> Path:
    return path if (path := user_path(name)).is_absolute() else base.joinpath(*parts_of(name))


def _is_inside(path: Path, root: Path) -> bool:
    return Path(os.path.abspath(path)).is_relative_to(os.path.abspath(root)) and os.path.exists(path)


def resolve_paths(names: Sequence[str], source: Path, root: Path, root_name: str = "") -> list[Path]:
    """Return where the paths in a data.yaml or an image list lead. Those that lead nowhere are returned too.

    If the data set at `root` was moved or copied, its former location is cut from the start of the paths.
    `root_name` is what the file `source` calls the data set's folder, if it says so.
    """
    on_disk, sample, homes = AnyCase(), _sample(names), list(dict.fromkeys([source.parent, root]))
    base = next((home for home in homes if any(on_disk(_as_written(name, home)) for name in sample)), homes[0])
    is_in_place = any(_is_inside(path, root) for name in sample if (path := on_disk(_as_written(name, base))))
    # Darknet and CVAT start their paths with data/.
    root_names = {folded(name) for name in (root_name, "data", *(home.resolve().name for home in homes))}

    def former_locations(name: str) -> Iterator[tuple[int, str, Path]]:
        parts, written = parts_of(name), _as_written(name, base)
        for former, cut in zip([written, *written.parents], range(len(parts), 0, -1), strict=False):
            for home in (home for home in homes if on_disk(home.joinpath(*parts[cut : cut + 1]))):
                own, original = on_disk(home.joinpath(*parts[cut:])), former / source.relative_to(home)
                if os.path.isfile(original) and not original.samefile(source):
                    if filecmp.cmp(original, source, shallow=False) or (own and not is_in_place):
                        yield cut, parts[cut - 1], home
                    elif own and mentions(original, name.encode().lower()):
                        raise DecoError(f"{source} names {name}, but this data set has {own}. Correct the path.")
                elif own and parts[cut:] and not is_in_place and not on_disk(written):
                    is_foreign = _LEAVES_THE_FOLDER.match(name) and split_of(Path(parts[cut - 1])) == UNDIVIDED
                    if (is_foreign or folded(parts[cut - 1]) in root_names) and root_name in ("", *parts[cut - 1 :]):
                        yield cut, parts[cut - 1], home

    rules = (rule for name in sample for rule in former_locations(name))
    cut, former_name, home = min(rules, key=lambda rule: rule[0], default=(0, "", root))
    if cut:
        logger.info(f"{source} has paths of the data set's former location. The files in {home} are read instead.")
    paths = (
        home.joinpath(*parts[cut:]) if parts[cut - 1 : cut] == (former_name,) else _as_written(name, base)
        for name, parts in zip(names, map(parts_of, names), strict=True)
    )
    return [on_disk(path) or path for path in paths]


def locate_images(names: Sequence[str], source: Path, folder: DataFolder) -> list[Path]:
    """Return the images that a JSON file names. Their folder may be anywhere in the data set."""
    root, split, on_disk = folder.root, folder.split_of(source), AnyCase()

    def may_stand_for(name: str, image: Path) -> bool:
        named_folder, its_split = Path(*parts_of(folded(name))[:-1]), folder.split_of(image.parent)
        if image.parent == source.parent or its_split == split != UNDIVIDED:
            return True
        if split != UNDIVIDED and its_split not in (UNDIVIDED, split_of(named_folder)):
            # A validation file may pick images from train/, but not those that the training file lists.
            rivals = (path for path in folder.json_files if folder.split_of(path) == its_split)
            listed = [f'{start}{image.name}"'.encode().lower() for start in '"/\\']
            if folder.split_of(source.parent) != UNDIVIDED or any(mentions(path, *listed) for path in rivals):
                return False
        is_same_folder = named_folder.name in ("", folded(image.parent.name))
        return is_same_folder or folded(image.parent.name) in IMAGE_FOLDERS or bool(_LEAVES_THE_FOLDER.match(name))

    # A rule is a folder, and the number of leading parts to cut from each name.
    matches: dict[tuple[Path, int], set[Path]] = {}
    for name in filter(parts_of, _sample(names)):
        parts = parts_of(folded(name))
        for image in (image for image in folder.by_name.get(parts[-1], ()) if may_stand_for(name, image)):
            inner = parts_of(folded(str(image.relative_to(root))))
            for kept in (kept for kept in range(1, len(parts) + 1) if parts[-kept:] == inner[-kept:]):
                matches.setdefault((image.parents[kept - 1], len(parts) - kept), set()).add(image)

    def merit(rule: tuple[Path, int]) -> tuple[int, ...]:
        return len(matches[rule]), -rule[1], rule[0] == source.parent, folder.split_of(rule[0]) == split

    best, *others = sorted(matches, key=merit, reverse=True) or [(source.parent, 0)]
    if others and merit(others[0]) == merit(best):
        raise DecoError(f"The images of {source} could be those in {best[0]} or in {others[0][0]}. Move one away.")
    was_moved = matches and not any(os.path.isabs(name) and _is_inside(Path(name), root) for name in _sample(names))

    def locate(name: str) -> Path:
        if os.path.isabs(name) and os.path.isfile(name) and not was_moved:
            return Path(name)
        if found := on_disk(expected := best[0].joinpath(*parts_of(name)[best[1] :])):
            return found
        # Label Studio's folders differ from image to image, but its hashes and URLs identify a single one.
        last = (parts_of(unquote(name)) or ("",))[-1]
        if UPLOAD_HASH.match(last) or unquote(name) != name or "?d=" in name:
            namesakes = (folder.by_name.get(own, []) for own in (*spellings(parts_of(name)[-1]), *spellings(last)))
            found = next((own[0] for own in namesakes if len(own) == 1), None)
        return found if found and folder.split_of(found.parent) in (UNDIVIDED, split) else expected

    return list(map(locate, names))
