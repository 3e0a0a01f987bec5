"""The semantic stream put together: pool, aggregation, predictor and the vocabulary in use."""

from collections.abc import Sequence
from typing import Self

import torch
from detectron2.structures import Instances
from torch import Tensor, nn
from torchvision.ops import box_iou

from deco.modeling.localization.matcher import HungarianMatcher
from deco.modeling.semantic.aggregation import HiKnowAggregation
from deco.modeling.semantic.criterion import SemanticCriterion
from deco.modeling.semantic.pool import ConceptPool
from deco.modeling.semantic.predictor import SemanticPredictor
from deco.modeling.structures import Matches, Proposals, to_corners, to_relative

# Regions are matched by overlap alone: objectness would steer them away from what the localizer has yet to learn.
_BY_OVERLAP = HungarianMatcher(objectness_cost=0.0, l1_cost=0.0, giou_cost=1.0)


class SemanticStream(nn.Module):
    """Names each query.

    The vocabulary is no part of the state dict: weights load after construction in Detectron2, and would silently
    put the training classes behind the user's names.
    """

    classes: Tensor
    _classifier: Tensor | None

    def __init__(
        self,
        pool: ConceptPool,
        aggregation: HiKnowAggregation,
        predictor: SemanticPredictor,
        criterion: SemanticCriterion,
    ) -> None:
        super().__init__()
        self.pool, self.aggregation, self.predictor, self.criterion = pool, aggregation, predictor, criterion
        self.register_buffer("classes", torch.zeros(0, len(pool.centre)), persistent=False)
        self.register_buffer("_classifier", None, persistent=False)
        self.num_labelled = 0
        self.register_load_state_dict_post_hook(SemanticStream._forget_classifier)

    def _forget_classifier(self, *_: object) -> None:
        self._classifier = None

    def train(self, mode: bool = True) -> Self:
        self._forget_classifier()
        return super().train(mode)

    def set_classes(self, embeddings: Tensor, num_labelled: int = 0) -> None:
        """`embeddings`: (K, d) unit text embeddings. In training, labels index the first `num_labelled`."""
        self.classes, self.num_labelled = embeddings.to(self.pool.centre), num_labelled
        self._forget_classifier()

    def classifier(self) -> Tensor:
        """(K, d) the classes after cross-attention; at inference it runs once per vocabulary."""
        if self._classifier is not None:
            return self._classifier
        classifier = self.predictor.classifier(self.classes, self.pool.textual, self.pool.visual)
        if not self.training:
            self._classifier = classifier.detach()
        return classifier

    def _similarities(self, embeddings: Tensor, classifier: Tensor) -> tuple[Tensor, Tensor]:
        similarities = self.predictor.similarities
        return similarities(embeddings, classifier), similarities(embeddings, self.pool.textual)

    def _embed(self, proposals: Proposals, matches: Matches) -> tuple[Tensor, Tensor]:
        index = (matches.photos, matches.queries)
        regions = None if proposals.regions is None else proposals.regions[index]
        return self.aggregation(proposals.queries[index], regions, self.pool.visual)

    def forward(self, proposals: Proposals) -> Tensor:
        """-> (B, N, K) class logits."""
        embeddings, _ = self.aggregation(proposals.queries, proposals.regions, self.pool.visual)
        return self.predictor(*self._similarities(embeddings, self.classifier()))

    def losses(
        self, proposals: Proposals, labels: Tensor, matches: Matches, regions: Sequence[Instances]
    ) -> dict[str, Tensor]:
        """
        Args:
            labels: (T,) the classes of the batch's labelled boxes, which `matches` pairs with queries.
            regions: for each photo, the store's `boxes` and their CLIP `embeddings` (R, d).
        """
        classifier = self.classifier()
        embeddings, _ = self._embed(proposals, matches)
        logits = self.predictor(*self._similarities(embeddings, classifier[: self.num_labelled]))
        losses = self.criterion.label_loss(logits, labels[matches.targets])

        taught = self._match_regions(proposals, regions)
        crops = torch.cat([found.embeddings for found in regions])[taught.targets]
        embeddings, log_weights = self._embed(proposals, taught)
        similarities = torch.cat(self._similarities(embeddings, classifier), dim=1)
        return losses | self.criterion.teacher_losses(
            embeddings, log_weights, similarities, crops, self.classes, self.pool.textual
        )

    def _match_regions(self, proposals: Proposals, regions: Sequence[Instances]) -> Matches:
        boxes = [to_relative(found.boxes, found.image_size) for found in regions]
        matches = _BY_OVERLAP(proposals, boxes)
        overlap = box_iou(
            to_corners(proposals.boxes[matches.photos, matches.queries]), to_corners(torch.cat(boxes)[matches.targets])
        )
        return matches.where(overlap.diagonal() >= self.criterion.min_region_iou)
