"""Class names as people type and save them."""

import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Any

from deco.utils import limits
from deco.utils.errors import DecoError, listing

_QUOTED = r"""(?:"[^"\n]*"|'[^'\n]*'|\u201c[^\u201d\n]*\u201d|\u2018[^\u2019\n]*\u2019|`[^`\n]*`)"""
# "#", "#8 screw" and "C#" are names, and "#,name" is the header of a table.
_COMMENT = re.compile(r"^(#(?![\d,;\t]|$)|//\s|```).*|\s(#|//)\s+[^\d\s].*")
# "Animals:" as the first line or above bullets, or "names = " before a list.
_TITLE = re.compile(
    r"(?im)\A([^\n,]+:\n|\w+ *[:=]\s*(?=[\[({])|(names|classes|labels|categories) *[:=])|^\w[^\n,]*:\n(?=[-*\u2022] )"
)
_BRACKETED = re.compile(r"(?s)\[([^\]]*(?:\[.*)?)\]|\(([^)]*(?:\(.*)?)\)|\{([^}]*)\}")
_BULLET = re.compile(r"^([-*\u2022]\s+(\[[ xX]\] )?|[a-z]\)\s+)")
_NUMBER_FIRST = re.compile(
    r"""["'(\[]?(?P<number>\d{1,9})["']?(?:(?P<mark> ?[.:)\],=](?!\d)|\t| - )|\s)\s*(?P<name>\S.*)"""
)
# On a single line, these separate names as commas do: Chinese commas, a tab, and Grounding DINO's "cat. dog."
_SEPARATOR = re.compile(r"[\uff0c\u3001]|(?<=\D)\t+(?=\D)| \.( |$)|(?<=[a-z]{2})\. (?=[a-z].*\.$)")
_NUMBER_LAST = re.compile(r"(?P<name>[^:=\t]*[^\d:=\t]\d*)(?P<mark>[:=,\t])\s*(?P<number>\d{1,9})")


def readable(name: str) -> str:
    """Return the form in which a name is embedded and compared: 'Black_king' gives 'black king'."""
    return " ".join(re.sub(r"[_-]", " ", name).lower().split())


def distinct(names: Iterable[str]) -> list[str]:
    """Return the first of each group of names that have the same `readable` form."""
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(readable(name), name)
    return list(first.values())


def unquoted(text: str) -> str:
    """Return the text without the spaces, quotes or Markdown's bold marks around it."""
    text = re.sub(r"^\*\*(\w.*)\*\*$", r"\1", text.strip())
    return text[1:-1].strip() if re.fullmatch(_QUOTED, text) else text


def without_comment(line: str) -> str:
    return line if re.fullmatch(_QUOTED, line) else _COMMENT.sub("", line).strip()


def list_items(lines: Iterable[str]) -> list[str]:
    """Return the items of a list that has one on each line, without comments, quotes and empty lines."""
    return [unquoted(item) for item in map(without_comment, lines) if item]


def split_names(text: str) -> list[str]:
    """Split at commas, or else at semicolons, outside of quotes: 'cat, "nut, hex"' gives ['cat', 'nut, hex']."""
    mark = "," if "," in text else ";"
    items = re.findall(rf"(?:\w+: *)?{_QUOTED}(?= *(?:[{mark}\n]|$))|[^{mark}\s][^{mark}\n]*", text)
    return list(map(unquoted, items))


def split_list(lines: Iterable[str], at_commas: bool = False) -> list[str]:
    """Return the items of a typed or pasted list, without its title, comments, brackets, bullets and quotes.

    In a list with an item on each line, a comma is part of the name, as in "tench, Tinca tinca", unless `at_commas`.
    """
    lines = within_limit(filter(None, map(without_comment, filter(None, lines))))
    # A comment block may have several lines with only a "#", and a list of symbols has one.
    lines = [line for line in lines if line != "#"] if lines.count("#") > 1 else lines
    text = _TITLE.sub("", "\n".join(lines)).strip()
    if (inner := _BRACKETED.fullmatch(text.removesuffix(";"))) and re.search("[,'\"]", text):
        text, at_commas = re.sub(r"(?<=\w')\s+(?='\w)", ",", "".join(inner.groups(""))), True  # NumPy prints no commas.
    if "\n" not in text and not re.search("[,;\"']", text) and _SEPARATOR.search(text):
        text = _SEPARATOR.sub(",", text).removesuffix(".")
    items = text.split("\n") if text else []
    if at_commas or len(items) == 1 or any(len(item) > 1 and item.endswith((",", ";")) for item in items):
        # The last item of "cat, dog, and bird" loses its "and", but that of "or gate, and gate" does not.
        items = split_names(text if re.search(r"(?i)\bor ", text) else re.sub(r"(,.*,) and (?=[^,]*$)", r"\1", text))
    for bullet in ("-", "1. "):  # These are bullets only if every item has them.
        if len(items) > 1 and all(re.match(rf"{re.escape(bullet)}[^\W\d]", item) for item in items):
            items = [item.removeprefix(bullet) for item in items]
    return [unquoted(_BULLET.sub("", item)) for item in items]


def numbered_names(items: list[str]) -> dict[int, str]:
    """Return the names of a numbered list, such as "1: cat" or "cat = 1", by number. Any other list gives none."""
    for pattern in (_NUMBER_FIRST, _NUMBER_LAST):
        found = [own for item in items if (own := pattern.fullmatch(item))]
        names = dict(sorted((int(own["number"]), unquoted(own["name"])) for own in found))
        if items and len(names) == len(items):
            # After a mere space the numbers must count the names, which "1 euro", "2 euros" and "5 cents" do not.
            counts = min(names) <= 1 and max(names) <= 1.5 * len(names) and names.keys() != {1}
            is_distinct = len({name.removesuffix("s") for name in names.values()}) == len(names)
            return names if all(own["mark"] for own in found) or (counts and is_distinct) else {}
    return {}


def yolo_names(path: Path, content: Any) -> dict[int, str]:
    """Return the class names in the `content` of a data.yaml, by number. Any other YAML file gives none."""
    names = {key.lower(): value for key, value in content.items()}.get("names") if isinstance(content, dict) else None
    if not isinstance(names, list | dict):
        return {}
    pairs = list(enumerate(names) if isinstance(names, list) else names.items())
    if not all(str(number).isdecimal() and isinstance(name, str) for number, name in pairs):
        raise DecoError(f"In {path}, `names` must be a list of names, or map whole numbers to names.")
    return dict(sorted((int(number), name) for number, name in pairs))


def too_long(name: str) -> str | None:
    """Return a message if the name is longer than the limit."""
    if len(name) > limits.NAME_LENGTH:
        return f"the name {name[:30]!r}... has {len(name):,} characters, and the limit is {limits.NAME_LENGTH:,}"
    return None


def within_limit[Item](names: Iterable[Item]) -> list[Item]:
    """Return the names as a list, or raise a DecoError as soon as there are too many."""
    if len(taken := list(islice(names, limits.NAMES + 1))) > limits.NAMES:
        raise DecoError(f"There are more than {limits.NAMES:,} class names and synonyms, which is the limit.")
    return taken


def check_names(names: Iterable[str]) -> list[str]:
    """Return the names as a list, or raise a DecoError that lists each one that is blank, repeated or not text."""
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
