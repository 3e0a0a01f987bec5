"""DeCo-DETR: two streams that meet at one stop-gradient (Algorithm 3)."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from detectron2.structures import Instances
from torch import Tensor, nn

from deco.modeling.checked_weights import CheckedWeights
from deco.modeling.dense.finder import DenseFinder
from deco.modeling.dense.scout import Scout
from deco.modeling.detections import DetectionSelector
from deco.modeling.localization.criterion import DetectionCriterion
from deco.modeling.localization.localizer import Localizer
from deco.modeling.localization.matcher import HungarianMatcher
from deco.modeling.scoring import ClassScorer
from deco.modeling.semantic.region_features import RegionFeatures, in_boxes
from deco.modeling.semantic.stream import SemanticStream
from deco.modeling.sight import Sight
from deco.modeling.structures import Candidates, Predictions, Proposals
from deco.modeling.targets import Batch, Counts, Targets
from deco.modeling.tuned.specialist import Specialist


class DeCoDETR(CheckedWeights):
    """Takes Detectron2's list of dicts, one for each photo:

    - "image": (3, H, W) RGB in 0-255; or "proposals", the cached result of `predict` for it.
    - At inference, "height" and "width": the size that boxes are given in.
    - In training, "instances" (`gt_boxes`, `gt_classes`) and "regions" (`boxes`, `embeddings`); see `Targets`.

    `isolate_gradients=False` removes the stop-gradient, for ablation. A `scout` adds boxes at inference, and
    `specialists` come from tuning.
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
        specialists: Sequence[Specialist] = (),
        scout: Scout | None = None,
    ) -> None:
        super().__init__()
        if region_features is None and (semantic.aggregation.use_regions or scout):
            raise ValueError("model.semantic.aggregation.use_regions and model.scout need model.region_features.")
        if region_features and not (semantic.aggregation.use_regions or semantic.region_weight or scout):
            raise ValueError(
                "Nothing reads model.region_features. Set it to null, or set model.semantic.region_weight."
            )
        if semantic.aggregation.query_norm.normalized_shape != (localizer.query_dim,):
            raise ValueError(f"Set model.semantic.aggregation.query_dim={localizer.query_dim} for this localizer.")
        self.localizer, self.region_features, self.semantic = localizer, region_features, semantic
        self.matcher, self.criterion, self.selector = matcher, criterion, selector
        self.isolate_gradients = isolate_gradients
        self.specialists: Any = nn.ModuleList(specialists)
        self.scout, self.scorer = scout, ClassScorer()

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
        if self.region_features is None or (self.training and not self.semantic.aggregation.use_regions):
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

    def set_classes(self, names: Sequence[Sequence[str]], texts: Tensor, looks: Sequence[Sequence[float]]) -> None:
        """For inference: each class's readable names, the embeddings of all those, and each class's look, or ()."""
        self.semantic.set_classes(texts)
        self.scorer.set_classes(names, looks, self.specialists, self.scout, self.device)

    @torch.no_grad()
    def see(self, inputs: Mapping[str, Any], with_maps: bool) -> Sight:
        if not with_maps:
            return Sight(self.predict([inputs]).final)
        image = inputs["image"].to(self.device)
        (proposals, maps), patches = self.localizer.with_maps(image), None
        if self.region_features is not None:
            patches = self.region_features.patches(image)
            proposals = proposals.with_regions(in_boxes(patches, proposals.boxes[0])[None])
        return Sight(proposals, patches, maps, self.localizer.strides, self.localizer.seen_size(*image.shape[1:]))

    @torch.no_grad()
    def candidates(self, sight: Sight) -> Candidates:
        """The queries' boxes, and then the scout's."""
        proposals = sight.proposals
        objectness = proposals.objectness[0] + self.localizer.objectness_offset
        found = Candidates(proposals.boxes[0], objectness, self.semantic(proposals)[0])
        if self.scout is None or sight.patches is None:
            return found
        boxes, objectness = self.scout(sight, objectness)
        by_name = self.scout.calibrated(self.semantic.region_logits(in_boxes(sight.patches, boxes)))
        return Candidates(*map(torch.cat, zip(found, (boxes, objectness, by_name), strict=True)))

    @torch.no_grad()
    def scores(self, sight: Sight) -> tuple[Tensor, Tensor]:
        """-> (N, 4) boxes, and their (N, K) scores."""
        return self.scorer(sight, self.candidates(sight))

    def detect(self, inputs: Mapping[str, Any]) -> Instances:
        sight = self.see(inputs, self.scout is not None or self.scorer.needs_maps)
        return self.selector(*self.scores(sight), (inputs["height"], inputs["width"]))

    def accelerate(self, dtype: torch.dtype) -> None:
        """Rewrite the image networks for inference. A trainable localizer cannot be trained after."""
        self.localizer.accelerate(dtype)
        if self.region_features is not None:
            self.region_features.accelerate(dtype)
        for part in self.modules():
            if isinstance(part, DenseFinder):
                part.dtype = dtype
