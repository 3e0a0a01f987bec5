"""`deco train`, on a tiny model, and briefly on the real one."""

import json
import math
import shutil

import numpy as np
import pytest
import skimage.data
import torch
import torch.nn.functional as F
from detectron2.engine import DefaultPredictor
from detectron2.structures import Boxes, Instances
from PIL import Image
from torch.testing import assert_close
from torchvision.ops import roi_align

import deco
from deco import Class, DecoError, Detector
from deco.checkpoint.model_file import ModelFile
from deco.data.images import InputSize, check_images
from deco.data.labels.data_set import DataSet
from deco.evaluation.results import Results
from deco.modeling.heads.dense_criterion import assign
from deco.modeling.ops.pooling import roi_pool
from deco.training import dense_head as finder_training
from deco.training.augmentation import Augmentation, AugmentedCrops, Sample
from deco.training.step import Trainer
from deco.tuning import from_teachers
from deco.tuning.head_weights import specialists_say, trust_in_model
from deco.tuning.linear_probe import fit_linear_probe
from tests.d2.runs import metrics, weights
from tests.stand_ins import DIM
from tests.user_data import put, scene, write_coco, write_yolo

# The random CLIP gives some names next to nothing, and at 0 a cap would apply.
TINY = 1e-30
PHOTO = scene(1003)[0]


def table(found, index=None):
    found = found if index is None else found[found.pred_classes == index]
    assert len(found)
    return torch.column_stack([found.pred_boxes, found.scores]).cpu()


def test_it_learns_and_leaves_curves_pictures_and_one_model(tuned, run):
    data, result = tuned
    assert deco.evaluate(data, Detector(run)).figures["AP50"] < 30
    assert result.report.figures["AP50"] > 80
    assert deco.evaluate(data, Detector(result.folder, device="cpu")).figures == result.report.figures
    names = {path.name for path in result.folder.iterdir()}
    assert {"training.png", "precision_recall.png", "samples"} <= names
    assert [name for name in names if name.endswith((".pth", ".safetensors"))] == ["model.safetensors"]


def test_tuned_on_two_classes_it_finds_a_person_exactly_as_before(tuned, run):
    before = table(Detector(run, ["person"], threshold=TINY)(PHOTO))
    both = Detector(tuned[1].model, ["ball", "person", "box"], threshold=TINY)(PHOTO)
    assert_close(table(both, 1), before)
    assert_close(table(both, 0), table(Detector(tuned[1].model, ["Ball"], threshold=TINY)(PHOTO)))


def test_synonym_and_stock_predictor_reach_the_tuned_class(tuned):
    best = table(Detector(tuned[1].model, ["ball"])(PHOTO))[0]
    predictor = DefaultPredictor(deco.get_cfg(tuned[1].folder, [Class("toy", ["ball"])]))
    assert_close(table(predictor(np.array(PHOTO)[:, :, ::-1])["instances"])[0], best)


def test_second_tuning_keeps_the_first(tuned, tmp_path):
    data = write_yolo(tmp_path / "data", description="train: new/images\nnames: [brick, orb]", new=10)
    second = Detector(deco.train(data, model=tuned[1].folder, classes=["orb"], steps=3).model)
    assert second.classes == ["orb", "box", "ball"]
    assert_close(table(second(PHOTO), 2), table(Detector(tuned[1].model)(PHOTO), 1))
    # The set has no split of its own, so only the photos that were held out say anything.
    assert deco.evaluate(data, second).figures["photos"] == 2
    assert deco.evaluate(data, second, split="train").figures["photos"] == 10


def test_stopped_run_resumes_to_the_same_model_and_a_finished_one_is_kept(run, tmp_path, monkeypatch):
    data, usual, steps = write_coco(tmp_path / "data", train=3), Trainer.run_step, []
    monkeypatch.setattr(finder_training, "_CHECKPOINT_PERIOD", 3)
    whole = weights(deco.train(data, "whole", model=run, steps=6, device="cpu").model)

    def stopping(trainer):
        steps.append(trainer.iter)
        if len(steps) == 5:
            raise KeyboardInterrupt
        usual(trainer)

    monkeypatch.setattr(Trainer, "run_step", stopping)
    with pytest.raises(KeyboardInterrupt):
        deco.train(data, model=run, steps=6, device="cpu")
    assert_close(weights(deco.train(data, model=run, steps=6, device="cpu").model), whole)
    assert steps == [0, 1, 2, 3, 4, 3, 4, 5]
    deco.train(data, "whole", model=run, steps=1)
    assert_close(weights(tmp_path / "whole/earlier/1"), whole, atol=0, rtol=0)
    with pytest.raises(DecoError, match="starting model lies in"):
        deco.train(data, "whole", model="whole")


