#!/usr/bin/env python
"""Measure what each part of the method adds to AP50, and write a table and a plot.

Every variant is trained once for each seed. A change's interval is a paired bootstrap over the test images of the mean
over the seeds. Finished runs are kept under --output, so the command picks up where it stopped.
"""

import argparse
import shutil
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from omegaconf import DictConfig, OmegaConf
from tabulate import tabulate
from tqdm import tqdm

from benchmarks.ablation_variants import ABLATIONS, Ablation
from benchmarks.bootstrap import Matched, draws
from deco.checkpoint.parts import describe
from deco.d2.config import load_config, plain
from deco.d2.data.benchmarks import get_split
from deco.d2.training import train
from deco.evaluation.plots import figure
from deco.utils.errors import plain_errors
from deco.utils.storage import digest
from deco.utils.writing import atomic_path

_CONFIGS = Path(__file__).parent.parent / "configs"
_RESAMPLES = 1000
_GROUPS = ("novel", "base")


class Run(NamedTuple):
    config: str
    settings: dict[str, Any]
    output: Path

    def cfg(self) -> DictConfig:
        cfg = load_config(_CONFIGS / self.config, ["train.picture_period=0", "train.checkpoint_period=0"])
        if "proposer" in cfg:  # It may follow the model's localizer, and all variants must learn from the same regions.
            cfg.proposer.localizer = OmegaConf.create(plain(cfg.proposer.localizer), flags={"allow_objects": True})
        for key, value in self.settings.items():
            OmegaConf.update(cfg, key, value, merge=False)
        return cfg

    def result(self) -> Path:
        """Return the result's path. It is a digest of the config, so a changed config never reuses a result."""
        return self.output / f"{digest(_as_json(plain(self.cfg())))}.npz"


class Row(NamedTuple):
    data: str
    name: str
    against: str
    by_seed: np.ndarray  # (seeds, 1 + resamples, groups)
    change: np.ndarray | None  # (3, groups): the change, and its interval's two ends


def _as_json(node: Any) -> Any:
    is_section = isinstance(node, dict) and "_target_" not in node
    return {key: _as_json(value) for key, value in node.items()} if is_section else describe(node)


def finish(run: Run) -> None:
    cfg, result = run.cfg(), run.result()
    cfg.train.output_dir = str(folder := result.with_suffix(""))
    train(cfg)
    dataset = cfg.dataloader.evaluator.dataset
    matched = Matched.of(get_split(dataset).ground_truth(), np.load(folder / f"{dataset}_detections.npy"))
    with atomic_path(result) as partial:
        np.savez_compressed(partial, **matched._asdict())
    shutil.rmtree(folder)


def resampled(run: Run) -> np.ndarray:
    """Return the run's (1 + resamples, groups) AP50."""
    matched, split = Matched(**np.load(run.result())), get_split(run.cfg().dataloader.evaluator.dataset)
    by_class = matched.ap50(draws(len(matched.boxes), _RESAMPLES))
    is_novel = np.isin(split.classes, split.benchmark.novel)
    return np.column_stack([np.nanmean(by_class[:, own], axis=1) for own in (is_novel, ~is_novel)])


def compare(title: str, ablation: Ablation, runs: dict[str, list[Run]]) -> list[Row]:
    metrics = {name: np.stack(list(map(resampled, own))) for name, own in runs.items()}
    rows = []
    for name, against, _ in (variant for variant in ablation.variants if variant.name in runs):
        change = None
        if against in metrics:
            difference = (metrics[name] - metrics[against]).mean(axis=0)
            change = np.vstack([difference[0], np.percentile(difference[1:], [2.5, 97.5], axis=0)])
        rows.append(Row(title, name, against, metrics[name], change))
    return rows


def table(rows: Sequence[Row]) -> str:
    def cells(row: Row, group: int) -> list[str]:
        seeds = row.by_seed[:, 0, group]
        change = "" if row.change is None else "{:+.1f} ({:+.1f} to {:+.1f})".format(*row.change[:, group])
        return [f"{seeds.mean():.1f} ± {np.ptp(seeds) / 2:.1f}", change]

    lines = [[row.data, row.name, row.against, *cells(row, 0), *cells(row, 1)] for row in rows]
    return tabulate(lines, ("Data", "Variant", "Against", "Novel", "Change", "Base", "Change"), "github")


def plot(rows: Sequence[Row], path: Path) -> None:
    changes = {f"{row.data}: {row.name}": row.change for row in rows if row.change is not None}
    with figure(path, (10, 1 + 0.3 * len(changes))) as drawing:
        for group, axes in enumerate(drawing.subplots(1, len(_GROUPS), sharey=True)):
            for name, change in changes.items():
                middle, low, high = change[:, group]
                colour = "tab:green" if low > 0 else "tab:red" if high < 0 else "tab:grey"
                axes.plot([low, high], [name, name], color=colour)
                axes.plot(middle, name, "o", color=colour)
            axes.axvline(0, color="black", linewidth=0.8)
            axes.set(xlabel=f"change in {_GROUPS[group]} AP50, with its 95% interval", ylim=(len(changes) - 0.5, -0.5))
            axes.grid(alpha=0.3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", nargs="+", choices=ABLATIONS, default=list(ABLATIONS))
    parser.add_argument("--variants", nargs="+", metavar="NAME", help="only these")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--holdout", action="store_true", help="score on held-out training images, to choose settings")
    parser.add_argument("--jobs", type=int, default=1, help="runs at a time, once the offline stage is cached")
    parser.add_argument("--output", type=Path, default=Path("output/ablations"))
    args = parser.parse_args()
    if min(args.seeds, args.jobs) < 1:
        parser.error("--seeds and --jobs must be at least 1")
    names = [variant.name for title in args.data for variant in ABLATIONS[title].variants]
    if unknown := set(args.variants or ()) - set(names):
        parser.error(f"there is no variant {min(unknown)!r}; choose from: {'; '.join(names)}")

    def seeded(ablation: Ablation, name: str) -> list[Run]:
        settings = ablation.settings(name) | (ablation.holdout if args.holdout else {})
        return [Run(ablation.config, settings | {"train.seed": seed}, args.output) for seed in range(args.seeds)]

    runs = {
        title: {name: seeded(ablation, name) for name, *_ in ablation.variants if name in (args.variants or names)}
        for title, ablation in ABLATIONS.items()
        if title in args.data
    }
    todo = [run for ablation in runs.values() for own in ablation.values() for run in own if not run.result().exists()]
    threads = max(1, torch.get_num_threads() // args.jobs)
    with ProcessPoolExecutor(args.jobs, get_context("spawn"), torch.set_num_threads, (threads,)) as workers:
        list(tqdm(workers.map(finish, todo), "Runs", len(todo)))
    rows = [row for title, own in runs.items() for row in compare(title, ABLATIONS[title], own)]
    print(table(rows))
    if any(row.change is not None for row in rows):
        plot(rows, args.output / "ablations.png")


if __name__ == "__main__":
    with plain_errors():
        main()
