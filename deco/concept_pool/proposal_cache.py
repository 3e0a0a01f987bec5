"""The cached outputs of the frozen networks for each image."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

import torch
from torch import Tensor

from deco.data.images import ImageInfo, InputSize, read_image
from deco.modeling import Localizer, Proposals, RegionFeatures, ScoringConfig
from deco.modeling.frozen import fingerprints
from deco.modeling.ops.batching import images_per_batch
from deco.utils.distributed import remaining
from deco.utils.errors import DecoError
from deco.utils.hardware import fast_dtype
from deco.utils.storage import Cache

# Training keeps the entries of this many images in memory, which is half a GB at most.
KEPT_IN_MEMORY = 2500


class ProposalCache:
    """Holds the localizer's proposals for whole images. The constructor computes those that are missing.

    Region features are kept apart from the localizer's outputs, so that models with and without them share those.
    """

    def __init__(
        self,
        images: Sequence[ImageInfo],
        localizer: Localizer,
        region_features: RegionFeatures | None,
        input_size: InputSize,
        device: torch.device,
        roi_samples: int = ScoringConfig.roi_samples,
    ) -> None:
        if localizer.trainable:
            raise DecoError("Regions come from a frozen localizer. Set concepts.localizer to one.")
        self.maker = {"localizer": sorted(fingerprints(localizer).values()), "input": asdict(input_size)}
        self.maker |= localizer.settings
        self._caches = [boxes := Cache("proposals", self.maker)]
        localizer.to(device).accelerate(fast_dtype(device))

        def missing(cache: Cache, title: str) -> Iterator[tuple[list[ImageInfo], list[Tensor]]]:
            # Only images of one size share a batch: padding would change their boxes.
            return remaining(
                images,
                lambda image: image.digest in cache,
                lambda image: input_size(read_image(image.path)),
                title,
                images_per_batch(device),
                kind=lambda image: (image.height, image.width),
            )

        for batch, inputs in missing(boxes, "Finding boxes"):
            found = localizer([pixels.to(device) for pixels in inputs])
            tensors = found.tensors() | {"queries": found.queries.half()}
            for row, image in enumerate(batch):
                boxes.put(image.digest, {name: value[row, None] for name, value in tensors.items()})
        if region_features is None:
            return

        maker = self.maker | {"clip": sorted(fingerprints(region_features).values()), "size": region_features.size}
        self._caches.append(features := Cache("region_features", maker | {"samples": roi_samples}))
        region_features.to(device).accelerate(fast_dtype(device))
        for batch, inputs in missing(features, "Region features"):
            for image, pixels in zip(batch, inputs, strict=True):
                own = boxes[image.digest].tensors["boxes"][0].to(device)
                regions = region_features(pixels.to(device), own, roi_samples)
                features.put(image.digest, {"regions": regions[None].half()})

    def __getitem__(self, image: ImageInfo) -> Proposals:
        """Return the image's proposals, as a batch of one."""
        entries = (cache[image.digest].tensors for cache in self._caches)
        # Cloning releases each file's memory mapping, of which a process may hold only so many.
        return Proposals(**{name: value.clone() for entry in entries for name, value in entry.items()})
