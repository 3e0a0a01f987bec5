"""Detectron2's stock `DefaultPredictor` and `DetectionCheckpointer`, and `Detections.to_instances`."""

import json
from dataclasses import replace

import numpy as np
import pytest
import skimage.data
import torch
from detectron2.checkpoint import DetectionCheckpointer
from detectron2.engine import DefaultPredictor
from detectron2.structures import Boxes, Instances, pairwise_iou
from PIL import Image
from torch.testing import assert_close

from deco import Class, DecoError, Detections, Detector, draw, get_cfg
from deco.checkpoint.model_file import ModelFile
from deco.d2.config import build
from deco.d2.data.benchmarks import OV_COCO, get_split
from deco.data.images import InputSize
from deco.modeling import WeightsError
from tests.stand_ins import FAMILIES, save_family
from tests.stored import results
from tests.user_data import put, scene

NAMES = ["otter", "heron", "lynx"]
IMAGE = scene(0)[0]
LAST = "checkpoint_00000006.pth"


def predict(predictor, image=IMAGE):
    return predictor(np.array(image)[:, :, ::-1])["instances"].to("cpu")


def table(found):
    assert len(found)
    boxes = found.pred_boxes if isinstance(found, Detections) else found.pred_boxes.tensor
    return torch.column_stack([boxes, found.scores, found.pred_classes])


def test_new_names_are_used_even_if_as_many_were_trained(run):
    new = [f"thing {number}" for number in range(len(ModelFile.open(run).classes))]
    cfg = get_cfg(run, new, threshold=0)
    cfg.MODEL.WEIGHTS = str(run / LAST)
    found = table(predict(DefaultPredictor(cfg)))
    assert_close(found, table(Detector(run, new, threshold=0)(IMAGE)))
    assert not torch.equal(found, table(Detector(run, threshold=0)(IMAGE)))


def test_each_predictor_keeps_its_own_names(tiny_model):
    detector, lists = Detector(tiny_model, threshold=0), [NAMES, ["bus", "tram", "ferry"], NAMES]
    predictors = [DefaultPredictor(get_cfg(tiny_model, names, threshold=0)) for names in lists]
    found = [table(predict(predictor)) for predictor in predictors]
    assert_close(found, [table(detector(IMAGE, classes=names)) for names in lists])
    assert [predictor.metadata.thing_classes for predictor in predictors] == lists
    assert torch.equal(found[0], found[2])
    assert not torch.equal(found[0], found[1])


def test_long_strip_is_tiled_as_the_detector_tiles_it(tiny_model):
    strip = Image.fromarray(np.hstack([scene(number)[0] for number in range(5)]))
    found, detector = predict(DefaultPredictor(get_cfg(tiny_model, NAMES, 0)), strip), Detector(tiny_model, NAMES, 0)
    assert found.image_size == (64, 480)
    assert_close(table(found), table(detector(strip)), atol=0, rtol=0)
    (whole,) = detector.backend.infer([detector.prepare(strip).pixels], detector.vocabulary)
    assert len(found) > len(detector.backend.select(*whole, found.image_size, detector.vocabulary, 0))


@pytest.mark.parametrize(("key", "size"), [("MIN_SIZE_TEST", InputSize(40, 96)), ("MAX_SIZE_TEST", InputSize(64, 72))])
def test_input_size_in_the_config_is_used(tiny_model, key, size):
    cfg, detector = get_cfg(tiny_model, NAMES, 0), Detector(tiny_model, NAMES, 0)
    cfg.INPUT[key] = size.shortest if key == "MIN_SIZE_TEST" else size.longest
    found, usual = predict(DefaultPredictor(cfg)), detector(IMAGE)
    detector.input_size = size
    assert found.image_size == (64, 96)
    assert_close(table(found), table(detector(IMAGE)))
    assert not torch.equal(found.scores, usual.scores)


def test_batch_gives_each_images_boxes_at_the_size_that_it_asks_for(tiny_model):
    model, detector = DefaultPredictor(get_cfg(tiny_model, NAMES, 0)).model, Detector(tiny_model, NAMES, 0)
    images = [IMAGE.rotate(90, expand=True), IMAGE]
    batch = [{"image": torch.from_numpy(np.array(image)).permute(2, 0, 1)} for image in images]
    first, second = (table(own["instances"].to("cpu")) for own in model([batch[0], batch[1] | {"height": 128}]))
    assert_close([first, second / torch.tensor([1, 2, 1, 2, 1, 1])], list(map(table, detector(images))))


