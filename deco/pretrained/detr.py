"""Pretrained checkpoints of the DETR family."""

from pathlib import Path
from typing import Any

from safetensors import SafetensorError
from timm.data import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from torch import nn
from transformers import AutoModelForObjectDetection

from deco.modeling.localizers.detr import Preparation
from deco.pretrained.hub import NO_FOREIGN_CODE, TRANSFORMERS_FILES, fetch, fingerprint, quiet_loading
from deco.utils.errors import DecoError, first_line, listing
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
    folder, refusal = fetch(name, TRANSFORMERS_FILES), f"{name!r} is not a DETR detector such as {DEFAULT_DETR}"
    if "quantization_config" in read_json(folder / TRANSFORMERS_FILES[0]):  # It would choose libraries and kernels.
        raise DecoError(f"{name!r} is quantised. Name the checkpoint that it was made from.")
    try:
        with quiet_loading():
            network, report = AutoModelForObjectDetection.from_pretrained(
                folder, output_loading_info=True, dtype="float32", **NO_FOREIGN_CODE
            )
    except (ValueError, SafetensorError) as error:
        raise DecoError(f"{refusal}: {first_line(error)}") from error
    if missing := sorted(report["missing_keys"]):
        raise DecoError(f"{refusal}. It lacks\n{listing(missing)}")
    network.fingerprint = fingerprint(name, TRANSFORMERS_FILES)
    network.preparation = _preparation(folder, network.config.model_type)
    return network
