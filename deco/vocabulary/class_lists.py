"""Classes as users type them in a flag, and save them in a file."""

import csv
import logging
import os
import re
from collections.abc import Iterable
from itertools import zip_longest
from pathlib import Path
from typing import Any

from deco.utils.errors import DecoError, cause_of
from deco.utils.paths import StrPath, user_path
from deco.utils.text_files import read_json, read_lines, read_yaml
from deco.vocabulary import names
from deco.vocabulary.classes import Class, ExampleBox, check_classes
from deco.vocabulary.names import readable, split_names, within_limit, yolo_names

logger = logging.getLogger(__name__)

_KEYS = ("synonyms", "examples", "by_name")
_CHOICES = {"true": True, "false": False, "": None, "none": None}
_PLURALS = {"names", "classes", "labels", "categories"}
_HEADINGS = _PLURALS | {"name", "class", "label", "category"}
_ID_HEADING = re.compile(r"(?i)(id|index|#)[,;\t]")
# A line of rich text, of TensorFlow's label_map.pbtxt or of CVAT's labelmap.txt.
_OTHER_SYNTAX = re.compile(r"\{\\rtf|item \{|.*:\d+,\d+,\d+:")


def _from_items(items: list[str]) -> list[Class]:
    """Make a class of each item of a list, which may be numbered. A "|" separates a label from its synonyms."""
    items = list(names.numbered_names(items).values()) or items
    return [Class(label, synonyms) for label, *synonyms in (map(names.unquoted, item.split("|")) for item in items)]


def parse_classes(text: str) -> list[Class]:
    """Parse the value of --classes: "cat, sofa|couch" gives a cat, and a sofa with one synonym."""
    if text.lower().endswith((".txt", ".names", ".csv", ".yaml", ".yml", ".json")) and os.path.isfile(user_path(text)):
        raise DecoError(f"{text} is a file. Give it as --classes-file.")
    return check_classes(_from_items(names.split_list(map(str.strip, text.splitlines()), at_commas=True)))


def read_classes(path: StrPath) -> list[Class]:
    """Return the classes in a text, CSV, YAML or JSON file. docs/classes.md describes each form."""
    suffix = (path := user_path(path)).suffix.lower()
    try:
        if suffix in (".yaml", ".yml", ".json"):
            return check_classes(_from_values(path, read_json(path) if suffix == ".json" else read_yaml(path)))
        is_table = suffix in (".csv", ".tsv") or _ID_HEADING.match((lines := read_lines(path))[0])
        return check_classes(_from_items(_column(path) if is_table else _plain_list(path, lines)))
    except (DecoError, OSError, csv.Error) as error:
        message = str(error) if isinstance(error, DecoError) else cause_of(error)
        raise DecoError(message if str(path) in message else f"{path}: {message}") from error


def _plain_list(path: Path, lines: list[str]) -> list[str]:
    if odd := next(filter(_OTHER_SYNTAX.match, filter(None, lines)), None):
        raise DecoError(f"{odd[:40]!r} is no class name. Save a plain text file with one name on each line.")
    items = names.split_list(lines)
    if joined := next((item for item in items if ", " in item), None):
        logger.warning(f"{path}: {joined!r} is read as one class. Put each class on a line of its own.")
    return items


def _is_heading(cell: str) -> bool:
    return bool(words := set(readable(cell).split())) and words <= _HEADINGS


def _column(path: Path) -> list[str]:
    """Return the names in a table: its only row, its only column of text, or the column whose heading says so."""
    lines = ["" if line.startswith("sep=") else f"{names.without_comment(line)}\n" for line in read_lines(path)]
    reader = csv.reader(lines, delimiter=max(",;\t", key="".join(lines).count), skipinitialspace=True)
    numbered = ((reader.line_num, [cell.strip() for cell in row]) for row in reader)
    rows = dict(within_limit((number, row) for number, row in numbered if any(row)))
    first, *others = list(rows.values()) or [[]]
    headed = [column for column, cell in enumerate(first) if _is_heading(cell)]
    if not others:
        if headed:
            raise DecoError(f"{path} has only a header. Add a row for each class, and head their column with 'name'.")
        return list(filter(None, first))
    columns = list(zip_longest(*(others if headed else rows.values()), fillvalue=""))
    texts = [index for index, cells in enumerate(columns) if not all(cell.isdecimal() for cell in cells if cell)]
    # Without a heading that says "name", a column of numbers holds the ids.
    chosen = [column for column in headed if "name" in first[column].lower() or len(first) == 1]
    chosen = chosen or [column for column in texts if column in headed or not headed]
    if len(chosen) == 1 and len(columns) > chosen[0] and (headed or (columns[1:] and all(map(all, columns)))):
        return list(filter(None, columns[chosen[0]]))
    for number, row in rows.items():
        if sum(map(bool, row)) > 1:
            raise DecoError(f"{path}, line {number} has several cells. Head one column, in the first row, with 'name'.")
        if _is_heading("".join(row)):
            raise DecoError(f"{path}, line {number} may be a heading or a class. Make the first row 'name'.")
    return ["".join(row) for row in rows.values()]


def _label_map(path: Path, content: dict[str, Any]) -> Any:
    """Return the list of names in another tool's label map. deco's own map of classes is returned unchanged."""
    keys = {key.lower(): value for key, value in content.items()}
    if "names" in keys and keys.keys() & {"nc", "train", "val", "path"}:
        return list(yolo_names(path, content).values())
    lists = [keys[key] for key in keys.keys() & {*_PLURALS, "class_names", "id2label"} if keys[key]]
    if len(lists) == 1 and (len(keys) == 1 or keys.keys() & {"nc", "num_classes", "images", "label2id", "info"}):
        return _label_map(path, lists[0]) if isinstance(lists[0], dict) else lists[0]
    if all(map(str.isdecimal, content)) and all(isinstance(name, str) and name for name in content.values()):
        return list(yolo_names(path, {"names": content}).values())
    if all(str(number).isdecimal() for number in content.values()):
        return sorted(content, key=lambda name: int(content[name]))
    return content


def _from_values(path: Path, content: Any) -> Iterable[Class]:
    content = _label_map(path, content) if isinstance(content, dict) else content
    if isinstance(content, str):
        is_json = path.suffix.lower() == ".json"
        # YAML joins plain lines into one string.
        yield from _from_items(names.split_list([content] if is_json else read_lines(path)))
        return
    items = content if isinstance(content, list) else [content]
    if items and all(isinstance(item, dict) and item.keys() & {"annotations", "annotation"} for item in items):
        # Create ML names its classes only in its boxes.
        boxes = [box for item in items for box in item.get("annotations") or item.get("annotation") or []]
        items = sorted({str(box.get("label", "")) for box in boxes if isinstance(box, dict)})
    if all(isinstance(item, dict) and len(item) == 1 and min(item).isdecimal() for item in items):
        items = [name or number for item in items for number, name in item.items()]
    for item in items:
        name = (item.get("name") or item.get("label")) if isinstance(item, dict) and items is content else None
        if name and isinstance(name, str):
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
