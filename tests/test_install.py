"""From a wheel and from a git URL, outside of the checkout. The new environment borrows this one's libraries."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from importlib.metadata import version

import pytest
import skimage.data
import yaml
from PIL import Image

from tests.stand_ins import ROOT
from tests.user_data import put

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def package_files():
    """By their paths in a wheel."""
    folders = {"deco": ROOT / "deco", "deco/configs": ROOT / "configs"}
    files = ((name, folder, path) for name, folder in folders.items() for path in folder.rglob("*.*"))
    return {f"{name}/{path.relative_to(folder)}" for name, folder, path in files if path.suffix != ".pyc"}


def call(*command, **options):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    return subprocess.run(command, env=environment, text=True, capture_output=True, **options)


def succeed(*command, **options):
    result = call(*command, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_every_folder_of_the_package_is_declared():
    folders = {os.path.dirname(name).replace("/", ".") for name in package_files()}
    assert folders == set(PROJECT["tool"]["setuptools"]["packages"])


def test_changelog_and_citation_are_of_this_version():
    assert f"\n## {PROJECT['project']['version']}\n" in (ROOT / "CHANGELOG.md").read_text()
    assert yaml.safe_load((ROOT / "CITATION.cff").read_text())["version"] == PROJECT["project"]["version"]


@pytest.mark.parametrize("use", [["-m", "deco", "detect", "photo.jpg"], ["-c", "from deco import Detector"]])
def test_without_detectron2_the_message_says_how_to_get_it(use):
    message = call(sys.executable, "-S", *use, cwd=ROOT).stderr  # -S leaves out all installed packages.
    assert "conda install -c conda-forge detectron2" in message
    assert ("Traceback" in message) == (use[0] == "-c")


def test_detectron2_that_was_built_for_another_pytorch_is_named(tmp_path):
    put(tmp_path / "detectron2/__init__.py", "from . import _C")
    put(tmp_path / "detectron2/_C.so", "no library")
    result = call(sys.executable, "-m", "deco", "recipe", "--config-file", "deco_shapes")
    assert result.stderr.startswith("error: This Detectron2 does not fit this PyTorch")


@pytest.fixture
def repository(tmp_path):
    for name in ("deco", "configs"):
        shutil.copytree(ROOT / name, tmp_path / "source" / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, tmp_path / "source")
    for command in (["init"], ["add", "."], ["-c", "user.name=deco", "-c", "user.email=", "commit", "-m", "All"]):
        succeed("git", *command, cwd=tmp_path / "source")
    return tmp_path / "source"


@pytest.mark.slow
@pytest.mark.parametrize("route", ["wheel", "git"])
def test_installed_package_detects_and_has_its_configs(repository, paper_run, tmp_path, route):
    succeed(sys.executable, "-m", "venv", programs := tmp_path / "new")
    pip, deco, (libraries,) = programs / "bin/pip", programs / "bin/deco", programs.glob("lib/*/site-packages")
    put(libraries / "borrowed.pth", sysconfig.get_path("purelib"))
    source, flags = f"git+{repository.as_uri()}", ["--no-deps", "--no-build-isolation", "--no-index"]
    if route == "wheel":
        succeed(pip, "wheel", *flags, repository)
        source = tmp_path / f"deco-{version('deco')}-py3-none-any.whl"
        assert {name for name in zipfile.ZipFile(source).namelist() if ".dist-info/" not in name} == package_files()
    succeed(pip, "install", "--ignore-installed", *flags, source)
    shutil.rmtree(repository)
    assert succeed(programs / "bin/python", "-c", "import deco; print(deco.__file__)").startswith(str(libraries))

    put(tmp_path / "photo.jpg", Image.fromarray(skimage.data.chelsea()))
    succeed(deco, "detect", "photo.jpg", "--classes", "bus, cat", "--model", {"wheel": "default", "git": "fast"}[route])
    (photo,) = json.loads((tmp_path / "output/detect/detections.json").read_text())["photos"]
    assert {found["class"] for found in photo["detections"]} == {"cat"}
    message = call(deco, "recipe", "--config-file", "deco_ovlvis_swin", "train.epoch=1").stderr
    assert "Did you mean 'train.epochs'?" in message
    assert "AP50_base=" in succeed(deco, "recipe", "--config-file", paper_run / "config.yaml", "train.output_dir=run")
