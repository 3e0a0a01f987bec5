"""What frozen networks say about each photo, computed once."""

from collections.abc import Sequence
from dataclasses import asdict

import torch

from deco.concepts.sharing import remaining
from deco.data.photos import InputSize, Photo, read_photo
from deco.errors import DecoError
from deco.hardware import fast_dtype
from deco.modeling import Localizer, Proposals, RegionFeatures
from deco.modeling.frozen import fingerprints
from deco.storage import Cache


class ProposalCache:
    """`DeCoDETR.propose` for whole photos, filled on construction.

    Region features are kept apart from the localizer's outputs, so that models with and without them share those.
    """

    def __init__(
        self,
        photos: Sequence[Photo],
        localizer: Localizer,
        region_features: RegionFeatures | None,
        input_size: InputSize,
        device: torch.device,
    ) -> None:
        if localizer.trainable:
            raise DecoError("Regions come from a frozen localizer. Set concepts.localizer to one.")
        self.maker = {"localizer": sorted(fingerprints(localizer).values()), "input": asdict(input_size)}
        self._caches = [boxes := Cache("proposals", self.maker)]
        localizer.to(device).accelerate(fast_dtype(device))
        for (photo,) in remaining(photos, lambda photo: photo.digest in boxes, "Finding boxes"):
            found = localizer([input_size(read_photo(photo.path)).to(device)])
            boxes.put(photo.digest, found.tensors() | {"queries": found.queries.half()})
        if region_features is None:
            return

        maker = self.maker | {"clip": sorted(fingerprints(region_features).values()), "size": region_features.size}
        self._caches.append(features := Cache("region_features", maker))
        region_features.to(device).accelerate(fast_dtype(device))
        for (photo,) in remaining(photos, lambda photo: photo.digest in features, "Region features"):
            image = input_size(read_photo(photo.path)).to(device)
            regions = region_features(image, boxes[photo.digest].tensors["boxes"][0].to(device))
            features.put(photo.digest, {"regions": regions[None].half()})

    def __getitem__(self, photo: Photo) -> Proposals:
        """A batch of one."""
        return Proposals(
            **{name: value for cache in self._caches for name, value in cache[photo.digest].tensors.items()}
        )
