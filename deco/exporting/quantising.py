"""Quantisation to int8.

Convolutions are quantised statically, with ranges from calibration images. The transformers' linear layers are
quantised dynamically, because SigLIP's activations have outliers that fixed ranges cannot hold.
"""

import io
from collections.abc import Sequence
from unittest import mock

import numpy as np

from deco.export_formats.interface import Arrays, Writer
from deco.export_formats.libraries import library
from deco.exporting.graph import CONVOLUTIONS, LINEARS, quietly
from deco.utils.errors import DecoError

# Rounding does not explain a larger mean change in the best scores of the top classes.
_MAX_SCORE_CHANGE, _TOP_CLASSES = 0.25, 3


def check_scores(before: np.ndarray, after: np.ndarray) -> None:
    """Refuse a large change in (1, K, N) scores. Only the top classes count, as absent ones score 0 in any graph."""
    best = np.stack([before[0].max(axis=1), after[0].max(axis=1)])
    top = np.argsort(-np.nan_to_num(best, nan=1).max(axis=0))[:_TOP_CLASSES]
    if not np.ptp(best[:, top], axis=0).mean() < _MAX_SCORE_CHANGE:
        raise DecoError("In int8, this model would give very different scores. Export it without --int8.")


def quantise(writer: Writer, samples: Sequence[Arrays]) -> None:
    """Replace the writer's graph by an int8 one. `samples` are the graph's inputs for each calibration image."""
    nncf, before = library("nncf"), writer.compile()(samples[0])["scores"]

    def all_but(prefix: str) -> list[str]:
        return [name for name in writer.node_names() if not name.startswith(prefix)]

    # NNCF has no option that keeps its progress bars off the caller's standard output.
    console = library("rich.console").Console(file=io.StringIO())
    with quietly("nncf", "onnxruntime"), mock.patch("rich.progress.get_console", return_value=console):
        advanced = nncf.AdvancedQuantizationParameters(disable_bias_correction=not writer.supports_bias_correction)
        writer.graph = nncf.quantize(
            writer.graph,
            nncf.Dataset(samples),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(samples),
            ignored_scope=nncf.IgnoredScope(all_but(CONVOLUTIONS), validate=False),
            advanced_parameters=advanced,
        )
        writer.quantise_linear_layers(all_but(LINEARS))
    check_scores(before, writer.compile()(samples[0])["scores"])
