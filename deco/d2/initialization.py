"""Checking that a run may resume from a checkpoint, or start from another model's weights."""

from collections.abc import Iterator, Mapping
from typing import Any

from deco.checkpoint.model_file import ModelFile
from deco.d2.data.benchmarks import Benchmark, Setting
from deco.utils.errors import DecoError, listing
from deco.vocabulary.names import readable


def _differences(old: Any, new: Any, key: str) -> Iterator[str]:
    """Yield a line for each changed value. Keys that only `new` has are skipped, as a release may have added them."""
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        for name, value in old.items():
            yield from _differences(value, new.get(name), f"{key}.{name}".lstrip("."))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        yield from _differences(dict(enumerate(old)), dict(enumerate(new)), key)
    elif old != new:
        yield f"{key}: {old!r}, and now {new!r}"


def check_resumable(file: ModelFile, config: dict[str, Any], provenance: dict[str, Any]) -> None:
    """Refuse a checkpoint that was made with another model, data set, batch size, seed or teacher."""
    kept = {key: file.provenance[key] for key in ("dataset", "batch_size", "seed", "teachers")}
    differences = _differences(file.config | kept, config | provenance, "")
    # Training does not read this. It is off in a checkpoint of 0.6.0, whose config.yaml does not say so.
    if changed := [line for line in differences if not line.startswith("model.scoring.split_phrases:")]:
        raise DecoError(
            f"{file.path} belongs to another run. To resume it, use {file.path.with_name('config.yaml')}; to start "
            f"anew, leave out --resume. It had\n{listing(changed)}"
        )


def check_no_leak(file: ModelFile, benchmark: Benchmark, setting: str) -> None:
    """Refuse starting weights if they, or those that they started from, had supervision that the setting forbids."""
    novel, ancestor = set(map(readable, benchmark.novel)), file.provenance
    while ancestor:
        if Setting.named(known := ancestor["teachers"]["setting"]).exceeds(Setting.named(setting)):
            raise DecoError(f"{file.path} had more supervision than {setting} allows. Set train.setting={known}.")
        if seen := [name for name in ancestor["labelled_classes"] if readable(name) in novel]:
            raise DecoError(f"{file.path} was trained on boxes of novel classes. Start without it.\n{listing(seen, 5)}")
        ancestor = ancestor["started_from"].get("model")
