"""Installing with pip alone into a new virtual environment of this Python, and using deco away from the checkout.

It imports nothing of deco's, so that a bare Python can run it. It downloads PyTorch, and needs about 8 GB of disk.
"""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from functools import partial
from pathlib import Path

import pytest

from tests.hub_layout import cache_as_the_hub_does

ROOT = Path(__file__).parent.parent
pytestmark = pytest.mark.exhaustive


def call(*command, folder, status=0, **variables):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    environment |= {"DECO_CACHE": str(folder / "cache")} | variables
    result = subprocess.run(list(map(str, command)), cwd=folder, env=environment, text=True, capture_output=True)
    assert result.returncode == status, result.stderr
    return result.stdout + result.stderr


@pytest.fixture
def repository(tmp_path):
    """A repository of the checkout's files as they are now."""
    for name in ("deco", "configs"):
        shutil.copytree(ROOT / name, tmp_path / "source" / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, tmp_path / "source")
    for command in (["init"], ["add", "."], ["-c", "user.name=deco", "-c", "user.email=", "commit", "-m", "All"]):
        call("git", *command, folder=tmp_path / "source")
    yield tmp_path / "source"
    shutil.rmtree(tmp_path)  # Gigabytes, and pytest keeps its folders.


def package_files():
    """By their paths in a wheel."""
    folders = {"deco": ROOT / "deco", "deco/configs": ROOT / "configs"}
    files = ((name, folder, path) for name, folder in folders.items() for path in folder.rglob("*.*"))
    return {f"{name}/{path.relative_to(folder)}" for name, folder, path in files if path.suffix != ".pyc"}


def found_in(folder):
    (record,) = json.loads((folder / "detections.json").read_text())["photos"]
    return [own["class"] for own in record["detections"]]


def test_pip_install_detects_scores_tunes_and_exports(repository, tmp_path):
    run = partial(call, folder=tmp_path)
    run(sys.executable, "-m", "venv", "new")
    pip, python, deco = (tmp_path / "new/bin" / name for name in ("pip", "python", "deco"))
    run(pip, "wheel", "--no-deps", repository)
    (wheel,) = tmp_path.glob("deco_detr-*.whl")
    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name} == package_files()
    # Users may have no compiler, so every dependency must come as a wheel.
    install = [pip, "install", "--no-compile", "--only-binary", ":all:"]
    run(*install, f"git+{repository.as_uri()}")
    shutil.rmtree(repository)

    shutil.copy(ROOT / "docs/demo.jpg", tmp_path / "photo.jpg")
    run(deco, "detect", "photo.jpg", "--classes", "person")
    assert found_in(tmp_path / "output/detect") == ["person"]
    assert (tmp_path / "output/detect/drawn/photo.jpg").exists()

    # Whatever layout the download had here, users' clients put large files into the shared blob store.
    code = "from deco.pretrained.hub import *\n"
    code += "print(fetch('google/owlvit-base-patch32', TRANSFORMERS_FILES), fetch('timm/ViT-B-16-SigLIP2', CLIP_FILES))"
    for snapshot in map(Path, run(python, "-c", code).split()[:2]):
        name = snapshot.parents[1].name.removeprefix("models--").replace("--", "/")
        cache_as_the_hub_does(snapshot, tmp_path / "hub", name, snapshot.name)
    shared_store = {"HF_HUB_CACHE": str(tmp_path / "hub"), "HF_HUB_OFFLINE": "1"}
    run(deco, "detect", "photo.jpg", "--model", "fast", "--classes", "bus, person", "--output", "again", **shared_store)
    assert found_in(tmp_path / "again") == ["person"]

    # The rest needs only tiny networks.
    shutil.copytree(ROOT / "tests/stored", tmp_path, dirs_exist_ok=True)
    tiny = ["--model", "0.5.0/model.safetensors"]
    run(deco, "detect", "photo.png", *tiny, "--threshold", 0, "--format", "coco", "--output", "set")
    assert "AP50 100.0" in run(deco, "eval", "set", *tiny)
    run(deco, "train", "set", *tiny, "--steps", 2, "--output", "run")
    export = ["export", "--model", "run", "--size", 96, 64, "--output", "model.xml"]
    assert 'pip install "deco-detr[export]"' in run(deco, *export, status=1)
    assert 'pip install "deco-detr[pool]"' in run(deco, "pool", "build", "set", "--output", "p.safetensors", status=1)
    assert "needs Detectron2" in run(deco, "recipe", "--config-file", "deco_shapes", status=1)

    run(*install, "deco-detr[export,pool,supervision]")
    run(deco, *export)
    run(deco, "detect", "photo.png", "--model", "model.xml", "--threshold", 0, "--output", "exported")
    assert found_in(tmp_path / "exported")
