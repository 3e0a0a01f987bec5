"""Both streams on hand-made batches of Detectron2's `Instances`, with a localizer that trains."""

from dataclasses import replace

import pytest
import torch
import torch.nn.functional as F
from detectron2.structures import Boxes, Instances
from torch.testing import assert_close

from deco import Class
from deco.checkpoint.model_file import ModelFile
from deco.modeling import DetectionCriterion, HungarianMatcher, Proposals, Vocabulary
from deco.modeling.localizers.denoising import noisy_boxes
from deco.modeling.localizers.encoder import standardised
from deco.modeling.structures import Predictions, to_corners, to_pixels
from deco.modeling.targets import Counts, Targets
from tests import tiny_models
from tests.stand_ins import DIM

SEMANTIC_LOSSES = {"loss_label", "loss_crop", "loss_kl", "loss_align", "loss_text"}


def vocabulary_of(count, device="cpu"):
    classes = [Class(f"class {number}") for number in range(count)]
    return replace(Vocabulary.of(classes, torch.eye(DIM, device=device)[:count]), num_labelled=2)


def losses_of(model, batch, counts=None):
    return model(batch, counts or Counts.of(batch, model.device), vocabulary_of(3, model.device))


def ready(model):
    model.semantic.criterion.min_region_iou = 0.0
    return model.train()


@pytest.fixture
def model(paper_model):
    return ready(ModelFile.open(paper_model).build())


@pytest.fixture
def detr_model(clip, detr, tmp_path):
    config = tiny_models.frozen_detr(clip, detr)
    config["model"]["localizer"]["frozen"] = False
    config["model"]["semantic"]["criterion"]["complete_labels"] = True
    return ready(ModelFile.open(tiny_models.save(tmp_path, config)).build())


def image_with_boxes(count, size=(64, 96)):
    torch.manual_seed(0)
    boxes = Boxes(to_pixels(torch.rand(count, 4) * 0.3 + 0.3, size))
    regions = Instances(size, boxes=boxes, embeddings=torch.eye(DIM)[:count])
    instances = Instances(size, gt_boxes=boxes, gt_classes=torch.arange(count) % 2)
    return {"image": torch.rand(3, *size) * 255, "instances": instances, "regions": regions, "texts": regions}


def streams_reached(model, loss):
    model.zero_grad()
    loss.backward(retain_graph=True)
    return {name.split(".")[0] for name, p in model.named_parameters() if p.grad is not None and p.grad.any()}


@pytest.mark.parametrize("which", ["model", "detr_model"])
def test_eq_23_no_loss_sends_a_gradient_into_the_other_stream(which, request):
    model = request.getfixturevalue(which)
    losses = losses_of(model, [image_with_boxes(2)])
    assert losses.keys() >= SEMANTIC_LOSSES | {"loss_objectness", "loss_l1", "loss_giou"}
    for name, loss in losses.items():
        assert streams_reached(model, loss) == {
            "semantic" if name in {*SEMANTIC_LOSSES, "loss_absent"} else "localizer"
        }, name


def test_without_isolation_semantic_gradients_reach_the_localizer(model):
    model.isolate_gradients = False
    assert streams_reached(model, losses_of(model, [image_with_boxes(2)])["loss_label"]) == {"localizer", "semantic"}


def test_photos_without_objects_give_the_same_terms_and_reach_every_parameter(model):
    losses = losses_of(model, [image_with_boxes(0)])
    assert list(losses) == list(losses_of(model, [image_with_boxes(2)]))
    sum(losses.values()).backward()
    assert all(loss.isfinite() for loss in losses.values())
    assert [name for name, p in model.named_parameters() if p.requires_grad and p.grad is None] == []


def test_denoising_queries_tell_the_others_nothing(model):
    images = [image_with_boxes(0)["image"]]
    with_answers = model.localizer.supervised(images, [torch.tensor([[0.5, 0.5, 0.2, 0.3]])])
    assert_close(with_answers.final.tensors(), model.localizer(images).tensors())
    assert len(with_answers.stages.boxes) == 2 + 1


