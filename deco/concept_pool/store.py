"""The region store: boxes with their CLIP embeddings and captions, which are computed before training starts."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image
from torch import Tensor

from deco.concept_pool.regions import crop_pixels, crop_region
from deco.data.images import ImageInfo, read_image
from deco.modeling.ops.batching import images_per_batch
from deco.modeling.semantic.towers import ImageTower
from deco.pretrained.captioner import Captioner
from deco.utils.distributed import remaining, shared_map
from deco.utils.errors import DecoError
from deco.utils.hardware import fast_dtype
from deco.utils.storage import Cache, digest

# A batch holds the crops of this many times more images than a batch of whole images, as the crops are small.
_CROP_BATCH_FACTOR = 4


class Region(NamedTuple):
    image: ImageInfo
    box: list[float]

    @property
    def key(self) -> str:
        return digest(self.image.digest, self.box)

    def crop(self) -> Image.Image:
        return crop_region(read_image(self.image.path), self.box)


class StoredRegions(NamedTuple):
    boxes: Tensor  # (R, 4) corners
    scores: Tensor  # (R,) the localizer's confidence
    embeddings: Tensor  # (R, d) unit vectors


class RegionStore:
    """Holds CLIP's embedding (Eq. 4) of each image's regions. The constructor computes those that are missing.

    `chosen` holds (R, 5) corners and scores for each image. Entries are keyed by the image's bytes, the boxes and
    CLIP's weights, so none can be stale.
    """

    def __init__(
        self,
        images: Sequence[ImageInfo],
        chosen: Sequence[np.ndarray],
        tower: ImageTower,
        size: int,
        device: torch.device,
    ) -> None:
        self.images, self._chosen, self._size = images, chosen, size
        self.keys = [digest(image.digest, self._boxes(index)) for index, image in enumerate(images)]
        self.cache = Cache("regions", {"clip": tower.fingerprint, "crop_size": size})
        self._dim = tower.dim
        tower.to(device).accelerate(fast_dtype(device))
        with_boxes = [index for index, found in enumerate(chosen) if len(found)]
        batch_size = _CROP_BATCH_FACTOR * images_per_batch(device)
        batches = remaining(with_boxes, self._is_stored, self._crops, "Embedding crops", batch_size, same_batches=True)
        for batch, crops in batches:
            embedded = tower(torch.cat(crops).to(device)).half().cpu().split(list(map(len, crops)))
            for index, embeddings in zip(batch, embedded, strict=True):
                if not self._is_stored(index):
                    boxes = torch.tensor(self._boxes(index))
                    self.cache.put(self.keys[index], {"boxes": boxes, "embeddings": embeddings})

    def _boxes(self, index: int) -> list[list[float]]:
        return self._chosen[index][:, :4].tolist()

    def _is_stored(self, index: int) -> bool:
        return self.keys[index] in self.cache

    def _crops(self, index: int) -> Tensor:
        return crop_pixels(read_image(self.images[index].path), self._boxes(index), self._size)

    def regions(self, index: int) -> StoredRegions:
        chosen = torch.tensor(self._chosen[index])
        embeddings = self.cache[self.keys[index]].tensors["embeddings"] if len(chosen) else torch.zeros(0, self._dim)
        return StoredRegions(chosen[:, :4], chosen[:, 4], F.normalize(embeddings.float(), dim=1))

    def all_regions(self) -> tuple[list[Region], Tensor]:
        """Return all regions, and their (total, d) embeddings."""
        regions = [Region(image, box) for index, image in enumerate(self.images) for box in self._boxes(index)]
        return regions, torch.cat([self.regions(index).embeddings for index in range(len(self.images))])


def check_captions(captions: Sequence[str], captioner: Captioner) -> None:
    if (empty := captions.count("")) > len(captions) / 2:
        raise DecoError(
            f"{captioner.name} gave no caption for {empty} of {len(captions)} crops. Check that it takes images, "
            "and raise its max_tokens if it reasons before it answers."
        )


def caption_regions(regions: Sequence[Region], captioner: Captioner, device: torch.device) -> list[str]:
    """Return each region's caption (Eq. 3). The captioner is loaded only if the cache lacks one."""
    if not regions:
        return []
    cache = Cache("captions", captioner.identity())
    caption = None
    for batch, crops in remaining(regions, lambda r: r.key in cache, Region.crop, "Captioning", captioner.batch_size):
        caption = caption or captioner.load(device)
        for region, text in zip(batch, caption(crops), strict=True):
            if text:  # An empty reply may be a server's passing fault, so the next run asks again.
                cache.put(region.key, {}, caption=text)

    def stored(region: Region) -> str:
        return entry.metadata["caption"] if (entry := cache.get(region.key)) else ""

    check_captions(captions := shared_map(stored, regions, "Reading captions"), captioner)
    return captions
