"""Describing a model as JSON, and building it again. A description can name only the parts that are listed here."""

import inspect
import pkgutil
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from deco import modeling
from deco.data.images import InputSize
from deco.modeling import heads, localizers
from deco.modeling.localizers.localizer import FeatureExtractor
from deco.pretrained.clip import load_image_tower
from deco.pretrained.detr import load_detr
from deco.pretrained.owl_vit import load_owl
from deco.pretrained.text_encoder import TextEncoder

# Heads, localizers and other feature extractors are found, so that a new one needs no entry.
_PLUGINS = [
    part
    for package in (heads, localizers)
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}.")
    for part in vars(import_module(module.name)).values()
    if inspect.isclass(part) and issubclass(part, modeling.Head | FeatureExtractor)
]
# Their names and arguments are part of the file format, so renaming one needs a step in `migration`.
PARTS: dict[str, Callable[..., Any]] = {
    part.__name__: part
    for part in (
        *_PLUGINS,
        modeling.ConceptPool,
        modeling.DeCoDETR,
        modeling.DetectionCriterion,
        modeling.DetectionSelector,
        modeling.HiKnowAggregation,
        modeling.HungarianMatcher,
        modeling.RegionFeatures,
        modeling.ScoringConfig,
        modeling.SemanticCriterion,
        modeling.SemanticPredictor,
        modeling.SemanticStream,
        modeling.TimmBackbone,
        InputSize,
        TextEncoder,
        load_detr,
        load_image_tower,
        load_owl,
    )
}


def import_path(target: Callable[..., Any]) -> str:
    return f"{target.__module__}.{target.__qualname__}"


def describe(node: Any) -> Any:
    """Return a resolved LazyConfig node as JSON. Defaults are written out, so a later default cannot change it."""
    if isinstance(node, list | tuple):
        return [describe(item) for item in node]
    if not isinstance(node, Mapping) or "_target_" not in node:
        return node
    arguments = dict(node)
    if isinstance(target := arguments.pop("_target_"), str):
        target = pkgutil.resolve_name(target)
    (bound := inspect.signature(target).bind_partial(**arguments)).apply_defaults()
    name = target.__name__ if target in PARTS.values() else import_path(target)
    return {"part": name} | {key: describe(value) for key, value in bound.arguments.items()}


def unlisted_parts(node: Any) -> list[str]:
    """Return the parts in what `describe` gave that are missing from `PARTS`, so that `build_part` would refuse it."""
    if not isinstance(node, list | Mapping):
        return []
    own = [node["part"]] if isinstance(node, Mapping) and node.get("part") not in (None, *PARTS) else []
    return own + [name for item in (node if isinstance(node, list) else node.values()) for name in unlisted_parts(item)]


def build_part(node: Any) -> Any:
    """Build what `describe` gave, with random weights."""
    if isinstance(node, list):
        return [build_part(item) for item in node]
    if not isinstance(node, Mapping):
        return node
    if node.get("part") not in PARTS:
        raise ValueError(f"it asks for {node.get('part')!r}, which is no part of this release of deco")
    return PARTS[node["part"]](**{key: build_part(value) for key, value in node.items() if key != "part"})
