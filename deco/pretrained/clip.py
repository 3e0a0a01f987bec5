"""The two towers of a CLIP or a SigLIP, each loadable without the other."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import open_clip
import torch
import torch.nn.functional as F
from open_clip.model import convert_to_custom_text_state_dict
from open_clip.tokenizer import get_clean_fn
from open_clip.transformer import TextTransformer, VisionTransformer
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor
from tqdm import tqdm

from deco.modeling.acceleration.kernels import accelerate_blocks
from deco.modeling.ops.batching import images_per_batch
from deco.modeling.ops.precision import precision
from deco.modeling.semantic.towers import ClipTower, ImageTower, SiglipTower
from deco.pretrained.hub import CLIP_FILES, fetch, fingerprint
from deco.utils.errors import DecoError
from deco.utils.hardware import fast_dtype
from deco.utils.storage import Cache, digest, load_tensors
from deco.utils.text_files import read_json

# This many texts keep a device as busy as one image does.
_TEXTS_PER_IMAGE = 6
_TOKENIZER_FILE = "tokenizer.json"
# A text tower takes a gigabyte, so threads with new names take turns.
_ONE_TEXT_TOWER = threading.Lock()


def _load_tower(name: str, part: str) -> tuple[Any, dict[str, Any]]:
    config_file, weights_file = (fetch(name, CLIP_FILES) / file for file in CLIP_FILES)
    config = read_json(config_file)
    if "openai" in name.rstrip("/").rsplit("/", 1)[-1] and not config["model_cfg"].get("quick_gelu"):
        raise DecoError(f"{config_file} runs OpenAI's weights without QuickGELU. Set quick_gelu to true in it.")
    refusal = DecoError(f"{name!r} is not a ViT CLIP or SigLIP. Name one such as timm/ViT-B-16-SigLIP2.")
    vision, text = config["model_cfg"]["vision_cfg"], config["model_cfg"]["text_cfg"]
    # With these, open_clip would fetch and load whatever model the config names.
    trunk, options = vision.get("timm_model_name") or "", vision.get("timm_model_kwargs") or {}
    if text.get("hf_model_name") or vision.get("timm_model_pretrained") or ":" in trunk or "checkpoint_path" in options:
        raise refusal
    # On the meta device the other tower takes no memory, and the file is mapped, so its pages are never read.
    with torch.device("meta"):
        clip = open_clip.CustomTextCLIP(**{k: v for k, v in config["model_cfg"].items() if k != "custom_text"})
    is_siglip = (vision.get("timm_pool"), vision.get("timm_proj")) == ("map", "none")
    is_siglip = is_siglip and getattr(clip.visual.trunk, "num_prefix_tokens", None) == 0
    if not (isinstance(clip.text, TextTransformer) and (is_siglip or isinstance(clip.visual, VisionTransformer))):
        raise refusal
    tower, prefix = getattr(clip, part), f"{part}."
    state = convert_to_custom_text_state_dict(load_file(weights_file))
    tower.load_state_dict(
        {key.removeprefix(prefix): value.float() for key, value in state.items() if key.startswith(prefix)}, assign=True
    )
    return tower.eval().requires_grad_(False), config


def load_image_tower(name: str) -> ImageTower:
    visual, config = _load_tower(name, "visual")
    facts = (config["preprocess_cfg"]["mean"], config["preprocess_cfg"]["std"], fingerprint(name, CLIP_FILES))
    return ClipTower(visual, *facts) if isinstance(visual, VisionTransformer) else SiglipTower(visual.trunk, *facts)


def load_text_tower(name: str) -> tuple[TextTransformer, Callable[[list[str]], Tensor]]:
    """Return the text tower, and the function that turns K texts into its (K, length) tokens."""
    tower, config = _load_tower(name, "text")
    settings = config["model_cfg"]["text_cfg"]
    if not settings.get("no_causal_mask"):
        tower.attn_mask = tower.build_causal_mask()
    if "hf_tokenizer_name" not in settings:
        tokenize = open_clip.SimpleTokenizer(context_length=tower.context_length)
        # CLIP's attention is causal, so the padding after the end token counts for nothing and is cut.
        return tower, lambda texts: (tokens := tokenize(texts))[:, : int(tokens.argmax(dim=1).max()) + 1]
    # open_clip's wrapper would ask the hub for it at each start.
    tokenizer = Tokenizer.from_file(str(fetch(name, (_TOKENIZER_FILE,)) / _TOKENIZER_FILE))
    tokenizer.enable_truncation(tower.context_length)
    tokenizer.enable_padding(length=tower.context_length, pad_id=(tokenizer.padding or {}).get("pad_id", tower.pad_id))
    clean = get_clean_fn(settings.get("tokenizer_kwargs", {}).get("clean", "whitespace"))
    return tower, lambda texts: torch.tensor([tokenizer.encode(clean(text)).ids for text in texts])


def _text_dtype(device: torch.device) -> torch.dtype:
    """Return bf16 or fp32. In fp16 a value could overflow, and would then stay in the cache."""
    return torch.bfloat16 if fast_dtype(device) == torch.bfloat16 else torch.float32


@torch.no_grad()
def encode_texts(name: str, texts: Sequence[str], device: torch.device) -> Tensor:
    """Return (K, d) unit embeddings on the CPU. The text tower is loaded for this call only."""
    tower, tokenize = load_text_tower(name)
    # SigLIP reads all 64 positions of even one word, so it needs the speed of half precision, and CLIP does not.
    dtype = _text_dtype(device) if tower.attn_mask is None else torch.float32
    accelerate_blocks(tower.transformer, dtype)
    tower.transformer.get_cast_dtype = lambda: torch.float32  # of the residual stream
    tower.to(device)
    # Similar lengths share a batch, so that there is little padding.
    distinct = sorted(set(texts), key=lambda text: (len(text), text))
    embeddings = torch.empty(len(distinct), tower.output_dim)
    size = _TEXTS_PER_IMAGE * images_per_batch(device)
    for start in tqdm(range(0, len(distinct), size), "Embedding text", delay=2, unit="batch"):
        batch = distinct[start : start + size]
        # Always a full batch: half precision rounds by the shape, and a text's embedding must not depend on the others.
        with precision(device, dtype):
            found = tower(tokenize((batch * size)[:size]).to(device))
        embeddings[start : start + size] = F.normalize(found[: len(batch)].float(), dim=1).cpu()
    row = {text: number for number, text in enumerate(distinct)}
    return embeddings[[row[text] for text in texts]]


def bundled_path(key: str) -> Path:
    """Return where the package keeps embeddings of common names, by a digest of their maker. The file may not exist."""
    return Path(__file__).parent.parent / "weights/names" / f"{key}.safetensors"


def _bundled(clip_fingerprint: str) -> dict[str, Tensor]:
    if not (path := bundled_path(clip_fingerprint)).exists():
        return {}
    tensors, metadata = load_tensors(path, "cache entry")
    return dict(zip(metadata["texts"], tensors["embeddings"], strict=True))


def embed_texts(name: str, texts: Sequence[str], device: torch.device | str = "cpu") -> Tensor:
    """Return what `encode_texts` does, but cache each text, so that known texts need no text tower."""
    device = torch.device(device)
    maker = {"clip": fingerprint(name, CLIP_FILES), "precision": str(_text_dtype(device))}
    cache, embeddings = Cache("texts", maker, optional=True), _bundled(maker["clip"])
    # Cloning releases each file's memory mapping, of which a process may hold only so many.
    cached = ((text, cache.get(digest(text))) for text in set(texts) - embeddings.keys())
    embeddings |= {text: entry.tensors["embedding"].clone() for text, entry in cached if entry}
    if new := sorted(set(texts) - embeddings.keys()):
        with _ONE_TEXT_TOWER:
            encoded = encode_texts(name, new, device)
        for text, embedding in zip(new, encoded, strict=True):
            embeddings[text] = embedding
            cache.put(digest(text), {"embedding": embedding})
    return torch.stack([embeddings[text] for text in texts])
