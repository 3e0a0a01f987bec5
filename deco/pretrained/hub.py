"""Finding a pretrained model's files, and telling two models apart by content."""

import os
import re
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from unittest import mock

from huggingface_hub import constants, snapshot_download
from safetensors import SafetensorError
from transformers.utils import logging as transformers_logging

from deco.utils.errors import DecoError, first_line, listing
from deco.utils.paths import user_path
from deco.utils.storage import Cache, digest, file_digest
from deco.utils.text_files import read_json

# Weights come as safetensors only, so that loading a model never unpickles.
CLIP_FILES = ("open_clip_config.json", "open_clip_model.safetensors")
TRANSFORMERS_FILES = ("config.json", "model*.safetensors")
TIMM_FILES = ("model.safetensors",)
# For `from_pretrained`, which by default fetches compiled kernels from the hub and runs them.
NO_FOREIGN_CODE: dict[str, Any] = {"use_safetensors": True, "trust_remote_code": False, "use_kernels": False}
# A config could name a kernel on the hub for either of these.
NO_FOREIGN_CODE |= dict.fromkeys(("attn_implementation", "experts_implementation"))
_HASH, _LARGE_FILE = re.compile("[0-9a-f]{64}"), 50_000_000
_ONE_LOAD = threading.RLock()
_SUPPORTING_FILES = ("*.json", "*.txt", "*.jinja", "tokenizer.model")
# The bundled model fits these very files, so an edit on the hub must not reach it.
_PINNED = {
    "facebook/detr-resnet-50": "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b",
    "google/owlvit-base-patch32": "cbc355fb364588351c5d51c7f74465e8e7ec6f72",
    "timm/ViT-B-16-SigLIP2": "eee10eff6dd8cabae2d7f379d4e8cfcd352030aa",
    "timm/vit_base_patch16_clip_224.openai": "977e3dd0ec55ab8da155f2fbeb6b5f54948b6e3d",
}


def fetch(name: str, files: tuple[str, ...]) -> Path:
    """Return the folder that holds `files` of a hub id or local folder. Only the first download needs a network."""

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
            # The client's HTTP library overflows on a timeout of weeks, which people set to mean "never".
            with mock.patch.object(constants, "HF_HUB_ETAG_TIMEOUT", min(constants.HF_HUB_ETAG_TIMEOUT, 24 * 3600)):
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


def _paths(folder: Path, files: tuple[str, ...]) -> list[Path]:
    return [path for pattern in files for path in sorted(folder.glob(pattern))]


def _sha256(path: Path) -> str:
    """Return a file's SHA-256, without reading a large one again."""
    # A snapshot links to a blob that is named by its SHA-256. That may link on to a file with another hash as its name.
    link = path
    while link.is_symlink():
        link = Path(os.path.normpath(link.parent.resolve() / link.readlink()))
        if link.parent.name == "blobs" and _HASH.fullmatch(link.name):
            return link.name
    if (status := path.stat()).st_size < _LARGE_FILE:
        return file_digest(path)
    known, key = (
        Cache("digests", {}, optional=True),
        digest(str(link.resolve()), status.st_size, status.st_mtime_ns, status.st_ctime_ns),
    )
    if entry := known.get(key):
        return entry.metadata["sha256"]
    known.put(key, {}, sha256=(found := file_digest(path)))
    return found


def fingerprint(name: str, files: tuple[str, ...]) -> str:
    """Return a digest of a model's config and weights, which is equal for a copy and differs after any change."""
    return digest(list(map(_sha256, _paths(fetch(name, files), files))))


@cache
def xet_fingerprints() -> dict[str, str]:
    """Map the wrong fingerprints that releases up to 0.5.0 gave the downloaded models to the right ones.

    Those releases took the name of a file in the hub's shared blob store, its Xet hash, for its SHA-256.
    """
    found = {}
    for folder in Path(constants.HF_HUB_CACHE).glob("models--*/snapshots/*"):
        for files in (CLIP_FILES, TRANSFORMERS_FILES, TIMM_FILES):
            paths = [path for path in _paths(folder, files) if path.exists()]
            names = [path.resolve().name if path.resolve().parent.parent.name == "blobs" else "" for path in paths]
            if any(names):
                right = list(map(_sha256, paths))
                found[digest([name or own for name, own in zip(names, right, strict=True)])] = digest(right)
    return found


@contextmanager
def quiet_loading() -> Iterator[None]:
    """Hide transformers' progress bar and its report of harmless unused keys."""
    # Loading patches globals of transformers and PyTorch, which two threads at once would restore in the wrong order.
    with _ONE_LOAD, ExitStack() as stack:
        stack.callback(transformers_logging.set_verbosity, transformers_logging.get_verbosity())
        if transformers_logging.is_progress_bar_enabled():
            stack.callback(transformers_logging.enable_progress_bar)
        transformers_logging.set_verbosity_error()
        transformers_logging.disable_progress_bar()
        yield


def load_network(auto_class: Any, name: str, refusal: str) -> Any:
    """Load a checkpoint of `transformers` in fp32, and give it a `fingerprint`. An error begins with the `refusal`."""
    folder = fetch(name, TRANSFORMERS_FILES)
    if "quantization_config" in read_json(folder / TRANSFORMERS_FILES[0]):  # It would choose libraries and kernels.
        raise DecoError(f"{name!r} is quantised. Name the checkpoint that it was made from.")
    try:
        with quiet_loading():
            network, report = auto_class.from_pretrained(
                folder, output_loading_info=True, ignore_mismatched_sizes=True, dtype="float32", **NO_FOREIGN_CODE
            )
    except (ValueError, SafetensorError) as error:
        raise DecoError(f"{refusal}: {first_line(error)}") from error
    if missing := sorted(report["missing_keys"]):
        raise DecoError(f"{refusal}. It lacks\n{listing(missing)}")
    if misfits := sorted(key for key, *_ in report["mismatched_keys"]):
        raise DecoError(f"{refusal}. Its config.json gives other shapes to\n{listing(misfits)}")
    network.fingerprint = fingerprint(name, TRANSFORMERS_FILES)
    return network
