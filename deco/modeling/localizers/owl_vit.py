"""OWL-ViT or OWLv2 as a frozen localizer. It has one query for each patch, and learned from many kinds of object."""

from collections.abc import Sequence
from typing import Any

import torch
import torch.nn.functional as F
from timm.data import OPENAI_CLIP_MEAN, OPENAI_CLIP_STD
from torch import Tensor, nn

from deco.modeling.acceleration.kernels import accelerate_blocks
from deco.modeling.frozen import Frozen
from deco.modeling.localizers.localizer import Localizer
from deco.modeling.ops.device_values import Normalise, on_device, sides
from deco.modeling.ops.precision import precision
from deco.modeling.ops.resizing import to_whole_patches
from deco.modeling.structures import Proposals

_PADDING_LOGIT = -100.0


class OwlLocalizer(Localizer):
    """Wraps a network from `load_owl`. A query's objectness is its largest logit for that network's `object_texts`.

    Args:
        size: the long side at which the network gets an image, unless it was trained on a smaller one.
        num_queries: how many of the likeliest patches are kept. Empty boxes make up for an image with fewer.
        blank_queries: if not 0, queries are that many zeros, for a semantic stream that was fitted to other queries.
        stretch: the short side is stretched by up to this factor, towards the square that the network knows.
    """

    def __init__(
        self, network: Any, size: int = 736, num_queries: int = 300, blank_queries: int = 0, stretch: float = 1.0
    ) -> None:
        super().__init__()
        self.owl, config = Frozen(network), network.config.vision_config
        self.size, self.num_queries, self.dtype = min(size, config.image_size), num_queries, torch.float32
        self.patch_size, self.side = config.patch_size, config.image_size // config.patch_size
        self.query_dim, self._is_blank = blank_queries or config.hidden_size, bool(blank_queries)
        # OWLv2 was trained on images that were padded, and never stretched.
        self.stretch = 1.0 if network.config.model_type == "owlv2" else stretch
        self.normalise = Normalise(OPENAI_CLIP_MEAN, OPENAI_CLIP_STD)
        self.object_texts: Tensor = nn.Buffer(network.object_texts, persistent=False)

    @property
    def device(self) -> torch.device:
        return self.object_texts.device

    @property
    def settings(self) -> dict[str, Any]:
        own = [self.size, self.num_queries, self.query_dim, self._is_blank, self.owl.network.names_digest]
        return {"owl": own} | ({"stretch": self.stretch} if self.stretch != 1 else {})

    @property
    def _vit(self) -> Any:
        return getattr(self.owl.network, self.owl.network.config.model_type).vision_model

    def accelerate(self, dtype: torch.dtype) -> None:
        self.dtype = dtype
        accelerate_blocks(self._vit.encoder, dtype)

    def forward(self, images: Sequence[Tensor]) -> Proposals:
        return Proposals.cat([self.with_maps(image[None])[0] for image in images])

    def with_maps(self, images: Tensor) -> tuple[Proposals, list[Tensor]]:
        network, pixels = self.owl.network, to_whole_patches(images, self.size, self.patch_size, self.stretch)
        rows, columns = (side // self.patch_size for side in sides(pixels))
        # The image takes the top left of the square that the network knows. Interpolating the positions is worse.
        places = [torch.arange(count, device=images.device) for count in (rows, columns)]
        cells = (self.side * places[0][:, None] + places[1]).flatten()
        tokens = self._tokens(pixels, cells)
        # Half precision would round the boxes by pixels.
        with precision(images.device):
            boxes = (network.box_head(tokens) + network.box_bias[cells]).sigmoid()
            boxes = boxes * self.side / on_device([columns, rows] * 2, images.device)
            head = network.class_head
            embeddings = torch.cat([F.normalize(head.dense0(tokens), dim=-1), head.logit_shift(tokens)], dim=-1)
            embeddings = embeddings * (F.elu(head.logit_scale(tokens)) + 1)
            objectness = text_logits(embeddings, self.object_texts).amax(dim=-1)
        objectness, best = F.pad(objectness, (0, self.num_queries), value=_PADDING_LOGIT).topk(self.num_queries)
        queries, boxes, embeddings = (
            F.pad(own, (0, 0, 0, self.num_queries)).gather(1, best[..., None].expand(-1, -1, own.shape[2]))
            for own in (tokens, boxes, embeddings)
        )
        biases = embeddings[..., -1].where(objectness > _PADDING_LOGIT, _PADDING_LOGIT)
        embeddings = torch.cat([embeddings[..., :-1], biases[..., None]], dim=-1)
        if self._is_blank:
            queries = queries.new_zeros(*queries.shape[:2], self.query_dim)
        return Proposals(queries, boxes, objectness, class_embeddings=embeddings), []

    def _tokens(self, pixels: Tensor, cells: Tensor) -> Tensor:
        """Return the (B, N, C) input of the network's heads. Its N patches lie at these (N,) cells of its square."""
        vit, embeddings = self._vit, self._vit.embeddings
        positions = embeddings.position_embedding.weight
        patches = embeddings.patch_embedding(self.normalise(pixels)).flatten(2).mT + positions[1 + cells]
        class_token = (embeddings.class_embedding + positions[0]).expand(pixels.shape[0], 1, -1)
        tokens = vit.pre_layernorm(torch.cat([class_token, patches], dim=1))
        with precision(pixels.device, self.dtype):
            for layer in vit.encoder.layers:
                tokens = layer(tokens, None)
        tokens = vit.post_layernorm(tokens.float())
        return self.owl.network.layer_norm(tokens[:, 1:] * tokens[:, :1])


def text_logits(class_embeddings: Tensor, texts: Tensor) -> Tensor:
    """Return (..., T) logits from (..., e + 1) `Proposals.class_embeddings` and (T, e) unit text embeddings."""
    return class_embeddings[..., :-1] @ texts.T + class_embeddings[..., -1:]
