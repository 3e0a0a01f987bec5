"""From class names, as people type them, to CLIP embeddings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch.nn.functional as F
from torch import Tensor

from deco.errors import DecoError, listing
from deco.pretrained.clip import embed_texts
from deco.pretrained.hub import CLIP_FILES, fingerprint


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


def read_names(path: Path) -> list[str]:
    """One name on each line; empty lines are passed over."""
    try:
        return [line.strip() for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
    except UnicodeDecodeError as error:
        raise DecoError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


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


@dataclass(frozen=True)
class NameEncoder:
    """Embeds each name by itself, as the mean over `templates`, in which {} stands for the name."""

    clip: str = "timm/vit_base_patch16_clip_224.openai"
    templates: Sequence[str] = ("a photo of a {}.",)

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.clip, CLIP_FILES)

    def __call__(self, names: Sequence[str]) -> Tensor:
        """-> (K, d) unit vectors."""
        return self.pooled(embed_texts(self.clip, self.prompts(check_names(names))))

    def prompts(self, names: Sequence[str]) -> list[str]:
        return [template.replace("{}", readable(name)) for name in names for template in self.templates]

    def pooled(self, embeddings: Tensor) -> Tensor:
        """The (K · templates, d) embeddings of `prompts` -> (K, d) unit vectors."""
        return F.normalize(embeddings.unflatten(0, (-1, len(self.templates))).mean(dim=1), dim=1)
