"""The targets of tuning, from images without labels: the model's likeliest boxes, which CLIP classifies."""

import logging
from collections.abc import Sequence
from itertools import product

import torch
from PIL.Image import Image
from torch import Tensor
from torchvision.ops import nms

from deco.concept_pool.regions import crop_pixels
from deco.data.examples import Example
from deco.data.images import ImageInfo, crop
from deco.inference.detector import Detector
from deco.modeling import ImageFeatures, LocalizerTextHead, ProposalHead
from deco.modeling.heads.exemplar import ExemplarClassifier
from deco.modeling.heads.head import ScoredBoxes
from deco.modeling.structures import has_area, to_pixels, to_relative
from deco.postprocess.tiling import is_whole
from deco.pretrained.clip import load_image_tower
from deco.training.augmentation import Sample
from deco.tuning.head_weights import base_detections, head_weights
from deco.tuning.linear_probe import fit_linear_probe
from deco.tuning.targets import Tensors, TuningTargets, cached_pass
from deco.utils.errors import DecoError
from deco.utils.hardware import fast_dtype

logger = logging.getLogger(__name__)

_TILE_SHARE = 0.6
# These are low, because a doubtful box harms the dense head less than an object that is taken for background.
_MIN_QUERY_OBJECTNESS, _MIN_PROPOSAL_OBJECTNESS = 0.45, 0.25
# An ensemble's scores find more of the objects than OWL-ViT's objectness does, and unlike it they are calibrated.
_MIN_ENSEMBLE_SCORE = 0.2
# Their logarithms are added to CLIP's logits with this weight.
_ENSEMBLE_WEIGHT = 2.0
_SAME_OBJECT_IOU = 0.4
_BOXES_PER_IMAGE = 40
_CROP_SIZE = 160
# Under this logit for all classes together, a box shows something else, and is background.
_LEAST_LOGIT = -5.0
# CLIP favours some names on every box. This share of that is removed; all of it would make the classes equally common.
_DEBIAS = 0.5


def targets_from_pseudo_labels(images: Sequence[ImageInfo], detector: Detector, max_images: int) -> TuningTargets:
    """Pseudo-label at most `max_images` of the images with the detector's classes, and fit the linear probe to them."""
    if len(images) > max_images:
        logger.info(f"Only {max_images} of the images are pseudo-labelled and trained on. Raise --steps to use more.")
    images = sorted(images, key=lambda image: image.digest)[:max_images]
    found = cached_pass(list(map(Example.unlabelled, images)), detector, _PseudoLabeller(detector), "Pseudo-labelling")
    logits, roi_features = (torch.cat([own[key] for own in found]) for key in ("logits", "roi_features"))
    if not len(logits):
        raise DecoError(
            f"Pseudo-labelling found none of the classes in the {len(images)} images. Describe them in other words, "
            "or label a few dozen images."
        )
    soft_labels = (logits - _DEBIAS * logits.mean(dim=0)).softmax(dim=1)
    counts = zip(detector.classes, soft_labels.argmax(dim=1).bincount(minlength=logits.shape[1]).tolist(), strict=True)
    logger.info("Pseudo-labelled boxes by class: " + ", ".join(f"{name} ({count})" for name, count in counts))
    probe = fit_linear_probe(roi_features, soft_labels, detector.model)
    # The probe was fitted to all boxes, so its labels are less noisy than those that CLIP gave each box.
    samples = [
        Sample(image, own["boxes"], probe(own["roi_features"].float()).softmax(dim=1))
        for image, own in zip(images, found, strict=True)
    ]
    base = torch.ones(logits.shape[1])  # Pseudo-labels cannot show that the starting model is wrong.
    head = head_weights(samples, zip(samples, found, strict=True), base, detector)
    return TuningTargets(detector.classes, samples, probe, base, head)


def _likeliest(corners: Tensor, scores: Tensor, least: float) -> Tensor:
    """Return the indices of the best of (N, 4) corners whose (N,) scores exceed `least`, one for each object."""
    (likely,) = ((scores > least) & has_area(corners, min_side=2)).nonzero(as_tuple=True)
    return likely[nms(corners[likely], scores[likely], _SAME_OBJECT_IOU)[:_BOXES_PER_IMAGE]]


