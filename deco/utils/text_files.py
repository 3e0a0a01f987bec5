"""Reading users' text, YAML, JSON and XML files within the limits. No file can run code or include another."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import yaml

from deco.utils import limits
from deco.utils.errors import DecoError

# XML may name its encoding. Programs that name UTF-16 often write UTF-8, so for those the bytes decide.
_DECLARED = re.compile(rb"""(?i)\s*<\?xml[^>]*encoding=["'](?!utf)([\w-]+)""")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_DEPTH_CHANGE = np.array([(byte in b"[{") - (byte in b"]}") for byte in range(256)], dtype=np.int8)


def _read_bytes(path: Path, most: int) -> bytes:
    if (size := path.stat().st_size) > most:
        raise DecoError(f"{path} has {size / 1e6:,.1f} MB, and the limit for such a file is {most / 1e6:,.0f} MB.")
    with path.open("rb") as file:
        return file.read(size or most)  # A pipe states no size.


def _read_text(path: Path, most: int) -> str:
    content = _read_bytes(path, most)
    try:
        return content.decode(own[1].decode() if (own := _DECLARED.match(content)) else json.detect_encoding(content))
    except LookupError as error:
        raise DecoError(f"{path}, line 1: {error}. Save it as UTF-8.") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DecoError(f"{path}, line {line}: it is not UTF-8 text. Save it as UTF-8.") from error


def read_lines(path: Path) -> list[str]:
    """Return a file's stripped lines. Empty ones are kept, so that line numbers hold."""
    # Joined files have a byte-order mark at the start of each, and text from web pages has zero-width spaces.
    text = re.sub("[\ufeff\u200b]", "", _read_text(path, limits.TEXT_BYTES))
    return [line.strip() for line in re.split(r"\r*\n|\r", text)]


def read_filled_lines(path: Path) -> list[str]:
    return list(filter(None, read_lines(path)))


def _too_deep(path: Path) -> DecoError:
    return DecoError(f"{path} is nested more than {limits.NESTING} deep, which is the limit.")


def _check_tree(path: Path, root: Any, children: Callable[[Any], Iterable[Any]], most: int) -> None:
    """Refuse a tree that is too deep or has over `most` nodes. YAML's aliases can make a short file a huge tree."""
    level, count = [root], 0
    for _ in range(limits.NESTING + 1):
        below: list[Any] = []
        for node in level:
            below += children(node)
            if count + len(below) > most:
                raise DecoError(f"{path} stands for more than {most:,} values, which is the limit.")
        level, count = below, count + len(below)
    if level:
        raise _too_deep(path)


def _values(node: Any) -> Iterable[Any]:
    return node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()


class _Loader(yaml.BaseLoader):
    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        """Refuse a number that is a key twice, of which PyYAML would silently keep the last."""
        numbers = set()
        for key in (key for key, _ in node.value if isinstance(key.value, str) and key.value.isdecimal()):
            if key.value in numbers:
                raise yaml.MarkedYAMLError(problem=f"it repeats the key {key.value}", problem_mark=key.start_mark)
            numbers.add(key.value)
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Any:
    """Return a YAML file's content. Every value stays text, as "no" and "007" may be class names."""
    try:
        content = yaml.load(_read_text(path, limits.YAML_BYTES).replace("\xa0", " "), _Loader)
    except RecursionError:
        raise _too_deep(path) from None
    except yaml.YAMLError as error:
        line = f", line {mark.line + 1}" if (mark := getattr(error, "problem_mark", None)) else ""
        raise DecoError(f"{path}{line} is not valid YAML: {getattr(error, 'problem', error)}. Correct it.") from error
    _check_tree(path, content, _values, limits.YAML_BYTES)
    return content


def read_json(path: Path, object_hook: Callable[[dict[str, Any]], Any] | None = None) -> Any:
    text = _read_text(path, limits.JSON_BYTES)
    # The depth is counted from the brackets outside of strings, because walking a large file's content is slow.
    marks = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    changes = _DEPTH_CHANGE[np.frombuffer(re.sub(b'"[^"]*"', b"", marks), np.uint8)]
    # int8 saves memory. It can overflow, but only after the depth has passed the limit.
    if changes.cumsum(dtype=np.int8).max(initial=0) > limits.NESTING:
        raise _too_deep(path)
    try:
        return json.loads(text, object_hook=object_hook)
    except ValueError as error:
        raise DecoError(f"{path} is not whole, valid JSON: {error}. Save it again.") from error


def read_xml(path: Path) -> ElementTree.Element:
    """Return an XML file's root element, with all tags in lower case and without their namespace."""
    text = _read_text(path, limits.XML_BYTES)
    if "<!ENTITY" in text:
        raise DecoError(f"{path} defines XML entities, which no label file needs. Remove its DOCTYPE.")
    try:
        # Editors leave empty lines before the declaration, where XML allows none.
        root = ElementTree.fromstring(re.sub(r"\A(\s*)<\?xml[^>]*>", r"\1", text))
    except ElementTree.ParseError as error:
        raise DecoError(f"{path}: {error}") from error
    _check_tree(path, root, iter, limits.XML_BYTES)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].lower()
    return root
