"""Upgrading what earlier releases wrote. Their words and module paths appear only here.

Each function leaves a current file as it is. Vocabularies and pools have not changed, and an export holds a model's
description.
"""

import json
import re
from collections.abc import Mapping
from typing import Any

from torch import Tensor

from deco.pretrained.hub import xet_fingerprints
from deco.utils.storage import Cache, cache_root

# These were constants in the code before model files stored them. They must never follow a change of the defaults.
_SCORING = {
    "roi_samples": 7, "roi_levels": 2, "candidates_per_detection": 4, "matrix_nms_rounds": 10,
    "same_object_iou": 0.8, "dense_max_log_distance": 5.0, "proposal_nms_iou": 0.45, "part_containment": 0.7,
    "part_candidates": 8, "tuned_cells": 3000, "tuned_boxes": 300, "tuned_min_objectness": 0.02,
    "tuned_nms_iou": 0.45, "tuned_dense_weight": 0.5, "tuned_gate_width": 0.08,
    "exemplar_similarity_weights": [13.0, -7.0, 8.0], "exemplar_discriminant_weight": 12.0,
    "exemplar_shrinkage": 0.02, "exemplar_logit": 1.5, "exemplar_few_shot_logit": 5.0, "exemplar_crop_logit": -1.5,
    "exemplar_objectness_weight": 0.5, "exemplar_exponent": 0.5, "exemplar_background_iou": 0.3,
    "exemplar_background_boxes": 1500, "exemplar_crop_shares": [0.1, 0.35], "exemplar_canvas_pixels": 8,
    "exemplar_canvas_blur": 3, "exemplar_canvas_box_side": 0.2, "exemplar_canvas_margin": 0.12,
    "generic_names": ["object", "thing", "item", "class a", "category 1", "part 7", "sample", "unknown", "label",
    "type 3"], "name_lead_range": [0.5, 2.5], "name_rank_range": [0.1, 0.35], "tile_overlap": 0.25,
    "tile_growth": 3, "tile_min_zoom": 1.25, "tile_margin": 0.01, "strip_aspect": 2.5, "strip_tile_aspect": 1.5,
    "split_phrases": False, "phrase_threshold": 0.3, "phrase_containment": 0.25,
    "exemplar_crop_similarity_weights": [13.0, -7.0, 8.0], "exemplar_crop_discriminant_weight": 12.0,
}  # fmt: skip

# Keys of descriptions and configs, and pieces of the names of weights.
_KEYS = {"named_queries": "max_queries", "description_dim": "roi_dim", "scouting": "proposal_training"}
_KEYS |= {"variety": "augmentation", "look": "exemplar_weights", "look_from": "exemplar_sources"}
_KEYS |= {"say_if_labelled": "labelled_weight", "objectness": "objectness_calibration", "naming": "name_calibration"}
_WEIGHTS = {"finder": "dense", "namer": "probe", "familiar": "min_similarity", "trust": "base_weight"}
_WEIGHTS |= {"say": "head_weight"}
_PARTS = {"Scout": "ProposalHead", "Specialist": "FineTunedHead", "NameEncoder": "TextEncoder"}
_PARTS |= {"Variety": "Augmentation"}
# The first that starts a config's `_target_` gives its present module.
_MODULES = {
    "deco.modeling": "deco.modeling",
    "deco.concepts.clustering": "deco.concept_pool.clustering",
    "deco.concepts.patch_teacher": "deco.concept_pool.patch_teacher",
    "deco.concepts.pseudo_boxes": "deco.concept_pool.pseudo_boxes",
    "deco.concepts.regions": "deco.concept_pool.regions",
    "deco.concepts.stage": "deco.concept_pool.stage",
    "deco.data.augmentations": "deco.d2.data.augmentations",
    "deco.data.photos": "deco.data.images",
    "deco.data.views": "deco.training.augmentation",
    "deco.engine.hooks": "deco.d2.hooks",
    "deco.engine.optimizer": "deco.training.optimizer",
    "deco.evaluation.evaluator": "deco.d2.evaluator",
    "deco.pretrained.names": "deco.pretrained.text_encoder",
}


