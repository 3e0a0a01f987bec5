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
from deco.modeling.structures import Predictions, Proposals
from deco.modeling.targets import Batch, Counts, Targets


class DeCoDETR(CheckedWeights):
    """Takes Detectron2's list of dicts, one for each photo:

    - "image": (3, H, W) RGB in 0-255; or "proposals", the cached result of `predict` for it.
    - At inference, "height" and "width": the size that boxes are given in.
    - In training, "instances" (`gt_boxes`, `gt_classes`) and "regions" (`boxes`, `embeddings`); see `Targets`.

    `isolate_gradients=False` removes the stop-gradient, for ablation.
    """

    def __init__(
        self,
        localizer: Localizer,
        region_features: RegionFeatures | None,
        semantic: SemanticStream,
        matcher: HungarianMatcher,
        criterion: DetectionCriterion,
        selector: DetectionSelector,
        isolate_gradients: bool = True,
    ) -> None:
        super().__init__()
        if semantic.aggregation.use_regions != (region_features is not None):
            raise ValueError("Set model.semantic.aggregation.use_regions exactly when there is model.region_features.")
        if semantic.aggregation.query_norm.normalized_shape != (localizer.query_dim,):
            raise ValueError(f"Set model.semantic.aggregation.query_dim={localizer.query_dim} for this localizer.")
        self.localizer, self.region_features, self.semantic = localizer, region_features, semantic
        self.matcher, self.criterion, self.selector = matcher, criterion, selector
        self.isolate_gradients = isolate_gradients

    @property
    def device(self) -> torch.device:
        return self.semantic.classes.device

    def forward(self, batch: Batch, counts: Counts | None = None) -> dict[str, Tensor] | list[dict[str, Instances]]:
        """`counts` are the whole step's, when `batch` is only a part of it."""
        if self.training:
            return self.losses(batch, counts or Counts.of(batch, self.device))
        self.require_weights()
        # One photo at a time: padding would let a photo's boxes depend on the others in its batch.
        return [{"instances": self.detect(inputs)} for inputs in batch]

    def predict(self, batch: Batch, targets: Sequence[Tensor] | None = None) -> Predictions:
        if "proposals" in batch[0]:
            return Predictions.of(Proposals.cat([inputs["proposals"] for inputs in batch]).to(self.device))
        images = [inputs["image"].to(self.device) for inputs in batch]
        found = (
            Predictions.of(self.localizer(images)) if targets is None else self.localizer.supervised(images, targets)
        )
        if self.region_features is None:
            return found
        regions = torch.stack(list(map(self.region_features, images, found.final.boxes)))
        return found._replace(final=found.final.with_regions(regions))

    def losses(self, batch: Batch, counts: Counts) -> dict[str, Tensor]:
        """The terms of Eq. 27, already weighted."""
        targets = Targets.of(batch, self.device)
        predictions = self.predict(batch, targets.boxes)
        # Half precision would overflow a box's area, and blur cosines that differ in their third digit.
        with torch.autocast(self.device.type, enabled=False):
            matches = self.matcher(predictions.stages, targets.boxes)
            losses = self.criterion(predictions, targets, matches, counts) if self.localizer.trainable else {}
            proposals = predictions.final.detach() if self.isolate_gradients else predictions.final  # Eq. 23
            return losses | self.semantic.losses(proposals, targets, matches.where(matches.photos < len(batch)), counts)

    @torch.no_grad()
    def detect(self, inputs: Mapping[str, Any]) -> Instances:
        proposals = self.predict([inputs]).final
        objectness = proposals.objectness[0, :, None] + self.localizer.objectness_offset
        scores = objectness.sigmoid() * self.semantic(proposals)[0].sigmoid()
        return self.selector(proposals.boxes[0], scores, (inputs["height"], inputs["width"]))

    def accelerate(self, dtype: torch.dtype) -> None:
        """Rewrite the image networks for inference. A trainable localizer cannot be trained after."""
        self.localizer.accelerate(dtype)
        if self.region_features is not None:
            self.region_features.accelerate(dtype)
