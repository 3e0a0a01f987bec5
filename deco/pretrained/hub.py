"""Finding a pretrained model's files, and telling two models apart by content."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from huggingface_hub import snapshot_download
from transformers.utils import logging as transformers_logging

from deco.utils.errors import DecoError, first_line
from deco.utils.paths import user_path
from deco.utils.storage import digest, file_digest

# Weights come as safetensors only, so that loading a model never unpickles.
CLIP_FILES = ("open_clip_config.json", "open_clip_model.safetensors")
TRANSFORMERS_FILES = ("config.json", "model*.safetensors")
TIMM_FILES = ("model.safetensors",)
# For `from_pretrained`, which by default fetches compiled kernels from the hub and runs them.
NO_FOREIGN_CODE: dict[str, Any] = {"use_safetensors": True, "trust_remote_code": False, "use_kernels": False}
# A config could name a kernel on the hub for either of these.
NO_FOREIGN_CODE |= dict.fromkeys(("attn_implementation", "experts_implementation"))
_SUPPORTING_FILES = ("*.json", "*.txt", "*.jinja", "tokenizer.model")
# The bundled model fits these very files, so an edit on the hub must not reach it.
_PINNED = {
    "facebook/detr-resnet-50": "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b",
    "timm/ViT-B-16-SigLIP2": "eee10eff6dd8cabae2d7f379d4e8cfcd352030aa",
    "timm/vit_base_patch16_clip_224.openai": "977e3dd0ec55ab8da155f2fbeb6b5f54948b6e3d",
}


def fetch(name: str, files: tuple[str, ...]) -> Path:
    """The folder that holds `files` of a hub id or local folder. Once downloaded, no network is touched."""

    def complete(folder: Path) -> bool:
        return all(any(folder.glob(pattern)) for pattern in files)

    def snapshot(offline: bool) -> Path:
        wanted, revision = [*files, *_SUPPORTING_FILES], _PINNED.get(name)
        return Path(snapshot_download(name, revision=revision, allow_patterns=wanted, local_files_only=offline))

    folder = user_path(name)
    if not folder.is_dir():
        try:
            if complete(folder := snapshot(offline=True)):
                return folder
        except (OSError, ValueError):
            pass
        try:
            folder = snapshot(offline=False)
        except Exception as error:  # The hub client passes on its HTTP library's errors, which share no base class.
            raise DecoError(
                f"Cannot download the model {name!r} ({first_line(error)}). Check its name and your connection to "
                "huggingface.co, then run again. Without a network, copy the Hugging Face cache from a machine that "
                "has the model and point HF_HOME at it."
            ) from error
    if not complete(folder):
        raise DecoError(f"The model {name!r} lacks {' or '.join(files)}. Name a model that has those files.")
    return folder


def fingerprint(name: str, files: tuple[str, ...]) -> str:
    """A digest of a model's config and weights: equal for a copy, different for any change."""
    folder = fetch(name, files)
    paths = [path.resolve() for pattern in files for path in sorted(folder.glob(pattern))]
    # The hub's cache names each large file by its SHA-256, which saves reading it.
    return digest([path.name if re.fullmatch("[0-9a-f]{64}", path.name) else file_digest(path) for path in paths])


@contextmanager
def quiet_loading() -> Iterator[None]:
    """Hide transformers' progress bar and its report of harmless unused keys."""
    verbosity, bars = transformers_logging.get_verbosity(), transformers_logging.is_progress_bar_enabled()
    transformers_logging.set_verbosity_error()
    transformers_logging.disable_progress_bar()
    try:
        yield
    finally:
        transformers_logging.set_verbosity(verbosity)
        if bars:
            transformers_logging.enable_progress_bar()