def test_evaluation_scores_the_boxes_that_the_predictor_gives(run, datasets):
    predictor = DefaultPredictor(get_cfg(run, OV_COCO.classes, threshold=0, device="cpu"))
    found, rows = predict(predictor, Image.open(datasets / "coco/val2017/1.png")), np.load(next(run.glob("*.npy")))
    best = rows[rows[:, 0] == 1][0]
    # The loader's cache holds queries in half precision.
    assert [*best[1:3], *(best[1:3] + best[3:5]), best[5]] == pytest.approx(table(found)[0, :5].tolist(), abs=0.02)
    assert best[6] == get_split("ov_coco_val").ground_truth()["categories"][found.pred_classes[0]]["id"]


def test_checkpoint_of_an_earlier_release_replaces_the_weights(stored):
    file = ModelFile.open(checkpoint := stored / "0.5.0/checkpoint.pth")
    replace(file, path=stored / "other.safetensors", weights={k: v * 2 for k, v in file.weights.items()}).save()
    cfg = get_cfg("other.safetensors", results.CLASSES, threshold=0, device="cpu")
    cfg.MODEL.WEIGHTS = str(checkpoint)
    found = table(predict(DefaultPredictor(cfg), Image.open("photo.png")))[:10]
    results.assert_same_detections(found, json.loads((stored / "0.5.0/detections.json").read_text())[checkpoint.name])


def test_weights_of_another_shape_are_refused_with_their_keys(tiny, run, proposal_model, tmp_path):
    model = build(tiny(tmp_path, "model.semantic.aggregation.hidden_dim=16").model)
    with pytest.raises(WeightsError, match=r"semantic.aggregation.projection.0.weight"):
        DetectionCheckpointer(model).load(str(run / LAST))
    (cfg := get_cfg(proposal_model)).MODEL.WEIGHTS = str(run / LAST)
    with pytest.raises(DecoError, match=r"(?s)checkpoint_00000006.pth.*heads.1.dense"):
        DefaultPredictor(cfg)


def test_bad_arguments_are_refused(tiny_model):
    with pytest.raises(DecoError, match="class list is empty"):
        get_cfg(tiny_model, classes=[])
    with pytest.raises(DecoError, match="from 0 to 1"):
        get_cfg(tiny_model, threshold=50)
    (cfg := get_cfg(tiny_model)).MODEL.WEIGHTS = str(tiny_model / "model.safetensors")
    with pytest.raises(DecoError, match=r"Use get_cfg\(model="):
        DefaultPredictor(cfg)


def test_config_holds_synonyms_and_examples_without_their_files(tiny_model, tmp_path):
    classes = [Class("sofa", ["couch"]), Class("thing", examples=[crop := put(tmp_path / "crop.png", IMAGE)])]
    cfg = get_cfg(tiny_model, classes, 0.01)
    Detector(tiny_model, classes, 0.01).save("mine.safetensors")
    crop.unlink()
    assert_close(table(predict(DefaultPredictor(cfg))), table(Detector("mine.safetensors")(IMAGE)))


@pytest.mark.parametrize("family", FAMILIES)
def test_model_that_was_saved_with_another_localizer(tiny_model, tmp_path, family):
    detector = Detector(tiny_model, ["otter", "heron"], 1e-30, localizer=save_family(tmp_path / family, family))
    found = detector(IMAGE)
    detector.save("other.safetensors")
    alone = predict(DefaultPredictor(get_cfg("other.safetensors", ["heron"])))
    assert len(alone)
    assert_close(alone.scores, found.scores[found.pred_classes == 1])


def test_owl_vit_as_the_localizer(tiny_model, owl):
    predictor = DefaultPredictor(get_cfg(tiny_model, NAMES, threshold=0, localizer=owl))
    assert_close(table(predict(predictor)), table(Detector(tiny_model, NAMES, 0, localizer=owl)(IMAGE)))


@pytest.mark.parametrize("name", ["fast", pytest.param("default", marks=pytest.mark.slow)])
def test_bundled_model_finds_the_cup(name):
    found = predict(DefaultPredictor(get_cfg(model=name, classes=["cat", "cup"])), skimage.data.coffee())
    assert set(found.pred_classes.tolist()) == {1}
    assert pairwise_iou(found.pred_boxes[:1], Boxes(torch.tensor([[170.0, 17, 411, 306]]))) > 0.7


def test_detections_become_instances(tiny_model):
    found = Detector(tiny_model, NAMES, threshold=0)(IMAGE)
    instances = found.to_instances()
    assert (type(instances), type(instances.pred_boxes), instances.image_size) == (Instances, Boxes, (64, 96))
    assert instances.get_fields().keys() == {"pred_boxes", "scores", "pred_classes"}
    assert torch.equal(table(instances), table(found))
    assert draw(IMAGE, instances, NAMES) == found.draw(IMAGE)
    assert len(found[:0].to_instances()) == 0
    assert replace(found[:2], track_ids=torch.tensor([7, 9])).to_instances().track_ids.tolist() == [7, 9]
