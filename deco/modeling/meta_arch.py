"""DeCo-DETR: two streams that meet at one stop-gradient (Algorithm 3)."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from detectron2.structures import Instances
from torch import Tensor

from deco.modeling.checked_weights import CheckedWeights
from deco.modeling.detections import DetectionSelector
from deco.modeling.localization.criterion import DetectionCriterion
from deco.modeling.localization.localizer import Localizer
from deco.modeling.localization.matcher import HungarianMatcher
from deco.modeling.semantic.region_features import RegionFeatures
from deco.modeling.semantic.stream import SemanticStream
from deco.modeling.structures import Proposals, to_relative

Batch = Sequence[Mapping[str, Any]]


class DeCoDETR(CheckedWeights):
    """Takes Detectron2's list of dicts, one for each photo:

    - "image": (3, H, W) RGB in 0-255; or "proposals", the cached result of `propose` for it.
    - At inference, "height" and "width": the size that boxes are given in.
    - In training, "instances" (`gt_boxes`, `gt_classes`) and "regions" (`boxes`, `embeddings`).
    """

    def __init__(
        self,
        localizer: Localizer,
        region_features: RegionFeatures | None,
        semantic: SemanticStream,
        matcher: HungarianMatcher,
        criterion: DetectionCriterion,
        selector: DetectionSelector,
    ) -> None:
        super().__init__()
        if semantic.aggregation.use_regions != (region_features is not None):
            raise ValueError("Set model.semantic.aggregation.use_regions exactly when there is model.region_features.")
        self.localizer, self.region_features, self.semantic = localizer, region_features, semantic
        self.matcher, self.criterion, self.selector = matcher, criterion, selector

    @property
    def device(self) -> torch.device:
        return self.semantic.classes.device

    def forward(self, batch: Batch) -> dict[str, Tensor] | list[dict[str, Instances]]:
        if self.training:
            return self.losses(batch)
        self.require_weights()
        # One photo at a time: padding would let a photo's boxes depend on the others in its batch.
        return [{"instances": self.detect(inputs)} for inputs in batch]

    def propose(self, batch: Batch) -> Proposals:
        if "proposals" in batch[0]:
            return Proposals.cat([inputs["proposals"] for inputs in batch]).to(self.device)
        images = [inputs["image"].to(self.device) for inputs in batch]
        proposals = self.localizer(images)
        if self.region_features is None:
            return proposals
        return proposals.with_regions(torch.stack(list(map(self.region_features, images, proposals.boxes))))

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        """The terms of Eq. 27, already weighted."""
        proposals = self.propose(batch)
        labelled = [inputs["instances"].to(self.device) for inputs in batch]
        boxes = [to_relative(instances.gt_boxes, instances.image_size) for instances in labelled]
        matches = self.matcher(proposals, boxes)
        losses = self.criterion(proposals, torch.cat(boxes), matches) if self.localizer.trainable else {}
        labels = torch.cat([instances.gt_classes for instances in labelled])
        regions = [inputs["regions"].to(self.device) for inputs in batch]
        return losses | self.semantic.losses(proposals.detach(), labels, matches, regions)  # Eq. 23

    @torch.no_grad()
    def detect(self, inputs: Mapping[str, Any]) -> Instances:
        proposals = self.propose([inputs])
        scores = proposals.objectness[0, :, None].sigmoid() * self.semantic(proposals)[0].sigmoid()
        return self.selector(proposals.boxes[0], scores, (inputs["height"], inputs["width"]))

    def accelerate(self, dtype: torch.dtype) -> None:
        """Rewrite the image networks for inference. A trainable localizer cannot be trained after."""
        self.localizer.accelerate(dtype)
        if self.region_features is not None:
            self.region_features.accelerate(dtype)
