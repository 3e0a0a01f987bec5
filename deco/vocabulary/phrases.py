"""Splitting a name such as "person without hard hat" into a subject and conditions, by the name's words alone."""

import re
from collections.abc import Container
from typing import NamedTuple

from deco.vocabulary.builtin import COCO_NAMES, LVIS_NAMES
from deco.vocabulary.names import readable


def _words(text: str) -> set[str]:
    return set(text.split())


_PEOPLE = _words(
    "person people human man men woman women child children kid boy girl baby adult lady guy someone worker builder "
    "employee staff operator pedestrian rider cyclist motorcyclist driver passenger player customer student patient"
)
_COLOURS = _words("red orange yellow green blue purple pink brown black white grey gray")
# Colours, substances, qualities and postures, none of which has a box of its own.
_NOT_THINGS = _COLOURS | _words(
    "alcohol applesauce beef butter cheese chicken cider cocoa condiment crabmeat cream curd fudge garlic gelatin "
    "ginger ham honey hummus jam juice liquor milk oil pepper salsa sauce tequila vinegar vodka yogurt "
    "flannel fleece leather material tartan pattern stripe makeup smile expression attitude disability "
    "up down off open closed crossed folded raised"
)
# The nouns of the built-in vocabularies, and things that are often asked for but that those lack.
_THINGS = {re.sub(r" \(.*", "", readable(name)).split()[-1] for name in (*COCO_NAMES, *LVIS_NAMES)} | _PEOPLE
_THINGS |= _words(
    "beard moustache hardhat facemask respirator harness earmuffs seatbelt badge phone smartphone leash muzzle "
    "lid label logo sticker barcode door window chimney panel trailer pallet ticket luggage stroller tire tyre flower"
)

_VERB = "(?:holding|carrying|riding)"
_LINK = re.compile(
    rf"""((?:,?\ (?:who|that)(?:\ is|\ are)|,?\ and|,?\ but|,)?\ (?:
        without(?:\ wearing)? | with\ (?:out|neither|missing) | w/o | (?:with|wearing|having|{_VERB}|and|but)\ no
        | not\ (?:wearing|having|{_VERB}) | with | wearing | having | {_VERB} | and | n?or
    )\ (?:(?:an?|the|any)\ )?)""",
    re.VERBOSE,
)
_NEGATION = re.compile(r" (without|out|neither|missing|w/o|not?) ")
_CONJUNCTION = re.compile(r",? (and|n?or) ((an?|the|any) )?")


class Condition(NamedTuple):
    """The subject has one of the `objects` or, if `negated`, has none of them."""

    objects: tuple[str, ...]
    negated: bool


class Phrase(NamedTuple):
    subject: str
    conditions: tuple[Condition, ...]

    @property
    def terms(self) -> list[str]:
        """The names that need boxes of their own."""
        return [self.subject, *(name for condition in self.conditions for name in condition.objects)]


def _is_in(nouns: set[str], text: str) -> bool:
    """Return whether the text's head noun, as "cup" in "two cups of tea", is one of the `nouns` or a plural of one."""
    noun = re.split(r" (?:of|on|in|at|over|around)\b", text)[0].split()[-1]
    return not nouns.isdisjoint([noun, noun.removesuffix("s"), noun.removesuffix("es"), re.sub("ies$", "y", noun)])


def _with_listed_objects(pieces: list[str]) -> list[str]:
    """In links and objects by turns, split "hat, vest" by the conjunction that follows it."""
    result = []
    for link, text, following in zip(pieces[::2], pieces[1::2], [*pieces[2::2], ""], strict=False):
        conjunction = _CONJUNCTION.fullmatch(following)
        first, *others = re.split(r", (?:an? |the )?(?=\w)", text) if conjunction else [text]
        result += [link, first, *(piece for other in others for piece in (following, other))]
    return result


def split_phrase(name: str, things: Container[str] = ()) -> Phrase | None:
    """Return the name's subject and conditions in `readable` form, or None if it is to be embedded whole.

    A negation always splits, as an embedding cannot express it. "With" splits only before a thing that has a box of
    its own, because "coffee with milk" would otherwise find nothing. `things` are more such names.
    """
    # Brackets keep their words together.
    if _LINK.search(" ".join(re.findall(r"\(.*?\)", name := readable(name)))):
        return None
    subject, *rest = _LINK.split(name)
    if not all(re.search(r"\w", text) for text in (subject, *rest[1::2])):
        return None
    rest = _with_listed_objects(rest)
    is_person, conditions = _is_in(_PEOPLE, subject), list[Condition]()

    def has_box(text: str, by_default: bool) -> bool:
        return text in things or (not _is_in(_NOT_THINGS, text) and (by_default or _is_in(_THINGS, text)))

    # In "black and white hat", the "and" lies inside one object.
    pieces: list[tuple[str, str]] = []
    for link, text in zip(rest[::2], rest[1::2], strict=True):
        if pieces and _CONJUNCTION.fullmatch(link) and _is_in(_COLOURS, pieces[-1][1]):
            pieces[-1] = pieces[-1][0], pieces[-1][1] + link + text
        else:
            pieces.append((link, text))

    for link, text in pieces:
        if text.startswith(("with ", "without ")):  # One condition or another, which a `Phrase` cannot hold.
            return None
        negated = bool(_NEGATION.search(link))
        if _CONJUNCTION.fullmatch(link):
            negated = bool(conditions) and conditions[-1].negated
            splits = bool(conditions) and (negated or has_box(text, is_person))
        elif re.search(rf"{_VERB} $", link) and not is_person:  # A compound, such as "horse riding helmet".
            splits = negated
        else:
            splits = negated or "having" in link or has_box(text, is_person or "with" not in link)

        if splits and " or " not in link:
            conditions.append(Condition((text,), negated))
        elif conditions:
            *others, last = conditions[-1].objects
            objects = (*others, last, text) if splits else (*others, last + link + text)
            conditions[-1] = conditions[-1]._replace(objects=objects)
        else:
            subject += link + text
    return Phrase(subject, tuple(conditions)) if conditions else None
