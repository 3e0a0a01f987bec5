"""Classes by example: from users' crops and boxes to looks."""

import logging
import math
import os
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from detectron2.structures import Boxes
from PIL import Image, ImageFilter
from torch import Tensor
from torchvision.ops import box_iou
from tqdm import tqdm

from deco.data.files import find_files
from deco.data.images import InputSize, read_image
from deco.modeling import DeCoDETR, Proposals
from deco.modeling.features import Sight
from deco.modeling.heads.exemplar import LIKENESS_WEIGHTS, Look
from deco.modeling.structures import to_corners, to_relative
from deco.pretrained.text_encoder import NameEncoder
from deco.utils.errors import DecoError
from deco.utils.storage import file_digest
from deco.vocabulary.classes import Class, ExampleBox

logger = logging.getLogger(__name__)

_SCENERY_IOU = 0.3
_MOST_SCENERY = 1500
_SIGHTS_KEPT = 8
# A crop is shown at its own size as far as that is between these shares of a photo, with these boxes around it.
_CROP_SHARES = (0.1, 0.35)
_AROUND_CROP = [[x, y, 0.2, 0.2] for x in (0.12, 0.5, 0.88) for y in (0.12, 0.5, 0.88) if (x, y) != (0.5, 0.5)]
# A name that says nothing would only add noise. It counts if CLIP prefers it to these on the examples, by logits
# between the two given, or if it is a special word: the share of the pool that lies further from them is between the
# other two.
_EMPTY_NAMES = ("object", "thing", "item", "class a", "category 1", "part 7", "sample", "unknown", "label", "type 3")
_PREFERRED, _SPECIAL = (0.5, 2.5), (0.1, 0.35)


class _Seen(NamedTuple):
    """One example."""

    description: Tensor  # (1, D)
    scenery: Tensor  # (n, D)
    proposal: Proposals
    weights: Tensor  # (D,)
    is_crop: bool


def _seen(sight: Sight, box: Tensor, scenery: Tensor, is_crop: bool) -> _Seen:
    return _Seen(sight.describe(box), sight.describe(scenery), sight.at(box), sight.by_part(*LIKENESS_WEIGHTS), is_crop)


class ExampleReader:
    def __init__(self, model: DeCoDETR, input_size: InputSize, encoder: NameEncoder) -> None:
        self.model, self.input_size, self.encoder = model, input_size, encoder
        self._see_file = lru_cache(_SIGHTS_KEPT)(self._see)

    @torch.no_grad()
    def __call__(self, classes: Sequence[Class]) -> list[Class]:
        """Each class with its examples turned into its look, which depends on no other class."""
        examples, results = list(map(_examples, classes)), []
        with tqdm(desc="Looking at examples", total=sum(map(len, examples)), delay=2) as bar:
            for entry, own in zip(classes, examples, strict=True):
                seen = []
                for image, box in own:
                    seen.append(self._crop(image) if box is None else self._box(image, box, len(own)))
                    bar.update()
                if own:
                    files = {file_digest(Path(image)) for image, _ in own if isinstance(image, str | os.PathLike)}
                    entry = replace(entry, examples=(), look=self._look(entry, seen).numbers(), look_from=sorted(files))
                results.append(entry)
        return results

    def _see(self, photo: Any) -> tuple[Sight, tuple[int, int]]:
        image = read_image(photo)
        return self.model.see(self.input_size(image)), (image.height, image.width)

    def _box(self, image: Any, corners: Sequence[float], siblings: int) -> _Seen:
        sight, size = self._see_file(os.fspath(image)) if isinstance(image, str | os.PathLike) else self._see(image)
        (inside := Boxes(torch.tensor([corners]).nan_to_num())).clip(size)
        if not inside.nonempty(threshold=1):
            where = getattr(image, "filename", "its photo") if isinstance(image, Image.Image) else image
            raise DecoError(f"The example box {corners} is empty or outside {where}. Give x1, y1, x2, y2 in pixels.")
        box, boxes = to_relative(inside, size).to(self.model.device), sight.proposals.boxes[0]
        overlap = box_iou(to_corners(box), to_corners(boxes))[0]
        scenery = boxes[(overlap < _SCENERY_IOU) | (overlap == overlap.min())]
        return _seen(sight, box, scenery[:: math.ceil(len(scenery) * siblings / _MOST_SCENERY)], is_crop=False)

    def _crop(self, crop: Any) -> _Seen:
        image, box = _staged(read_image(crop), self.input_size.longest)
        boxes, (sight, _) = torch.tensor([box, *_AROUND_CROP], device=self.model.device), self._see(image)
        return _seen(sight, boxes[:1], boxes[1:], is_crop=True)

    def _look(self, entry: Class, seen: Sequence[_Seen]) -> Look:
        descriptions, scenery, proposals, weights, crops = zip(*seen, strict=True)
        weight = self._name_weight(entry, Proposals.cat(proposals)) if entry.by_name is None else float(entry.by_name)
        if entry.by_name is None and weight < 0.5:
            logger.info(f"{entry.label!r} does not describe its examples, so they count and the name hardly does.")
        return Look.fit(torch.cat(descriptions), torch.cat(scenery), weights[0], sum(crops) / len(crops), weight)

    def _name_weight(self, entry: Class, examples: Proposals) -> float:
        names, empty = (self.encoder(texts).to(self.model.device) for texts in (entry.names, _EMPTY_NAMES))
        semantic, texts = self.model.semantic, torch.cat([names, empty])
        # An example's box is seldom a query's, so its region feature alone is the better witness.
        regions = examples.regions
        logits = semantic(examples, texts) if regions is None else semantic.region_logits(regions, texts)
        own, others = logits.mean(dim=(0, 1)).split([len(names), len(empty)])
        emptiness = empty.mean(dim=0)
        further = (semantic.pool.textual @ emptiness < (names @ emptiness).min()).float().mean()
        preferred = np.interp(float(own.max() - others.mean()), _PREFERRED, (0, 1))
        return float(max(preferred, np.interp(float(further), _SPECIAL, (1, 0))))


def _examples(entry: Class) -> list[ExampleBox]:
    """With folders and patterns of crops opened."""
    examples: list[ExampleBox] = []
    for item in entry.examples:
        image, box = item if isinstance(item, tuple | list) and len(item) == 2 else (item, None)
        if box is None:
            examples += map(ExampleBox, find_files([image]) if isinstance(image, str | os.PathLike) else [image])
            continue
        try:
            x1, y1, x2, y2 = map(float, box)
        except (TypeError, ValueError) as error:
            raise DecoError(f"An example box of {entry.label!r} is x1, y1, x2, y2, not {box!r}.") from error
        examples.append(ExampleBox(image, [x1, y1, x2, y2]))
    return examples


def _staged(crop: Image.Image, side: int) -> tuple[Image.Image, list[float]]:
    """A photo with the crop in its middle, on a blur of its own colours, and the crop's relative centre-form box."""
    least, most = (share * side for share in _CROP_SHARES)
    zoom = min(max(*crop.size, least), most) / max(crop.size)
    width, height = (math.ceil(length * zoom) for length in crop.size)
    image = crop.resize((8, 8)).filter(ImageFilter.BoxBlur(3)).resize((side, side))
    image.paste(crop.resize((width, height)), ((side - width) // 2, (side - height) // 2))
    return image, [0.5, 0.5, width / side, height / side]
