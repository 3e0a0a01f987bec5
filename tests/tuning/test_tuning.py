"""`deco train`, on a tiny model, and briefly on the real one."""

import json
import math
import shutil
import sys
from functools import partial
from unittest import mock

import numpy as np
import pytest
import skimage.data
import torch
from PIL import Image
from torch.testing import assert_close

import deco
from deco import Class, DecoError, Detector
from deco.checkpoint.model_file import ModelFile
from deco.cli import main
from deco.modeling import ProposalHead
from deco.training.run_folder import read_metrics
from deco.tuning import job, pseudo_labels
from tests.tuning.conftest import weights
from tests.user_data import put, scene, write_coco, write_yolo

# The random CLIP gives some names next to nothing, and at 0 a cap would apply.
TINY = 1e-30
IMAGE = scene(1003)[0]


def table(found, index=None):
    found = found if index is None else found[found.pred_classes == index]
    assert len(found)
    return torch.column_stack([found.pred_boxes, found.scores]).cpu()


def test_it_learns_and_leaves_curves_pictures_and_one_model(tuned, tiny_model):
    data, result = tuned
    assert deco.evaluate(data, Detector(tiny_model)).figures["AP50"] < 30
    assert result.report.figures["AP50"] > 80
    assert deco.evaluate(data, Detector(result.folder, device="cpu")).figures == result.report.figures
    names = {path.name for path in result.folder.iterdir()}
    assert {"training.png", "precision_recall.png", "samples"} <= names
    assert [name for name in names if name.endswith((".pth", ".safetensors"))] == ["model.safetensors"]


def test_tuned_on_two_classes_it_finds_a_person_exactly_as_before(tuned, tiny_model):
    before = table(Detector(tiny_model, ["person"], threshold=TINY)(IMAGE))
    both = Detector(tuned[1].model, ["ball", "person", "box"], threshold=TINY)(IMAGE)
    assert_close(table(both, 1), before)
    assert_close(table(both, 0), table(Detector(tuned[1].model, ["Ball"], threshold=TINY)(IMAGE)))


def test_synonym_reaches_the_tuned_class(tuned):
    by_name, by_synonym = (Detector(tuned[1].model, [entry])(IMAGE) for entry in ("ball", Class("toy", ["ball"])))
    assert_close(table(by_synonym)[0], table(by_name)[0])


def test_second_tuning_keeps_the_first(tuned, tmp_path):
    data = write_yolo(tmp_path / "data", description="train: new/images\nnames: [brick, orb]", new=10)
    second = Detector(deco.train(data, model=tuned[1].folder, classes=["orb"], steps=3).model)
    assert second.classes == ["orb", "box", "ball"]
    assert_close(table(second(IMAGE), 2), table(Detector(tuned[1].model)(IMAGE), 1))
    # The set has no split of its own, so only the images that were held out are scored.
    assert deco.evaluate(data, second).figures["photos"] == 2
    assert deco.evaluate(data, second, split="train").figures["photos"] == 10


def test_images_without_objects_and_in_odd_modes_train_with_a_finite_loss(tiny_model, tmp_path):
    data = write_yolo(tmp_path / "data", train=2, valid=1)
    grey = np.array(IMAGE.convert("L"))
    for name, image in {
        "deep": Image.fromarray(grey.astype(np.uint16) * 257),
        "grey": Image.fromarray(grey),
        "clear": IMAGE.convert("RGBA").resize((9, 300)),
    }.items():
        for copy in range(4):
            put(data / f"train/images/{name}{copy}.png", image.crop((copy, 0, *image.size)))
    result = deco.train(data, model=tiny_model, steps=20)
    assert len(ModelFile.open(result.model).provenance["tuning"][0]["photos"]) == 14
    assert all(0 < row["total_loss"] < math.inf for row in read_metrics(result.folder))


def test_faults_stop_it_before_anything_is_written(tiny_model, tmp_path):
    (write_coco(tmp_path / "data", train=3, valid=2) / "valid/1000.png").unlink()
    with pytest.raises(DecoError, match=r"1000\.png"):
        deco.train("data", "out", model=tiny_model)
    with pytest.raises(DecoError, match="name what to find with --classes"):
        deco.train(put(tmp_path / "bare/1.png", IMAGE).parent, "out", model=tiny_model)
    with pytest.raises(DecoError, match="cannot tell 'person without hat' from its opposite"):
        deco.train("bare", "out", ["person without hat"], model=tiny_model)
    assert not (tmp_path / "out").exists()
    with pytest.raises(DecoError, match="would replace files"):
        deco.train(write_coco(tmp_path / "samples", train=2), ".", model=tiny_model)