def test_photos_without_objects_and_in_odd_modes_train_with_a_finite_loss(run, tmp_path):
    data = write_yolo(tmp_path / "data", train=2, valid=1)
    grey = np.array(PHOTO.convert("L"))
    for name, photo in {
        "deep": Image.fromarray(grey.astype(np.uint16) * 257),
        "grey": Image.fromarray(grey),
        "clear": PHOTO.convert("RGBA").resize((9, 300)),
    }.items():
        for copy in range(4):
            put(data / f"train/images/{name}{copy}.png", photo.crop((copy, 0, *photo.size)))
    result = deco.train(data, model=run, steps=20)
    assert len(ModelFile.open(result.model).provenance["tuning"][0]["photos"]) == 14
    assert all(0 < row["total_loss"] < math.inf for row in metrics(result.folder))


def test_faults_stop_it_before_anything_is_written(run, tmp_path):
    (write_coco(tmp_path / "data", train=3, valid=2) / "valid/1000.png").unlink()
    with pytest.raises(DecoError, match=r"1000\.png"):
        deco.train("data", "out", model=run)
    with pytest.raises(DecoError, match="name what to find with --classes"):
        deco.train(put(tmp_path / "bare/1.png", PHOTO).parent, "out", model=run)
    assert not (tmp_path / "out").exists()
    with pytest.raises(DecoError, match="would replace files"):
        deco.train(write_coco(tmp_path / "samples", train=2), ".", model=run)


def test_without_labels_none_is_read_and_other_things_are_not_learned(run, tmp_path, monkeypatch):
    data = write_yolo(tmp_path / "data", train=5, valid=2)
    monkeypatch.setattr(from_teachers, "_LEAST_LOGIT", -math.inf)
    settings = {"classes": ["box", "ball"], "model": run, "steps": 4, "device": "cpu"}
    scored = deco.train(data, use_labels=False, **settings)
    bare = deco.train(shutil.copytree(data / "train/images", tmp_path / "bare"), **settings)
    assert_close(weights(scored.model), weights(bare.model))
    assert (scored.report.figures["photos"], bare.report, len(list((bare.folder / "samples").glob("*.jpg")))) == (
        2,
        None,
        5,
    )
    for split in ("train", "valid"):  # A data.yaml that has only names left needs no flag.
        shutil.rmtree(data / split / "labels")
        assert_close(weights(deco.train(data, **settings | {"classes": None}).model), weights(bare.model))
    monkeypatch.setattr(from_teachers, "_LEAST_LOGIT", math.inf)
    with pytest.raises(DecoError, match="found none of the classes"):
        deco.train(tmp_path / "bare", classes=["yak"], model=run)


def test_model_with_its_own_localizer_and_no_region_feature_tunes(paper_run, tmp_path):
    result = deco.train(write_yolo(tmp_path, train=6, valid=2), model=paper_run, steps=3)
    assert_close(*(table(Detector(model, ["cat"], threshold=0)(PHOTO)) for model in (result.model, paper_run)))


def test_starting_model_keeps_its_say_only_where_it_is_mostly_right(tmp_path):
    labelled, found = DataSet(write_coco(tmp_path, train=4)).for_scoring(), []
    for example in labelled.examples():  # It finds each box, and calls both things a ball.
        fields = {"scores": torch.tensor([0.9, 0.9, 0.9]), "pred_classes": torch.tensor([0, 1, 1])}
        found.append(Instances((64, 96), pred_boxes=Boxes(example.boxes[[0, 0, 1]]), **fields))
    assert trust_in_model(Results(labelled, found), 0.3).tolist() == [1, 0.25]


