"""A class that is given by its name, by synonyms or by examples, and lists of such classes."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from deco.utils.errors import DecoError
from deco.vocabulary.names import check_names, distinct, readable, too_long, within_limit
from deco.vocabulary.phrases import Phrase, split_phrase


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
        terms: the saved classes with examples that its phrases name, as "widget" in "box with widget".
    """

    label: str
    synonyms: Sequence[str] = ()
    examples: Sequence[Any] = ()
    by_name: bool | None = None
    exemplar_weights: Sequence[float] = field(default=(), repr=False)
    exemplar_sources: Sequence[str] = field(default=(), repr=False)
    terms: Sequence["Class"] = field(default=(), repr=False)

    @property
    def names(self) -> list[str]:
        """The label and the synonyms, without repeats."""
        return distinct([self.label, *self.synonyms])

    @property
    def is_plain(self) -> bool:
        return not (self.synonyms or self.examples or self.exemplar_weights or self.terms)

    @property
    def definition(self) -> tuple[object, ...]:
        """A key that is equal for classes that get the same scores."""
        terms = tuple(term.definition for term in self.terms)
        return tuple(map(readable, self.names)), tuple(self.exemplar_weights), bool(self.examples), terms

    def phrases(self, tuned: Collection[str] = (), labelled: Collection[str] = ()) -> dict[str, Phrase]:
        """Return the names that are found by combining boxes. A class that was learned from images has none.

        `tuned` and `labelled` are the `readable` labels that the model was tuned on, and that it was trained on.
        """
        names = map(readable, self.names)
        if self.examples or self.exemplar_weights or any(name in tuned or name in labelled for name in names):
            return {}
        things = {*tuned, *(readable(term.label) for term in self.terms)} if self.terms else tuned
        return {name: phrase for name in self.names if (phrase := split_phrase(name, things))}

    def term(self, name: str) -> "Class":
        """Return the class that a subject or an object stands for in its phrases."""
        return next((term for term in self.terms if readable(term.label) == name), Class(name))

    def stored(self) -> str | dict[str, Any]:
        """Return the class as JSON. Its examples must have been turned into `exemplar_weights`."""
        if self.is_plain:
            return str(self.label)
        lists = ("synonyms", "exemplar_weights", "exemplar_sources")
        terms = {"terms": [term.stored() for term in self.terms]} if self.terms else {}
        return {"label": self.label} | {key: list(getattr(self, key)) for key in lists} | terms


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
    return [replace(entry, terms=check_classes(entry.terms)) if entry.terms else entry for entry in entries]


def defined(classes: Sequence[Class], definitions: Sequence[Class]) -> list[Class]:
    """Return `classes`, where each bare name gets the synonyms and examples that it has in `definitions`.

    A new phrase gets the definitions with examples that it names, and so keeps its meaning when it is saved alone.
    """
    known = {readable(entry.label): entry for entry in definitions}
    by_example = {label: entry for label, entry in known.items() if entry.exemplar_weights}

    def completed(entry: Class) -> Class:
        saved = known.get(readable(entry.label))
        if saved and entry.is_plain:
            return replace(saved, label=entry.label)
        if saved and list(map(readable, saved.names)) == list(map(readable, entry.names)):
            return replace(entry, terms=entry.terms or saved.terms)
        if entry.terms or not by_example:
            return entry
        named = {term for name in entry.names if (own := split_phrase(name, by_example)) for term in own.terms}
        return replace(entry, terms=tuple(term for label, term in by_example.items() if label in named))

    return list(map(completed, classes))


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
