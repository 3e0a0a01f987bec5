"""Versioned tensor files, written whole or not at all, and the content-keyed cache made of them."""

import hashlib
import json
import os
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs
import safetensors.torch
from detectron2.utils.file_io import PathManager
from safetensors import SafetensorError, safe_open
from torch import Tensor

from deco.errors import DecoError

FORMAT_VERSIONS = {"model": 4, "checkpoint": 4, "export": 1, "pool": 1, "cache entry": 1}

# iopath 0.1.9 prints a traceback from its telemetry when Detectron2 first opens a file.
PathManager.set_logging(False)


class Stored(NamedTuple):
    tensors: dict[str, Tensor]
    metadata: dict[str, Any]


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """A path to write to, which becomes `path` only if the block finishes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.partial{path.suffix}")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def format_header(kind: str) -> dict[str, Any]:
    return {"kind": kind, "version": FORMAT_VERSIONS[kind]}


def check_format(path: Path, kind: str, header: Mapping[str, Any]) -> None:
    if header.get("kind") != kind:
        found = f"a deco {header['kind']} file" if "kind" in header else "not a file that deco wrote"
        raise DecoError(f"{path} is {found}. Give a deco {kind} file.")
    if header["version"] > FORMAT_VERSIONS[kind]:
        raise DecoError(
            f"{path} has {kind} format {header['version']}, and this release reads up to "
            f"{FORMAT_VERSIONS[kind]}. Upgrade deco."
        )


def save_tensors(path: Path, kind: str, tensors: Mapping[str, Tensor], metadata: Mapping[str, Any]) -> None:
    header = {"deco": json.dumps({**format_header(kind), "metadata": metadata})}
    contents = safetensors.torch.save({name: value.cpu().contiguous() for name, value in tensors.items()}, header)
    with atomic_path(path) as partial:
        partial.write_bytes(contents)


def load_tensors(path: Path, kind: str) -> Stored:
    try:
        with safe_open(path, "pt") as file:
            header = json.loads((file.metadata() or {}).get("deco", "{}"))
            check_format(path, kind, header)
            return Stored({name: file.get_tensor(name) for name in file.keys()}, header["metadata"])  # noqa: SIM118
    except (OSError, SafetensorError, ValueError) as error:
        raise DecoError(f"Cannot read the {kind} file {path}: {error}. Check the path, or copy it again.") from error


def digest(*parts: Any) -> str:
    """A short name for JSON-like content."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def cache_root() -> Path:
    return Path(os.environ.get("DECO_CACHE") or platformdirs.user_cache_dir("deco")).expanduser()


class Cache:
    """Results of one computation in the user's cache folder, one memory-mapped file each.

    `maker` describes everything but the input that decides a result, so another teacher or setting gets another
    folder. Entries appear by rename: a killed run loses only the entry in hand, and processes need no lock.
    """

    def __init__(self, name: str, maker: Mapping[str, Any]) -> None:
        self.maker = dict(maker)
        self.folder = cache_root() / name / digest(self.maker)

    def _path(self, key: str) -> Path:
        return self.folder / key[:2] / f"{key}.safetensors"

    def get(self, key: str) -> Stored | None:
        """The entry, or None if it is missing or damaged and has to be computed."""
        try:
            return self[key]
        except DecoError:
            return None

    def __getitem__(self, key: str) -> Stored:
        return load_tensors(self._path(key), "cache entry")

    def __contains__(self, key: str) -> bool:
        return self.get(key) is not None

    def put(self, key: str, tensors: Mapping[str, Tensor], **metadata: Any) -> None:
        description = self.folder / "maker.json"
        if not description.exists():
            with atomic_path(description) as partial:
                partial.write_text(json.dumps(self.maker, indent=2))
        save_tensors(self._path(key), "cache entry", tensors, metadata)
