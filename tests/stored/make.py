"""Store a small file of each format as this release writes it: `pixi run -e detectron2 python -m tests.stored.make`.

Run it for each release that changes what is written. It adds a folder, and never changes an earlier one.

For releases up to 0.5.0, moments.json and resumed.json were measured with 0.5.0. That release also wrote 0.5.0/paper,
a run of the paper's recipe that was stopped after its checkpoint, with its data and its cached proposer.
"""

import json
import shutil
import sys
import tempfile
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import pytest

import deco
from deco.d2.config import load_config
from deco.d2.training import train
from deco.tuning import job
from deco.vocabulary.builtin import COCO_NAMES
from tests import stand_ins, user_data
from tests.caption_stand_in import caption_server
from tests.stored import results
from tests.stored.results import CLASSES

_SMALL = ["model.localizer.network.name=networks/detr", "model.region_features.size=32", "train.setting=V-OVD"]
_SMALL += ["concepts.patch_teacher.features.size=32", "proposal_training.max_iter=20"]
_SMALL += ["model.heads.1.channels=[16,16,16]", "model.heads.1.width=8", "model.heads.1.count=30"]


def recipe(url):
    overrides = [*stand_ins.tiny_overrides("networks/clip", url), *_SMALL, "train.output_dir=run"]
    return load_config("deco_everyday", overrides)


def _save_with_owl(folder, classes):
    file = deco.Detector(folder / "checkpoint.pth", classes, localizer="networks/owl").as_file()
    file.config["model"]["localizer"]["network"]["name"] = "networks/owl"  # In place of its absolute path.
    replace(file, path=folder / "owl.safetensors").save()


def _save_ensembles(folder, url, classes):
    """Save a model of the recipe of `default`, and that model after tuning, with phrases."""
    names = COCO_NAMES[:16]  # The regression's size grows with their number.
    overrides = [*stand_ins.tiny_overrides("networks/clip", url), *stand_ins.tiny_owl("networks/owl", text_dim=4)]
    overrides += [f"model.localizer.network.object_names={json.dumps(names)}", f"model.heads.0.num_names={len(names)}"]
    train(load_config("deco_default", [*overrides, "train.pool_file=run/pool.safetensors", "train.output_dir=owl"]))
    deco.Detector("owl", classes).save(folder / "ensemble.safetensors")
    tuned = deco.train("toys", model=folder / "ensemble.safetensors", steps=20, device="cpu").model
    deco.Detector(tuned, ["ball", "cat with box", "cat without thing"]).save(folder / "tuned_owl.safetensors")


def _write(folder, url):
    train(recipe(url))
    shutil.copy("run/checkpoint_00000003.pth", folder / "checkpoint.pth")
    for name in ("pool.safetensors", "config.yaml"):
        shutil.copy(f"run/{name}", folder)
    for name in ("regions", "captions"):
        shutil.copytree(f"cache/{name}", folder / "cache" / name)
    tuned = deco.train(user_data.write_yolo(Path("toys"), train=4), model="run", steps=20, device="cpu").model
    classes = [*CLASSES[:2], deco.Class("sofa", ["couch"]), deco.Class("thing", examples=["photo.png"])]
    deco.Detector(tuned, classes).save(folder / "model.safetensors")
    _save_ensembles(folder, url, classes)
    for name in ("export.onnx", "export.xml"):
        deco.export(folder / name, "run", CLASSES, size=(96, 64))
    deco.export(folder / "vocabulary.npz", "run", CLASSES)
    _save_with_owl(folder, classes)
    shutil.rmtree("run")
    models = ("checkpoint.pth", "model.safetensors", "owl.safetensors", "export.onnx", "export.xml")
    ensembles = ("ensemble.safetensors", "tuned_owl.safetensors")
    measured = {
        "detections": {name: results.detections(folder / name).tolist() for name in models},
        "by_class": {name: results.by_class(folder / name) for name in ensembles},
        "moments": results.moments(folder / "checkpoint.pth"),
        "resumed": results.resumed(folder, url),
    }
    for name, numbers in measured.items():
        (folder / f"{name}.json").write_text(json.dumps(numbers))


if __name__ == "__main__":
    (target := results.HERE.absolute() / version("deco-detr")).mkdir()
    with tempfile.TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch, caption_server() as server:
        results.enter(scratch, patch)
        patch.setenv("DECO_CACHE", "cache")
        patch.setenv("DETECTRON2_DATASETS", str(stand_ins.write_coco(Path("data"))))
        patch.setattr(job, "_WIDTH", 8)
        patch.setattr(job, "_BACKBONE_MODEL", "run")
        _write(target, server.url)
    print(f"The files are in {target}", file=sys.stderr)
