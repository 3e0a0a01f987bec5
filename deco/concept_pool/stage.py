"""DHCP's offline stage from end to end. Each step is cached, so a second run does only what is unfinished."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np
import torch
from torch import Tensor

from deco.checkpoint.migration import upgrade_cache
from deco.concept_pool.clustering import Hierarchy, diverse_sample
from deco.concept_pool.patch_teacher import PatchTeacher
from deco.concept_pool.pool import Pairs, Pool, cluster_pairs, pair_captions, pair_names
from deco.concept_pool.proposal_cache import ProposalCache
from deco.concept_pool.regions import RegionChooser
from deco.concept_pool.store import RegionStore, caption_regions
from deco.data.examples import Example
from deco.data.images import InputSize
from deco.modeling import Localizer
from deco.modeling.frozen import fingerprints
from deco.modeling.semantic.towers import SiglipTower
from deco.pretrained.captioner import Captioner
from deco.pretrained.clip import encode_texts, load_image_tower
from deco.pretrained.text_encoder import TextEncoder
from deco.utils.distributed import from_first_rank, rank, shared_map
from deco.utils.errors import DecoError
from deco.utils.storage import Cache, digest


@dataclass
class OfflineStage:
    """Finds regions, embeds and captions them, filters the captions, and clusters them into a concept pool.

    Attributes:
        localizer: a frozen one, whose boxes become the regions.
        crop_size: the side, in pixels, to which a region's crop is resized for CLIP.
        num_captions: how many regions are captioned, as a diverse sample; all get a CLIP embedding.
        min_similarity: the paper's δ.
        patch_teacher: adds distillation targets in training. It has no effect on the pool.
    """

    localizer: Localizer
    input_size: InputSize
    text_encoder: TextEncoder = field(default_factory=TextEncoder)
    chooser: RegionChooser = field(default_factory=RegionChooser)
    crop_size: int = 160
    captioner: Captioner = field(default_factory=Captioner)
    num_captions: int = 300
    min_similarity: float = SiglipTower.min_similarity
    hierarchy: Hierarchy = field(default_factory=Hierarchy)
    patch_teacher: PatchTeacher | None = None

    def identity(self) -> dict[str, Any]:
        """Return the networks and settings that decide a pool. It downloads the networks, so faults show early."""
        from_first_rank(upgrade_cache)
        return {
            "clip": self.text_encoder.fingerprint,
            "templates": list(self.text_encoder.templates),
            "regions_from": sorted(fingerprints(self.localizer).values()),
            "crop_size": self.crop_size,
            "captioner": self.captioner.identity() if self.num_captions else None,
            "num_captions": self.num_captions,
            "min_similarity": self.min_similarity,
            "hierarchy": asdict(self.hierarchy),
        } | self.localizer.settings

    def build_store(self, examples: Sequence[Example], device: torch.device) -> RegionStore:
        """Choose each image's regions, and embed their crops."""
        images = [example.image for example in examples]
        proposals = ProposalCache(images, self.localizer, None, self.input_size, device)

        def choose(example: Example) -> np.ndarray:
            return torch.column_stack(self.chooser(example, proposals[example.image])).numpy()

        chosen = shared_map(choose, examples, "Choosing regions")
        if not any(map(len, chosen)):
            raise DecoError(f"The localizer found no object in the {len(images)} images. Give images that show some.")
        return RegionStore(images, chosen, load_image_tower(self.text_encoder.clip), self.crop_size, device)

    def build_pool(self, store: RegionStore, names: Sequence[str], device: torch.device) -> Pool:
        """Return the pool of the store's captions and of `names` (Eq. 16), which may be empty."""
        provenance = self.identity() | {"names": list(names)}
        cache, key = Cache("pools", provenance), digest(store.keys, [str(own.path.absolute()) for own in store.images])
        if from_first_rank(lambda: key not in cache):
            # A million embeddings are gigabytes, so only the first rank holds them.
            regions, crops = store.all_regions() if rank() == 0 else ([], torch.zeros(0))
            sample = from_first_rank(lambda: {i: regions[i] for i in diverse_sample(crops.numpy(), self.num_captions)})
            captions = caption_regions(list(sample.values()), self.captioner, device)

            def cluster() -> None:
                pairs = self._pairs(captions, crops[list(sample)], names, crops, device)
                pool = cluster_pairs(pairs, self.hierarchy, regions, crops, provenance)
                cache.put(key, pool.state, concepts=pool.concepts, provenance=provenance)

            from_first_rank(cluster)
        state, metadata = cache[key]
        return Pool(state, **metadata)

    def _pairs(
        self, captions: list[str], captioned: Tensor, names: Sequence[str], crops: Tensor, device: torch.device
    ) -> Pairs:
        textual = encode_texts(self.text_encoder.clip, captions, device)
        pairs = pair_captions(captions, textual, captioned, self.min_similarity)
        if names:
            embedded = self.text_encoder(names)
            mean_text = (textual if captions else embedded).mean(dim=0)
            # A name is a concept by itself: it weighs enough that DBSCAN never calls it noise.
            pairs += pair_names(names, embedded, crops, mean_text, self.hierarchy.min_weight)
        if not pairs.texts:
            raise DecoError(f"No caption passed the δ filter at {self.min_similarity}. Lower it, or add names.")
        return pairs
