"""Describing the localizer of a pretrained checkpoint, and the head that classifies its boxes without training."""

import os
from typing import Any

from torch import Tensor

from deco import modeling
from deco.checkpoint.parts import build_part, describe
from deco.pretrained.detr import load_detr
from deco.pretrained.owl_vit import OBJECT_NAMES, STRETCH, embed_names, is_owl, load_owl
from deco.pretrained.text_encoder import TextEncoder


def pretrained_localizer(
    name: str, query_dim: int, size: int, text_encoder: TextEncoder
) -> tuple[dict[str, Any], dict[str, Tensor], str]:
    """Return the changes to a model's description, its new weights, and the key of the checkpoint's fingerprint.

    Args:
        name: the checkpoint's hub id or folder.
        query_dim, size: the width of the queries that the model's semantic stream takes, and its input's long side.
    """
    name = os.path.abspath(name) if os.path.isdir(name) else name
    if not is_owl(name):
        network = {"part": load_detr.__name__, "name": name}
        localizer = {"part": modeling.DetrLocalizer.__name__, "network": network, "frozen": True}
        changes = {"localizer": localizer | {"blank_queries": query_dim}, "heads": [_part(modeling.QueryHead)]}
        return changes, {}, "localizer.detr"
    texts, own_texts = text_encoder(OBJECT_NAMES), embed_names(name, OBJECT_NAMES)
    head = _part(modeling.EnsembleHead, num_names=len(texts), text_dim=texts.shape[1], localizer_dim=own_texts.shape[1])
    weights = build_part(head).fit(texts, own_texts).state_dict(prefix="heads.0.")
    localizer = _part(
        modeling.OwlLocalizer, network=_part(load_owl, name=name), size=size, blank_queries=query_dim, stretch=STRETCH
    )
    selector = _part(modeling.DetectionSelector, nms_iou=0.5)
    return {"localizer": localizer, "heads": [head], "selector": selector, "max_queries": 0}, weights, "localizer.owl"


def _part(target: Any, **arguments: Any) -> dict[str, Any]:
    return describe({"_target_": target, **arguments})
