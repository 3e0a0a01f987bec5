"""CLIP's two towers, each loadable without the other."""

import json
from collections.abc import Sequence
from typing import Any

import open_clip
import torch
import torch.nn.functional as F
from open_clip.model import convert_to_custom_text_state_dict
from open_clip.transformer import TextTransformer, VisionTransformer
from safetensors.torch import load_file
from torch import Tensor
from tqdm import tqdm

from deco.errors import DecoError
from deco.modeling.semantic.region_features import ClipImageTower
from deco.pretrained.hub import CLIP_FILES, fetch, fingerprint
from deco.storage import Cache, digest

_TEXT_BATCH = 128


def _load_tower(name: str, part: str) -> tuple[Any, dict[str, Any]]:
    config_file, weights_file = (fetch(name, CLIP_FILES) / file for file in CLIP_FILES)
    config = json.loads(config_file.read_bytes())
    if "openai" in name.rstrip("/").rsplit("/", 1)[-1] and not config["model_cfg"].get("quick_gelu"):
        raise DecoError(f"{config_file} runs OpenAI's weights without QuickGELU. Set quick_gelu to true in it.")
    # On the meta device the other tower takes no memory, and the file is mapped, so its pages are never read.
    with torch.device("meta"):
        clip = open_clip.CustomTextCLIP(**{k: v for k, v in config["model_cfg"].items() if k != "custom_text"})
    tower = getattr(clip, part)
    if not isinstance(tower, VisionTransformer | TextTransformer):
        raise DecoError(f"{name!r} is not a ViT CLIP. Name one such as timm/vit_base_patch16_clip_224.openai.")
    state = convert_to_custom_text_state_dict(load_file(weights_file))
    prefix = f"{part}."
    tower.load_state_dict(
        {key.removeprefix(prefix): value.float() for key, value in state.items() if key.startswith(prefix)}, assign=True
    )
    return tower.eval().requires_grad_(False), config["preprocess_cfg"]


def load_image_tower(name: str) -> ClipImageTower:
    visual, preprocess = _load_tower(name, "visual")
    return ClipImageTower(visual, preprocess["mean"], preprocess["std"], fingerprint(name, CLIP_FILES))


def load_text_tower(name: str) -> TextTransformer:
    text, _ = _load_tower(name, "text")
    text.attn_mask = text.build_causal_mask()
    return text


@torch.no_grad()
def encode_texts(name: str, texts: Sequence[str], device: torch.device) -> Tensor:
    """(K, d) unit embeddings, on the CPU. The text tower lives only as long as this call."""
    tower = load_text_tower(name).to(device)
    tokenizer = open_clip.SimpleTokenizer(context_length=tower.context_length)
    embeddings = torch.empty(len(texts), tower.output_dim)
    # Similar lengths share a batch, and padding is cut: attention is causal, so nothing after the end token counts.
    order = sorted(range(len(texts)), key=lambda index: (len(texts[index]), texts[index]))
    for start in tqdm(range(0, len(order), _TEXT_BATCH), "Embedding text", delay=2, unit="batch"):
        batch = order[start : start + _TEXT_BATCH]
        tokens = tokenizer([texts[index] for index in batch])
        embeddings[batch] = F.normalize(tower(tokens[:, : int(tokens.argmax(dim=1).max()) + 1].to(device)), dim=1).cpu()
    return embeddings


def embed_texts(name: str, texts: Sequence[str]) -> Tensor:
    """`encode_texts` with each text cached by itself, so that known texts need no text tower."""
    cache = Cache("texts", {"clip": fingerprint(name, CLIP_FILES)})
    # Cloning lets each file's mapping go; a process may hold only so many.
    embeddings = {text: entry.tensors["embedding"].clone() for text in set(texts) if (entry := cache.get(digest(text)))}
    if new := sorted(set(texts) - embeddings.keys()):
        for text, embedding in zip(new, encode_texts(name, new, torch.device("cpu")), strict=True):
            embeddings[text] = embedding
            cache.put(digest(text), {"embedding": embedding})
    return torch.stack([embeddings[text] for text in texts])
