"""Store a small file of each format as this release writes it: `python -m tests.stored.make`.

Run it for each release that changes what is written. It adds a folder, and never changes an earlier one.
"""

import json
import os
import shutil
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from unittest import mock

import torch

import deco
from deco.d2.config import load_config
from deco.d2.training import train
from deco.tuning import job
from tests import stand_ins, user_data
from tests.caption_stand_in import caption_server

HERE = Path(__file__).parent
CLASSES = ["cat", "ball", "sofa", "thing"]
# Model files name their frozen networks, here by paths that start at the working folder.
_SMALL = ["model.localizer.network.name=networks/detr", "model.region_features.size=32", "train.setting=V-OVD"]
_SMALL += ["concepts.patch_teacher.features.size=32"]
_SCOUT = ["model.scout.channels=[16,16,16]", "model.scout.width=8", "model.scout.count=30", "scouting.max_iter=20"]


def detections(model):
    """The best ten, as rows of x1, y1, x2, y2, score and class."""
    with mock.patch("deco.backends.pytorch.fast_dtype", return_value=torch.float32):
        found = deco.Detector(model, CLASSES, threshold=0, device="cpu")("photo.png")[:10]
    return torch.column_stack([found.pred_boxes, found.scores, found.pred_classes]).tolist()


def recipe(url):
    overrides = [*stand_ins.tiny_overrides("networks/clip", url), *_SMALL, *_SCOUT, "train.output_dir=run"]
    return load_config(stand_ins.ROOT / "configs/deco_default.py", overrides)


def _write(folder, url):
    train(recipe(url))
    shutil.copy("run/checkpoint_00000003.pth", folder / "checkpoint.pth")
    for name in ("pool.safetensors", "config.yaml"):
        shutil.copy(f"run/{name}", folder)
    for name in ("regions", "captions"):
        shutil.copytree(f"cache/{name}", folder / "cache" / name)
    with mock.patch.object(job, "_WIDTH", 8):
        tuned = deco.train(user_data.write_yolo(Path("toys"), train=4), model="run", steps=20, device="cpu").model
    classes = [*CLASSES[:2], deco.Class("sofa", ["couch"]), deco.Class("thing", examples=["photo.png"])]
    deco.Detector(tuned, classes).save(folder / "model.safetensors")
    for name in ("export.onnx", "export.xml"):
        deco.export(folder / name, "run", CLASSES, size=(96, 64))
    deco.export(folder / "vocabulary.npz", "run", CLASSES)
    models = ("checkpoint.pth", "model.safetensors", "export.onnx", "export.xml")
    (folder / "detections.json").write_text(json.dumps({name: detections(folder / name) for name in models}))


if __name__ == "__main__":
    (target := HERE.absolute() / version("deco")).mkdir()
    with tempfile.TemporaryDirectory() as scratch, caption_server() as server:
        os.chdir(shutil.copytree(HERE, scratch, dirs_exist_ok=True))
        os.environ.update(DECO_CACHE="cache", DETECTRON2_DATASETS=str(stand_ins.write_coco(Path("data"))))
        _write(target, server.url)
    print(f"The files are in {target}", file=sys.stderr)
