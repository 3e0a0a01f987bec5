"""The variants of an `EnsembleHead` that `zero_shot.py --ablations` scores. All read the same image features."""

from copy import copy
from typing import Any

from torch import Tensor

from deco import DecoError
from deco.modeling import DeCoDETR, EnsembleHead, Head, SemanticStream
from deco.modeling.heads.geometric import GeometricHead
from deco.modeling.heads.proposal import REGION_CALIBRATION

# The mean of the pool's normaliser over the boxes of COCO's training images.
_MEAN_NORMALISER = 10.2


def _changed[T](part: T, **attributes: Any) -> T:
    vars(part := copy(part)).update(attributes)
    return part


def _without_pool(regions: Tensor, texts: Tensor) -> Tensor:
    return 100 * regions @ texts.T - _MEAN_NORMALISER


def head_variants(model: DeCoDETR) -> dict[str, tuple[Head, SemanticStream]]:
    """Return each variant's head and semantic stream. Each adds one part to the variant before it."""
    head, semantic = model.heads[0], model.semantic
    if not isinstance(head, EnsembleHead):
        raise DecoError("--ablations takes only models on an OWL-ViT, such as default and fast.")

    def geometric(*exponents: float) -> Head:
        own = GeometricHead(len(head.keys), head.keys.shape[1], len(head.mean), exponents, REGION_CALIBRATION)
        own.load_state_dict(head.state_dict())
        return own.to(model.device)

    formula = geometric(0.5, 0.5, 0.7)
    return {
        "OWL-ViT's classifier": (geometric(0, 1, 0), semantic),
        "+ objectness and region feature": (formula, _changed(semantic, region_logits=_without_pool)),
        "+ pool": (formula, semantic),
        "+ relative to the image": (_changed(head, labelled=[], nesting_weight=0, area_weight=0), semantic),
        "+ nesting and area": (_changed(head, labelled=[]), semantic),
    }
