"""A concept pool as a file, and how it is made from paired image and text embeddings (Eq. 5-8, 16, section A.4)."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import torch
import torch.nn.functional as F
from torch import Tensor

from deco.checkpoint.migration import upgrade_fingerprints
from deco.utils.grouping import grouped
from deco.utils.storage import load_tensors, save_tensors, well_formed

if TYPE_CHECKING:  # These need the extra "pool", and reading a pool does not.
    from deco.concept_pool.clustering import Hierarchy
    from deco.concept_pool.store import Region

logger = logging.getLogger(__name__)

_CROPS_PER_NAME = 5
_EXAMPLES_PER_CONCEPT = 4
_CHUNK = 128


class Pairs(NamedTuple):
    """n distinct texts, each with a text embedding and an image embedding."""

    texts: list[str]
    textual: Tensor  # (n, d) unit vectors
    visual: Tensor  # (n, d) the mean embedding of the text's crops
    weights: Tensor  # (n,)

    def __add__(self, other: Any) -> "Pairs":
        return Pairs(self.texts + other.texts, *(torch.cat(parts) for parts in zip(self[1:], other[1:], strict=True)))


class Pool(NamedTuple):
    """The content of a pool file.

    Attributes:
        state: the state dict of `deco.modeling.ConceptPool`.
        concepts: for each prototype, its nearest "texts" and "crops" (path, digest and box), and its "weight".
        provenance: "clip" is the encoder's fingerprint, "names" the names that went in, and so on.
    """

    state: dict[str, Tensor]
    concepts: list[dict[str, Any]]
    provenance: dict[str, Any]

    def save(self, path: Path) -> None:
        save_tensors(path, "pool", self.state, {"concepts": self.concepts, "provenance": self.provenance})

    @classmethod
    def of_model(cls, weights: Mapping[str, Tensor], provenance: dict[str, Any]) -> Self:
        """Return the pool in a model's weights. A model does not store its concepts' texts and crops."""
        state = {name: weights[f"semantic.pool.{name}"] for name in ("visual", "textual", "parents", "centre")}
        state = {name: value.float() if value.is_floating_point() else value for name, value in state.items()}
        return cls(state, [{"texts": [], "crops": [], "weight": 0} for _ in state["parents"]], provenance)

    @classmethod
    def load(cls, path: Path) -> Self:
        state, metadata = load_tensors(path, "pool")
        with well_formed(path):
            if not len(metadata["concepts"]) == len(state["parents"]) == len(state["visual"]) == len(state["textual"]):
                raise ValueError("its concepts and its prototypes differ in number")
            return cls(state, metadata["concepts"], upgrade_fingerprints(dict(metadata["provenance"])))


def nearest(queries: Tensor, rows: Tensor, count: int) -> Tensor:
    """Return for (Q, d) queries the (Q, min(count, n)) indices of the (n, d) rows with the largest dot products."""
    return torch.cat([(chunk @ rows.T).topk(min(count, len(rows))).indices for chunk in queries.split(_CHUNK)])


def pair_captions(captions: Sequence[str], textual: Tensor, visual: Tensor, min_similarity: float) -> Pairs:
    """Keep the captions whose (n, d) text and crop embeddings agree (Eq. 5), and merge equal ones into one pair."""
    agrees = ((textual * visual).sum(dim=1) > min_similarity).tolist()
    rows = grouped((caption, row) for row, caption in enumerate(captions) if agrees[row] and caption)
    kept = sum(map(len, rows.values()))
    if captions:
        logger.info(
            f"The δ filter at {min_similarity} kept {kept} of {len(captions)} captions ({kept / len(captions):.0%})."
        )
    return Pairs(
        list(rows),
        textual[[members[0] for members in rows.values()]],
        torch.stack([visual[members].mean(dim=0) for members in rows.values()]) if rows else visual[:0],
        torch.tensor([len(members) for members in rows.values()], dtype=torch.float32),
    )


def pair_names(names: Sequence[str], textual: Tensor, crops: Tensor, mean_text: Tensor, weight: float) -> Pairs:
    """Pair each name with the mean of the (total, d) `crops` that match it best.

    Some crops lie close to every text, so they are ranked by how much they prefer the name to `mean_text`.
    """
    visual = crops[nearest(textual - mean_text, crops, _CROPS_PER_NAME)].mean(dim=1)
    return Pairs(list(names), textual, visual, torch.full((len(names),), float(weight)))


def cluster_pairs(
    pairs: Pairs, hierarchy: "Hierarchy", regions: Sequence["Region"], crops: Tensor, provenance: dict[str, Any]
) -> Pool:
    """Cluster the texts, and return the pool of the clusters' text centroids (P) and image centroids (A)."""
    clusters = hierarchy(pairs.textual.numpy(), pairs.weights.numpy())
    textual, visual = (
        F.normalize(torch.stack([pairs.weights[members] @ rows[members] for members, _ in clusters]), dim=1)
        for rows in (pairs.textual, pairs.visual)
    )
    centre = crops.mean(dim=0)
    nearest_crops = nearest(visual - centre, F.normalize(crops - centre, dim=1), _EXAMPLES_PER_CONCEPT).tolist()
    concepts = []
    for (members, _), centroid, shown in zip(clusters, textual, nearest_crops, strict=True):
        typical = nearest(centroid[None], pairs.textual[members], _EXAMPLES_PER_CONCEPT)[0].tolist()
        texts, own = [pairs.texts[members[index]] for index in typical], (regions[index] for index in shown)
        boxes = [{"photo": str(image.path.absolute()), "digest": image.digest, "box": box} for image, box in own]
        concepts.append({"texts": texts, "crops": boxes, "weight": int(pairs.weights[members].sum())})
    parents = torch.tensor([cluster.parent for cluster in clusters])
    return Pool({"visual": visual, "textual": textual, "parents": parents, "centre": centre}, concepts, provenance)
