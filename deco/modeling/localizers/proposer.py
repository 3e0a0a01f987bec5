"""The proposer: a localizer that is trained alone on base boxes, to choose regions without seeing novel ones."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from deco.modeling.frozen import Frozen
from deco.modeling.localizers.criterion import DetectionCriterion
from deco.modeling.localizers.localizer import Localizer
from deco.modeling.localizers.matcher import HungarianMatcher
from deco.modeling.ops.precision import precision
from deco.modeling.structures import Proposals
from deco.modeling.targets import Batch, Counts, Targets


class LocalizationStream(nn.Module):
    """Trains a localizer as `DeCoDETR` does, without a semantic stream."""

    def __init__(self, localizer: Localizer, matcher: HungarianMatcher, criterion: DetectionCriterion) -> None:
        super().__init__()
        self.localizer, self.matcher, self.criterion = localizer, matcher, criterion

    def forward(self, batch: Batch, counts: Counts) -> dict[str, Tensor]:
        device = next(self.parameters()).device
        targets = Targets.of(batch, device)
        predictions = self.localizer.supervised([inputs["image"].to(device) for inputs in batch], targets.boxes)
        with precision(device):
            return self.criterion(predictions, targets, self.matcher(predictions.stages, targets.boxes), counts)


class QualityProposer(Localizer):
    """A frozen localizer's `count` best boxes, with their quality in place of objectness, and no queries.

    Objectness that was trained on base boxes has learned that novel objects are background. Quality has not.
    """

    def __init__(self, localizer: Localizer, fingerprint: str, count: int = 300) -> None:
        super().__init__()
        localizer.fingerprint = fingerprint  # type: ignore[assignment]
        self.localizer, self.count = Frozen(localizer), count
        self.query_dim = 0

    def forward(self, images: Sequence[Tensor]) -> Proposals:
        found = self.localizer(images)
        quality, best = found.quality.topk(min(self.count, found.quality.shape[1]), dim=1)
        boxes = found.boxes.take_along_dim(best[..., None], dim=1)
        return Proposals(boxes[..., :0], boxes, quality)

    def accelerate(self, dtype: torch.dtype) -> None:
        self.localizer.network.accelerate(dtype)
