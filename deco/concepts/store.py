"""The region store: boxes, their CLIP embeddings and their captions. Teachers run here, never in the training loop."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
import torch.nn.functional as F
from PIL import Image
from torch import Tensor

from deco.concepts.regions import crop_region
from deco.concepts.sharing import remaining
from deco.data.photos import Photo, read_photo, to_tensor
from deco.hardware import fast_dtype
from deco.modeling.semantic.region_features import ClipImageTower
from deco.pretrained.captioner import Captioner
from deco.storage import Cache, digest

_PHOTOS_PER_BATCH = 4
_CAPTIONS_PER_BATCH = 12


class Region(NamedTuple):
    photo: Photo
    box: list[float]

    @property
    def key(self) -> str:
        return digest(self.photo.digest, self.box)

    def crop(self) -> Image.Image:
        return crop_region(read_photo(self.photo.path), self.box)


class RegionStore:
    """CLIP's embedding (Eq. 4) of the given (R, 4) boxes of each photo, filled on construction.

    Entries are keyed by the photo's bytes, the boxes and the teacher's weights, so none can be stale.
    """

    def __init__(
        self, photos: Sequence[Photo], boxes: Sequence[Tensor], tower: ClipImageTower, size: int, device: torch.device
    ) -> None:
        self.photos, self.boxes = photos, boxes
        self.keys = [digest(photo.digest, found.tolist()) for photo, found in zip(photos, boxes, strict=True)]
        self.cache = Cache("regions", {"clip": tower.fingerprint, "crop_size": size})
        self._dim = tower.visual.output_dim
        tower.to(device).accelerate(fast_dtype(device))
        with_boxes = [index for index, found in enumerate(boxes) if len(found)]
        for batch in remaining(with_boxes, lambda i: self.keys[i] in self.cache, "Embedding crops", _PHOTOS_PER_BATCH):
            crops = torch.cat([self._crops(index, size) for index in batch])
            embedded = tower(crops.to(device)).half().split([len(boxes[index]) for index in batch])
            for index, embeddings in zip(batch, embedded, strict=True):
                self.cache.put(self.keys[index], {"boxes": boxes[index], "embeddings": embeddings})

    def _crops(self, index: int, size: int) -> Tensor:
        image = read_photo(self.photos[index].path)
        crops = (crop_region(image, box) for box in self.boxes[index].tolist())
        return torch.stack([to_tensor(crop.resize((size, size), Image.Resampling.BICUBIC)) for crop in crops])

    def regions(self, index: int) -> tuple[Tensor, Tensor]:
        """One photo's (R, 4) corners and their (R, d) unit embeddings."""
        if not len(boxes := self.boxes[index]):
            return boxes, torch.zeros(0, self._dim)
        return boxes, F.normalize(self.cache[self.keys[index]].tensors["embeddings"].float(), dim=1)

    def all_regions(self) -> tuple[list[Region], Tensor]:
        """Every region, and their (total, d) embeddings."""
        pairs = zip(self.photos, self.boxes, strict=True)
        regions = [Region(photo, box) for photo, found in pairs for box in found.tolist()]
        return regions, torch.cat([self.regions(index)[1] for index in range(len(self.photos))])


def caption_regions(regions: Sequence[Region], captioner: Captioner, device: torch.device) -> list[str]:
    """Eq. 3. Each caption is cached by itself, and the captioner is loaded only if one is missing."""
    cache = Cache("captions", captioner.identity())
    caption = None
    for batch in remaining(regions, lambda region: region.key in cache, "Captioning", _CAPTIONS_PER_BATCH):
        caption = caption or captioner.load(device)
        for region, text in zip(batch, caption([region.crop() for region in batch]), strict=True):
            cache.put(region.key, {}, caption=text)
    return [cache[region.key].metadata["caption"] for region in regions]