def test_without_labels_none_is_read_and_other_things_are_not_learned(tiny_model, tmp_path, monkeypatch):
    data = write_yolo(tmp_path / "data", train=5, valid=2)
    monkeypatch.setattr(pseudo_labels, "_LEAST_LOGIT", -math.inf)
    settings = {"classes": ["box", "ball"], "model": tiny_model, "steps": 4, "device": "cpu"}
    scored = deco.train(data, use_labels=False, **settings)
    bare = deco.train(shutil.copytree(data / "train/images", tmp_path / "bare"), **settings)
    assert_close(weights(scored.model), weights(bare.model))
    assert (scored.report.figures["photos"], bare.report) == (2, None)
    assert len(list(bare.folder.glob("samples/*.jpg"))) == 5
    for split in ("train", "valid"):  # A data.yaml that has only names left needs no flag.
        shutil.rmtree(data / split / "labels")
        assert_close(weights(deco.train(data, **settings | {"classes": None}).model), weights(bare.model))
    monkeypatch.setattr(pseudo_labels, "_LEAST_LOGIT", math.inf)
    with pytest.raises(DecoError, match="found none of the classes"):
        deco.train(tmp_path / "bare", classes=["yak"], model=tiny_model)


def test_pseudo_labelling_runs_the_proposal_head_once_for_each_image(proposal_model, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(pseudo_labels, "_LEAST_LOGIT", -math.inf)
    monkeypatch.setattr(job, "_BASE_IMAGES", 2)
    data = write_yolo(tmp_path / "data", train=3) / "train/images"
    command = ["train", str(shutil.copytree(data, "bare")), "--classes", "newt, eft", "--model", str(proposal_model)]
    with mock.patch.object(ProposalHead, "propose", autospec=True, side_effect=ProposalHead.propose) as propose:
        main([*command, "--steps", "1"])
    assert propose.call_count == 2 + 3  # The three are the sample pictures.
    assert "Only 2 of the images are pseudo-labelled" in caplog.text


def test_it_gives_the_same_model_under_any_settings_of_the_caller(tiny_model, tmp_path, foreign_settings, monkeypatch):
    data = write_yolo(tmp_path / "data", train=2)
    monkeypatch.setattr(pseudo_labels, "_LEAST_LOGIT", -math.inf)
    for use_labels in (True, False):
        train = partial(deco.train, data, model=tiny_model, steps=2, use_labels=use_labels, device="cpu")
        expected = weights(train().model)
        monkeypatch.setenv("DECO_CACHE", str(tmp_path / f"cache {use_labels}"))
        with foreign_settings():
            run = train()
        assert_close(weights(run.model), expected, atol=0, rtol=0)


def test_it_needs_neither_a_writable_cache_nor_tensorboard(tiny_model, tmp_path, monkeypatch, caplog):
    data = write_coco(tmp_path / "data", train=2)
    usual = deco.train(data, classes=["ball"], model=tiny_model, steps=2, device="cpu")
    monkeypatch.setenv("DECO_CACHE", str(put(tmp_path / "a file", "") / "cache"))
    monkeypatch.setitem(sys.modules, "tensorboard", None)
    bare = deco.train(data, classes=["ball"], model=tiny_model, steps=2, device="cpu")
    assert_close(weights(bare.model), weights(usual.model), atol=0, rtol=0)
    assert "Set DECO_CACHE" in caplog.text
    assert [len(list(run.folder.glob("events.out.*"))) for run in (usual, bare)] == [1, 0]
    assert read_metrics(bare.folder) == read_metrics(usual.folder) != []


def test_model_with_its_own_localizer_and_no_region_feature_tunes(paper_model, tmp_path):
    result = deco.train(write_yolo(tmp_path, train=6, valid=2), model=paper_model, steps=3)
    assert_close(*(table(Detector(model, ["cat"], threshold=0)(IMAGE)) for model in (result.model, paper_model)))


@pytest.mark.exhaustive
def test_real_model_learns_blood_cells_and_still_finds_a_person(real_data):
    result = deco.train(real_data("bccd"), steps=200)
    assert json.loads((result.folder / "figures.json").read_text())["AP50"] > 70
    detector = Detector(result.folder, ["person", "RBC", "WBC", "Platelets"])
    found = detector(Image.fromarray(skimage.data.astronaut()))
    # On a very different image the new head may raise false alarms, as docs/tuning.md warns, but only weak ones.
    assert found.pred_classes[found.scores > 0.5].tolist() == [0]
    assert len(detector(Image.new("RGB", (640, 480), "white"))) == 0
