"""The flags that several commands share."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from deco.utils.errors import printable
from deco.vocabulary.builtin import VOCABULARIES

if TYPE_CHECKING:
    from deco.vocabulary.classes import Class


def show(text: object) -> None:
    print(printable(text))


def count(text: str, least: int = 0) -> int:
    if not text.isdecimal() or int(text) < least:
        raise argparse.ArgumentTypeError(f"give a whole number from {least} up, not {text!r}")
    return int(text)


def positive(text: str) -> int:
    return count(text, least=1)


def given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def add_model_flags(parser: argparse.ArgumentParser, with_device: bool = True) -> None:
    group = parser.add_argument_group("model")
    group.add_argument("--model", default="default", help="default, fast, everyday, a model file, a run or an export")
    group.add_argument("--localizer", metavar="HUB_ID", help="take the boxes from this checkpoint or folder")
    if with_device:
        group.add_argument("--device", help="cpu or cuda (CUDA when present)")


def add_class_flags(parser: argparse.ArgumentParser, without: str, with_vocabulary: bool = False) -> None:
    group = parser.add_argument_group("classes", f"These flags can be combined. The default is {without}.")
    group.add_argument("--classes", action="append", metavar="NAMES", help='as in "cat, sofa|couch"; | joins synonyms')
    group.add_argument("--classes-file", type=Path, metavar="FILE", help="a class on each line, or YAML with examples")
    if with_vocabulary:
        group.add_argument("--vocabulary", choices=VOCABULARIES, help="all of COCO's 80 names, or of LVIS's 1,203")
    group.add_argument("--examples", type=Path, metavar="DIR", help="a folder of crops for each class, or a data set")
    group.add_argument("--shots", type=positive, metavar="N", help="the most examples to take for a class (20)")


def add_tile_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tile", action="store_true", help="also search tiles of large images, for small objects")
    parser.add_argument("--tile-size", type=positive, metavar="PIXELS", help="tiles of this side (the model's input)")


def classes_of(args: argparse.Namespace) -> "list[Class] | None":
    from deco.vocabulary.class_lists import parse_classes, read_classes
    from deco.vocabulary.classes import Class, combined
    from deco.vocabulary.names import distinct, readable

    lists = [parse_classes(", ".join(args.classes))] if args.classes else []
    if args.classes_file:
        lists.append(read_classes(args.classes_file))
    if args.examples:
        from deco import read_examples

        lists.append(read_examples(args.examples, names=[c.label for c in combined(*lists)], **given(shots=args.shots)))
    if vocabulary := vars(args).get("vocabulary"):
        own = {readable(name) for entry in combined(*lists) for name in entry.names}
        names = [name.replace("_", " ") for name in distinct(VOCABULARIES[vocabulary]) if readable(name) not in own]
        lists.append(list(map(Class, names)))
    return combined(*lists) if lists else None
