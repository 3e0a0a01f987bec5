"""A class that is given by its name, by synonyms or by examples, and lists of such classes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from deco.utils.errors import DecoError
from deco.vocabulary.names import check_names, distinct, readable, too_long, within_limit


class ExampleBox(NamedTuple):
    """A path or a PIL image, and the object's x1, y1, x2, y2 in the upright image's pixels, or None for a crop."""

    image: Any
    box: Sequence[float] | None = None


@dataclass(frozen=True)
class Class:
    """One class of a vocabulary.

    Attributes:
        label: the name that its detections get.
        synonyms: more words for it. A box gets the highest of their scores.
        examples: crops, as paths or PIL images, or pairs of an image and a box.
        by_name: for a class with examples, whether its label and synonyms describe it too. By default that is judged
            from the examples, so a label may be anything.
        exemplar_weights, exemplar_sources: the classifier that a detector fitted to the examples, and the digests of
            their files. A model file stores these in place of the examples.
    """

    label: str
    synonyms: Sequence[str] = ()
    examples: Sequence[Any] = ()
    by_name: bool | None = None
    exemplar_weights: Sequence[float] = field(default=(), repr=False)
    exemplar_sources: Sequence[str] = field(default=(), repr=False)

    @property
    def names(self) -> list[str]:
        """The label and the synonyms, without repeats."""
        return distinct([self.label, *self.synonyms])

    @property
    def is_plain(self) -> bool:
        return not (self.synonyms or self.examples or self.exemplar_weights)

    def stored(self) -> str | dict[str, Any]:
        """Return the class as JSON. Its examples must have been turned into `exemplar_weights`."""
        if self.is_plain:
            return str(self.label)
        lists = ("synonyms", "exemplar_weights", "exemplar_sources")
        return {"label": self.label} | {key: list(getattr(self, key)) for key in lists}


Classes = Iterable[str | Class | Mapping[str, Any]]


def check_classes(classes: Classes) -> list[Class]:
    """Return each entry as a `Class`, or raise a DecoError that says what is wrong with the list."""
    if isinstance(classes, str):
        check_names(classes)
    if isinstance(classes, Mapping | Path):
        raise DecoError("The classes are a list of names and of deco.Class. deco.read_classes makes one from a file.")
    entries = [
        entry if isinstance(entry, Class) else Class(**entry) if isinstance(entry, Mapping) else Class(entry)
        for entry in within_limit(classes)
    ]
    check_names(entry.label for entry in entries)
    for entry in entries:
        if not isinstance(entry.synonyms, list | tuple) or not isinstance(entry.examples, list | tuple):
            raise DecoError(f"The synonyms and the examples of {entry.label!r} must each be a list.")
        if not all(isinstance(name, str) and readable(name) for name in entry.synonyms):
            raise DecoError(f"A synonym of {entry.label!r} is blank or not text: {list(entry.synonyms)}. Remove it.")
        if fault := next(filter(None, map(too_long, entry.synonyms)), None):
            raise DecoError(f"A synonym of {entry.label!r}: {fault}.")
    within_limit(name for entry in entries for name in (entry.label, *entry.synonyms))
    return entries


def defined(classes: Sequence[Class], definitions: Sequence[Class]) -> list[Class]:
    """Return `classes`, where each bare name gets the synonyms and examples that it has in `definitions`."""
    known = {readable(entry.label): entry for entry in definitions}
    return [
        replace(known.get(readable(entry.label), entry), label=entry.label) if entry.is_plain else entry
        for entry in classes
    ]


def combined(*lists: Sequence[Class]) -> list[Class]:
    """Join the lists. A label that is in several gets the synonyms and examples of all."""
    merged: dict[str, Class] = {}
    for entry in (entry for classes in lists for entry in classes):
        if earlier := merged.get(key := readable(entry.label)):
            entry = Class(
                earlier.label,
                [*earlier.synonyms, *entry.synonyms],
                [*earlier.examples, *entry.examples],
                entry.by_name if earlier.by_name is None else earlier.by_name,
            )
        merged[key] = entry
    return list(merged.values())


def embed_names(classes: Sequence[Class], embed: Callable[[list[str]], Any]) -> Any:
    """Return the (T, d) embeddings of all names, class by class. A synonym that classes share is embedded once."""
    names = [readable(name) for entry in classes for name in entry.names]
    row = {name: number for number, name in enumerate(dict.fromkeys(names))}
    return embed(list(row))[[row[name] for name in names]]
