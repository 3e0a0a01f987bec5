"""Loading a LazyConfig with checked overrides, and building its nodes."""

import difflib
import inspect
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml
from detectron2.config import LazyConfig, instantiate
from detectron2.utils.registry import locate
from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf

from deco.checkpoint.migration import upgrade_config
from deco.checkpoint.parts import import_path
from deco.utils.errors import DecoError, listing
from deco.utils.paths import user_path
from deco.utils.writing import write_text

_KINDS = {bool: ("true or false", (bool,)), int: ("a whole number", (int,)), float: ("a number", (int, float))}


def find_config(name: str | Path) -> Path:
    """Return the path of a config file, or of a bundled config that is named like `deco_shapes`."""
    # The configs are inside the package in a wheel, and beside it in a checkout.
    package = Path(__file__).parent.parent
    folder = next(filter(Path.is_dir, [package / "configs", package.parent / "configs"]))
    if (path := user_path(name)).is_file() and path.suffix in (".py", ".yaml", ".yml"):
        return path
    bundled = {own.stem: own for own in sorted(folder.glob("deco_*.py"))}
    if found := bundled.get(str(name)):
        return found
    raise DecoError(f"There is no config file {str(name)!r}. The bundled ones are\n{listing(list(bundled), 50)}")


def load_config(path: str | Path, overrides: Sequence[str] = ()) -> DictConfig:
    """Load a LazyConfig or a run's config.yaml, and apply `key=value` overrides after checking them."""
    cfg = LazyConfig.load(str(path := find_config(path)))
    if path.suffix != ".py":
        cfg = OmegaConf.create(upgrade_config(OmegaConf.to_container(cfg)), flags={"allow_objects": True})
    for override in overrides:
        key, equals, text = override.partition("=")
        if not equals or key.startswith("-"):
            raise DecoError(f"{override!r} is not key=value. Flags go before the first override.")
        old = _current_value(cfg, key)
        if isinstance(old, str) and text != "null" and not text.startswith(("'", '"')):
            OmegaConf.update(cfg, key, text)  # A path or a prompt stays text, whatever it looks like.
            continue
        try:
            LazyConfig.apply_overrides(cfg, [override])
        except HydraException as error:
            raise DecoError(f"Cannot read the value in {override!r}. Put quotes around it: key=\"'a b'\".") from error
        kind, accepted = _KINDS.get(type(old), ("", ()))
        if kind and text != "null" and type(OmegaConf.select(cfg, key)) not in accepted:
            raise DecoError(f"{key} takes {kind}, not {text!r}.")
    return cfg


def save_config(cfg: DictConfig, path: Path) -> None:
    """Write the config as YAML. On a full disk, `LazyConfig.save` would log the error and leave half a file."""

    def named(node: Any) -> Any:
        if isinstance(node, list):
            return list(map(named, node))
        if not isinstance(node, dict):
            return node
        if callable(target := node.get("_target_")):
            node["_target_"] = import_path(target)
        return {key: named(value) for key, value in node.items()}

    write_text(path, yaml.dump(named(OmegaConf.to_container(cfg)), default_flow_style=None, width=120))


def _settings(node: Any, prefix: str = "") -> dict[str, Any]:
    """Return every key that can be set with its value, including arguments that a call leaves at their defaults."""
    settings = {}
    if OmegaConf.is_dict(node) and "_target_" in node:
        target = locate(node._target_) if isinstance(node._target_, str) else node._target_
        settings = {prefix + name: value.default for name, value in inspect.signature(target).parameters.items()}
    for name in node if OmegaConf.is_dict(node) else range(len(node)):
        settings[f"{prefix}{name!s}"] = child = node.get(name)
        if OmegaConf.is_config(child):
            settings |= _settings(child, f"{prefix}{name!s}.")
    return settings


def _current_value(cfg: DictConfig, key: str) -> Any:
    # Detectron2 would silently add a mistyped key.
    if key not in (settings := _settings(cfg)):
        (closest,) = difflib.get_close_matches(key, settings, n=1, cutoff=0)
        raise DecoError(f"The config has no key {key!r}. Did you mean {closest!r}?")
    return settings[key]


def plain(node: Any) -> Any:
    """Return a config node as dicts and lists, with its interpolations resolved."""
    return OmegaConf.to_container(node, resolve=True) if OmegaConf.is_config(node) else node


def build(node: Any, **arguments: Any) -> Any:
    """Instantiate a config node. Its constructors get plain lists, because checkpoints cannot hold OmegaConf's."""
    return instantiate(plain(node) | arguments if arguments else plain(node))
