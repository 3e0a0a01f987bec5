"""Tuning a model whose localizer has no feature maps, to which tuning adds a DETR's backbone."""

import gc
import weakref
from dataclasses import replace
from functools import partial
from unittest import mock

import pytest
import torch
from torch.testing import assert_close
from torchvision.ops import box_iou

import deco
from deco import Class, DecoError, Detector
from deco.checkpoint.model_file import ModelFile
from deco.data.labels.data_set import DataSet
from deco.export_formats.libraries import library
from deco.modeling.localizers.detr import DetrBackbone
from deco.modeling.structures import to_relative
from deco.pretrained.detr import load_detr
from deco.training import dense_head
from deco.tuning import job, pseudo_labels
from tests.exporting.checks import LATER, assert_same, tracing_once
from tests.tuning.conftest import weights
from tests.tuning.test_stopped_runs import stop
from tests.tuning.test_tuning import IMAGE, TINY, table
from tests.user_data import put, write_yolo


@pytest.fixture(scope="module", autouse=True)
def tiny_backbone(tiny_model):
    with mock.patch.object(job, "_BACKBONE_MODEL", tiny_model):
        yield


@pytest.fixture(scope="module")
def start(owl_model, tmp_path_factory):
    """An OWL-ViT model that was saved with a class that is given by example."""
    path = tmp_path_factory.mktemp("start") / "model.safetensors"
    Detector(owl_model, [Class("thing", examples=[(IMAGE, (5, 5, 40, 40))])], device="cpu").save(path)
    return path


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return write_yolo(tmp_path_factory.mktemp("toys"), train=24, valid=8)


@pytest.fixture(scope="module")
def run(start, data, tiny_backbone, tmp_path_factory):
    with mock.patch.object(job, "_WIDTH", 32):
        return deco.train(data, tmp_path_factory.mktemp("run"), model=start, steps=90, device="cpu")


def test_it_learns_and_reports_each_class_before_and_after(run, start, data):
    before, after = (deco.evaluate(data, Detector(model, device="cpu")).figures for model in (start, run.model))
    assert before["AP50"] < 30 < 80 < after["AP50"]
    assert (run.report.before, run.report.figures) == (before, after)
    rows = [line.split() for line in str(run.report).splitlines()]
    for name in ("box", "ball"):
        assert [name, *(f"{own['classes'][name]['AP50']:.1f}" for own in (before, after))] in rows


def test_other_names_and_examples_give_exactly_what_they_did(run, start):
    classes = ["person", "thing", Class("new", examples=[(IMAGE, (20, 10, 60, 50))])]
    before, after = (Detector(model, classes, TINY, "cpu") for model in (start, run.model))
    assert after.vocabulary.classes[1].exemplar_weights
    before, alone, beside = before(IMAGE), after(IMAGE), after(IMAGE, classes=[*classes, "ball"])
    for index in range(len(classes)):
        assert_close(table(alone, index), table(before, index), atol=0, rtol=0)
        assert_close(table(beside, index), table(before, index))


def test_second_run_shares_the_backbone_and_keeps_the_first_head(run, tmp_path, monkeypatch):
    monkeypatch.setattr(job, "_BACKBONE_MODEL", "no model is opened for it")
    data = write_yolo(tmp_path / "data", description="train: new/images\nnames: [brick, orb]", new=4)
    Detector(deco.train(data, model=run.model, classes=["orb"], steps=2).model).save("saved.safetensors")
    second = Detector("saved.safetensors")
    assert second.classes == ["orb", "box", "ball", "thing"]
    assert_close(table(second(IMAGE), 2), table(Detector(run.model, ["ball"])(IMAGE)))


def test_stopped_run_resumes_to_the_same_model(owl_model, tmp_path, monkeypatch):
    monkeypatch.setattr(dense_head, "_CHECKPOINT_PERIOD", 2)
    train = partial(deco.train, write_yolo(tmp_path / "data", train=2), model=owl_model, steps=4, device="cpu")
    stop(train)
    resumed = train()
    assert resumed.folder.name == "train"
    assert_close(weights(resumed.model), weights(train().model), atol=0, rtol=0)


def test_other_weights_in_the_backbone_are_refused(run):
    file = ModelFile.open(run.model)
    with pytest.raises(DecoError, match="another pretrained backbone"):
        replace(file, made_with=file.made_with | {"backbone.detr": "other"}).build()


