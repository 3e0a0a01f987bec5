"""Pretrained DETR checkpoints."""

from typing import Any

from torch import nn
from transformers import DetrForObjectDetection

from deco.errors import DecoError, listing
from deco.pretrained.hub import TRANSFORMERS_FILES, fetch, fingerprint, quiet_loading

DEFAULT_DETR = "facebook/detr-resnet-50"


def load_detr(name: str) -> nn.Module:
    folder = fetch(name, TRANSFORMERS_FILES)
    with quiet_loading():
        loaded: Any = DetrForObjectDetection.from_pretrained(folder, use_safetensors=True, output_loading_info=True)
    network, report = loaded
    if missing := sorted(report["missing_keys"]):
        raise DecoError(f"{name!r} is not a DETR detector such as {DEFAULT_DETR}. It lacks\n{listing(missing)}")
    network.fingerprint = fingerprint(name, TRANSFORMERS_FILES)
    return network
