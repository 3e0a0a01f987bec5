"""From class names, as people type them, to CLIP embeddings."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from deco.pretrained.clip import embed_texts
from deco.pretrained.hub import CLIP_FILES, fingerprint
from deco.vocabulary.names import check_names, readable


@dataclass(frozen=True)
class TextEncoder:
    """Embeds each name by itself, as the mean over `templates`, in which {} stands for the name."""

    clip: str = "timm/ViT-B-16-SigLIP2"
    templates: Sequence[str] = ("a photo of a {}.",)

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.clip, CLIP_FILES)

    def __call__(self, names: Sequence[str], device: torch.device | str = "cpu") -> Tensor:
        """Return (K, d) unit vectors on the CPU. Those that are not cached are computed on `device`."""
        return self.pooled(embed_texts(self.clip, self.prompts(check_names(names)), device))

    def prompts(self, names: Sequence[str]) -> list[str]:
        return [template.replace("{}", readable(name)) for name in names for template in self.templates]

    def pooled(self, embeddings: Tensor) -> Tensor:
        """Average the (K · templates, d) embeddings of `prompts` into (K, d) unit vectors."""
        return F.normalize(embeddings.unflatten(0, (-1, len(self.templates))).mean(dim=1), dim=1)
