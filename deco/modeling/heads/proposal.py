"""A class-agnostic proposal head, which adds boxes for things that the localizer was never trained on."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torchvision.ops import box_area

from deco.modeling.features import ImageFeatures
from deco.modeling.heads.dense import DenseHead
from deco.modeling.heads.exemplar import class_scores
from deco.modeling.heads.head import Head, ScoredBoxes
from deco.modeling.ops.overlap import fixed_size_nms, intersections
from deco.modeling.scoring import ScoringConfig
from deco.modeling.semantic.region_features import in_boxes
from deco.modeling.semantic.stream import SemanticStream
from deco.modeling.structures import to_corners
from deco.modeling.vocabulary import Vocabulary

# The slope and the offset of a region feature's logits. They were chosen on training images for the threshold of
# 0.3, with SigLIP 2 and with none of the names labelled.
REGION_CALIBRATION = (0.8, 2.2)


class ProposalHead(Head):
    """A dense head without classes. Its boxes have no queries, so their region features alone classify them.

    A DETR's decoder finds the classes that it knows. This head reads only a box's surroundings, and was trained on
    recoloured and flipped images, so it finds whatever stands out.

    Args:
        channels, strides: those of the localizer's feature maps.
        labelled: the classes that the queries had labels for, as `readable` spells them.
        count, cells: how many boxes it gives, and from how many of its best cells.
        labelled_weight: scales its scores for the labelled classes, which the queries know better.
        objectness_calibration, name_calibration: the slope and the offset of each of the two logits.
    """

    def __init__(
        self,
        channels: Sequence[int],
        strides: Sequence[int],
        labelled: Sequence[str],
        width: int = 96,
        count: int = 100,
        labelled_weight: float = 0.25,
        objectness_calibration: Sequence[float] = (2.0, 0.5),
        name_calibration: Sequence[float] = REGION_CALIBRATION,
        cells: int = 1500,
    ) -> None:
        super().__init__()
        self.dense = DenseHead(channels, strides, num_classes=0, width=width).requires_grad_(False)
        self.labelled, self.count, self.cells, self.labelled_weight = list(labelled), count, cells, labelled_weight
        self.objectness_calibration, self.name_calibration = objectness_calibration, name_calibration

    def propose(self, features: ImageFeatures, config: ScoringConfig) -> tuple[Tensor, Tensor]:
        """Return the best (count, 4) boxes among its own and the queries', and their (count,) objectness logits."""
        own, logits, _ = self.dense.best_boxes(features, self.cells, config.proposal_nms_iou, self.count, config)
        slope, offset = self.objectness_calibration
        boxes = torch.cat([features.proposals.boxes[0], own])
        logits = torch.cat([features.proposals.objectness[0], slope * logits + offset])
        keep, logits = fixed_size_nms(
            to_corners(boxes), logits, config.proposal_nms_iou, self.count, boxes.shape[0], config.matrix_nms_rounds
        )
        return boxes[keep], logits

    def forward(
        self, features: ImageFeatures, vocabulary: Vocabulary, semantic: SemanticStream, config: ScoringConfig
    ) -> ScoredBoxes:
        assert features.patches is not None
        (boxes, objectness), (slope, offset) = self.propose(features, config), self.name_calibration
        logits = semantic.region_logits(in_boxes(features.patches, boxes, config.roi_samples), vocabulary.texts)
        scores = class_scores(features, boxes, objectness, slope * logits + offset, vocabulary, config)
        weights = 1 + (self.labelled_weight - 1) * vocabulary.is_labelled
        return ScoredBoxes(boxes, suppress_parts(boxes, scores, config) * weights, objectness=objectness)


def suppress_parts(boxes: Tensor, scores: Tensor, config: ScoringConfig) -> Tensor:
    """Lower the (N, K) scores of (N, 4) boxes, likeliest first, where a box lies inside a better one of that class.

    Every patch of an astronaut matches "astronaut", so a box on a sleeve would score as high as the whole person.
    """
    corners, count = to_corners(boxes), boxes.shape[0]
    lies_in = intersections(corners) > config.part_containment * box_area(corners)[:, None]
    priority = torch.arange(count, 0, -1, device=boxes.device).float()
    rank, wholes = (lies_in * priority).topk(min(config.part_candidates, count))
    # A box that lies in fewer boxes is compared with itself.
    others = scores[torch.where(rank > 0, wholes, torch.arange(count, device=boxes.device)[:, None])]
    return scores * (1 - (others * (others > scores[:, None])).amax(dim=1))
