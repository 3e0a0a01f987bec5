"""One tuning run's addition to a model: boxes and names for its few classes."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from deco.modeling.features import Sight
from deco.modeling.heads.dense import DenseFinder
from deco.modeling.heads.linear_probe import Namer

_CELLS = 3000
_BOXES = 300
_LEAST_SCORE = 0.02
_NMS_IOU = 0.45
# The finder's say in a box's name, against the namer's 1.
_FINDER_WEIGHT = 0.5


class Specialist(nn.Module):
    """The finder says where its classes are. It and the namer, which reads `Sight.describe`, say which.

    Args:
        classes: the names that it answers to, as `deco.vocabulary.names.readable` spells them.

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

    def forward(self, sight: Sight) -> tuple[Tensor, Tensor]:
        """-> (N, 4) relative centre-form boxes, and their (N, K) scores."""
        boxes, objectness, logits = self.finder.best(sight, _CELLS, _NMS_IOU, _BOXES)
        descriptions, objectness = sight.describe(boxes), objectness.sigmoid()
        names = (_FINDER_WEIGHT * logits + self.namer(descriptions)).softmax(dim=1)
        sureness = objectness * (objectness >= _LEAST_SCORE) * self.namer.familiarity(descriptions)
        return boxes, sureness[:, None] * names * self.say
