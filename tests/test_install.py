"""What a plain installation has, and what it says of the rest. test_pip_install.py makes a real one."""

import subprocess
import sys
import tomllib

import pytest
import yaml

from tests.stand_ins import ROOT
from tests.user_data import put

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
RECIPE = ["-m", "deco", "recipe", "--config-file", "deco_shapes"]


def error_of(*arguments):
    return subprocess.run([sys.executable, *arguments], text=True, capture_output=True).stderr


def test_changelog_and_citation_are_of_this_version():
    assert f"\n## {PROJECT['version']}\n" in (ROOT / "CHANGELOG.md").read_text()
    assert yaml.safe_load((ROOT / "CITATION.cff").read_text())["version"] == PROJECT["version"]


@pytest.mark.parametrize("use", [f"from deco.cli import main; main({RECIPE[2:]})", "from deco import get_cfg"])
def test_without_detectron2_the_message_says_how_to_get_it(use):
    message = error_of("-c", f"import sys; sys.modules['detectron2'] = None; {use}")
    assert "conda install -c conda-forge detectron2" in message
    assert ("Traceback" in message) == ("get_cfg" in use)


def test_star_import_needs_no_detectron2():
    exec("from deco import *", names := {})
    assert {"Detector", "Detections", "train"} < names.keys()


@pytest.mark.parametrize(
    "code",
    ["from . import _C", "import types; types.ModuleType('torch.jit').script"],
    ids=["built for another PyTorch", "PyTorch without TorchScript"],
)
def test_detectron2_that_does_not_fit_pytorch_is_named(code, tmp_path):
    put(tmp_path / "detectron2/__init__.py", code)
    put(tmp_path / "detectron2/_C.so", "no library")
    assert error_of(*RECIPE).startswith("error: This Detectron2 does not fit this PyTorch")
