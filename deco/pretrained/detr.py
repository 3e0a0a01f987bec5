"""Pretrained checkpoints of the DETR family."""

from pathlib import Path
from typing import Any

from timm.data import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from torch import nn
from transformers import AutoModelForObjectDetection

from deco.modeling.localizers.detr import Preparation
from deco.pretrained.hub import TRANSFORMERS_FILES, fetch, load_network
from deco.pretrained.owl_vit import is_owl
from deco.utils.errors import DecoError
from deco.utils.text_files import read_json

DEFAULT_DETR = "facebook/detr-resnet-50"
# What each family's image processor does unless the checkpoint overrides it.
_SQUARE = {"size": {"height": 640, "width": 640}}
_DEFAULTS = dict.fromkeys(("rt_detr", "rt_detr_v2", "d_fine", "deimv2"), _SQUARE | {"do_normalize": False})


def _preparation(folder: Path, family: str) -> Preparation:
    file = folder / "preprocessor_config.json"
    settings: dict[str, Any] = _DEFAULTS.get(family, {}) | (read_json(file) if file.exists() else {})
    size = settings.get("size")
    fixed = (size["height"], size["width"]) if isinstance(size, dict) and size.get("height") else None
    if settings.get("do_normalize") is False:
        return Preparation([0.0] * 3, [1.0] * 3, fixed)
    mean, std = settings.get("image_mean") or IMAGENET_DEFAULT_MEAN, settings.get("image_std") or IMAGENET_DEFAULT_STD
    return Preparation(mean, std, fixed)


def load_detr(name: str) -> nn.Module:
    """Return the detector with this hub id or folder, with the attributes `fingerprint` and `preparation` added."""
    if is_owl(name):
        raise DecoError(f"{name!r} is an OWL-ViT, and a DETR is needed here. In a config, use OwlLocalizer.")
    network = load_network(AutoModelForObjectDetection, name, f"{name!r} is not a DETR detector such as {DEFAULT_DETR}")
    network.preparation = _preparation(fetch(name, TRANSFORMERS_FILES), network.config.model_type)
    return network
