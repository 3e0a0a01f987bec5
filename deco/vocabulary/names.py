"""Class names as people type and save them."""

import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from deco.utils import limits
from deco.utils.errors import DecoError, listing

Item = TypeVar("Item")

_NUMBERED = re.compile(r"(\d+)(?:[.:),]?\s+|[:,](?!\d))(\S.*)")


def readable(name: str) -> str:
    """'bow_(weapon)' -> 'bow (weapon)', 'black-king' -> 'black king'. CLIP ignores case."""
    return " ".join(re.sub(r"[_-]", " ", name).lower().split())


def distinct(names: Iterable[str]) -> list[str]:
    """The first of each group of names that read the same."""
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(readable(name), name)
    return list(first.values())


def split_names(text: str) -> list[str]:
    """'cat, remote control' -> ['cat', 'remote control']."""
    return [name.strip() for name in text.split(",")] if text.strip() else []


def without_numbers(lines: list[str]) -> list[str]:
    """Numbers that count the lines from 0 are a label map's. From 1 they may be names, as "1 euro" and "2 euro" are."""
    numbered = [found for line in lines if (found := _NUMBERED.fullmatch(line))]
    is_map = [found[1] for found in numbered] == list(map(str, range(len(lines))))
    return [found[2] for found in numbered] if is_map else lines


def yolo_names(path: Path, content: Any) -> dict[int, str]:
    """The class names in the `content` of a data.yaml, by number; none if it is some other YAML file."""
    names = {key.lower(): value for key, value in content.items()}.get("names") if isinstance(content, dict) else None
    if not isinstance(names, list | dict):
        return {}
    pairs = list(enumerate(names) if isinstance(names, list) else names.items())
    if not all(str(number).isdecimal() and isinstance(name, str) for number, name in pairs):
        raise DecoError(f"In {path}, `names` must be a list of names, or map whole numbers to names.")
    return dict(sorted((int(number), name) for number, name in pairs))


def too_long(name: str) -> str | None:
    """The fault, if it has this one."""
    if len(name) > limits.NAME_LENGTH:
        return f"the name {name[:30]!r}... has {len(name):,} characters, and the limit is {limits.NAME_LENGTH:,}"
    return None


def within_limit(names: Iterable[Item]) -> list[Item]:
    """It takes no more of them than it needs to tell."""
    if len(taken := list(islice(names, limits.NAMES + 1))) > limits.NAMES:
        raise DecoError(f"There are more than {limits.NAMES:,} class names and synonyms, which is the limit.")
    return taken


def check_names(names: Iterable[str]) -> list[str]:
    """The names as a list, or an error that lists each blank and duplicate."""
    if isinstance(names, str):
        raise DecoError(f"The classes are one string. Give a list, such as {split_names(names) or ['cat']}.")
    if not (names := within_limit(names)):
        raise DecoError("The class list is empty. Give at least one name, such as 'cat'.")
    faults: list[str] = []
    first: dict[str, int] = {}
    for index, name in enumerate(names):
        if not isinstance(name, str):
            faults.append(f"class {index} ({name!r}) is not text")
        elif fault := too_long(name):
            faults.append(f"class {index}: {fault}")
        elif re.search("[\ud800-\udfff]", name):
            faults.append(f"class {index} ({name!r}) has bytes that are not UTF-8")
        elif not readable(name):
            faults.append(f"class {index} ({name!r}) is blank")
        elif (earlier := first.setdefault(readable(name), index)) != index:
            faults.append(f"class {index} ({name!r}) repeats class {earlier} ({names[earlier]!r})")
    if faults:
        raise DecoError(f"Remove or rename these classes:\n{listing(faults)}")
    return names
