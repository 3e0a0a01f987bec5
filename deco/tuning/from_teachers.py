"""What unlabelled photos teach: the model's likeliest boxes, named by their region features and their crops."""

import logging
from collections.abc import Sequence
from functools import cache
from itertools import product

import torch
from detectron2.structures import Boxes
from PIL import Image
from torch import Tensor
from torchvision.ops import nms

from deco.concept_pool.regions import crop_pixels
from deco.data.examples import Example
from deco.data.images import ImageInfo, crop
from deco.inference.detector import Detector, Prepared
from deco.inference.tiling import is_whole
from deco.modeling.features import Sight
from deco.modeling.structures import to_pixels, to_relative
from deco.pretrained.clip import load_image_tower
from deco.training.augmentation import Sample
from deco.tuning.head_weights import detections, specialists_say
from deco.tuning.linear_probe import fit_namer
from deco.tuning.samples import Course, Tensors, studied
from deco.utils.errors import DecoError
from deco.utils.hardware import fast_dtype

logger = logging.getLogger(__name__)

_TILE_SHARE = 0.6
# Low: a finder learns more from doubtful boxes than from being told that their objects are background.
_LEAST_OBJECTNESS, _LEAST_SCOUTED = 0.45, 0.25
_SAME_OBJECT_IOU = 0.4
_BOXES_PER_IMAGE = 40
_CROP_SIZE = 160
# Under this logit for all classes together, a box shows something else, and is background.
_LEAST_LOGIT = -5.0
# CLIP favours some names on every box. This share of that is removed; all of it would make the classes equally common.
_DEBIAS = 0.5


def course_from_teachers(images: Sequence[ImageInfo], detector: Detector) -> Course:
    @cache
    def crop_teacher() -> torch.nn.Module:
        tower = load_image_tower(detector.name_encoder.clip).to(detector.model.device)
        tower.accelerate(fast_dtype(detector.model.device))
        return tower

    def teach(detector: Detector, photo: Prepared, _: Example) -> Tensors:
        model, image = detector.model, photo.image
        sight = model.see(photo.pixels)
        corners = _objects(detector, image, sight)
        boxes = to_relative(Boxes(corners), (image.height, image.width))
        proposals, descriptions, semantic = sight.at(boxes), sight.describe(boxes), model.semantic
        by_name = semantic(proposals)[0] if proposals.regions is None else semantic.region_logits(proposals.regions[0])
        if len(corners):
            crops = crop_teacher()(crop_pixels(image, corners.tolist(), _CROP_SIZE).to(model.device))
            by_name = (by_name + semantic.region_logits(crops)) / 2
        which = model.scorer.logits(descriptions, by_name)
        kept = which.logsumexp(dim=1) > _LEAST_LOGIT
        taught = {"boxes": corners[kept], "logits": which[kept], "descriptions": descriptions[kept].half()}
        return taught | detections(detector, sight, (image.height, image.width))

    found = studied(list(map(Example.unlabelled, images)), detector, teach, "Asking the teachers")
    logits, descriptions = (torch.cat([own[key] for own in found]) for key in ("logits", "descriptions"))
    if not len(logits):
        raise DecoError(
            f"The teachers found none of the classes in the {len(images)} photos. Describe them in other words, or "
            "label a few dozen photos."
        )
    shares = (logits - _DEBIAS * logits.mean(dim=0)).softmax(dim=1)
    counts = torch.bincount(shares.argmax(dim=1), minlength=shares.shape[1]).tolist()
    logger.info(
        "The teachers found " + ", ".join(f"{name}: {n}" for name, n in zip(detector.classes, counts, strict=True))
    )
    namer = fit_namer(descriptions, shares, detector.model)
    # The namer has seen all boxes, so it names each more steadily than the teachers did.
    lessons = [
        Sample(photo, own["boxes"], namer(own["descriptions"].float()).softmax(dim=1))
        for photo, own in zip(images, found, strict=True)
    ]
    trust = torch.ones(len(counts))  # The teachers are no better judges than the model is.
    say = specialists_say(lessons, list(zip(lessons, found, strict=True)), trust, detector)
    return Course(detector.classes, lessons, namer, trust, say)


def _objects(detector: Detector, image: Image.Image, sight: Sight) -> Tensor:
    """The (T, 4) corners of the distinct objects."""
    if detector.model.scout is None:
        (corners, logits), least = _with_tiles(detector, image, sight), _LEAST_OBJECTNESS
    else:
        boxes, logits, _ = detector.model.candidates(sight)
        corners, least = to_pixels(boxes, (image.height, image.width)), _LEAST_SCOUTED
    likely = (logits.sigmoid() > least) & Boxes(corners).nonempty(threshold=2)
    return corners[likely][nms(corners[likely], logits[likely], _SAME_OBJECT_IOU)[:_BOXES_PER_IMAGE]]


def _with_tiles(detector: Detector, image: Image.Image, sight: Sight) -> tuple[Tensor, Tensor]:
    """The queries' corners and objectness logits on the whole photo and on four tiles, where they find more."""
    boxes = sight.proposals.boxes[0]
    corners, logits = [to_pixels(boxes, (image.height, image.width))], [sight.proposals.objectness[0]]
    width, height = (max(1, round(side * _TILE_SHARE)) for side in image.size)
    for left, top in product((0, image.width - width), (0, image.height - height)):
        window = (left, top, left + width, top + height)
        found = detector.model.localizer([detector.input_size(crop(image, window)).to(boxes.device)])
        own = to_pixels(found.boxes[0], (height, width)) + boxes.new_tensor([left, top] * 2)
        whole = is_whole(own, window, image.size)
        corners.append(own[whole])
        logits.append(found.objectness[0, whole])
    return torch.cat(corners), torch.cat(logits)
