"""The stop-gradient (Eq. 23-24), with a localizer that trains."""

import pytest
import torch
from detectron2.structures import Boxes, Instances

from deco.checkpoints import load_checkpoint
from deco.engine.config import build
from deco.engine.training import train
from deco.model_file import ModelFile
from deco.modeling.structures import to_pixels
from tests.stand_ins import DIM

LOCALIZATION_LOSSES = {"loss_objectness", "loss_l1", "loss_giou"}


@pytest.fixture
def model(tiny, run, tmp_path):
    model = build(tiny(tmp_path, "model.localizer.frozen=false").model)
    weights = ModelFile.open(run).weights
    model.semantic.load_state_dict({name.removeprefix("semantic."): value for name, value in weights.items()})
    model.semantic.set_classes(torch.eye(DIM)[:3], num_labelled=2)
    model.semantic.criterion.min_region_iou = 0.0
    return model.train()


def photo_with_boxes(count):
    torch.manual_seed(0)
    boxes = Boxes(to_pixels(torch.rand(count, 4) * 0.3 + 0.3, (64, 96)))
    return {
        "image": torch.rand(3, 64, 96) * 255,
        "instances": Instances((64, 96), gt_boxes=boxes, gt_classes=torch.arange(count) % 2),
        "regions": Instances((64, 96), boxes=boxes, embeddings=torch.eye(DIM)[:count]),
    }


def streams_reached(model, loss):
    model.zero_grad()
    loss.backward(retain_graph=True)
    return {name.split(".")[0] for name, value in model.named_parameters() if value.grad is not None and value.grad.any()}


def test_no_loss_sends_a_gradient_into_the_other_stream(model):
    losses = model([photo_with_boxes(2)])
    assert losses.keys() == LOCALIZATION_LOSSES | {"loss_label", "loss_crop", "loss_kl", "loss_align"}
    for name, loss in losses.items():
        assert streams_reached(model, loss) == {"localizer" if name in LOCALIZATION_LOSSES else "semantic"}, name


def test_photos_without_objects_give_the_same_finite_terms(model):
    losses = model([photo_with_boxes(0)])
    assert losses.keys() == model([photo_with_boxes(2)]).keys()
    assert all(loss.isfinite() and loss.requires_grad for loss in losses.values())


def test_a_huge_semantic_loss_leaves_the_localizers_training_unchanged(tiny, tmp_path):
    weights = []
    for scale in (1, 10_000):
        folder = tmp_path / str(scale)
        train(tiny(folder, "model.localizer.frozen=false", f"model.semantic.criterion.label_weight={scale}"))
        weights.append([load_checkpoint(path)["model"] for path in sorted(folder.glob("*.pth"))])
    (earlier, plain), (_, scaled) = weights
    localizer = [name for name in plain if name.startswith("localizer.")]
    assert any(not torch.equal(plain[name], earlier[name]) for name in localizer)
    assert all(torch.equal(plain[name], scaled[name]) for name in localizer)