def _rewritten(node: Any, keys: Mapping[str, str], values: Mapping[str, str]) -> Any:
    """Copy JSON, with these keys and these strings replaced at any depth, and with the parts' present names."""
    if isinstance(node, list):
        return [_rewritten(item, keys, values) for item in node]
    if not isinstance(node, dict):
        return values.get(node, node) if isinstance(node, str) else node
    node = {keys.get(key, key): _rewritten(value, keys, values) for key, value in node.items()}
    if "part" in node:
        node["part"] = _PARTS.get(node["part"], node["part"])
    if str(node.get("_target_")).startswith("deco."):
        module, _, name = node["_target_"].rpartition(".")
        module = next((new for old, new in _MODULES.items() if module.startswith(old)), module)
        node["_target_"] = f"{module}.{_PARTS.get(name, name)}"
    return node


def _add_heads(model: dict[str, Any], key: str, prefix: str) -> None:
    """Gather the heads of a model's node into one list. A node names its class under `key`, after `prefix`."""
    heads = [model.pop("scout", None), *model.pop("specialists", ())]
    model["heads"] = [{key: f"{prefix}QueryHead"}, *filter(None, heads)]
    model["scoring"] = {key: f"{prefix}ScoringConfig"} | _SCORING
    model["selector"].pop("threshold", None)


def upgrade_description(description: dict[str, Any]) -> dict[str, Any]:
    """Upgrade what a model file, a checkpoint or an export says of its model."""
    if "heads" not in description["config"]["model"]:
        description = _rewritten(description, _KEYS, xet_fingerprints())
        _add_heads(description["config"]["model"], "part", "")
    model = description["config"]["model"]
    model["scoring"] = _SCORING | model["scoring"]  # Some constants are newer than the first files that stored any.
    for head in model["heads"]:
        if head["part"] == "EnsembleHead" and "exponents" in head:
            head["part"] = "GeometricHead"
    return description


def upgrade_weights(weights: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """Upgrade a state dict. Trainable parameters keep their names and order, so an optimizer's state stays valid."""
    first_tuned = 1 + any(name.startswith("scout.") for name in weights)

    def renamed(name: str) -> str:
        if not (found := re.fullmatch(r"(?:scout|specialists\.(\d+))\.(.*)", name)):
            return re.sub(r"^finder\.", "head.", name)
        pieces = (_WEIGHTS.get(piece, piece) for piece in found[2].split("."))
        return ".".join(["heads", str(first_tuned + int(found[1]) if found[1] else 1), *pieces])

    return {renamed(name): value for name, value in weights.items()}


def upgrade_config(config: dict[str, Any]) -> dict[str, Any]:
    """Upgrade the content of a run's config.yaml."""
    if "model" in config and "heads" not in config["model"]:
        config = _rewritten(config, _KEYS, {})
        _add_heads(config["model"], "_target_", "deco.modeling.")
        config["concepts"]["text_encoder"] = config["concepts"].pop("name_encoder")
    return config


def upgrade_fingerprints(node: Any) -> Any:
    """Correct the fingerprints in JSON that was written beside the hub's shared blob store; see `xet_fingerprints`."""
    return _rewritten(node, {}, xet_fingerprints())


def upgrade_cache() -> None:
    """Move the teachers' results that are filed under such fingerprints to where they are looked for now."""
    for name in ("regions", "captions", "proposals") if xet_fingerprints() else ():
        for path in cache_root().glob(f"{name}/*/maker.json"):
            if not (folder := Cache(name, upgrade_fingerprints(json.loads(path.read_bytes()))).folder).exists():
                path.parent.rename(folder)


def training_cache(name: str, maker: dict[str, Any]) -> Cache:
    """Return the cache of "proposers" or "proposal_heads" under the key by which earlier releases' runs know it."""
    name = name.replace("proposal_heads", "scouts")
    text = json.dumps(maker).replace('"deco.training.augmentation.Augmentation"', '"deco.data.views.Variety"')
    for old in ("deco.data.augmentations", "deco.engine.optimizer"):
        text = text.replace(_MODULES[old], old)
    caches = (Cache(name, json.loads(text.replace(new, old))) for old, new in xet_fingerprints().items())
    return next((cache for cache in caches if cache.folder.exists()), Cache(name, json.loads(text)))
