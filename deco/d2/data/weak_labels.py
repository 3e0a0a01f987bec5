"""The weak supervision of C-OVD and WS-OVD: captions and image-level labels."""

from collections.abc import Sequence
from dataclasses import replace

from deco.d2.data.benchmarks import Setting, Split
from deco.data.examples import Example
from deco.utils.errors import DecoError
from deco.utils.grouping import grouped

_NOUN_PHRASE_WORDS = ("JJ", "NN", "VBG", "VBN")


def noun_phrases(caption: str) -> list[str]:
    """Return a caption's noun phrases, such as ['man', 'red buses'] for 'A man rides two red buses.'"""
    from textblob.en import parse  # It takes a second to import, and most runs have no captions.

    chunks: list[list[tuple[str, str]]] = []
    for sentence in parse(caption.lower()).split():
        for word, tag, chunk, _ in sentence:
            # An article starts a new phrase even where the parser runs two together.
            if chunk != "I-NP" or tag in ("DT", "CC"):
                chunks.append([])
            if chunk.endswith("-NP") and tag.startswith(_NOUN_PHRASE_WORDS):
                chunks[-1].append((word, tag))
    return [" ".join(word for word, _ in words) for words in chunks if words and words[-1][1].startswith("NN")]


def captions_of(split: Split, examples: Sequence[Example]) -> list[list[str]]:
    if not split.captions_file:
        raise DecoError(f"{split.annotation_file} comes without captions. Set train.setting to V-OVD or G-OVD.")
    (rows,) = split.read(split.captions_file, "annotations")
    if not all("caption" in row for row in rows):
        raise DecoError(f"{split.captions_file} holds no captions. See datasets/README.md.")
    captions = grouped((row["image_id"], row["caption"]) for row in rows)
    return [captions.get(example.image_id, []) for example in examples]


def image_labels_of(split: Split, examples: Sequence[Example]) -> list[list[str]]:
    """Return the names of the novel classes in each image. Base classes have boxes already."""
    truth, novel = replace(split, for_training=False).ground_truth(), set(split.benchmark.novel)
    names = {category["id"]: category["name"] for category in truth["categories"] if category["name"] in novel}
    shown = grouped((box["image_id"], box["category_id"]) for box in truth["annotations"])
    return [sorted({names[key] for key in shown.get(example.image_id, ()) if key in names}) for example in examples]


def weak_labels(split: Split, examples: Sequence[Example], setting: Setting) -> list[tuple[list[str], list[str]]]:
    """Return each image's captions and image-level labels, as far as the setting allows them."""
    none: list[list[str]] = [[] for _ in examples]
    captions = captions_of(split, examples) if setting.captions else none
    return list(zip(captions, image_labels_of(split, examples) if setting.image_labels else none, strict=True))
