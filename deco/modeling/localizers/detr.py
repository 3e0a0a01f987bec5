"""Any of transformers' DETR-family detectors as a localizer, and a DETR's backbone on its own."""

import inspect
import math
import re
import threading
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.utils._pytree import tree_leaves
from transformers.models.detr.modeling_detr import DetrSinePositionEmbedding

from deco.modeling.acceleration.backbone import FastBackbone
from deco.modeling.acceleration.kernels import accelerate_blocks
from deco.modeling.acceleration.resnet import is_plain_resnet, measure_ranges
from deco.modeling.frozen import Frozen
from deco.modeling.localizers.backbone import LEVELS
from deco.modeling.localizers.localizer import FeatureExtractor, Localizer
from deco.modeling.ops.device_values import Normalise
from deco.modeling.ops.resizing import resized
from deco.modeling.structures import Proposals

# In other backbones a BatchNorm may not belong to the convolution that is declared before it.
_FOLDABLE = ("resnet", "rt_detr_resnet", "hgnet_v2")
# This is the function without its cache, which cannot hold an export's symbolic sizes.
_sine_positions = inspect.unwrap(DetrSinePositionEmbedding.build_sine_position_embedding)


class Preparation(NamedTuple):
    """How a checkpoint wants its pixels. With a `size`, height and width, every image is stretched to it."""

    mean: Sequence[float]
    std: Sequence[float]
    size: tuple[int, int] | None = None


def _maps(output: Any) -> list[Tensor]:
    return [leaf for leaf in tree_leaves(output) if isinstance(leaf, Tensor) and leaf.ndim == 4][-LEVELS:]


def _is_foldable(backbone: Any) -> bool:
    kind = getattr(getattr(backbone, "config", None), "model_type", None)
    timm_name = getattr(backbone, "pretrained_cfg", {}).get("architecture", "")
    return kind in _FOLDABLE or bool(re.match(r"resnet\d", timm_name))


def _padded(images: Sequence[Tensor]) -> Tensor:
    """Stack (..., H, W) tensors, with zeros below and to the right of the smaller ones."""
    height, width = (max(image.shape[axis] for image in images) for axis in (-2, -1))
    return torch.stack([F.pad(image, (0, width - image.shape[-1], 0, height - image.shape[-2])) for image in images])


