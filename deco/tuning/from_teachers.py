"""What unlabelled photos teach: the model's likeliest boxes, named by their region features and their crops."""

import logging
from collections.abc import Sequence
from functools import cache
from itertools import product

import torch
from PIL import Image
from torch import Tensor
from torchvision.ops import nms

from deco.concept_pool.regions import crop_pixels
from deco.data.examples import Example
from deco.data.images import ImageInfo, crop
from deco.inference.detector import Detector, Prepared
from deco.modeling import ProposalHead
from deco.modeling.features import ImageFeatures
from deco.modeling.heads.exemplar import ExemplarClassifier
from deco.modeling.structures import has_area, to_pixels, to_relative
from deco.postprocess.tiling import is_whole
from deco.pretrained.clip import load_image_tower
from deco.training.augmentation import Sample
from deco.tuning.head_weights import detections, head_weights
from deco.tuning.linear_probe import fit_linear_probe
from deco.tuning.samples import Tensors, TuningTargets, studied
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


def course_from_teachers(images: Sequence[ImageInfo], detector: Detector) -> TuningTargets:
    @cache
    def crop_teacher() -> torch.nn.Module:
        tower = load_image_tower(detector.file.text_encoder.clip).to(detector.model.device)
        tower.accelerate(fast_dtype(detector.model.device))
        return tower

    def teach(detector: Detector, photo: Prepared, _: Example) -> Tensors:
        model, image = detector.model, photo.image
        sight = model.extract(photo.pixels[None].to(model.device))[0]
        corners = _objects(detector, image, sight)
        boxes = to_relative(corners, (image.height, image.width))
        proposals, descriptions, semantic = (
            sight.proposals_at(boxes, model.scoring),
            sight.roi_features(boxes, model.scoring),
            model.semantic,
        )
        vocabulary, texts = detector.vocabulary, detector.vocabulary.texts
        by_name = (
            semantic(proposals, texts)[0]
            if proposals.regions is None
            else semantic.region_logits(proposals.regions[0], texts)
        )
        if len(corners):
            crops = crop_teacher()(crop_pixels(image, corners.tolist(), _CROP_SIZE).to(model.device))
            by_name = (by_name + semantic.region_logits(crops, texts)) / 2
        which = vocabulary.by_class(by_name)
        if len(columns := vocabulary.exemplar_columns):
            exemplars = ExemplarClassifier.unflatten(vocabulary.exemplars)
            which[:, columns] = exemplars.blend(which[:, columns], exemplars.logits(descriptions))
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
    namer = fit_linear_probe(descriptions, shares, detector.model)
    # The namer has seen all boxes, so it names each more steadily than the teachers did.
    lessons = [
        Sample(photo, own["boxes"], namer(own["descriptions"].float()).softmax(dim=1))
        for photo, own in zip(images, found, strict=True)
    ]
    trust = torch.ones(len(counts))  # The teachers are no better judges than the model is.
    say = head_weights(lessons, list(zip(lessons, found, strict=True)), trust, detector)
    return TuningTargets(detector.classes, lessons, namer, trust, say)


def _objects(detector: Detector, image: Image.Image, sight: ImageFeatures) -> Tensor:
    """The (T, 4) corners of the distinct objects."""
    model = detector.model
    if not (head := next((head for head in model.heads if isinstance(head, ProposalHead)), None)):
        (corners, logits), least = _with_tiles(detector, image, sight), _LEAST_OBJECTNESS
    else:
        queries = (sight.proposals.boxes[0], sight.proposals.objectness[0])
        boxes, logits = map(torch.cat, zip(queries, head.propose(sight, model.scoring), strict=True))
        corners, least = to_pixels(boxes, (image.height, image.width)), _LEAST_SCOUTED
    likely = (logits.sigmoid() > least) & has_area(corners, min_side=2)
    return corners[likely][nms(corners[likely], logits[likely], _SAME_OBJECT_IOU)[:_BOXES_PER_IMAGE]]


def _with_tiles(detector: Detector, image: Image.Image, sight: ImageFeatures) -> tuple[Tensor, Tensor]:
    """The queries' corners and objectness logits on the whole photo and on four tiles, where they find more."""
    boxes, offset = sight.proposals.boxes[0], detector.model.localizer.objectness_offset
    corners, logits = [to_pixels(boxes, (image.height, image.width))], [sight.proposals.objectness[0] - offset]
    width, height = (max(1, round(side * _TILE_SHARE)) for side in image.size)
    for left, top in product((0, image.width - width), (0, image.height - height)):
        window = (left, top, left + width, top + height)
        found = detector.model.localizer([detector.input_size(crop(image, window)).to(boxes.device)])
        own = to_pixels(found.boxes[0], (height, width)) + boxes.new_tensor([left, top] * 2)
        whole = is_whole(own, window, image.size, detector.model.scoring)
        corners.append(own[whole])
        logits.append(found.objectness[0, whole])
    return torch.cat(corners), torch.cat(logits)
