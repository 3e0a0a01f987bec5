"""The semantic stream: the concept pool (DHCP), the aggregation (Hi-Know DPA) and the predictor."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torchvision.ops import box_iou

from deco.modeling.localizers.criterion import best_overlap
from deco.modeling.localizers.matcher import HungarianMatcher
from deco.modeling.semantic.aggregation import HiKnowAggregation
from deco.modeling.semantic.criterion import SemanticCriterion
from deco.modeling.semantic.pool import ConceptPool
from deco.modeling.semantic.predictor import SemanticPredictor
from deco.modeling.structures import Matches, Proposals, in_crowd, to_corners
from deco.modeling.targets import UNLABELLED, Counts, Embedded, Targets
from deco.modeling.vocabulary import Vocabulary

# Regions are matched by overlap alone: objectness would steer them away from what the localizer has yet to learn.
_BY_OVERLAP = HungarianMatcher(objectness_cost=0.0, l1_cost=0.0, giou_cost=1.0)
_UNLABELLED_IOU = 0.4


class SemanticStream(nn.Module):
    """Gives each query a logit for each class name.

    Args:
        region_weight: the share of `region_logits` in a query's logits at inference. They are mixed in here because
            a stream that gets the region feature as an input learns to copy it, with its errors.
        calibration: the slope and the offset of the logits at inference.
    """

    def __init__(
        self,
        pool: ConceptPool,
        aggregation: HiKnowAggregation,
        predictor: SemanticPredictor,
        criterion: SemanticCriterion,
        region_weight: float = 0.0,
        calibration: Sequence[float] = (1.0, 0.0),
    ) -> None:
        super().__init__()
        self.region_weight, self.calibration = region_weight, calibration
        self.pool, self.aggregation, self.predictor, self.criterion = pool, aggregation, predictor, criterion

    def classifier(self, texts: Tensor) -> Tensor:
        """Return (K, d) text embeddings after the predictor's cross-attention to the pool (Eq. 19)."""
        return self.predictor.classifier(texts, self.pool.textual, self.pool.visual)

    def _similarities(self, embeddings: Tensor, classifier: Tensor) -> tuple[Tensor, Tensor]:
        similarities = self.predictor.similarities
        return similarities(embeddings, classifier), similarities(embeddings, self.pool.textual)

    def _embed(self, proposals: Proposals, matches: Matches) -> tuple[Tensor, Tensor]:
        index = (matches.images, matches.queries)
        regions = None if proposals.regions is None else proposals.regions[index]
        return self.aggregation(proposals.queries[index], regions, self.pool.visual)

    def forward(self, proposals: Proposals, texts: Tensor, classifier: Tensor | None = None) -> Tensor:
        """Return (B, N, K) logits for (K, d) text embeddings. Giving their `classifier` saves computing it again."""
        embeddings, _ = self.aggregation(proposals.queries, proposals.regions, self.pool.visual)
        classifier = self.classifier(texts) if classifier is None else classifier
        logits = self.predictor(*self._similarities(embeddings, classifier))
        if self.region_weight and proposals.regions is not None:
            logits = logits.lerp(self.region_logits(proposals.regions, texts), self.region_weight)
        return self.calibration[0] * logits + self.calibration[1]

    def region_logits(self, regions: Tensor, texts: Tensor) -> Tensor:
        """Return (..., K) logits for (..., d) region features or crop embeddings. No learned weight enters them."""
        scaled = regions / self.criterion.teacher_temperature
        return scaled @ texts.T - (scaled @ self.pool.textual.T).logsumexp(dim=-1, keepdim=True)

    def losses(
        self,
        proposals: Proposals,
        targets: Targets,
        matches: Matches,
        counts: Counts,
        vocabulary: Vocabulary,
        prior: Tensor | float = 0.0,
    ) -> dict[str, Tensor]:
        """Return the stream's weighted losses. `matches` pair `proposals` with `targets.boxes`.

        If the criterion labels every query, the stream learns to correct the (B, N, K) logits in `prior`.
        """
        assert targets.regions is not None
        classifier = self.classifier(vocabulary.texts)
        is_complete = self.criterion.complete_labels and targets.known is None
        if every_query := is_complete and self.criterion.every_query:
            embeddings, _ = self.aggregation(proposals.queries, proposals.regions, self.pool.visual)
            logits = prior + self.predictor(*self._similarities(embeddings, classifier))
            label_loss = self._overlap_loss(logits[..., : vocabulary.num_labelled], proposals, targets)
        else:
            labelled = matches.where(targets.labels[matches.targets] != UNLABELLED)
            known = None if targets.known is None else targets.known[labelled.targets]
            judged = classifier if is_complete else classifier[: vocabulary.num_labelled]
            logits = self.predictor(*self._similarities(self._embed(proposals, labelled)[0], judged))
            label_loss = self.criterion.label_loss(logits, targets.labels[labelled.targets], known)
        losses = {"loss_label": label_loss / counts.labels}

        distilled = self._overlapping(proposals, targets.regions.boxes, _BY_OVERLAP(proposals, targets.regions.boxes))
        embeddings, log_weights = self._embed(proposals, distilled)
        to_classes, to_pool = self._similarities(embeddings, classifier)
        crops = targets.regions.embeddings[distilled.targets]
        sums = self.criterion.teacher_losses(
            embeddings, log_weights, torch.cat([to_classes, to_pool], dim=1), crops, vocabulary.texts, self.pool.textual
        )
        losses |= {name: value / counts.regions for name, value in sums.items()}
        if is_complete and not every_query:
            by_image = targets.labels.split(list(map(len, targets.boxes)))
            boxed = [boxes[own != UNLABELLED] for boxes, own in zip(targets.boxes, by_image, strict=True)]
            unlabelled = best_overlap(proposals.boxes, boxed)[distilled.images, distilled.queries] < _UNLABELLED_IOU
            logits = self.predictor(to_classes[unlabelled, : vocabulary.num_labelled], to_pool[unlabelled])
            losses["loss_absent"] = self.criterion.absence_loss(logits) / counts.regions
        if targets.texts is not None:
            losses["loss_text"] = self._text_loss(proposals, targets.texts) / counts.texts
        return losses

    def _overlap_loss(self, logits: Tensor, proposals: Proposals, targets: Targets) -> Tensor:
        """Return the label loss of all queries' (B, N, K) logits, but for those in a crowd."""
        by_image, total = targets.labels.split(list(map(len, targets.boxes))), logits.new_zeros(())
        for image, (boxes, labels) in enumerate(zip(targets.boxes, by_image, strict=True)):
            corners, is_labelled = to_corners(proposals.boxes[image]), labels != UNLABELLED
            ious = box_iou(corners, to_corners(boxes[is_labelled]))
            overlaps = torch.zeros_like(logits[image]).scatter_reduce(
                1, labels[is_labelled].expand_as(ious), ious, "amax"
            )
            judged = ~in_crowd(corners, to_corners(targets.crowds[image]))
            total = total + self.criterion.overlap_loss(logits[image, judged], overlaps[judged])
        return total

    def _text_loss(self, proposals: Proposals, texts: Embedded) -> Tensor:
        # Several texts may share a region, so each takes its nearest query even if another text has that one too.
        queries = [
            box_iou(to_corners(wanted), to_corners(found)).argmax(dim=1)
            for wanted, found in zip(texts.boxes, proposals.boxes, strict=True)
        ]
        images = torch.cat([torch.full_like(own, image) for image, own in enumerate(queries)])
        nearest = Matches(images, torch.cat(queries), torch.arange(len(images), device=images.device))
        named = self._overlapping(proposals, texts.boxes, nearest)
        vectors = self.classifier(texts.embeddings[named.targets])
        logits = self.predictor(*self._similarities(self._embed(proposals, named)[0], vectors))
        return self.criterion.text_loss(logits.diagonal())

    def _overlapping(self, proposals: Proposals, boxes: Sequence[Tensor], matches: Matches) -> Matches:
        found, wanted = proposals.boxes[matches.images, matches.queries], torch.cat(list(boxes))[matches.targets]
        overlap = box_iou(to_corners(found), to_corners(wanted))
        return matches.where(overlap.diagonal() >= self.criterion.min_region_iou)
