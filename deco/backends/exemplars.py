"""Fitting the exemplar classifiers of classes that users give by crops and boxes."""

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
from PIL import ImageFilter
from torch import Tensor
from torchvision.ops import box_iou, clip_boxes_to_image
from tqdm import tqdm

from deco.data.files import find_files
from deco.data.images import InputSize, read_image
from deco.modeling import DeCoDETR, ImageFeatures, Proposals
from deco.modeling.heads.exemplar import ExemplarClassifier
from deco.modeling.structures import has_area, to_corners, to_relative
from deco.pretrained.text_encoder import TextEncoder
from deco.utils.errors import DecoError
from deco.utils.storage import file_digest
from deco.vocabulary.classes import Class, ExampleBox

logger = logging.getLogger(__name__)

_CACHED_IMAGES = 8


class _Exemplar(NamedTuple):
    """The features of one example."""

    roi_feature: Tensor  # (1, D)
    background: Tensor  # (n, D)
    proposal: Proposals
    weights: Tensor  # (D,)
    is_crop: bool


class ExemplarFitter:
    def __init__(self, model: DeCoDETR, input_size: InputSize, encoder: TextEncoder) -> None:
        self.model, self.config, self.input_size, self.encoder = model, model.scoring, input_size, encoder

    @torch.no_grad()
    def __call__(self, classes: Sequence[Class]) -> list[Class]:
        """Return the classes with their examples replaced by `exemplar_weights`, which depend on no other class."""
        examples, results = list(map(_examples, classes)), []
        extract_file = lru_cache(_CACHED_IMAGES)(self._extract)
        with tqdm(desc="Reading examples", total=sum(map(len, examples)), delay=2) as bar:
            for entry, own in zip(classes, examples, strict=True):
                exemplars, files = [], set()
                for image, box in own:
                    if is_file := isinstance(image, str | os.PathLike):
                        files.add(Path(image))
                    if box is None:
                        exemplars.append(self._from_crop(image))
                    else:
                        features, size = extract_file(os.fspath(image)) if is_file else self._extract(image)
                        exemplars.append(self._from_box(features, self._relative(image, box, size), len(own)))
                    bar.update()
                if own:
                    weights, sources = self._fit(entry, exemplars).flatten(), sorted(set(map(file_digest, files)))
                    entry = replace(entry, examples=(), exemplar_weights=weights, exemplar_sources=sources)
                results.append(entry)
        return results

    def _extract(self, source: Any) -> tuple[ImageFeatures, tuple[int, int]]:
        image = read_image(source)
        return self.model.extract(self.input_size(image)[None].to(self.model.device))[0], (image.height, image.width)

    def _relative(self, image: Any, corners: Sequence[float], size: tuple[int, int]) -> Tensor:
        if not has_area(inside := clip_boxes_to_image(torch.tensor([corners]).nan_to_num(), size), min_side=1):
            where = image if isinstance(image, str | os.PathLike) else getattr(image, "filename", "its image")
            raise DecoError(f"The example box {corners} is empty or outside {where}. Give x1, y1, x2, y2 in pixels.")
        return to_relative(inside, size).to(self.model.device)

    def _exemplar(self, features: ImageFeatures, box: Tensor, background: Tensor, is_crop: bool) -> _Exemplar:
        own, others = (features.roi_features(boxes, self.config) for boxes in (box, background))
        weights = self.config.exemplar_crop_similarity_weights if is_crop else self.config.exemplar_similarity_weights
        return _Exemplar(own, others, features.proposals_at(box, self.config), features.roi_weights(*weights), is_crop)

    def _from_box(self, features: ImageFeatures, box: Tensor, num_examples: int) -> _Exemplar:
        """The background of a (1, 4) box is the queries' boxes that lie apart from it."""
        boxes = features.proposals.boxes[0]
        overlap = box_iou(to_corners(box), to_corners(boxes))[0]
        background = boxes[(overlap < self.config.exemplar_background_iou) | (overlap == overlap.min())]
        step = math.ceil(len(background) * num_examples / self.config.exemplar_background_boxes)
        return self._exemplar(features, box, background[::step], is_crop=False)

    def _from_crop(self, source: Any) -> _Exemplar:
        """A crop is laid in the middle of a blur of its own colours, which is its background."""
        crop, side, config = read_image(source), self.input_size.longest, self.config
        least, most = (share * side for share in config.exemplar_crop_shares)
        zoom = min(max(*crop.size, least), most) / max(crop.size)
        width, height = (math.ceil(length * zoom) for length in crop.size)
        canvas = crop.resize([config.exemplar_canvas_pixels] * 2)
        canvas = canvas.filter(ImageFilter.BoxBlur(config.exemplar_canvas_blur)).resize((side, side))
        canvas.paste(crop.resize((width, height)), ((side - width) // 2, (side - height) // 2))
        places = (config.exemplar_canvas_margin, 0.5, 1 - config.exemplar_canvas_margin)
        around = [[x, y, *[config.exemplar_canvas_box_side] * 2] for x in places for y in places if not x == y == 0.5]
        boxes = torch.tensor([[0.5, 0.5, width / side, height / side], *around], device=self.model.device)
        return self._exemplar(self._extract(canvas)[0], boxes[:1], boxes[1:], is_crop=True)

    def _fit(self, entry: Class, exemplars: Sequence[_Exemplar]) -> ExemplarClassifier:
        own, background, proposals, weights, crops = zip(*exemplars, strict=True)
        weight = self._name_weight(entry, Proposals.cat(proposals)) if entry.by_name is None else float(entry.by_name)
        if entry.by_name is None and weight < 0.5:
            logger.info(f"The name {entry.label!r} does not describe its examples, so it is found mostly by those.")
        share_of_crops = sum(crops) / len(crops)
        return ExemplarClassifier.fit(
            torch.cat(own), torch.cat(background), torch.stack(weights).mean(dim=0), share_of_crops, weight, self.config
        )

    def _name_weight(self, entry: Class, examples: Proposals) -> float:
        """Return from 0 to 1 how much the class's name should count. One such as "class 3" would only add noise.

        A name counts if the model prefers it to generic names on the examples, or if it is far from those in meaning.
        """
        device, semantic = self.model.device, self.model.semantic
        names, generic = (self.encoder(texts).to(device) for texts in (entry.names, self.config.generic_names))
        # An example's box is seldom a query's, so its region feature alone is the better evidence.
        regions, texts = examples.regions, torch.cat([names, generic])
        logits = semantic(examples, texts) if regions is None else semantic.region_logits(regions, texts)
        own, others = logits.mean(dim=(0, 1)).split([len(names), len(generic)])
        direction = generic.mean(dim=0)
        rank = (semantic.pool.textual @ direction < (names @ direction).min()).float().mean()
        by_lead = np.interp(float(own.max() - others.mean()), self.config.name_lead_range, (0, 1))
        return float(max(by_lead, np.interp(float(rank), self.config.name_rank_range, (1, 0))))


def _examples(entry: Class) -> list[ExampleBox]:
    """Return the class's examples, with each folder or pattern replaced by the crops that it holds."""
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
