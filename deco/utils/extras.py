"""Importing the libraries that only some features need, with the command that installs a missing one."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from deco.utils.errors import DecoError

_GETTING_DETECTRON2 = """In a clone, run
  pixi shell -e detectron2
or else install it with
  conda install -c conda-forge detectron2
  pip install "deco-detr[detectron2]"
docs/installing.md in deco's source has all routes, and the one for GPUs."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a library that the block cannot import into an error with the command that installs deco's `extra`."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise DecoError(f'This needs {error.name}. Install it with\n  pip install "deco-detr[{extra}]"') from error


@contextmanager
def needs_detectron2() -> Iterator[None]:
    """The same for Detectron2, which pip cannot install, and which must fit the installed PyTorch."""
    if find_spec("detectron2") is None:
        raise DecoError(f"This needs Detectron2, which pip cannot install. {_GETTING_DETECTRON2}")
    try:
        with needs_extra("detectron2"):
            yield
    except (ImportError, AttributeError) as error:
        # Its compiled part loads only with the PyTorch that it was built for, and PyTorch 2.16 has no TorchScript.
        if "detectron2" not in Path(getattr(error, "path", None) or "").parts[-2:] and "torch.jit" not in str(error):
            raise
        raise DecoError(f"This Detectron2 does not fit this PyTorch ({error}). {_GETTING_DETECTRON2}") from error
