"""Where a run's first weights come from, and whether it may use them."""

from collections.abc import Iterator, Mapping
from typing import Any

from deco.checkpoint.model_file import ModelFile
from deco.d2.data.benchmarks import Benchmark, Setting
from deco.utils.errors import DecoError, listing
from deco.vocabulary.names import readable


def _differences(old: Any, new: Any, key: str) -> Iterator[str]:
    """Keys that only `new` has are passed over: a later release may have added them."""
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        for name, value in old.items():
            yield from _differences(value, new.get(name), f"{key}.{name}".lstrip("."))
    elif old != new:
        yield f"{key}: {old!r}, and now {new!r}"


def check_resumable(file: ModelFile, config: dict[str, Any], provenance: dict[str, Any]) -> None:
    """A run may resume with other rates, precision, length or ranks, but with no other model, data or teachers."""
    kept = {key: file.provenance[key] for key in ("dataset", "batch_size", "seed", "teachers")}
    if changed := list(_differences(file.config | kept, config | provenance, "")):
        raise DecoError(
            f"{file.path} belongs to another run. To resume it, use {file.path.with_name('config.yaml')}; to start "
            f"anew, leave out --resume. It had\n{listing(changed)}"
        )


def check_no_leak(file: ModelFile, benchmark: Benchmark, setting: str) -> None:
    """A run must not start from weights that knew more than it may."""
    novel, ancestor = set(map(readable, benchmark.novel)), file.provenance
    while ancestor:
        if Setting.named(known := ancestor["teachers"]["setting"]).exceeds(Setting.named(setting)):
            raise DecoError(f"{file.path} knows more than {setting} allows. Set train.setting={known}.")
        if seen := [name for name in ancestor["labelled_classes"] if readable(name) in novel]:
            raise DecoError(f"{file.path} was trained on boxes of novel classes. Start without it.\n{listing(seen, 5)}")
        ancestor = ancestor["started_from"].get("model")
