"""One tuning run's addition to a model: boxes and names for its few classes."""

from collections.abc import Sequence

import torch
from detectron2.structures import Boxes
from torch import Tensor, nn
from torchvision.ops import batched_nms

from deco.modeling.sight import Sight
from deco.modeling.structures import to_relative
from deco.modeling.tuned.finder import DenseFinder
from deco.modeling.tuned.namer import Namer

_CELLS = 3000
_BOXES = 300
_LEAST_SCORE = 0.02
_NMS_IOU = 0.45
# The finder's say in a box's name, against the namer's 1.
_FINDER_WEIGHT = 0.5


class Specialist(nn.Module):
    """The finder says where its classes are. It and the namer, which reads `Sight.describe`, say which.

    Args:
        classes: the names that it answers to, as `deco.names.readable` spells them.

    Buffers:
        trust: (K,) scales the scores that the model gave these classes before this specialist.
        say: (K,) scales its own.
    """

    trust: Tensor
    say: Tensor

    def __init__(
        self,
        classes: Sequence[str],
        channels: Sequence[int],
        strides: Sequence[int],
        width: int,
        description_dim: int,
        region_dim: int,
    ) -> None:
        super().__init__()
        self.classes = list(classes)
        self.finder = DenseFinder(channels, strides, len(classes), width)
        self.namer = Namer(description_dim, region_dim, len(classes))
        self.register_buffer("trust", torch.ones(len(classes)))
        self.register_buffer("say", torch.ones(len(classes)))
        self.dtype = torch.float32

    def forward(self, sight: Sight) -> tuple[Tensor, Tensor]:
        """-> (N, 4) relative centre-form boxes, and their (N, K) scores."""
        with torch.autocast(self.trust.device.type, self.dtype, enabled=self.dtype != torch.float32):
            found = self.finder([level.to(self.dtype) for level in sight.maps])
        objectness, cells = found.objectness[0].sigmoid().topk(min(_CELLS, len(found.strides)))
        cells, objectness = cells[objectness >= _LEAST_SCORE], objectness[objectness >= _LEAST_SCORE]
        corners, logits = Boxes(found.corners[0, cells]), found.classes[0, cells]
        corners.clip(sight.size)
        keep = batched_nms(corners.tensor, objectness, logits.argmax(dim=1), _NMS_IOU)[:_BOXES]
        boxes = to_relative(corners[keep], sight.size)
        descriptions = sight.describe(boxes)
        names = (_FINDER_WEIGHT * logits[keep] + self.namer(descriptions)).softmax(dim=1)
        return boxes, (objectness[keep] * self.namer.familiarity(descriptions))[:, None] * names * self.say
