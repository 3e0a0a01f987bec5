"""The numbers that are stored beside each release's files, and how they are measured."""

import json
import shutil
from collections import defaultdict
from pathlib import Path

import pytest
import torch
from torch.testing import assert_close

import deco
from deco.checkpoint.model_file import ModelFile
from deco.checkpoint.training_state import load_checkpoint
from deco.cli import main
from deco.training.optimizer import two_stream_adamw
from deco.training.run_folder import read_metrics

HERE = Path(__file__).parent
RELEASES = sorted(path.name for path in HERE.glob("[0-9]*"))
CLASSES = ["cat", "ball", "sofa", "thing"]
each_release = pytest.mark.parametrize("release", RELEASES)


def enter(folder, patch):
    """Work in a copy of the stored files, which name their networks by relative paths, and compute in fp32."""
    patch.chdir(shutil.copytree(HERE, folder, dirs_exist_ok=True))
    patch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)


def expected(*path):
    return json.loads(Path(*path).read_text())


def detections(model, classes=CLASSES):
    """Return the best ten, as rows of x1, y1, x2, y2, score and class."""
    found = deco.Detector(model, classes, threshold=0, device="cpu")("photo.png")[:10]
    return torch.column_stack([found.pred_boxes, found.scores, found.pred_classes])


def by_class(model):
    """Return the `detections` of each class that the model was saved with, so that no class hides another."""
    return {own.label: detections(model, [own]).tolist() for own in ModelFile.open(model).resolve_classes(None)}


def assert_same_detections(found, rows):
    rows = torch.tensor(rows)
    assert_close(found[:, 4], rows[:, 4], atol=0, rtol=2e-3)
    # Equal scores may come in any order, and the last may change places with one that was not kept.
    assert torch.cdist(rows[:5], found, p=1).amin(dim=1).max() < 0.05


def moments(checkpoint):
    """Return the norm of Adam's first moment for each named parameter. The file has them by position only."""
    model = ModelFile.open(checkpoint).build()
    (optimizer := two_stream_adamw(model)).load_state_dict(load_checkpoint(checkpoint)["optimizer"])
    state = optimizer.state
    return {name: state[value]["exp_avg"].norm().item() for name, value in model.named_parameters() if value in state}


def resumed(folder, url):
    """Resume the folder's run in run/. Return each step's loss, and how far each module's weights moved."""
    Path("run").mkdir()
    shutil.copy(folder / "checkpoint.pth", "run/checkpoint_00000003.pth")
    main(["recipe", "--config-file", str(folder / "config.yaml"), "--resume", f"concepts.captioner.url={url}"])
    before, after = (ModelFile.open(source).weights for source in (folder / "checkpoint.pth", "run"))
    moves = defaultdict(list)
    for name, value in before.items():
        if not torch.equal(value, after[name]):
            moves[".".join(name.split(".")[:2])].append((after[name] - value).flatten())
    losses = {f"step {row['iteration']}": row["total_loss"] for row in read_metrics(Path("run")) if "total_loss" in row}
    return losses | {module: torch.cat(own).norm().item() for module, own in moves.items()}
