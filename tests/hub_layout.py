"""Laying a model's files out as the hub's client does."""

import hashlib
import os
import shutil
from pathlib import Path


def _link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(os.path.relpath(target, path.parent))


def cache_as_the_hub_does(source, cache, name, revision="1" * 40, shared=True):
    """Put the files of the folder `source` into `cache` as the model `name`, and return its snapshot.

    A large file's blob is named by its SHA-256. With `shared`, which is the client's default, that blob is a link to a
    file in the shared store, which is named by another hash.
    """
    repository = cache / f"models--{name.replace('/', '--')}"
    for file in Path(source).iterdir():
        with file.open("rb") as content:
            sha256, is_large = hashlib.file_digest(content, "sha256").hexdigest(), file.suffix == ".safetensors"
        stored = blob = repository / "blobs" / (sha256 if is_large else sha256[:40])
        _link(repository / "snapshots" / revision / file.name, blob)
        if shared and is_large:
            other_hash = hashlib.sha256(sha256.encode()).hexdigest()
            _link(blob, stored := cache / "blobs" / other_hash[:2] / other_hash)
        stored.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, stored)
    (repository / "refs").mkdir()
    (repository / "refs/main").write_text(revision)
    return repository / "snapshots" / revision
