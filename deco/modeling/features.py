"""What the image networks compute from one image. It does not depend on the classes."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from deco.modeling.ops.pooling import roi_pool
from deco.modeling.scoring import ScoringConfig
from deco.modeling.semantic.region_features import in_boxes
from deco.modeling.structures import Proposals, to_pixels


@dataclass(frozen=True)
class ImageFeatures:
    """The input of every head. All boxes here are relative and in centre form.

    Attributes:
        proposals: the localizer's queries, as a batch of one.
        patches: (1, d, h, w) CLIP's patch embeddings, for models with region features.
        maps, strides: the backbone's feature maps, finest first, for an input of `size` (height, width).
        maps_are_added: whether they come from the backbone that tuning added, and not from the localizer.
    """

    proposals: Proposals
    patches: Tensor | None = None
    maps: Sequence[Tensor] = ()
    strides: Sequence[int] = ()
    size: tuple[int, int] = (0, 0)
    maps_are_added: bool = False

    def roi_features(self, boxes: Tensor, config: ScoringConfig) -> Tensor:
        """Return (N, D) features of (N, 4) boxes: the region feature, then a unit vector from each coarse map.

        If the localizer has class embeddings, the last part is that of the query whose box is nearest.
        Added maps are left out, so that tuning changes nothing for a class with examples.
        """
        return self._pooled(boxes, config, self._own_maps)

    def probe_features(self, boxes: Tensor, config: ScoringConfig) -> Tensor:
        """Return the input of a fine-tuned head's linear probe: `roi_features`, with those of any added maps too."""
        return self._pooled(boxes, config, self.maps)

    @property
    def _own_maps(self) -> Sequence[Tensor]:
        return () if self.maps_are_added else self.maps

    def _pooled(self, boxes: Tensor, config: ScoringConfig, maps: Sequence[Tensor]) -> Tensor:
        parts = [] if self.patches is None else [in_boxes(self.patches, boxes, config.roi_samples)]
        for level, stride in list(zip(maps, self.strides, strict=False))[-config.roi_levels :]:
            features = roi_pool(level, to_pixels(boxes, self.size) / stride, config.roi_samples)
            # The square root keeps a few strong channels from deciding everything.
            parts.append(F.normalize(features.sign() * features.abs().sqrt(), dim=1))
        if (embeddings := self.proposals.class_embeddings) is not None:
            parts.append(F.normalize(embeddings[0, self._nearest(boxes), :-1], dim=1))
        return torch.cat(parts, dim=1)

    def _nearest(self, boxes: Tensor) -> Tensor:
        """Return (N,) the query whose box is nearest to each of (N, 4) boxes."""
        return (boxes[:, None] - self.proposals.boxes).abs().sum(dim=2).argmin(dim=1)

    def roi_weights(self, region: float, *levels: float) -> Tensor:
        """Return a (D,) vector that repeats one weight over each part of `roi_features`."""
        parts = [] if self.patches is None else [(self.patches, region)]
        parts += list(zip(self._own_maps[::-1], levels[::-1], strict=False))[::-1]
        if (embeddings := self.proposals.class_embeddings) is not None:
            parts.append((embeddings[0, :, :-1], levels[-1]))
        return torch.cat([torch.full(part.shape[1:2], value, device=part.device) for part, value in parts])

    def proposals_at(self, boxes: Tensor, config: ScoringConfig) -> Proposals:
        """Return proposals for any (N, 4) boxes, each with its own region feature and the nearest box's query."""
        found, nearest = self.proposals, self._nearest(boxes)
        regions = None if self.patches is None else in_boxes(self.patches, boxes, config.roi_samples)[None]
        return Proposals(found.queries[:, nearest], boxes[None], found.objectness[:, nearest], regions)
