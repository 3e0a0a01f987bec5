"""DeCo-DETR: a localization stream and a semantic stream that meet at one stop-gradient (PD-DuGi, Algorithm 3)."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor, nn

from deco.modeling.checked_weights import CheckedWeights
from deco.modeling.features import ImageFeatures
from deco.modeling.heads.dense import DenseHead
from deco.modeling.heads.head import Head
from deco.modeling.heads.localizer_text import LocalizerTextHead
from deco.modeling.heads.proposal import ProposalHead
from deco.modeling.localizers.criterion import DetectionCriterion
from deco.modeling.localizers.localizer import FeatureExtractor, Localizer
from deco.modeling.localizers.matcher import HungarianMatcher
from deco.modeling.ops.device_values import sides
from deco.modeling.ops.precision import precision
from deco.modeling.phrases import Phrases
from deco.modeling.scoring import ScoringConfig
from deco.modeling.selection import DetectionSelector
from deco.modeling.semantic.region_features import RegionFeatures, in_boxes
from deco.modeling.semantic.stream import SemanticStream
from deco.modeling.structures import Predictions, Proposals
from deco.modeling.targets import Batch, Counts, Targets
from deco.modeling.vocabulary import Vocabulary
from deco.vocabulary.classes import Class, embed_names


class DeCoDETR(CheckedWeights):
    """`forward` trains. To detect, `encode` the classes, `extract` each image's features, `score` them, and select.

    Args:
        semantic: holds the concept pool (DHCP), the aggregation (Hi-Know DPA) and the predictor.
        heads: each adds scored boxes at inference, in this order.
        isolate_gradients: False removes the stop-gradient, for ablation.
        max_queries: if not 0, inference keeps only this many of the likeliest queries.
        backbone: gives fine-tuned heads their feature maps, if the localizer has none. Tuning adds it.
    """

    def __init__(
        self,
        localizer: Localizer,
        region_features: RegionFeatures | None,
        semantic: SemanticStream,
        matcher: HungarianMatcher,
        criterion: DetectionCriterion,
        heads: Sequence[Head],
        scoring: ScoringConfig,
        selector: DetectionSelector,
        isolate_gradients: bool = True,
        max_queries: int = 0,
        backbone: FeatureExtractor | None = None,
    ) -> None:
        super().__init__()
        needs_regions = semantic.aggregation.use_regions or any(
            isinstance(head, ProposalHead | LocalizerTextHead) for head in heads
        )
        if needs_regions and region_features is None:
            raise ValueError(
                "model.semantic.aggregation.use_regions, a ProposalHead and an EnsembleHead need model.region_features."
            )
        if region_features and not (needs_regions or semantic.region_weight):
            raise ValueError(
                "Nothing reads model.region_features. Set it to null, or set model.semantic.region_weight."
            )
        if semantic.aggregation.query_norm.normalized_shape != (localizer.query_dim,):
            raise ValueError(f"Set model.semantic.aggregation.query_dim={localizer.query_dim} for this localizer.")
        self.localizer, self.region_features, self.semantic = localizer, region_features, semantic
        self.heads: Any = nn.ModuleList(heads)
        self.matcher, self.criterion, self.scoring, self.selector = matcher, criterion, scoring, selector
        self.isolate_gradients, self.max_queries, self.backbone = isolate_gradients, max_queries, backbone

    @property
    def device(self) -> torch.device:
        return self.semantic.pool.centre.device

    @property
    def feature_extractor(self) -> FeatureExtractor:
        """The network whose maps the dense heads read."""
        return self.localizer if self.backbone is None else self.backbone

    def forward(self, batch: Batch, counts: Counts, vocabulary: Vocabulary) -> dict[str, Tensor]:
        """Return the weighted terms of Eq. 27 for Detectron2's list of dicts, which `Targets` describes.

        Each dict has "image", (3, H, W) RGB in 0-255, or else "proposals", a frozen localizer's cached output for it.
        """
        targets = Targets.of(batch, self.device)
        predictions = self._localize(batch, targets)
        # Half precision would overflow a box's area, and blur cosines that differ in their third digit.
        with precision(self.device):
            matches = self.matcher(predictions.stages, targets.boxes)
            losses = self.criterion(predictions, targets, matches, counts) if self.localizer.trainable else {}
            proposals = predictions.final.detach() if self.isolate_gradients else predictions.final  # Eq. 23
            matches = matches.where(matches.images < len(batch))
            prior = sum(head.prior(proposals, vocabulary) for head in self.heads)
            return losses | self.semantic.losses(proposals, targets, matches, counts, vocabulary, prior)

    def _localize(self, batch: Batch, targets: Targets) -> Predictions:
        if "proposals" in batch[0]:
            return Predictions.of(Proposals.cat([inputs["proposals"] for inputs in batch]).to(self.device))
        images = [inputs["image"].to(self.device) for inputs in batch]
        found = self.localizer.supervised(images, targets.boxes)
        if not (self.region_features and self.semantic.aggregation.use_regions):
            return found
        pairs = zip(images, found.final.boxes, strict=True)
        regions = torch.stack([self.region_features(image, boxes, self.scoring.roi_samples) for image, boxes in pairs])
        return found._replace(final=replace(found.final, regions=regions))

    @torch.no_grad()
    def encode(
        self, classes: Sequence[Class], embed: Callable[[list[str]], Tensor], labelled: Collection[str] = ()
    ) -> Vocabulary:
        """Build the vocabulary for inference with the present weights.

        `embed` maps T names to (T, d) embeddings. The `labelled` names were training labels, and so are no phrases.
        """
        tuned = {name for head in self.heads for name in head.classes}
        phrases = Phrases.of(classes, tuned, labelled, self.device) if self.scoring.split_phrases else None
        if phrases is None:
            return self._vocabulary(classes, embed_names(classes, embed).to(self.device))
        # One call, as each may load the text encoder.
        texts = embed_names([*classes, *phrases.terms], embed).to(self.device)
        count = sum(len(entry.names) for entry in classes)
        terms = self._vocabulary(phrases.terms, texts[count:])
        return replace(self._vocabulary(classes, texts[:count]), phrases=phrases, terms=terms)

    def _vocabulary(self, classes: Sequence[Class], texts: Tensor) -> Vocabulary:
        labelled = [name for head in self.heads for name in head.labelled]
        vocabulary = Vocabulary.of(classes, texts, labelled, [head.classes for head in self.heads])
        encoded = {head: own for head in self.heads if (own := head.encode(texts)) is not None}
        return replace(vocabulary, classifier=self.semantic.classifier(texts), encoded=encoded)

    @torch.no_grad()
    def extract(self, images: Tensor) -> list[ImageFeatures]:
        """Run each image network once on (B, 3, H, W) RGB images in 0-255, and return each image's features."""
        self.require_weights()
        (found, maps), results = self.localizer.with_maps(images), []
        patches = None if self.region_features is None else self.region_features.patches(images)
        maps = maps if self.backbone is None else self.backbone.maps(images)
        strides, size = self.feature_extractor.strides, self.feature_extractor.backbone_size(*sides(images))
        for index in range(images.shape[0]):
            proposals, own = found.of_image(index), None if patches is None else patches[index, None]
            proposals = self.localizer.calibrated(proposals.best(self.max_queries) if self.max_queries else proposals)
            if own is not None:
                regions = in_boxes(own, proposals.boxes[0], self.scoring.roi_samples)
                proposals = replace(proposals, regions=regions[None])
            levels = [level[index, None] for level in maps]
            results.append(ImageFeatures(proposals, own, levels, strides, size, self.backbone is not None))
        return results

    @torch.no_grad()
    def score(self, features: ImageFeatures, vocabulary: Vocabulary) -> tuple[Tensor, Tensor]:
        """Merge the heads' results for one image into (N, 4) relative centre-form boxes and (N, K) scores."""
        if vocabulary.phrases and vocabulary.terms:
            merged, by_term = self.score(features, vocabulary.terms)
            return merged, vocabulary.phrases.combine(merged, by_term, self.selector.nms_iou, self.scoring)
        boxes: list[Tensor] = []
        scores: list[Tensor] = []
        for head in self.heads:
            if not head.classes or head.classes in vocabulary.covers:
                found = head(features, vocabulary, self.semantic, self.scoring)
                boxes, scores = [*boxes, found.boxes], [*(own * found.base_weight for own in scores), found.scores]
        return torch.cat(boxes), torch.cat(scores)

    def accelerate(self, dtype: torch.dtype) -> None:
        """Rewrite the image networks for inference in `dtype`. The localizer cannot be trained afterwards."""
        for part in (self.localizer, self.backbone, self.region_features, *self.heads.modules()):
            if isinstance(part, FeatureExtractor | RegionFeatures | DenseHead):
                part.accelerate(dtype)
