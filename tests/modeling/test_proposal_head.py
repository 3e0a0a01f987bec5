"""The proposal head, and the teachers and losses that the sample recipe adds to the paper's method."""

from dataclasses import replace

import torch
import torch.nn.functional as F
from PIL import Image
from torch.testing import assert_close

from deco import Detector
from deco.checkpoint.model_file import ModelFile
from deco.concept_pool.patch_teacher import PatchTeacher
from deco.concept_pool.store import StoredRegions
from deco.data.examples import Example
from deco.data.images import ImageInfo
from deco.modeling import Proposals, QueryHead, ScoringConfig, Vocabulary
from deco.modeling.heads.proposal import suppress_parts
from deco.modeling.structures import Matches, to_relative
from deco.modeling.targets import Counts, Embedded, Targets
from deco.vocabulary.classes import check_classes
from tests.stand_ins import DIM, save_family


def features_of(detector, image):
    return detector.backend.extract([detector.prepare(image).pixels])[0]


def test_scores_do_not_depend_on_the_list_and_are_lowered_for_labelled_classes(proposal_model, datasets):
    detector = Detector(proposal_model, device="cpu")
    features, head = features_of(detector, datasets / "coco/val2017/1.png"), detector.model.heads[1]

    def scores(*names):
        return detector.model.score(features, detector.backend.encode(check_classes(names)))[1]

    both = scores("otter", "Person")
    assert both[12:].any(dim=0).all()
    assert_close(both, torch.cat([scores("otter"), scores("Person")], dim=1), atol=0, rtol=1e-3)
    head.labelled, factors = [], torch.ones_like(both)
    factors[12:, 1] = head.labelled_weight
    assert_close(both, scores("otter", "Person") * factors, atol=0, rtol=1e-3)


def test_another_localizer_has_no_proposal_head_and_is_named_by_its_regions_alone(proposal_model, tmp_path):
    detector = Detector(proposal_model, ["otter"], localizer=save_family(tmp_path / "other", "rt_detr"), device="cpu")
    assert [type(head) for head in detector.model.heads] == [QueryHead]
    proposals = features_of(detector, Image.effect_noise((96, 64), 60)).proposals
    semantic, texts = detector.model.semantic, detector.vocabulary.texts
    slope, offset = semantic.calibration
    assert_close(semantic(proposals, texts), slope * semantic.region_logits(proposals.regions, texts) + offset)


CORNERS = torch.tensor([[0.0, 0, 10, 10], [20, 20, 40, 40], [50, 50, 70, 70], [80, 80, 90, 90]])
BOXES = to_relative(CORNERS, (100, 100))


def test_patch_teacher_blends_the_crops_and_adds_sure_boxes_without_a_label():
    axes = torch.eye(5)
    proposals = Proposals(BOXES[None], BOXES[None], torch.tensor([[5.0, 5, 5, -5]]), axes[None, :4])
    example = Example(ImageInfo(None, "", 100, 100), 1, CORNERS[1:2], torch.tensor([0]))
    taught = PatchTeacher(None)(example, StoredRegions(CORNERS[:1], torch.ones(1), axes[4:]), proposals)
    assert_close(taught.boxes, CORNERS[[0, 2]])
    assert_close(taught.embeddings, F.normalize(torch.stack([axes[0] + axes[4], axes[2]])))


def test_part_of_a_better_box_of_its_class_is_lowered():
    boxes = torch.tensor([[0.5, 0.5, 0.6, 0.6], [0.5, 0.5, 0.1, 0.1], [0.9, 0.9, 0.1, 0.1]])
    scores = torch.tensor([[0.9, 0.2], [0.5, 0.5], [0.5, 0.1]])
    assert_close(suppress_parts(boxes, scores, ScoringConfig()), torch.tensor([[0.9, 0.2], [0.05, 0.5], [0.5, 0.1]]))


def test_complete_labels_rule_out_other_names_and_for_unlabelled_regions_the_labelled_ones(tiny_model):
    torch.manual_seed(0)
    semantic = ModelFile.open(tiny_model).build().semantic
    vocabulary = replace(Vocabulary.of(check_classes([*"abcde"]), F.normalize(torch.randn(5, DIM))), num_labelled=2)
    semantic.calibration, semantic.criterion.complete_labels = (1.0, 0.0), True
    proposals = Proposals(torch.randn(1, 4, DIM), BOXES[None], torch.zeros(1, 4))
    regions = Embedded([BOXES[1:3]], F.normalize(torch.randn(2, DIM)))
    targets = Targets([BOXES[1:2]], torch.tensor([1]), None, [], regions, None)
    losses = semantic.losses(proposals, targets, Matches(*torch.tensor([[0], [1], [0]])), Counts(), vocabulary)
    logits = semantic(proposals, vocabulary.texts)[0]
    assert_close(
        losses["loss_label"], F.softplus(logits[1] * torch.tensor([1, -1, 1, 1, 1])).sum(), atol=1e-3, rtol=1e-3
    )
    assert_close(losses["loss_absent"], F.softplus(logits[2, :2]).sum(), atol=1e-3, rtol=1e-3)
