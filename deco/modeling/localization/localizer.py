"""The interface of the localization stream, and pretrained DETR behind it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import torch
from detectron2.structures import ImageList
from timm.data import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from torch import Tensor, nn
from torchvision.transforms.functional import normalize

from deco.modeling.acceleration import FastBackbone
from deco.modeling.frozen import Frozen
from deco.modeling.structures import Predictions, Proposals


class Localizer(nn.Module, ABC):
    """Finds boxes and says "object or not" (Eq. 11, 12 and 21). It knows no class."""

    query_dim: int
    # Added to the objectness logit in a detection's score.
    objectness_offset = 0.0

    @property
    def trainable(self) -> bool:
        return any(parameter.requires_grad for parameter in self.parameters())

    @abstractmethod
    def forward(self, images: Sequence[Tensor]) -> Proposals:
        """`images`: B RGB photos, each (3, H, W) in 0-255, of any sizes."""

    def supervised(self, images: Sequence[Tensor], targets: Sequence[Tensor]) -> Predictions:
        """The pass for training. `targets`: for each photo, the (T, 4) boxes that denoising queries are made from."""
        return Predictions.of(self(images))

    @abstractmethod
    def accelerate(self, dtype: torch.dtype) -> None:
        """Rewrite the network for inference, with its heavy parts in `dtype`. It cannot be undone."""


class DetrLocalizer(Localizer):
    """transformers' `DetrForObjectDetection`, its class logits reduced to one objectness logit."""

    def __init__(self, network: Any, frozen: bool) -> None:
        super().__init__()
        self.detr: Any = Frozen(network) if frozen else network
        self.query_dim = network.config.d_model
        if frozen:
            # DETR was trained with "no object" weighted down by this factor, which inflates its odds by the same.
            self.objectness_offset = math.log(network.config.eos_coefficient)

    def forward(self, images: Sequence[Tensor]) -> Proposals:
        batch = ImageList.from_tensors(
            [normalize(image / 255, IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD) for image in images]
        )
        mask = ImageList.from_tensors([torch.ones_like(image[0], dtype=torch.bool) for image in images])
        output = self.detr(pixel_values=batch.tensor, pixel_mask=mask.tensor)
        logits = output.logits.float()
        # The last class is "no object", so the sigmoid of this is the softmax mass of all the others.
        objectness = logits[..., :-1].logsumexp(-1) - logits[..., -1]
        return Proposals(output.last_hidden_state.float(), output.pred_boxes.float(), objectness)

    def accelerate(self, dtype: torch.dtype) -> None:
        # The transformer stays in fp32: it is a small share of the time, and bf16 would round boxes by pixels.
        encoder = (self.detr.network if isinstance(self.detr, Frozen) else self.detr).model.backbone
        if not isinstance(encoder.model, FastBackbone):
            encoder.model = FastBackbone(encoder.model, dtype)
