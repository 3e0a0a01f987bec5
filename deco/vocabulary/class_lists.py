"""Classes as users type them in a flag, and save them in a file."""

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from deco.utils.errors import DecoError, cause_of
from deco.utils.paths import StrPath, user_path
from deco.utils.text_files import read_filled_lines, read_json, read_lines, read_yaml
from deco.vocabulary.classes import Class, ExampleBox, check_classes
from deco.vocabulary.names import readable, split_names, within_limit, without_numbers, yolo_names

_KEYS = ("synonyms", "examples", "by_name")
_CHOICES = {"true": True, "false": False, "": None, "none": None}
_PLURALS = {"names", "classes", "labels", "categories"}
_HEADINGS = _PLURALS | {"name", "class", "label", "category"}


def _with_synonyms(text: str) -> Class:
    label, *synonyms = (name.strip() for name in text.split("|"))
    return Class(label, synonyms)


def parse_classes(text: str) -> list[Class]:
    """'cat, sofa|couch' -> a cat, and a sofa with one synonym."""
    return check_classes(map(_with_synonyms, split_names(text)))


def read_classes(path: StrPath) -> list[Class]:
    """From a text file with a class on each line, a spreadsheet's column, YAML or JSON; see docs/classes.md."""
    suffix = (path := user_path(path)).suffix.lower()
    try:
        if suffix in (".yaml", ".yml", ".json"):
            return check_classes(_from_values(path, read_json(path) if suffix == ".json" else read_yaml(path)))
        return check_classes(map(_with_synonyms, _column(path) if suffix == ".csv" else _lines(path)))
    except (DecoError, OSError, csv.Error) as error:
        message = str(error) if isinstance(error, DecoError) else cause_of(error)
        raise DecoError(message if str(path) in message else f"{path}: {message}") from error


def _lines(path: Path) -> list[str]:
    lines = within_limit(read_filled_lines(path))
    return split_names(lines[0]) if len(lines) == 1 and "," in lines[0] else without_numbers(lines)


def _is_heading(cell: str) -> bool:
    return bool(words := set(readable(cell).split())) and words <= _HEADINGS


def _column(path: Path) -> list[str]:
    """The only one, or the one whose heading says that it has the names; or the only row."""
    lines = ["" if line.startswith("sep=") else f"{line}\n" for line in read_lines(path)]
    reader = csv.reader(lines, delimiter=max(",;\t", key="".join(lines).count), skipinitialspace=True)
    numbered = ((reader.line_num, [cell.strip() for cell in row]) for row in reader)
    rows = dict(within_limit((number, row) for number, row in numbered if any(row)))
    if len(rows) < 2:
        return [cell for row in rows.values() for cell in row if cell]
    first, *others = rows
    headed = [column for column, cell in enumerate(rows[first]) if _is_heading(cell)]
    headed = [column for column in headed if "name" in rows[first][column].lower()] or headed
    if len(headed) == 1:
        names = [name for number in others if (name := "".join(rows[number][headed[0] :][:1]))]
        if len(rows[first]) == 1 or "name" in rows[first][headed[0]].lower() or not all(map(str.isdecimal, names)):
            return names
    for number, row in rows.items():
        if sum(map(bool, row)) > 1:
            raise DecoError(f"{path}, line {number} has several cells. Head one column, in the first row, with 'name'.")
        if _is_heading("".join(row)):
            raise DecoError(f"{path}, line {number} may be a heading or a class. Make the first row 'name'.")
    return ["".join(row) for row in rows.values()]


def _label_map(path: Path, content: dict[str, Any]) -> Any:
    """The list of names in the maps that other tools write. deco's own map of classes stays as it is."""
    keys = {key.lower(): value for key, value in content.items()}
    if "names" in keys and keys.keys() & {"nc", "train", "val", "path"}:
        return list(yolo_names(path, content).values())
    if {"images", "categories"} <= keys.keys():
        return keys["categories"]
    if len(keys) == 1 and keys.keys() <= _PLURALS and isinstance(inner := keys.popitem()[1], list | dict):
        return _label_map(path, inner) if isinstance(inner, dict) else inner
    if all(map(str.isdecimal, content)) and all(isinstance(name, str) and name for name in content.values()):
        return list(yolo_names(path, {"names": content}).values())
    if all(str(number).isdecimal() for number in content.values()):
        return sorted(content, key=lambda name: int(content[name]))
    return content


def _from_values(path: Path, content: Any) -> Iterable[Class]:
    content = _label_map(path, content) if isinstance(content, dict) else content
    for item in content if isinstance(content, list) else [content]:
        if (
            isinstance(item, dict)
            and isinstance(content, list)
            and (name := item.get("name"))
            and isinstance(name, str)
        ):
            yield _yaml_class(name, {key: item[key] for key in item.keys() & _KEYS}, path.parent)
        elif isinstance(item, dict):
            yield from (_yaml_class(label, value, path.parent) for label, value in item.items())
        elif item is not None:
            yield Class(item)


def _yaml_class(label: str, value: Any, folder: Path) -> Class:
    if not isinstance(value, dict):
        value = {"synonyms": value}
    if unknown := value.keys() - _KEYS:
        raise DecoError(f"{label!r} has the key {min(unknown)!r}. Its keys are {', '.join(_KEYS)}.")
    synonyms, examples = (value.get(key) or [] for key in _KEYS[:2])
    if (by_name := str(value.get("by_name", "")).lower()) not in _CHOICES:
        raise DecoError(f"by_name of {label!r} is true or false, not {by_name!r}.")
    return Class(
        label,
        split_names(synonyms) if isinstance(synonyms, str) else synonyms,
        [_yaml_example(item, label, folder) for item in (examples if isinstance(examples, list) else [examples])],
        _CHOICES[by_name],
    )


def _yaml_example(item: Any, label: str, folder: Path) -> ExampleBox:
    try:
        if isinstance(item, str):
            return ExampleBox(folder / item)
        return ExampleBox(folder / item["photo"], [float(value) for value in item["box"]])
    except (KeyError, TypeError, ValueError) as error:
        raise DecoError(f"An example of {label!r} is a crop's path, or has a photo and a box, not {item}.") from error
