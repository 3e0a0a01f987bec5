"""int8, by NNCF.

Convolutions get fixed ranges from photos. The transformers' linear layers get int8 weights, and the runtime finds their
inputs' ranges as it goes: SigLIP has outliers that fixed ones cannot hold.
"""

from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from typing import Any

import numpy as np

from deco.backends.runtimes import library
from deco.exporting.formats import Format
from deco.exporting.graph import CONVOLUTIONS, LINEARS
from deco.utils.errors import DecoError

# A mean change in the likeliest classes' best scores that rounding does not explain.
_BROKEN, _LIKELIEST = 0.25, 3


def check_scores(before: np.ndarray, after: np.ndarray) -> None:
    """(1, K, N) each. Absent classes score nothing in any graph, so they are left out."""
    best = np.stack([before[0].max(axis=1), after[0].max(axis=1)])
    likeliest = np.argsort(-np.nan_to_num(best, nan=1).max(axis=0))[:_LIKELIEST]
    if not np.ptp(best[:, likeliest], axis=0).mean() < _BROKEN:
        raise DecoError("In int8 this model would give quite other scores. Export it without --int8.")


def quantise(format: Format, images: Sequence[Mapping[str, np.ndarray]]) -> None:
    """`photos` are the graph's inputs for each of them."""
    nncf = library("nncf")
    nncf.disable_logging()
    before = format.run(images[0])[1]

    def all_but(prefix: str) -> Any:
        return nncf.IgnoredScope([name for name in format.node_names() if not name.startswith(prefix)], validate=False)

    with redirect_stdout(None):  # Its progress bars cannot be switched off.
        format.graph = nncf.quantize(
            format.graph,
            nncf.Dataset(images),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(images),
            ignored_scope=all_but(CONVOLUTIONS),
            advanced_parameters=nncf.AdvancedQuantizationParameters(disable_bias_correction=not format.corrects_bias),
        )
        format.graph = nncf.compress_weights(format.graph, ignored_scope=all_but(LINEARS))
    format.quantise_inputs()
    check_scores(before, format.run(images[0])[1])
