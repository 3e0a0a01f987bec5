"""All that the image networks make of one photo."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from deco.modeling.ops.pooling import pooled
from deco.modeling.semantic.region_features import in_boxes
from deco.modeling.structures import Proposals, to_pixels

# The finest map says little about what a thing is.
_DESCRIBING_LEVELS = 2


@dataclass(frozen=True)
class Sight:
    """Without maps it can only be named by text.

    Attributes:
        proposals: a batch of one.
        patches: (1, d, h, w) CLIP's embeddings over the photo, for models with region features.
        maps, strides: the backbone's, for a photo of `size` (height, width).
    """

    proposals: Proposals
    patches: Tensor | None = None
    maps: Sequence[Tensor] = ()
    strides: Sequence[int] = ()
    size: tuple[int, int] = (0, 0)

    def describe(self, boxes: Tensor) -> Tensor:
        """(N, 4) relative centre form -> (N, D) what each box looks like: unit vectors from CLIP and the backbone."""
        parts = [] if self.patches is None else [in_boxes(self.patches, boxes)]
        for level, stride in list(zip(self.maps, self.strides, strict=True))[-_DESCRIBING_LEVELS:]:
            features = pooled(level, to_pixels(boxes, self.size) / stride)
            # The root keeps a few strong channels from deciding everything.
            parts.append(F.normalize(features.sign() * features.abs().sqrt(), dim=1))
        return torch.cat(parts, dim=1)

    def by_part(self, region: float, *levels: float) -> Tensor:
        """-> (D,) a description's shape, with these values in its parts. The last is the coarsest map's."""
        parts = [] if self.patches is None else [(self.patches, region)]
        parts += list(zip(self.maps[::-1], levels[::-1], strict=False))[::-1]
        return torch.cat([torch.full(part.shape[1:2], value, device=part.device) for part, value in parts])

    def at(self, boxes: Tensor) -> Proposals:
        """Proposals for any (N, 4) boxes: each has its own region feature, and the query of the nearest box."""
        nearest = torch.cdist(boxes, self.proposals.boxes[0], p=1).argmin(dim=1)
        regions = None if self.patches is None else in_boxes(self.patches, boxes)[None]
        return Proposals(
            self.proposals.queries[:, nearest], boxes[None], self.proposals.objectness[:, nearest], regions
        )