class DetrLocalizer(Localizer):
    """Wraps a network from `load_detr`, and reduces its class logits to one objectness logit.

    With `blank_queries`, queries are that many zeros, for a semantic stream that was fitted to another network's.
    With `int8_ranges` from `measure_ranges`, the backbone runs in int8 on a CPU.
    `objectness_shift` is added to that logit in scores: on fewer pixels than it was trained on, a DETR is less sure.
    """

    def __init__(
        self,
        network: Any,
        frozen: bool,
        blank_queries: int = 0,
        int8_ranges: Sequence[float] = (),
        objectness_shift: float = 0.0,
    ) -> None:
        super().__init__()
        self.detr: Any = Frozen(network) if frozen else network
        self.query_dim, self._is_blank = blank_queries or network.config.hidden_size, bool(blank_queries)
        self.preparation, self._is_first_detr = network.preparation, network.config.model_type == "detr"
        self.normalise = Normalise(self.preparation.mean, self.preparation.std)
        self.int8_ranges = int8_ranges
        if int8_ranges and not (frozen and self._is_first_detr and is_plain_resnet(self._encoder.model)):
            raise ValueError("Only a frozen DETR with timm's ResNet-50 or a deeper one runs in int8.")
        # The first DETRs have a softmax with a last class "no object"; the later ones have a sigmoid for each class.
        self._has_no_object = network.config.model_type in ("detr", "table-transformer", "yolos")
        self.objectness_offset = objectness_shift
        if frozen and self._has_no_object:
            # They were trained with "no object" weighted down by this factor, which inflates its odds by the same.
            self.objectness_offset += math.log(network.config.eos_coefficient)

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

    def backbone_size(self, height: int, width: int) -> tuple[int, int]:
        return self.preparation.size or (height, width)

    def _prepared(self, images: Tensor) -> Tensor:
        """Resize and normalise (B, 3, H, W) RGB in 0-255 as the checkpoint expects."""
        if size := self.preparation.size:
            images = resized(images, size, "bilinear")
        return self.normalise(images)

    def forward(self, images: Sequence[Tensor]) -> Proposals:
        if all(image.shape == images[0].shape for image in images):
            return self.with_maps(torch.stack(list(images)))[0]
        pixels = [self._prepared(image[None])[0] for image in images]
        output = self.detr(_padded(pixels), pixel_mask=_padded([torch.ones_like(image[0]) for image in pixels]).bool())
        return self._proposals(output.last_hidden_state, output.logits, output.pred_boxes)

    def _proposals(self, tokens: Tensor, logits: Tensor, boxes: Tensor) -> Proposals:
        logits = logits.float()
        # With a last class "no object", the sigmoid of this is the softmax mass of all the others.
        objectness = logits[..., :-1].logsumexp(-1) - logits[..., -1] if self._has_no_object else logits.amax(-1)
        # YOLOS's queries are the last of its tokens.
        queries = tokens[:, -logits.shape[1] :]
        if self._is_blank:
            queries = queries.new_zeros(*queries.shape[:2], self.query_dim)
        return Proposals(queries.float(), boxes.float(), objectness)

    def maps(self, images: Tensor) -> list[Tensor]:
        if (encoder := self._encoder) is None:
            return []
        takes_mask = "pixel_mask" in inspect.signature(encoder.forward).parameters
        return _maps(encoder(self.normalise(images), *[torch.ones_like(images[:, 0])] * takes_mask))

    def with_maps(self, images: Tensor) -> tuple[Proposals, list[Tensor]]:
        pixels = self._prepared(images)
        if self._is_first_detr and not self._network.training:
            return self._unmasked(pixels)
        # The maps are recorded by thread, because other threads that run this network call the hook too.
        recorded: dict[int, Any] = {}
        encoder = self._encoder or nn.Identity()
        with encoder.register_forward_hook(lambda _, __, maps: recorded.update({threading.get_ident(): maps})):
            output = self.detr(pixels)
        proposals = self._proposals(output.last_hidden_state, output.logits, output.pred_boxes)
        return proposals, _maps(recorded.get(threading.get_ident()))

    def _unmasked(self, pixels: Tensor) -> tuple[Proposals, list[Tensor]]:
        """Run the original DETR without masks. transformers would wait for the GPU to check them, padded or not."""
        network, model = self._network, self._network.model
        output = model.backbone.model(pixels)
        maps = list(getattr(output, "feature_maps", output))[-LEVELS:]
        place = model.position_embedding
        if isinstance(place, DetrSinePositionEmbedding):
            settings = (place.num_position_features, place.normalize, place.scale, place.temperature)
            positions = _sine_positions(maps[-1].shape, pixels.device, pixels.dtype, *settings)
        else:
            positions = place(shape=maps[-1].shape, device=pixels.device, dtype=pixels.dtype)
        memory, positions = (level.flatten(2).mT for level in (model.input_projection(maps[-1]), positions))
        for layer in model.encoder.layers:
            memory = layer(memory, None, positions)
        slots = model.query_position_embeddings.weight.expand(pixels.shape[0], -1, -1)
        queries = torch.zeros_like(slots)
        for layer in model.decoder.layers:
            queries = layer(queries, None, positions, slots, memory)
        queries = model.decoder.layernorm(queries)
        logits, boxes = network.class_labels_classifier(queries), network.bbox_predictor(queries).sigmoid()
        return self._proposals(queries, logits, boxes), maps

    def measure_ranges(self, images: Iterable[Tensor]) -> list[float]:
        """Measure the backbone's `int8_ranges` on (3, H, W) images. Call it before `accelerate`."""
        return measure_ranges(self._encoder.model, (self._prepared(image[None].to(self.device)) for image in images))

    def accelerate(self, dtype: torch.dtype) -> None:
        backbone: Any = getattr(self._encoder, "model", None)
        if _is_foldable(backbone):
            self._encoder.model = FastBackbone(backbone, dtype, self._is_first_detr, self.int8_ranges)
        if self._is_first_detr:
            # The sums between layers and the heads stay in fp32: half precision would round boxes by pixels.
            for stack in (self._network.model.encoder, self._network.model.decoder):
                accelerate_blocks(stack, dtype)


class DetrBackbone(FeatureExtractor):
    """The frozen backbone of an original DETR from `load_detr`. The rest of that network is not kept.

    With `int8_ranges` from `DetrLocalizer.measure_ranges`, it runs in int8 on a CPU.
    """

    def __init__(self, network: Any, int8_ranges: Sequence[float] = ()) -> None:
        super().__init__()
        holder: Any = nn.Sequential(network.model.backbone.model)
        holder.fingerprint = network.fingerprint
        self.detr, self.int8_ranges = Frozen(holder), int8_ranges
        self.normalise = Normalise(network.preparation.mean, network.preparation.std)
        _ = self.strides  # They are measured at first use, which must not be in a traced graph.

    @property
    def device(self) -> torch.device:
        return self.normalise.mean.device

    def maps(self, images: Tensor) -> list[Tensor]:
        output = self.detr(self.normalise(images))
        return list(getattr(output, "feature_maps", output))[-LEVELS:]

    def accelerate(self, dtype: torch.dtype) -> None:
        if _is_foldable(backbone := self.detr.network[0]):
            self.detr.network[0] = FastBackbone(backbone, dtype, only_last=True, ranges=self.int8_ranges)
