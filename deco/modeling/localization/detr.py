"""Any of transformers' DETR-family detectors as a localizer."""

import inspect
import math
import re
import threading
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from detectron2.structures import ImageList
from torch import Tensor
from torch.utils._pytree import tree_leaves
from torchvision.transforms.functional import normalize

from deco.modeling.acceleration import FastBackbone
from deco.modeling.frozen import Frozen
from deco.modeling.localization.backbone import LEVELS
from deco.modeling.localization.localizer import Localizer
from deco.modeling.structures import Proposals

# In other backbones a BatchNorm may not belong to the convolution that is declared before it.
_FOLDABLE = ("resnet", "rt_detr_resnet", "hgnet_v2")


class Preparation(NamedTuple):
    """How a checkpoint wants its pixels. With a `size`, height and width, every photo is stretched to it."""

    mean: Sequence[float]
    std: Sequence[float]
    size: tuple[int, int] | None = None


def _maps(output: Any) -> list[Tensor]:
    return [leaf for leaf in tree_leaves(output) if isinstance(leaf, Tensor) and leaf.ndim == 4][-LEVELS:]


class DetrLocalizer(Localizer):
    """Its class logits are reduced to one objectness logit. The network's loader gives it a `preparation`.

    With `blank_queries`, queries are that many zeros, for a semantic stream that was fitted to another network's.
    """

    def __init__(self, network: Any, frozen: bool, blank_queries: int = 0) -> None:
        super().__init__()
        self.detr: Any = Frozen(network) if frozen else network
        self.query_dim, self._is_blank = blank_queries or network.config.hidden_size, bool(blank_queries)
        self.preparation = network.preparation
        # The first DETRs have a softmax with a last class "no object"; the later ones have a sigmoid for each class.
        self._has_no_object = network.config.model_type in ("detr", "table-transformer", "yolos")
        if frozen and self._has_no_object:
            # They were trained with "no object" weighted down by this factor, which inflates its odds by the same.
            self.objectness_offset = math.log(network.config.eos_coefficient)

    @property
    def _network(self) -> Any:
        return self.detr.network if isinstance(self.detr, Frozen) else self.detr

    @property
    def device(self) -> torch.device:
        return self._network.device

    @property
    def _encoder(self) -> Any:
        """transformers' wrapper of the backbone, or None for YOLOS, which has none."""
        return next((part for part in self._network.modules() if type(part).__name__.endswith("ConvEncoder")), None)

    def _normalised(self, images: Tensor) -> Tensor:
        return normalize(images / 255, self.preparation.mean, self.preparation.std)

    def seen_size(self, height: int, width: int) -> tuple[int, int]:
        return self.preparation.size or (height, width)

    def forward(self, images: Sequence[Tensor]) -> Proposals:
        if size := self.preparation.size:
            images = [F.interpolate(image[None].float(), size, mode="bilinear", antialias=True)[0] for image in images]
        inputs = {"pixel_values": ImageList.from_tensors(list(map(self._normalised, images))).tensor}
        if any(image.shape != images[0].shape for image in images):
            masks = [torch.ones_like(image[0], dtype=torch.bool) for image in images]
            inputs["pixel_mask"] = ImageList.from_tensors(masks).tensor
        output = self.detr(**inputs)
        logits = output.logits.float()
        # With a last class "no object", the sigmoid of this is the softmax mass of all the others.
        objectness = logits[..., :-1].logsumexp(-1) - logits[..., -1] if self._has_no_object else logits.amax(-1)
        # YOLOS's queries are the last of its tokens.
        queries = output.last_hidden_state[:, -logits.shape[1] :]
        if self._is_blank:
            queries = queries.new_zeros(*queries.shape[:2], self.query_dim)
        return Proposals(queries.float(), output.pred_boxes.float(), objectness)

    def maps(self, images: Tensor) -> list[Tensor]:
        if (encoder := self._encoder) is None:
            return []
        takes_mask = "pixel_mask" in inspect.signature(encoder.forward).parameters
        return _maps(encoder(self._normalised(images), *[torch.ones_like(images[:, 0])] * takes_mask))

    def with_maps(self, image: Tensor) -> tuple[Proposals, list[Tensor]]:
        if self._encoder is None:
            return self([image]), []
        # By thread, as another one may be running this network too.
        outputs: dict[int, Any] = {}
        with self._encoder.register_forward_hook(lambda _, __, output: outputs.update({threading.get_ident(): output})):
            proposals = self([image])
        return proposals, _maps(outputs[threading.get_ident()])

    def accelerate(self, dtype: torch.dtype) -> None:
        # The transformer stays in fp32: it is a small share of the time, and bf16 would round boxes by pixels.
        backbone: Any = getattr(self._encoder, "model", None)
        kind = getattr(getattr(backbone, "config", None), "model_type", None)
        timm_name = getattr(backbone, "pretrained_cfg", {}).get("architecture", "")
        if kind in _FOLDABLE or re.match(r"resnet\d", timm_name):
            self._encoder.model = FastBackbone(backbone, dtype, only_last=self._network.config.model_type == "detr")
