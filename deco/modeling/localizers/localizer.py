"""The interface of a localizer. A new one is a subclass in this folder, and a config's `model.localizer`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import torch
from torch import Tensor, nn

from deco.modeling.structures import Predictions, Proposals

_PROBE_SIDE = 64


class FeatureExtractor(nn.Module, ABC):
    """An image network whose backbone's feature maps, if it has any, a dense head can read."""

    def backbone_size(self, height: int, width: int) -> tuple[int, int]:
        """Return the size at which the backbone gets an image of this size."""
        return height, width

    @cached_property
    def _levels(self) -> list[tuple[int, int]]:
        side = min(self.backbone_size(_PROBE_SIDE, _PROBE_SIDE))
        with torch.no_grad():
            maps = self.maps(torch.zeros(1, 3, side, side, device=self.device))
        return [(level.shape[1], round(side / level.shape[3])) for level in maps]

    @property
    def channels(self) -> list[int]:
        """The channels of each of the `maps`. There are none without a backbone."""
        return [channels for channels, _ in self._levels]

    @property
    def strides(self) -> list[int]:
        return [stride for _, stride in self._levels]

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    def maps(self, images: Tensor) -> list[Tensor]:
        """Return the backbone's last (B, C, h, w) maps, finest first, for (B, 3, H, W) RGB in 0-255 at that size."""
        return []

    @abstractmethod
    def accelerate(self, dtype: torch.dtype) -> None:
        """Rewrite the network for inference, with its heavy parts in `dtype`. It cannot be undone."""


class Localizer(FeatureExtractor):
    """Finds boxes and their objectness (Eq. 11, 12 and 21). It knows no class."""

    query_dim: int
    objectness_offset = 0.0

    @property
    def trainable(self) -> bool:
        return any(parameter.requires_grad for parameter in self.parameters())

    @property
    def settings(self) -> dict[str, Any]:
        """The JSON values that decide a frozen localizer's proposals beside its weights. Caches have them as keys."""
        return {}

    @abstractmethod
    def forward(self, images: Sequence[Tensor]) -> Proposals:
        """Return the proposals for B RGB images of any sizes, each (3, H, W) in 0-255."""

    def supervised(self, images: Sequence[Tensor], targets: Sequence[Tensor]) -> Predictions:
        """Run the pass for training. Denoising queries are made from each image's (T, 4) `targets`."""
        return Predictions.of(self(images))

    def calibrated(self, proposals: Proposals) -> Proposals:
        """Return the proposals with the objectness logits that detections are scored by."""
        return replace(proposals, objectness=proposals.objectness + self.objectness_offset)

    def with_maps(self, images: Tensor) -> tuple[Proposals, list[Tensor]]:
        """Return the proposals for (B, 3, H, W) images, and the `maps` of that same pass."""
        return self(images.unbind()), []
