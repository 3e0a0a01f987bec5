"""int8, by NNCF.

Convolutions get fixed ranges from photos. The transformers' linear layers get int8 weights, and the runtime finds their
inputs' ranges as it goes: with fixed ones, SigLIP's patches would be a third off.
"""

from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from typing import Any

import numpy as np

from deco.errors import DecoError
from deco.exporting.formats import Format, Onnx
from deco.exporting.graph import CONVOLUTIONS, LINEARS
from deco.inference.runtimes import library

# A mean change in the classes' best scores that rounding does not explain.
_BROKEN = 0.25


def quantise(format: Format, photos: Sequence[Mapping[str, np.ndarray]]) -> None:
    """`photos` are the graph's inputs for each of them."""
    nncf = library("nncf")
    nncf.disable_logging()
    before = format.run(photos[0])[1].max(axis=2)

    def all_but(prefix: str) -> Any:
        return nncf.IgnoredScope([name for name in format.node_names() if not name.startswith(prefix)], validate=False)

    with redirect_stdout(None):  # Its progress bars cannot be switched off.
        format.graph = nncf.quantize(
            format.graph,
            nncf.Dataset(photos),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(photos),
            ignored_scope=all_but(CONVOLUTIONS),
            # NNCF's for ONNX fails on the resizing, in which two computed matrices are multiplied.
            advanced_parameters=nncf.AdvancedQuantizationParameters(disable_bias_correction=isinstance(format, Onnx)),
        )
        format.graph = nncf.compress_weights(format.graph, ignored_scope=all_but(LINEARS))
    format.quantise_inputs()
    if not (abs(format.run(photos[0])[1].max(axis=2) - before).mean() < _BROKEN):
        raise DecoError("In int8 this model would give quite other scores. Export it without --int8.")
