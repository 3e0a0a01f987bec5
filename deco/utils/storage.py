"""Tensor files with a version and a checksum, and the content-keyed cache made of them."""

import errno
import hashlib
import json
import logging
import os
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs
import safetensors.torch
import torch
from safetensors import SafetensorError, safe_open
from torch import Tensor

from deco.utils.errors import DecoError, cause_of
from deco.utils.paths import user_path
from deco.utils.writing import write_bytes, write_text

FORMAT_VERSIONS = {"model": 6, "checkpoint": 6, "export": 3, "vocabulary": 1, "pool": 1, "cache entry": 1}

logger = logging.getLogger(__name__)


class Stored(NamedTuple):
    tensors: dict[str, Tensor]
    metadata: dict[str, Any]


def format_header(kind: str) -> dict[str, Any]:
    return {"kind": kind, "version": FORMAT_VERSIONS[kind]}


def check_format(path: Path, kind: str, header: Any) -> None:
    if not (isinstance(header, Mapping) and "kind" in header and isinstance(header.get("version"), int)):
        raise DecoError(f"{path} is not a file that deco wrote. Give a deco {kind} file.")
    if header["kind"] != kind:
        raise DecoError(f"{path} is a deco {header['kind']} file. Give a deco {kind} file.")
    if header["version"] > FORMAT_VERSIONS[kind]:
        raise DecoError(
            f"{path} has {kind} format {header['version']}, and this release reads up to "
            f"{FORMAT_VERSIONS[kind]}. Upgrade deco."
        )


@contextmanager
def well_formed(path: Path) -> Iterator[None]:
    """Report any error in reading a file's contents during the block as damage to that file."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise DecoError(f"{path} is damaged, or deco did not write it ({error!r}). Copy it again.") from error


def _checksum(description: str, tensors: Mapping[str, Tensor]) -> str:
    total = zlib.crc32(description.encode())
    for name, value in sorted(tensors.items()):
        total = zlib.crc32(f"{name} {value.dtype} {list(value.shape)}".encode(), total)
        total = zlib.crc32(value.detach().reshape(-1).view(torch.uint8).numpy(), total) if value.numel() else total
    return str(total)


def save_tensors(path: Path, kind: str, tensors: Mapping[str, Tensor], metadata: Mapping[str, Any]) -> None:
    description = json.dumps({**format_header(kind), "metadata": metadata})
    tensors = {name: value.cpu().contiguous() for name, value in tensors.items()}
    contents = safetensors.torch.save(tensors, {"deco": description, "crc32": _checksum(description, tensors)})
    write_bytes(path, contents, shared=path.is_relative_to(cache_root()))


def load_tensors(path: Path, kind: str) -> Stored:
    """Read and check a file of this `kind`. Files of releases before 0.5 have no checksum."""
    try:
        with safe_open(path, "pt") as file:
            header = file.metadata() or {}
            tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except (OSError, SafetensorError) as error:
        raise DecoError(f"Cannot read the {kind} file {path}: {error}. Check the path, or copy it again.") from error
    with well_formed(path):
        if "crc32" in header and header["crc32"] != _checksum(header["deco"], tensors):
            raise DecoError(f"{path} is damaged: its checksum is wrong. Copy it again.")
        check_format(path, kind, description := json.loads(header.get("deco", "{}")))
        return Stored(tensors, dict(description["metadata"]))


def digest(*parts: Any) -> str:
    """Return a short hash of JSON-like content."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


def file_digest(path: Path) -> str:
    if path.exists() and not path.is_file():  # A pipe or a device would never end.
        raise OSError(errno.EINVAL, "Not a file", str(path))
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def cache_root() -> Path:
    return user_path(os.environ.get("DECO_CACHE") or platformdirs.user_cache_dir("deco"))


class Cache:
    """Results of one computation in the user's cache folder, one memory-mapped file each.

    `maker` describes everything but the input that decides a result, so another teacher or setting gets another
    folder. Entries appear by rename: a killed run loses only the entry in hand, and processes need no lock.
    An `optional` cache only saves time, so failing to write to it is no error.
    """

    def __init__(self, name: str, maker: Mapping[str, Any], optional: bool = False) -> None:
        self.maker, self.optional = dict(maker), optional
        self.folder = cache_root() / name / digest(self.maker)

    def _path(self, key: str) -> Path:
        return self.folder / key[:2] / f"{key}.safetensors"

    def get(self, key: str) -> Stored | None:
        """Return the entry, or None if it is missing or damaged and has to be computed."""
        try:
            return self[key]
        except DecoError:
            return None

    def __getitem__(self, key: str) -> Stored:
        return load_tensors(self._path(key), "cache entry")

    def __contains__(self, key: str) -> bool:
        return self.get(key) is not None

    def put(self, key: str, tensors: Mapping[str, Tensor], **metadata: Any) -> None:
        """Store an entry. A whole one is not replaced: another run may be using it, and GPUs do not repeat exactly."""
        try:
            if not (description := self.folder / "maker.json").exists():
                write_text(description, json.dumps(self.maker, indent=2), shared=True)
            if key not in self:
                save_tensors(self._path(key), "cache entry", tensors, metadata)
        except OSError as error:
            fault = f"Cannot write to the cache in {cache_root()}: {cause_of(error)}. Set DECO_CACHE to another folder."
            if not self.optional:
                raise DecoError(fault) from error
            _warn_once(f"{fault} deco goes on without it.")


_warn_once = cache(logger.warning)
