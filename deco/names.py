"""Class names as people type and save them."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from deco.errors import DecoError, listing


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


def read_lines(path: Path) -> list[str]:
    """Without the space around each. Empty ones stay, so that line numbers hold."""
    try:
        return [line.strip() for line in path.read_text(encoding="utf-8-sig").splitlines()]
    except UnicodeDecodeError as error:
        raise DecoError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


def read_names(path: Path) -> list[str]:
    """One name on each line; empty lines are passed over."""
    return list(filter(None, read_lines(path)))


def read_yaml(path: Path) -> Any:
    """Every value stays text: "no" and "007" are class names, not false and 7."""
    try:
        with path.open("rb") as file:
            return yaml.load(file, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise DecoError(f"{path} is not valid YAML. Correct it: {error}") from error


def yolo_names(path: Path) -> dict[int, str]:
    """A data.yaml's class names by number; none if it is some other YAML file."""
    content = read_yaml(path)
    names: Any = content.get("names") if isinstance(content, dict) else None
    if not isinstance(names, list | dict):
        return {}
    pairs = list(enumerate(names) if isinstance(names, list) else names.items())
    if not all(str(number).isdecimal() and isinstance(name, str) for number, name in pairs):
        raise DecoError(f"In {path}, `names` must be a list of names, or map whole numbers to names.")
    return dict(sorted((int(number), name) for number, name in pairs))


def check_names(names: Iterable[str]) -> list[str]:
    """The names as a list, or an error that lists each blank and duplicate."""
    if isinstance(names, str):
        raise DecoError(f"The classes are one string. Give a list, such as {split_names(names) or ['cat']}.")
    names = list(names)
    if not names:
        raise DecoError("The class list is empty. Give at least one name, such as 'cat'.")
    faults: list[str] = []
    first: dict[str, int] = {}
    for index, name in enumerate(names):
        if not isinstance(name, str):
            faults.append(f"class {index} ({name!r}) is not text")
        elif not readable(name):
            faults.append(f"class {index} ({name!r}) is blank")
        elif (earlier := first.setdefault(readable(name), index)) != index:
            faults.append(f"class {index} ({name!r}) repeats class {earlier} ({names[earlier]!r})")
    if faults:
        raise DecoError(f"Remove or rename these classes:\n{listing(faults)}")
    return names
