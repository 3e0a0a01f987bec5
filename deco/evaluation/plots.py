"""The precision-recall curves and the confusion matrix of a report."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import matplotlib as mpl
import numpy as np
from matplotlib.figure import Figure

from deco.evaluation.results import THRESHOLDS, Results
from deco.evaluation.scoring import average
from deco.utils.errors import printable
from deco.utils.writing import atomic_path

_MAX_CURVES = 20
_MAX_ROWS = 40
_LONGEST_NAME = 28


@contextmanager
def figure(path: Path, size: tuple[float, float]) -> Iterator[Figure]:
    """Yield a figure that is saved when the block ends. Its text is never read as TeX, as class names are plain."""
    with mpl.rc_context({"text.parse_math": False, "text.usetex": False}), atomic_path(path) as partial:
        yield (drawing := Figure(size, layout="constrained"))
        drawing.savefig(partial, dpi=110)


def _short(name: str) -> str:
    name = printable(" ".join(name.split()))
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def _commonest(counts: np.ndarray, most: int) -> list[int]:
    return sorted(index for index in np.argsort(-counts, kind="stable")[:most].tolist() if counts[index])


def plot_curves(results: Results, threshold: float, path: Path) -> None:
    precision, recalls = results.precision[0], np.linspace(0, 1, results.precision.shape[1])
    shown, scored = _commonest(results.boxes, _MAX_CURVES), results.boxes > 0
    with figure(path, (12, 4.8)) as drawing:
        left, right = drawing.subplots(1, 2)
        lines = [
            left.plot(recalls, precision[:, index], "-" if order < 10 else "--", linewidth=1.2)[0]
            for order, index in enumerate(shown)
        ]
        lines += left.plot(recalls, precision[:, scored].mean(axis=1), color="black", linewidth=2.5)
        names = [f"{_short(results.labelled.classes[index])} {average(precision[:, index]):.0f}" for index in shown]
        title = "AP50" if len(shown) == scored.sum() else f"AP50 of the {len(shown)} commonest"
        drawing.legend(lines, [*names, f"all {average(precision):.0f}"], loc="outside left upper", title=title)
        left.set(title="Precision and recall at IoU 0.5", xlabel="recall", ylabel="precision")

        for name, rate in results.mean_rates(THRESHOLDS).items():
            right.plot(THRESHOLDS, rate, label=name)
        right.axvline(threshold, color="grey", linestyle=":", label=f"suggested: {threshold:.2f}")
        right.set(title="The mean over classes at each threshold", xlabel="threshold")
        right.legend()
        for axes in (left, right):
            axes.set(xlim=(0, 1), ylim=(0, 1.02))
            axes.grid(alpha=0.3)


def plot_confusion(results: Results, threshold: float, path: Path) -> None:
    involved = results.boxes + results.count(results.wrong, np.array([threshold]))[:, 0]
    shown = _commonest(involved, _MAX_ROWS)
    names = [*(_short(results.labelled.classes[index]) for index in shown), "(nothing)"]
    rows = np.delete(results.confusion(threshold, shown), -2, axis=0)
    counts = np.delete(rows, -2, axis=1)
    shares = counts / np.maximum(rows.sum(axis=1, keepdims=True), 1)
    side = 4 + 0.33 * len(names)
    with figure(path, (side, side)) as drawing:
        axes = drawing.subplots()
        axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
        for row, column in np.argwhere(counts):
            colour = "white" if shares[row, column] > 0.6 else "black"
            axes.text(column, row, counts[row, column], ha="center", va="center", color=colour, fontsize=8)
        axes.set_xticks(range(len(names)), names, rotation=45, ha="right", rotation_mode="anchor")
        axes.set_yticks(range(len(names)), names)
        cut = f", for the {len(shown)} commonest classes" if len(shown) < np.count_nonzero(involved) else ""
        axes.set(title=f"Boxes at threshold {threshold:.2f}{cut}", xlabel="detected as", ylabel="labelled as")
