#!/usr/bin/env python
"""Time and peak memory of the pool's two-level clustering on generated embeddings."""

import argparse
import resource
import time

import numpy as np

from deco.concept_pool.clustering import Hierarchy

_DIM = 512
_TOPICS, _PHRASES = 2000, 40_000


def embeddings(count: int) -> np.ndarray:
    """Unit vectors that resemble CLIP's texts: one shared direction, topics, phrases of skewed frequency, and noise."""
    random = np.random.default_rng(0)

    def around(centres: np.ndarray, spread: float) -> np.ndarray:
        moved = centres + spread * random.standard_normal(centres.shape, dtype=np.float32) / _DIM**0.5
        return moved / np.linalg.norm(moved, axis=1, keepdims=True)

    topics = around(np.full((_TOPICS, _DIM), _DIM**-0.5, dtype=np.float32), 0.6)
    phrases = around(topics[random.integers(_TOPICS, size=_PHRASES)], 0.35)
    frequency = 1 / (np.arange(_PHRASES) + 10)
    points = phrases[random.choice(_PHRASES, count, p=frequency / frequency.sum())]
    for rows in np.array_split(points, 100):
        rows[:] = around(rows, 0.2)
    return points


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1_000_000)
    points = embeddings(parser.parse_args().count)
    started = time.perf_counter()
    clusters = Hierarchy()(points, np.ones(len(points), dtype=np.float32))
    seconds, coarse = time.perf_counter() - started, sum(cluster.parent < 0 for cluster in clusters)
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9
    print(f"{len(points):,} embeddings: {coarse} + {len(clusters) - coarse} clusters, {seconds:.0f} s, {memory:.1f} GB")


if __name__ == "__main__":
    main()