class _PseudoLabeller:
    """Gives one image's objects with their class logits and RoI features, and the starting model's detections."""

    def __init__(self, detector: Detector) -> None:
        self.detector, self.model = detector, detector.model
        self.proposal_head = next((head for head in self.model.heads if isinstance(head, ProposalHead)), None)
        self.tower = load_image_tower(detector.file.text_encoder.clip)
        self.tower.to(self.model.device).accelerate(fast_dtype(self.model.device))

    def __call__(self, image: Image, features: ImageFeatures, _: Example) -> Tensors:
        if any(isinstance(head, LocalizerTextHead) for head in self.model.heads):
            boxes, scores = self.model.score(features, self.detector.vocabulary)
            corners = to_pixels(boxes, image.size[::-1])
            best = _likeliest(corners, scores.amax(dim=1), _MIN_ENSEMBLE_SCORE)
            detections = base_detections(self.detector, image, features)
            return detections | self._classified(image, features, corners[best], scores[best])
        if self.proposal_head:
            outputs: list[ScoredBoxes] = []  # The head's boxes are kept, so that it need not run a second time.
            with self.proposal_head.register_forward_hook(lambda _head, _inputs, output: outputs.append(output)):
                detections = base_detections(self.detector, image, features)
            (proposed,), queries = outputs, features.proposals
            assert proposed.objectness is not None
            corners = to_pixels(torch.cat([queries.boxes[0], proposed.boxes]), image.size[::-1])
            objectness, least = torch.cat([queries.objectness[0], proposed.objectness]), _MIN_PROPOSAL_OBJECTNESS
        else:
            detections = base_detections(self.detector, image, features)
            (corners, objectness), least = self._queries_with_tiles(image, features), _MIN_QUERY_OBJECTNESS
        return detections | self._classified(image, features, corners[_likeliest(corners, objectness.sigmoid(), least)])

    def _queries_with_tiles(self, image: Image, features: ImageFeatures) -> tuple[Tensor, Tensor]:
        """Return the queries' corners and objectness logits on the image and on four tiles, where they find more."""
        localizer, boxes = self.model.localizer, features.proposals.boxes[0]
        corners = [to_pixels(boxes, image.size[::-1])]
        logits = [features.proposals.objectness[0] - localizer.objectness_offset]
        width, height = (max(1, round(side * _TILE_SHARE)) for side in image.size)
        for left, top in product((0, image.width - width), (0, image.height - height)):
            window = (left, top, left + width, top + height)
            found = localizer([self.detector.input_size(crop(image, window)).to(boxes.device)])
            own = to_pixels(found.boxes[0], (height, width)) + boxes.new_tensor([left, top] * 2)
            whole = is_whole(own, window, image.size, self.model.scoring)
            corners.append(own[whole])
            logits.append(found.objectness[0, whole])
        return torch.cat(corners), torch.cat(logits)

    def _classified(
        self, image: Image, features: ImageFeatures, corners: Tensor, scores: Tensor | None = None
    ) -> Tensors:
        """Classify (T, 4) corners by their region features, their crops and any (T, K) `scores` of an ensemble.

        Without such scores, which have judged that already, boxes that fit no class are dropped.
        """
        semantic, vocabulary = self.model.semantic, self.detector.vocabulary
        boxes, config, texts = to_relative(corners, image.size[::-1]), self.model.scoring, vocabulary.texts
        proposals = features.proposals_at(boxes, config)
        regions = proposals.regions
        logits = semantic(proposals, texts)[0] if regions is None else semantic.region_logits(regions[0], texts)
        if len(corners):
            crops = self.tower(crop_pixels(image, corners.tolist(), _CROP_SIZE).to(corners.device))
            logits = (logits + semantic.region_logits(crops, texts)) / 2
        logits = vocabulary.by_class(logits)
        if len(columns := vocabulary.exemplar_columns):
            exemplars = ExemplarClassifier.unflatten(vocabulary.exemplars)
            logits[:, columns] = exemplars.blend(
                logits[:, columns], exemplars.logits(features.roi_features(boxes, config))
            )
        found = {"boxes": corners, "logits": logits, "roi_features": features.probe_features(boxes, config).half()}
        if scores is not None:
            return found | {"logits": logits + _ENSEMBLE_WEIGHT * scores.clamp(min=1e-6).log()}
        return {key: value[logits.logsumexp(dim=1) > _LEAST_LOGIT] for key, value in found.items()}