def test_only_the_backbone_of_the_detr_stays_in_memory(detr):
    network = load_detr(detr)
    backbone, decoder = DetrBackbone(network), weakref.ref(network.model.decoder)
    del network
    gc.collect()
    assert (decoder(), backbone.strides) == (None, [8, 16, 32])


def test_pseudo_labels_are_the_ensembles_likely_boxes_with_one_for_each_object(owl_model, data, monkeypatch):
    detector, images = Detector(owl_model, ["box", "ball"], device="cpu"), DataSet(data).for_scoring().images[:1]
    corners = torch.tensor([[0.0, 0, 30, 30], [1, 1, 31, 31], [50, 20, 80, 50], [35, 0, 45, 10]])
    scores = torch.tensor([[0.5, 0], [0.4, 0], [0, 0.25], [0.1, 0.1]])
    boxes = to_relative(corners, (images[0].height, images[0].width))
    monkeypatch.setattr(detector.model, "score", lambda *_: (boxes, scores))
    monkeypatch.setenv("DECO_CACHE", "own cache")
    (sample,) = pseudo_labels.targets_from_pseudo_labels(images, detector, 1).samples
    assert box_iou(sample.boxes, corners[[0, 2]]).diag().min() > 0.99
    assert sample.labels.tolist() == [0, 1]


def test_it_tunes_without_labels_also_with_an_example(start, tmp_path, monkeypatch):
    images = put(tmp_path / "bare/1.png", IMAGE).parent
    train = partial(deco.train, images, classes=["ball", "thing"], model=start, device="cpu")
    monkeypatch.setattr(pseudo_labels, "_MIN_ENSEMBLE_SCORE", 0.0)
    tuned = Detector(train(steps=2).model, threshold=TINY, device="cpu")
    assert tuned.model.heads[-1].classes == ("ball", "thing")
    assert tuned(IMAGE).scores.isfinite().all()
    monkeypatch.setattr(pseudo_labels, "_MIN_ENSEMBLE_SCORE", 1.0)
    with pytest.raises(DecoError, match="found none of the classes"):
        train(classes=["yak"])


def test_it_compiles_as_one_graph(run):
    detector, graphs = Detector(run.model, device="cpu"), []
    expected = detector(IMAGE)
    detector.compile(fullgraph=True, backend=lambda graph, _: graphs.append(graph) or graph)
    assert_close(table(detector(IMAGE)), table(expected), atol=0.5, rtol=0.05)
    assert len(graphs) == 1


@pytest.mark.slow
def test_exports_give_its_detections_and_int8_quantises_the_backbone(run, data, tmp_path, monkeypatch):
    monkeypatch.setattr("deco.backends.pytorch.fast_dtype", lambda _: torch.float32)
    export = partial(deco.export, model=run.model, classes=["box", "ball"], open_vocabulary=True)
    original = Detector(run.model, LATER, 0, "cpu")
    for suffix in (".xml", ".onnx"):
        with tracing_once(tmp_path / "trace"):
            exported = Detector(export(f"fp32{suffix}"), LATER, 0)
        for size in (IMAGE.size, (50, 90)):
            assert_same(exported(IMAGE.resize(size)), original(IMAGE.resize(size)))
    for suffix in (".xml", ".onnx"):
        with tracing_once(tmp_path / "int8 trace"):
            path = export(f"int8{suffix}", int8=True, calibration=data / "valid")
        assert deco.evaluate(data, Detector(path)).figures["AP50"] > 0.8 * run.report.figures["AP50"]
    nodes = library("onnx").load(path).graph.node
    dequantised = {name for node in nodes if node.op_type == "DequantizeLinear" for name in node.output}
    # The dense head has only 9 of these.
    assert sum(node.op_type == "Conv" and node.input[1] in dequantised for node in nodes) > 20


@pytest.mark.slow
def test_real_backbone_gives_the_maps_that_everyday_has(owl_model):
    source = ModelFile.open("everyday")
    added = ModelFile.open(owl_model).with_backbone_of(source).build().backbone
    own, maps = source.part("model", "localizer"), []
    for network in (added, own):
        network.accelerate(torch.float32)
        maps.append(network.maps(source.input_size(IMAGE)[None, :, :256, :256]))
    assert added.int8_ranges
    assert_close(*maps, atol=0, rtol=0)
