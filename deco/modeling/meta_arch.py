"""DeCo-DETR: two streams that meet at one stop-gradient (Algorithm 3)."""

from collections.abc import Sequence
from typing import Any

import torch
from detectron2.structures import Instances
from torch import Tensor, nn

from deco.modeling.checked_weights import CheckedWeights
from deco.modeling.features import Sight
from deco.modeling.heads.dense import DenseFinder
from deco.modeling.heads.fine_tuned import Specialist
from deco.modeling.heads.proposal import Scout
from deco.modeling.localizers.criterion import DetectionCriterion
from deco.modeling.localizers.localizer import Localizer
from deco.modeling.localizers.matcher import HungarianMatcher
from deco.modeling.ops.batching import by_size
from deco.modeling.ops.device_values import sides
from deco.modeling.ops.precision import precision
from deco.modeling.scoring import ClassScorer, Names
from deco.modeling.selection import DetectionSelector
from deco.modeling.semantic.region_features import RegionFeatures, in_boxes
from deco.modeling.semantic.stream import SemanticStream
from deco.modeling.structures import Candidates, Predictions, Proposals
from deco.modeling.targets import Batch, Counts, Targets


class DeCoDETR(CheckedWeights):
    """Takes Detectron2's list of dicts, one for each photo:

    - "image": (3, H, W) RGB in 0-255; or "proposals", the cached result of `predict` for it.
    - At inference, "height" and "width": the size that boxes are given in.
    - In training, "instances" (`gt_boxes`, `gt_classes`) and "regions" (`boxes`, `embeddings`); see `Targets`.

    `isolate_gradients=False` removes the stop-gradient, for ablation. A `scout` adds boxes at inference, and
    `specialists` come from tuning. With `named_queries`, inference drops all but that many of the likeliest.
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
        named_queries: int = 0,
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
        self.isolate_gradients, self.named_queries = isolate_gradients, named_queries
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
        return [{"instances": found} for found in self.detect(batch)]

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
        with precision(self.device):
            matches = self.matcher(predictions.stages, targets.boxes)
            losses = self.criterion(predictions, targets, matches, counts) if self.localizer.trainable else {}
            proposals = predictions.final.detach() if self.isolate_gradients else predictions.final  # Eq. 23
            return losses | self.semantic.losses(proposals, targets, matches.where(matches.images < len(batch)), counts)

    def set_classes(self, names: Names, texts: Tensor, looks: Sequence[Sequence[float]]) -> None:
        """For inference: each class's readable names, the embeddings of all those, and each class's look, or ()."""
        self.semantic.set_classes(texts)
        labelled = self.scout.labelled if self.scout else ()
        self.scorer.set_classes(names, looks, labelled, [specialist.classes for specialist in self.specialists])

    @torch.no_grad()
    def sights(self, images: Tensor) -> list[Sight]:
        """One pass of each image network over (B, 3, H, W) photos."""
        (found, maps), features, sights = self.localizer.with_maps(images), self.region_features, []
        patches = None if features is None else features.patches(images)
        strides, size = self.localizer.strides, self.localizer.seen_size(*sides(images))
        for index in range(images.shape[0]):
            proposals, own = found.of_image(index), None if patches is None else patches[index, None]
            proposals = proposals.best(self.named_queries) if self.named_queries else proposals
            if own is not None:
                proposals = proposals.with_regions(in_boxes(own, proposals.boxes[0])[None])
            sights.append(Sight(proposals, own, [level[index, None] for level in maps], strides, size))
        return sights

    def see(self, image: Tensor) -> Sight:
        return self.sights(image[None].to(self.device))[0]

    @torch.no_grad()
    def candidates(self, sight: Sight) -> Candidates:
        """The queries' boxes, and then the scout's."""
        proposals = sight.proposals
        objectness = proposals.objectness[0] + self.localizer.objectness_offset
        found = Candidates(proposals.boxes[0], objectness, self.semantic(proposals)[0])
        if self.scout is None:
            return found
        assert sight.patches is not None
        boxes, objectness = self.scout(sight, objectness)
        by_name = self.scout.calibrated(self.semantic.region_logits(in_boxes(sight.patches, boxes)))
        return Candidates(*(torch.cat(pair) for pair in zip(found, (boxes, objectness, by_name), strict=True)))

    @torch.no_grad()
    def scores(self, sight: Sight, candidates: Candidates | None = None) -> tuple[Tensor, Tensor]:
        """-> (N, 4) relative centre-form boxes, and their (N, K) scores."""
        say = self.scout.say_if_labelled if self.scout else 1.0
        return self.scorer(sight, candidates or self.candidates(sight), say, self.specialists)

    def infer(self, images: Tensor) -> list[tuple[Tensor, Tensor]]:
        """`scores` for each of (B, 3, H, W) photos. It never waits for the device, so it compiles and exports whole."""
        return [self.scores(sight) for sight in self.sights(images)]

    @torch.no_grad()
    def before_tracing(self) -> None:
        """Work out what `infer` would only on its first call, so that it is a constant of the graph."""
        _ = self.semantic.classifier(), self.localizer.strides

    def detect(self, batch: Batch) -> list[Instances]:
        if "proposals" in batch[0]:
            scored = [self.scores(Sight(inputs["proposals"].to(self.device))) for inputs in batch]
        else:
            scored = by_size(self.infer, [inputs["image"] for inputs in batch], self.device)
        return [self.selector(*own, (i["height"], i["width"])) for own, i in zip(scored, batch, strict=True)]

    def accelerate(self, dtype: torch.dtype) -> None:
        """Rewrite the image networks for inference. A trainable localizer cannot be trained after."""
        self.localizer.accelerate(dtype)
        if self.region_features is not None:
            self.region_features.accelerate(dtype)
        for part in self.modules():
            if isinstance(part, DenseFinder):
                part.dtype = dtype
