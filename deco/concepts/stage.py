"""The offline stage from end to end. Each step is cached, so a second run does only what the first did not finish."""

import logging
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch
from detectron2.utils import comm

from deco.concepts.clustering import Hierarchy, diverse_sample
from deco.concepts.pool import Pool, cluster_pairs, pair_captions, pair_names
from deco.concepts.proposal_cache import ProposalCache
from deco.concepts.regions import RegionChooser
from deco.concepts.store import RegionStore, caption_regions
from deco.data.examples import Example
from deco.data.photos import InputSize, find_photos, survey
from deco.errors import DecoError
from deco.hardware import pick_device
from deco.modeling import DetrLocalizer, Localizer
from deco.modeling.frozen import fingerprints
from deco.pretrained.captioner import Captioner
from deco.pretrained.clip import embed_texts, load_image_tower
from deco.pretrained.detr import DEFAULT_DETR, load_detr
from deco.pretrained.names import NameEncoder, check_names
from deco.storage import Cache, digest

logger = logging.getLogger(__name__)


@dataclass
class OfflineStage:
    """
    Attributes:
        localizer: a frozen one, whose boxes become the regions.
        crop_size: what CLIP sees of a region, in pixels a side.
        num_captions: how many regions are captioned, as a diverse sample; all get a CLIP embedding.
        min_similarity: the paper's δ.
    """

    localizer: Localizer
    input_size: InputSize
    name_encoder: NameEncoder = field(default_factory=NameEncoder)
    chooser: RegionChooser = field(default_factory=RegionChooser)
    crop_size: int = 160
    captioner: Captioner = field(default_factory=Captioner)
    num_captions: int = 300
    min_similarity: float = 0.25
    hierarchy: Hierarchy = field(default_factory=Hierarchy)

    def check_teachers(self) -> None:
        """Download every teacher now, and not an hour into the work."""
        if self.num_captions < 1:
            raise DecoError(f"The pool needs captions: ask for at least 1, not {self.num_captions}.")
        logger.info(f"CLIP is {self.name_encoder.clip} ({self.name_encoder.fingerprint[:8]}).")
        logger.info(f"The captioner is {self.captioner.name} ({self.captioner.identity()['name'][:8]}).")

    def build_store(self, examples: Sequence[Example], device: torch.device) -> RegionStore:
        photos = [example.photo for example in examples]
        proposals = ProposalCache(photos, self.localizer, None, self.input_size, device)
        boxes = [self.chooser(example, proposals[example.photo]) for example in examples]
        if not any(len(found) for found in boxes):
            raise DecoError(f"The localizer found no object in the {len(photos)} photos. Give photos that show some.")
        return RegionStore(photos, boxes, load_image_tower(self.name_encoder.clip), self.crop_size, device)

    def build_pool(self, store: RegionStore, names: Sequence[str], device: torch.device) -> Pool:
        """The pool of the store's captions and of `names` (Eq. 16), which may be empty."""
        provenance = {
            "clip": self.name_encoder.fingerprint,
            "templates": list(self.name_encoder.templates),
            "regions_from": sorted(fingerprints(self.localizer).values()),
            "crop_size": self.crop_size,
            "captioner": self.captioner.identity(),
            "num_captions": self.num_captions,
            "min_similarity": self.min_similarity,
            "hierarchy": asdict(self.hierarchy),
            "names": list(names),
        }
        photos = digest(store.keys, [str(photo.path.absolute()) for photo in store.photos])
        path = Cache("pools", provenance).folder / f"{photos}.safetensors"
        try:
            pool = Pool.load(path)
        except DecoError:
            pool = None
        if all(comm.all_gather(pool is not None)) and pool:
            return pool

        regions, crops = store.all_regions()
        sample = comm.all_gather(diverse_sample(crops.numpy(), self.num_captions))[0]
        captions = caption_regions([regions[index] for index in sample], self.captioner, device)
        if comm.is_main_process():
            textual = embed_texts(self.name_encoder.clip, captions)
            pairs = pair_captions(captions, textual, crops[sample], self.min_similarity)
            if names:
                # A name is a concept by itself: it weighs enough that DBSCAN never calls it noise.
                weight = self.hierarchy.min_weight
                pairs += pair_names(names, self.name_encoder(names), crops, textual.mean(dim=0), weight)
            if not pairs.texts:
                raise DecoError(f"No caption passed the δ filter at {self.min_similarity}. Lower it, or add names.")
            cluster_pairs(pairs, self.hierarchy, regions, crops, provenance).save(path)
        comm.synchronize()
        return Pool.load(path)


def pool_from_photos(
    sources: Sequence[Path],
    names: Sequence[str] = (),
    localizer: str = DEFAULT_DETR,
    device: str | None = None,
    **settings: Any,
) -> Pool:
    """The pool of unlabelled photos, given as files or folders. `settings` are `OfflineStage`'s."""
    names, where = check_names(names) if names else [], pick_device(device)
    examples = [Example.unlabelled(photo) for photo in survey(find_photos(sources))]
    stage = OfflineStage(DetrLocalizer(load_detr(localizer), frozen=True), InputSize(), **settings)
    stage.check_teachers()
    return stage.build_pool(stage.build_store(examples, where), names, where)
