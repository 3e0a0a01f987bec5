"""Loading a LazyConfig with checked overrides, and building its nodes."""

import difflib
import inspect
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from detectron2.config import LazyConfig, instantiate
from detectron2.utils.registry import locate
from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf

from deco.errors import DecoError


def load_config(path: str | Path, overrides: Sequence[str] = ()) -> DictConfig:
    if not Path(path).is_file() or Path(path).suffix not in (".py", ".yaml", ".yml"):
        raise DecoError(f"There is no config file {str(path)!r}. Give --config-file one of configs/*.py.")
    cfg = LazyConfig.load(str(path))
    for override in overrides:
        key, equals, _ = override.partition("=")
        if not equals or key.startswith("-"):
            raise DecoError(f"{override!r} is not key=value. Flags go before the first override.")
        _check_key(cfg, key)
        try:
            LazyConfig.apply_overrides(cfg, [override])
        except HydraException as error:
            raise DecoError(f"Cannot read the value in {override!r}. Put quotes around it: key=\"'a b'\".") from error
    return cfg


def _keys(node: DictConfig, prefix: str = "") -> list[str]:
    """Every key that can be set, including arguments that a call leaves at their defaults."""
    names = [str(name) for name in node]
    if "_target_" in node:
        target = locate(node._target_) if isinstance(node._target_, str) else node._target_
        names += inspect.signature(target).parameters
    keys = [prefix + name for name in names]
    for name in node:
        if isinstance(child := node.get(name), DictConfig):
            keys += _keys(child, f"{prefix}{name!s}.")
    return keys


def _check_key(cfg: DictConfig, key: str) -> None:
    # Detectron2 would add a mistyped key without a word.
    if key not in (keys := _keys(cfg)):
        (closest,) = difflib.get_close_matches(key, keys, n=1, cutoff=0)
        raise DecoError(f"The config has no key {key!r}. Did you mean {closest!r}?")


def plain(node: Any) -> Any:
    """A config node as dicts and lists, with its interpolations resolved."""
    return OmegaConf.to_container(node, resolve=True) if OmegaConf.is_config(node) else node


def build(node: Any, **arguments: Any) -> Any:
    """Detectron2's `instantiate`, but constructors get builtin lists, which checkpoints can hold."""
    return instantiate(plain(node) | arguments if arguments else plain(node))
