"""Two levels of clusters over text embeddings: K-Means (Eq. 6), then DBSCAN within each cluster (Eq. 7)."""

import logging
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from deco.utils.extras import needs_extra

with needs_extra("pool"):
    from sklearn import config_context
    from sklearn.cluster import DBSCAN, KMeans

logger = logging.getLogger(__name__)

# Centroids stop improving at about this many points each, so larger sets are sampled for the fit.
_FIT_POINTS_PER_CLUSTER = 40
# Cosine distances to try for DBSCAN, from "the same kind of thing" down to "the same words".
_RADII = np.geomspace(0.3, 0.005, 12)
# Fewer points than this leave a coarse cluster nothing to divide.
_MIN_POINTS_PER_COARSE = 4
# DBSCAN's time and memory grow with the square of this, so a larger cluster is divided by its commonest texts.
_MAX_POINTS_TO_DIVIDE = 1500


def kmeans(points: np.ndarray, count: int) -> np.ndarray:
    """Return the (n,) cluster numbers of (n, d) points. They are the same on every run."""
    sample = np.random.default_rng(0).permutation(len(points))[: count * _FIT_POINTS_PER_CLUSTER]
    return KMeans(count, n_init=1, max_iter=30, random_state=0).fit(points[sample]).predict(points)


def groups(labels: np.ndarray) -> list[np.ndarray]:
    """Return the indices that have each label. Negative labels are noise, and are left out."""
    order = np.argsort(labels, kind="stable")
    values, starts = np.unique(labels[order], return_index=True)
    return [members for value, members in zip(values, np.split(order, starts[1:]), strict=True) if value >= 0]


def diverse_sample(points: np.ndarray, count: int, max_clusters: int = 1024) -> list[int]:
    """Choose `count` rows of (n, d) unit `points`: the most typical of each cluster, then the next, and so on."""
    if not 0 < count < len(points):
        return list(range(min(count, len(points))))
    turn = np.empty(len(points), dtype=int)
    for members in groups(kmeans(points, min(count, max_clusters))):
        turn[members[np.argsort(-points[members] @ points[members].mean(axis=0))]] = np.arange(len(members))
    return sorted(np.argsort(turn, kind="stable")[:count].tolist())


class Cluster(NamedTuple):
    members: np.ndarray
    parent: int  # -1 for a coarse cluster


@dataclass(frozen=True)
class Hierarchy:
    """Finds at most `num_coarse` (M1) and `num_fine` (M2) clusters. A fine one needs a weight of `min_weight`."""

    num_coarse: int = 1203
    num_fine: int = 4800
    min_weight: int = 2

    def __call__(self, points: np.ndarray, weights: np.ndarray) -> list[Cluster]:
        """Cluster (n, d) distinct unit vectors that occur (n,) `weights` times. The coarse clusters come first."""
        most = len(points) // _MIN_POINTS_PER_COARSE if self.num_fine else len(points)
        coarse = groups(kmeans(points, max(1, min(self.num_coarse, most))))
        # DBSCAN gives no set count: take the widest radius that fills the budget, or else the one that comes closest.
        fine: list[Cluster] = []
        for radius in _RADII:
            if len(fine) >= self.num_fine:
                break
            fine = max(fine, self._divide(points, weights, coarse, radius), key=len)
        largest = sorted(fine, key=lambda cluster: -weights[cluster.members].sum())[: self.num_fine]
        if len(coarse) < self.num_coarse or len(largest) < self.num_fine:
            logger.info(
                f"{len(points)} distinct texts are too few for {self.num_coarse} coarse and {self.num_fine} fine "
                f"concepts; the pool shrinks to {len(coarse)} and {len(largest)}."
            )
        return [Cluster(members, -1) for members in coarse] + sorted(largest, key=lambda cluster: cluster.parent)

    def _divide(
        self, points: np.ndarray, weights: np.ndarray, coarse: list[np.ndarray], radius: float
    ) -> list[Cluster]:
        dbscan = DBSCAN(eps=radius, min_samples=self.min_weight, metric="precomputed")
        fine = []
        with config_context(assume_finite=True, skip_parameter_validation=True):
            for parent, everyone in enumerate(coarse):
                members = np.sort(everyone[np.argsort(-weights[everyone], kind="stable")[:_MAX_POINTS_TO_DIVIDE]])
                own = points[members]
                distances = (1 - own @ own.T).clip(min=0)
                parts = groups(dbscan.fit_predict(distances, sample_weight=weights[members]))
                # A part that is its whole parent would repeat that prototype.
                fine += [Cluster(members[part], parent) for part in parts if len(part) < len(members)]
        return fine