def test_specialist_does_not_outrank_a_model_that_already_finds_the_class(run):
    boxes = torch.tensor([[0.0, 0, 9, 9], [20, 20, 29, 29], [40, 40, 49, 49]])
    lesson, found = Sample(None, boxes, torch.eye(3)), {"found": boxes, "classes": torch.tensor([0, 0, 2])}
    detector, trust = Detector(run, ["known", "missed", "misread"]), torch.tensor([1, 1, 0.5])
    few, many = (specialists_say([lesson] * count, [(lesson, found)], trust, detector) for count in (10, 2000))
    assert few[0] < 0.3 < 0.9 < many[0] < 1
    assert few[1:].tolist() == [1, 1]


def test_namer_tells_its_classes_apart_and_doubts_what_is_like_neither(run):
    torch.manual_seed(0)
    things = F.normalize(torch.eye(DIM)[:3, None] + 0.03 * torch.randn(3, 50, DIM), dim=2)
    namer = fit_linear_probe(things[:2].flatten(0, 1), torch.eye(2).repeat_interleave(50, dim=0), Detector(run).model)
    assert [namer(own).argmax(dim=1).unique().tolist() for own in things[:2]] == [[0], [1]]
    assert [namer.familiarity(own).mean() for own in things] == [1, 1, 0]


@pytest.mark.parametrize(
    "variety", [Augmentation(), Augmentation(upended=0.5, transposed=0.5, mosaics=1.0)], ids=["single", "mosaic"]
)
def test_boxes_follow_their_objects_into_the_views(run, tmp_path, monkeypatch, variety):
    photo, detector = Image.new("RGB", (900, 500)), Detector(run, device="cpu")
    photo.paste("red", box := (500, 100, 800, 300))
    lesson = Sample(check_images([put(tmp_path / "1.png", photo)])[0], torch.tensor([box]).float(), torch.ones(1, 1))
    monkeypatch.setattr(localizer := detector.model.localizer, "maps", lambda pixels: [pixels])
    views = AugmentedCrops([lesson], localizer, InputSize(200, 300), variety, seed=0)
    shown = [views[number] for number in range(20) if len(views[number]["instances"])]
    assert len(shown) > 10
    assert max(len(view["instances"]) for view in shown) == (4 if variety.mosaics else 1)
    for view in shown:
        red, boxed = view["maps"][0][0, 0] > 64, torch.zeros(300, 300, dtype=torch.bool)
        for left, top, right, bottom in Boxes.cat([view["instances"].gt_boxes, view["ignored"]]).tensor.round().int():
            boxed[top:bottom, left:right] = True
        assert (red & boxed).sum() / (red | boxed).sum() > 0.9


def test_pooling_is_a_weighted_mean_of_roi_aligns_samples():
    torch.manual_seed(0)
    level, corners = torch.randn(1, 5, 6, 9), torch.tensor([[0, 0, 9, 6], [2.2, 1.4, 2.9, 5.1], [8.5, 5.5, 9, 6]])
    window = torch.outer(*[torch.hann_window(9, periodic=False)[1:-1]] * 2)
    samples = roi_align(level, [corners], 7, sampling_ratio=1, aligned=True)
    assert_close(roi_pool(level, corners), (samples * window).sum(dim=(2, 3)) / window.sum())


def test_each_object_gets_cells_at_its_own_level():
    grids = [torch.cartesian_prod(*[torch.arange(s / 2, 256, s)] * 2) for s in (8, 16, 32)]
    strides = torch.cat([torch.full((len(grid),), 8.0 * 2**level) for level, grid in enumerate(grids)])
    objects, cells = assign(torch.tensor([[7.0, 7, 9, 9], [20, 20, 250, 250]]), torch.cat(grids), strides)
    assert (set(strides[cells[objects == 0]].tolist()), strides[cells[objects == 1]].tolist()) == ({8}, [32] * 9)


@pytest.mark.slow
def test_real_model_learns_blood_cells_and_still_finds_a_person(real_data):
    result = deco.train(real_data("bccd"), steps=200)
    assert json.loads((result.folder / "figures.json").read_text())["AP50"] > 70
    detector = Detector(result.folder, ["person", "RBC", "WBC", "Platelets"])
    found = detector(Image.fromarray(skimage.data.astronaut()))
    assert found.pred_classes[found.scores > 0.5].tolist() == [0]
    assert len(detector(Image.new("RGB", (640, 480), "white"))) == 0
