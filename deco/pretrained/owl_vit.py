"""Pretrained checkpoints of OWL-ViT and OWLv2."""

from collections.abc import Sequence
from typing import Any

import open_clip
import torch
import torch.nn.functional as F
from torch import Tensor, nn
from tqdm import tqdm
from transformers import AutoModelForZeroShotObjectDetection

from deco.pretrained.clip import bundled_path
from deco.pretrained.hub import TRANSFORMERS_FILES, fetch, fingerprint, load_network
from deco.utils.errors import DecoError
from deco.utils.storage import Cache, digest, load_tensors
from deco.utils.text_files import read_json
from deco.vocabulary.builtin import COCO_NAMES, LVIS_NAMES
from deco.vocabulary.names import readable

OWL_VIT = "google/owlvit-base-patch32"
# LVIS has no names for places, parts of the body or broad groups.
_GENERAL_NAMES = ["building", "tree", "door", "window", "road", "sign", "plant", "animal", "vehicle", "food", "tool"]
_GENERAL_NAMES += ["object", "face", "hand", "wheel", "furniture"]
OBJECT_NAMES = tuple(dict.fromkeys(map(readable, [*LVIS_NAMES, *COCO_NAMES, *_GENERAL_NAMES])))
# OWL-ViT was trained on images that were stretched by up to this factor, and more patches find smaller things.
STRETCH = 4 / 3
_BATCH_SIZE = 64


def is_owl(name: str) -> bool:
    """Return whether the checkpoint with this hub id or folder is an OWL-ViT or an OWLv2."""
    config = read_json(path := fetch(name, TRANSFORMERS_FILES) / TRANSFORMERS_FILES[0])
    if not isinstance(config, dict):
        raise DecoError(f"{path} is not a model's config. Download the checkpoint again.")
    return config.get("model_type") in ("owlvit", "owlv2")


def load_pretrained(name: str) -> Any:
    """Return the checkpoint as `transformers` has it, with both of its towers."""
    refusal = f"{name!r} is not an OWL-ViT detector such as {OWL_VIT}"
    if not is_owl(name):
        raise DecoError(f"{refusal}.")
    return load_network(AutoModelForZeroShotObjectDetection, name, refusal)


@torch.no_grad()
def embed_names(name: str, names: Sequence[str]) -> Tensor:
    """Return the (K, e) unit embeddings that the checkpoint's text tower gives K names. Each list is cached."""
    prompts = [f"a photo of a {readable(own)}" for own in names]
    cache = Cache("owl_texts", {"owl": fingerprint(name, TRANSFORMERS_FILES)}, optional=True)
    if entry := cache.get(digest(prompts)):
        return entry.tensors["embeddings"].clone()
    network = load_pretrained(name)
    towers, length = getattr(network, network.config.model_type), network.config.text_config.max_position_embeddings
    batches = open_clip.SimpleTokenizer(context_length=length)(prompts).split(_BATCH_SIZE)
    # The attention is causal, so the padding after the end token counts for nothing and is cut.
    cut = (tokens[:, : tokens.argmax(dim=1).max() + 1] for tokens in tqdm(batches, "Embedding text", delay=2))
    pooled = [towers.text_model(tokens).pooler_output for tokens in cut]
    embeddings = F.normalize(towers.text_projection(torch.cat(pooled)), dim=1)
    cache.put(digest(prompts), {"embeddings": embeddings})
    return embeddings


def load_owl(name: str = OWL_VIT, object_names: Sequence[str] = OBJECT_NAMES) -> nn.Module:
    """Return the detector without its text tower, and with the embeddings of `object_names` as `object_texts`."""
    network = load_pretrained(name)
    del getattr(network, network.config.model_type).text_model
    network.object_names, network.names_digest = list(object_names), digest(list(object_names))
    # The package has them for the bundled models, so that a first start need not run the text tower.
    path = bundled_path(digest(network.fingerprint, network.names_digest))
    stored = load_tensors(path, "cache entry").tensors["embeddings"].clone() if path.exists() else None
    network.object_texts = embed_names(name, object_names) if stored is None else stored
    return network
