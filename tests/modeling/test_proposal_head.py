"""The scout, and the teachers and losses that the sample recipe adds to the paper's method."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from detectron2.structures import Boxes
from PIL import Image
from torch.testing import assert_close
from torchvision.ops import box_iou

from deco import DecoError, Detector
from deco.checkpoint.model_file import ModelFile
from deco.concept_pool.patch_teacher import PatchTeacher
from deco.concept_pool.store import StoredRegions
from deco.d2 import proposal_head as scouting
from deco.d2.data.examples import load_examples
from deco.d2.data.supervision import Supervision
from deco.d2.experiment import evaluate_only
from deco.d2.training import train
from deco.data.examples import Example
from deco.data.images import ImageInfo
from deco.modeling import Proposals
from deco.modeling.heads.proposal import suppress_parts
from deco.modeling.structures import Matches, to_pixels, to_relative
from deco.modeling.targets import Counts, Embedded, Targets
from deco.utils import storage
from tests.d2.runs import weights
from tests.stand_ins import DIM, save_family


def sight_of(detector, path):
    return detector.model.see(detector.prepare(path).pixels)


def test_scout_covers_objects_that_the_queries_miss(scouted_run):
    detector, covered = Detector(scouted_run, device="cpu"), []
    for example in load_examples("coco_80_val"):
        boxes = detector.model.candidates(sight_of(detector, example.image.path)).boxes
        overlap = box_iou(example.boxes, to_pixels(boxes, (example.image.height, example.image.width)))
        covered.append(torch.stack([part.amax(dim=1) >= 0.5 for part in overlap.tensor_split([12], dim=1)]))
    by_queries, by_scout = torch.cat(covered, dim=1).sum(dim=1)
    assert by_scout >= by_queries + 2


def test_scouts_scores_do_not_depend_on_the_list_and_yield_to_labels(scouted_run, datasets):
    detector = Detector(scouted_run, device="cpu")
    sight = sight_of(detector, datasets / "coco/val2017/1.png")

    def scores(*names):
        detector.set_classes(names)
        return detector.model.scores(sight)[1]

    both = scores("otter", "Person")
    assert_close(both, torch.cat([scores("otter"), scores("Person")], dim=1), atol=0, rtol=1e-3)
    detector.model.scout.labelled = []
    factors = torch.ones_like(both)
    factors[12:, 1] = detector.model.scout.say_if_labelled
    assert_close(both, scores("otter", "Person") * factors, atol=0, rtol=1e-3)


def test_training_scoring_and_the_detector_agree(scouted_run, scouted, tiny, tmp_path):
    rows = torch.from_numpy(np.load(scouted_run / "coco_80_val_detections.npy"))
    source = [f"train.init_checkpoint={scouted_run}", "dataloader.evaluator.dataset=coco_80_val"]
    source.append(f"model.semantic.calibration={scouted(tmp_path).model.semantic.calibration}")
    for recipe in (scouted, tiny):  # The file's scout counts even where the config has none.
        evaluate_only(recipe(tmp_path, *source))
        assert_close(torch.from_numpy(np.load(tmp_path / "coco_80_val_detections.npy")), rows, atol=0, rtol=0)
    example = load_examples("coco_80_val")[0]
    found = Detector(scouted_run, threshold=0, device="cpu")(example.image.path)
    assert_close(rows[rows[:, 0] == example.image_id, 5].float(), found.scores, atol=0, rtol=1e-3)
    (detector := Detector(scouted_run, threshold=0, device="cpu")).model.scout.say_if_labelled = 1
    assert not torch.equal(detector(example.image.path).scores, found.scores)


def test_scout_is_trained_once_and_the_steps_leave_it_alone(scouted_run, scouted, tmp_path, monkeypatch):
    monkeypatch.delattr(scouting, "train_dense_head")
    train(scouted(tmp_path, "train.seed=1", "train.ema_decay=0.9"))
    first, second = (
        {k: v for k, v in weights(run).items() if k.startswith("scout.")} for run in (scouted_run, tmp_path)
    )
    assert len(first) > 10
    assert_close(first, second, atol=0, rtol=0)


def test_scout_that_does_not_fit_is_refused_before_any_work(scouted, tmp_path):
    with pytest.raises(DecoError, match=r"Set model.scout.channels=\[16, 16, 16\]"):
        train(scouted(tmp_path, "model.scout.channels=[8,8,8]"))
    with pytest.raises(DecoError, match="has no labels for 'airplane'"):
        train(scouted(tmp_path, "dataloader.train=ov_coco_train"))
    with pytest.raises(DecoError, match=r"need model.region_features"):
        train(scouted(tmp_path, "model.region_features=null"))


def test_another_localizer_has_no_scout_and_is_named_by_its_regions_alone(scouted_run, tmp_path):
    detector = Detector(scouted_run, ["otter"], localizer=save_family(tmp_path / "other", "rt_detr"), device="cpu")
    model, sight = detector.model, sight_of(detector, Image.effect_noise((96, 64), 60))
    slope, offset = model.semantic.calibration
    assert_close(
        model.candidates(sight).by_name, slope * model.semantic.region_logits(sight.proposals.regions[0]) + offset
    )


def test_model_of_format_2_scores_by_its_queries_as_it_did(run, datasets, tmp_path, monkeypatch):
    file = ModelFile.open(run)
    model = file.config["model"]
    model["semantic"]["aggregation"]["use_regions"], model["region_features"] = False, None
    del model["scout"], model["semantic"]["region_weight"], model["semantic"]["calibration"]
    del model["semantic"]["aggregation"]["query_noise"], model["semantic"]["criterion"]["complete_labels"]
    file.path = tmp_path / "old.safetensors"
    with monkeypatch.context() as patch:
        patch.setitem(storage.FORMAT_VERSIONS, "model", 2)
        file.save()
    detector = Detector(file.path, ["otter"], device="cpu")
    proposals = sight_of(detector, datasets / "coco/val2017/1.png").proposals
    semantic = detector.model.semantic
    embeddings = semantic.aggregation(proposals.queries, None, semantic.pool.visual)[0]
    scale, bias = semantic.predictor.log_scale.exp(), semantic.predictor.bias
    normaliser = (scale * embeddings @ semantic.pool.textual.T).logsumexp(dim=-1, keepdim=True)
    assert_close(
        semantic(proposals), scale * embeddings @ semantic.classifier().T - normaliser + bias, atol=1e-3, rtol=0
    )


def test_model_of_format_3_opens_with_the_settings_that_it_had(scouted_run, datasets, tmp_path, monkeypatch):
    file = ModelFile.open(scouted_run)
    model, file.path = file.config["model"], tmp_path / "old.safetensors"
    assert (model.pop("named_queries"), model["scout"].pop("cells")) == (0, 1500)
    assert (model["localizer"].pop("int8_ranges"), model["localizer"].pop("objectness_shift")) == ([], 0)
    with monkeypatch.context() as patch:
        patch.setitem(storage.FORMAT_VERSIONS, "model", 3)
        file.save()
    old, new = (Detector(own, ["otter"], 0, "cpu")(datasets / "coco/val2017/1.png") for own in (file.path, scouted_run))
    assert_close((old.scores, old.pred_boxes.tensor), (new.scores, new.pred_boxes.tensor), atol=0, rtol=0)


CORNERS = torch.tensor([[0.0, 0, 10, 10], [20, 20, 40, 40], [50, 50, 70, 70], [80, 80, 90, 90]])
BOXES = to_relative(Boxes(CORNERS), (100, 100))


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
    assert_close(suppress_parts(boxes, scores), torch.tensor([[0.9, 0.2], [0.05, 0.5], [0.5, 0.1]]))


def test_regions_in_a_crowd_are_not_taught_that_they_are_unlabelled():
    crowd = torch.tensor([[45.0, 45, 100, 100]])
    example = Example(ImageInfo(None, "", 100, 100), 1, CORNERS[:1], torch.tensor([0]), crowds=crowd)
    regions = StoredRegions(CORNERS, torch.ones(4), torch.eye(4))
    taught = Supervision([example], lambda _: regions, torch.zeros(4), without_crowds=True)(0, 0)["regions"]
    assert_close(taught.boxes.tensor, CORNERS[:2])


def test_complete_labels_rule_out_other_names_and_for_unlabelled_regions_the_labelled_ones(run):
    torch.manual_seed(0)
    semantic = ModelFile.open(run).build().semantic
    semantic.set_classes(F.normalize(torch.randn(5, DIM)), num_labelled=2)
    semantic.calibration = (1.0, 0.0)
    proposals = Proposals(torch.randn(1, 4, DIM), BOXES[None], torch.zeros(1, 4))
    regions = Embedded([BOXES[1:3]], F.normalize(torch.randn(2, DIM)))
    targets = Targets([BOXES[1:2]], torch.tensor([1]), None, [], regions, None)
    losses = semantic.losses(proposals, targets, Matches(*torch.tensor([[0], [1], [0]])), Counts())
    logits = semantic(proposals)[0]
    assert_close(
        losses["loss_label"], F.softplus(logits[1] * torch.tensor([1, -1, 1, 1, 1])).sum(), atol=1e-3, rtol=1e-3
    )
    assert_close(losses["loss_absent"], F.softplus(logits[2, :2]).sum(), atol=1e-3, rtol=1e-3)
