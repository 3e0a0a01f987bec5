"""The constants that decide scores and detections."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

_GENERIC_NAMES = ("object", "thing", "item", "class a", "category 1", "part 7", "sample", "unknown", "label", "type 3")


# The changes for a model on an OWL-ViT. Its class embedding of a pasted crop is unlike that of the object in a scene,
# so crops are matched mostly by their region feature, for which they are shown larger.
OWL_SCORING: dict[str, Any] = {
    "exemplar_crop_similarity_weights": [25.0, 0.0, 0.0],
    "exemplar_crop_discriminant_weight": 4.0,
    "exemplar_crop_logit": -0.8,
    "exemplar_crop_shares": [0.3, 0.7],
}


@dataclass(frozen=True)
class ScoringConfig:
    """Every model file stores all of these, so editing a default changes only the models that are made afterwards."""

    # RoI pooling reads this many points along each side of a box, from this many of the backbone's coarsest maps.
    roi_samples: int = 7
    roi_levels: int = 2

    # At threshold 0, NMS runs on this many candidates for each detection that is kept.
    candidates_per_detection: int = 4
    # Each round of matrix NMS resolves one more link in a chain of boxes that suppress each other.
    matrix_nms_rounds: int = 10
    # Two detections with this IoU are one object with two names.
    same_object_iou: float = 0.8

    # Dense heads clamp the logarithm of a box side's distance from its cell, in strides.
    dense_max_log_distance: float = 5.0

    proposal_nms_iou: float = 0.45
    # A proposal is a part of another box if this share of its area lies inside. It is compared with so many boxes.
    part_containment: float = 0.7
    part_candidates: int = 8

    # A fine-tuned head keeps so many boxes from its best cells, and drops those under the minimum objectness.
    tuned_cells: int = 3000
    tuned_boxes: int = 300
    tuned_min_objectness: float = 0.02
    tuned_nms_iou: float = 0.45
    # The weight of the dense head's class logits. Those of the linear probe have weight 1.
    tuned_dense_weight: float = 0.5
    # The out-of-distribution gate goes from open to closed over this much cosine.
    tuned_gate_width: float = 0.08

    # The weight of similarity to the examples in the region feature, and in each backbone map from fine to coarse.
    # The finer map's is negative because it mostly shares texture and scene.
    exemplar_similarity_weights: Sequence[float] = (13.0, -7.0, 8.0)
    exemplar_discriminant_weight: float = 12.0
    # The same for crops.
    exemplar_crop_similarity_weights: Sequence[float] = (13.0, -7.0, 8.0)
    exemplar_crop_discriminant_weight: float = 12.0
    # The background's covariance is shrunk by this share of its trace.
    exemplar_shrinkage: float = 0.02
    # The examples' mean gets the first logit plus the second divided by their number, as a new object lies further
    # from the mean of few. Crops add the third, because anything stands out from the blur that they are shown on.
    exemplar_logit: float = 1.5
    exemplar_few_shot_logit: float = 5.0
    exemplar_crop_logit: float = -1.5
    # Objectness counts less, as the localizer often doubts a thing that needs examples. The score's exponent then
    # brings it to the scale of other scores.
    exemplar_objectness_weight: float = 0.5
    exemplar_exponent: float = 0.5
    # Boxes under this IoU with an example are its background. A class takes at most so many of them.
    exemplar_background_iou: float = 0.3
    exemplar_background_boxes: int = 1500
    # A crop is shown with a side between these shares of the canvas, on itself shrunk to so many pixels and blurred.
    exemplar_crop_shares: Sequence[float] = (0.1, 0.35)
    exemplar_canvas_pixels: int = 8
    exemplar_canvas_blur: int = 3
    # A crop's background is eight boxes with this side, whose centres lie this far from the canvas's edges.
    exemplar_canvas_box_side: float = 0.2
    exemplar_canvas_margin: float = 0.12
    # A class's name gets a weight from 0 to 1 as its logit's lead over the generic names crosses the first range, or
    # as the share of prototypes that are less generic than the name falls through the second.
    generic_names: Sequence[str] = _GENERIC_NAMES
    name_lead_range: Sequence[float] = (0.5, 2.5)
    name_rank_range: Sequence[float] = (0.1, 0.35)

    # Whether a name such as "person with hard hat" is found by combining boxes, or is embedded whole as any other.
    split_phrases: bool = True
    # The score from which a phrase's object counts as being there. It is the models' default threshold.
    phrase_threshold: float = 0.3
    # An object counts in full if this share of it lies in the subject's box. Umbrellas and skis lie mostly outside.
    phrase_containment: float = 0.25

    # Tiles overlap by this share. An object that no tile holds whole is still large in tiles of `tile_growth` times
    # the side. Tiling stops when it would magnify by less than `tile_min_zoom`.
    tile_overlap: float = 0.25
    tile_growth: int = 3
    tile_min_zoom: float = 1.25
    # A box this close to a tile's cut, as a share of the tile, is taken for a piece of something larger.
    tile_margin: float = 0.01
    # An image with a greater aspect ratio than the first is always tiled, in tiles that have the second.
    strip_aspect: float = 2.5
    strip_tile_aspect: float = 1.5
