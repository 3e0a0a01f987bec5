"""Choosing unlabelled regions as boxes for the localizer, so that it does not learn novel objects as background."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torchvision.ops import box_iou

from deco.concept_pool.store import StoredRegions
from deco.pretrained.text_encoder import TextEncoder

# None of these is a class of COCO or LVIS, so every setting may use them.
BACKGROUND = (
    *("sky", "wall", "floor", "ceiling", "ground", "grass", "water", "road", "sand", "snow", "forest", "shadow"),
    *("blurry background", "plain background", "texture"),
)
_ANY_OBJECT = "object"
_CLIP_SCALE = 100.0


@dataclass(frozen=True)
class PseudoBoxes:
    """Ranks unlabelled regions by their box quality times CLIP's probability that they show an object.

    Attributes:
        per_photo, min_score: at most so many regions, with at least this score, become boxes without a class.
        min_foreground: other regions with at least this probability are left out of the background loss.
    """

    per_photo: int = 3
    min_score: float = 0.5
    min_foreground: float = 0.5
    same_object_iou: float = 0.5

    @staticmethod
    def prompts(text_encoder: TextEncoder, classes: Sequence[str]) -> Tensor:
        """Return the (K, d) embeddings of the background phrases, and then of the objects' names."""
        return torch.cat([text_encoder(BACKGROUND), text_encoder([_ANY_OBJECT]), text_encoder(classes)])

    def __call__(self, regions: StoredRegions, labelled: Tensor, prompts: Tensor) -> tuple[Tensor, Tensor]:
        """Return the corners of the pseudo-boxes and of the regions to ignore, given (T, 4) labelled corners."""
        foreground = (_CLIP_SCALE * regions.embeddings @ prompts.T).softmax(dim=1)[:, len(BACKGROUND) :].sum(dim=1)
        unlabelled = (box_iou(regions.boxes, labelled) < self.same_object_iou).all(dim=1)
        scores = regions.scores * foreground * unlabelled
        best = scores.argsort(descending=True, stable=True)[: self.per_photo]
        chosen = torch.zeros_like(unlabelled).index_fill(0, best, True) & unlabelled & (scores >= self.min_score)
        return regions.boxes[chosen], regions.boxes[unlabelled & ~chosen & (foreground >= self.min_foreground)]
