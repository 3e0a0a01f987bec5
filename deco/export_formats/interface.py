"""What an export format implements, and the code that the formats share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from deco.utils.errors import DecoError, first_line

if TYPE_CHECKING:
    import numpy as np

type Arrays = dict[str, np.ndarray]
# A graph that is compiled for the CPU. It maps named inputs to named outputs, and several threads may call it.
type Compiled = Callable[[Arrays], Arrays]

IMAGE, OUTPUTS = "image", ("boxes", "scores")
# This many of a linear layer's inputs share an int8 range. Smaller groups are slower.
GROUP_SIZE = 128


class Writer(ABC):
    """Converts a traced ONNX `ModelProto` to its library's own kind of `graph`, which NNCF may then quantise."""

    graph: Any
    supports_bias_correction = True

    @abstractmethod
    def __init__(self, proto: Any) -> None: ...

    @abstractmethod
    def compile(self) -> Compiled: ...

    @abstractmethod
    def node_names(self) -> list[str]: ...

    @abstractmethod
    def quantise_linear_layers(self, excluded: list[str]) -> None:
        """Give all linear layers but these int8 weights, and have the runtime quantise their inputs in each pass."""

    @abstractmethod
    def save(self, path: Path, metadata: Mapping[str, str]) -> None: ...


class Runtime(ABC):
    """An opened export. `header` is the JSON under "deco" in its metadata, and is empty for another program's file."""

    header: dict[str, Any]

    @abstractmethod
    def __init__(self, path: Path) -> None: ...

    @abstractmethod
    def compile(self) -> Compiled: ...

    @abstractmethod
    def compile_halves(self) -> tuple[Compiled, Compiled]:
        """Cut the graph at its `feature_tensors`. The second half takes the first's outputs and the vocabulary."""


class Format(NamedTuple):
    suffixes: tuple[str, ...]  # of its files, of which users name the first
    package: str  # the library that runs it
    writer: type[Writer]
    runtime: type[Runtime]


def feature_tensors[T: Hashable](
    nodes: Iterable[tuple[Sequence[T], Sequence[T]]], image: T, vocabulary: Iterable[T]
) -> list[T]:
    """Return the tensors that depend on the image but not on the vocabulary, and that feed a node that does.

    `nodes` are the inputs and outputs of each node, in topological order.
    """
    from_image, from_vocabulary, features = {image}, set(vocabulary), list[T]()
    for inputs, outputs in nodes:
        if from_vocabulary.intersection(inputs):
            from_vocabulary.update(outputs)
            features += [tensor for tensor in inputs if tensor in from_image]
        elif from_image.intersection(inputs):
            from_image.update(outputs)
    return list(dict.fromkeys(features))


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Report a runtime's error in the block as a fault of the file."""
    try:
        yield
    except DecoError:
        raise
    except Exception as error:  # ONNX Runtime's errors share no other base class.
        raise DecoError(f"Cannot read the export {path} ({first_line(error)}). Copy or export it again.") from error