def test_denoising_groups_hold_each_target_once_and_cannot_read_each_other():
    torch.manual_seed(0)
    targets = torch.tensor([[0.5, 0.5, 0.2, 0.2], [0.4, 0.6, 0.1, 0.1]])
    noisy = noisy_boxes([targets], pairs=4)
    assert all(sorted(group.tolist()) == sorted(targets.tolist()) for group in noisy.wanted[0].chunk(2))
    moved = (to_corners(noisy.boxes[0, :4]) - to_corners(noisy.wanted[0])).abs() / noisy.wanted[0, :, 2:3]
    assert 0 < moved.min() < moved.max() <= 0.5
    mask = noisy.attention_mask(num_queries=1)[0, 0].int().tolist()
    assert mask[0] == [1, 0, 0, 0, 0, 0, 0, 0, 0]
    assert mask[1] == [1, 1, 1, 0, 0, 1, 1, 0, 0]


def test_queries_come_from_the_photo_and_not_from_its_padding(model):
    # Untrained heads leave the anchors as they are: one for each of the small photo's 16 + 4 + 1 cells.
    for head in model.localizer.heads:
        for parameter in head.box[-2].parameters():
            parameter.detach().zero_()
    model.localizer.num_queries = 2000
    small, large = torch.rand(3, 32, 32) * 255, torch.rand(3, 96, 128) * 255
    alone, padded = (model.localizer(images).boxes[0].tolist() for images in ([small], [small, large]))
    assert len(alone) == 21
    assert_close(*(torch.tensor(boxes).round(decimals=3).unique(dim=0) for boxes in (padded, alone)))


def test_tiny_photo_with_2000_queries_and_one_class_with_300_detections(model):
    model.localizer.num_queries = 2000
    assert all(loss.isfinite() for loss in losses_of(model, [image_with_boxes(30, size=(32, 32))]).values())
    (features,) = model.eval().extract(torch.rand(1, 3, 32, 32) * 255)
    select = replace(model.selector, max_detections=300)
    found, _, _ = select(*model.score(features, vocabulary_of(1)), (32, 32), 0, model.scoring)
    assert 0 < len(found) <= 21


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_half_precision_keeps_coordinates_and_losses_in_fp32(model, dtype, device, monkeypatch):
    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("no GPU")
    grids, grid_sample = [], F.grid_sample
    monkeypatch.setattr(
        F, "grid_sample", lambda maps, grid, **k: grids.append(grid.dtype) or grid_sample(maps, grid, **k)
    )
    inputs = image_with_boxes(1, size=(320, 320))
    inputs["instances"].gt_boxes = Boxes(torch.tensor([[10.0, 10, 310, 310]]))
    with torch.autocast(device, dtype):
        losses = losses_of(model.to(device), [inputs])
    assert set(grids) == {torch.float32}
    assert all(loss.dtype == torch.float32 and loss.isfinite() for loss in losses.values())


def test_logits_of_100_give_finite_costs_and_losses(model):
    logits = torch.tensor([[100.0, -100.0]], requires_grad=True)
    boxes = torch.tensor([[[0.1, 0.1, 0.0, 0.0], [0.5, 0.5, 0.9, 0.9]]], requires_grad=True)
    proposals = Proposals(boxes, boxes, logits, quality=logits)
    targets = Targets([boxes[0, 1:].detach()], torch.tensor([0]), None, [], None, None)
    matches = HungarianMatcher()(proposals, targets.boxes)
    assert matches.queries.tolist() == [1]
    losses = DetectionCriterion()(Predictions.of(proposals), targets, matches, Counts())
    total = sum(losses.values()) + model.semantic.criterion.label_loss(logits, torch.tensor([1]))
    assert all(value.isfinite().all() for value in (total, *torch.autograd.grad(total, (logits, boxes))))


def test_losses_of_two_passes_add_up_to_the_whole_batchs(model):
    model.semantic.aggregation.eval()  # no dropout
    batch = [image_with_boxes(1), image_with_boxes(3)]
    batch[1]["image"] = batch[1]["image"].flip(1)
    counts = Counts.of(batch, model.device)
    whole, first, second = (losses_of(model, part, counts) for part in (batch, batch[:1], batch[1:]))
    del whole["loss_denoising"]  # its noise is drawn anew
    assert_close(whole, {name: first[name] + second[name] for name in whole}, atol=1e-4, rtol=1e-3)


def test_padding_has_no_part_in_the_encoders_statistics():
    level, inside = torch.tensor([[[[1.0, 5.0, 99.0]]]]), torch.tensor([[True, True, False]])
    assert_close(standardised(level, inside), torch.tensor([[[[-1.0, 1.0, 0.0]]]]))
