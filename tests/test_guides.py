"""The commands and the code of the README and the guides, run as they are written, with the bundled model."""

import json
import re
import shlex

import pytest
import skimage.data
from PIL import Image, ImageOps

from deco.cli import main
from deco.data.labels.data_set import DataSet
from deco.tuning import job
from tests.stand_ins import ROOT, save_family
from tests.user_data import put, write_video, write_yolo

GUIDES = ("detecting", "classes", "tuning", "evaluating", "exporting", "localizers")


@pytest.fixture
def user_folder(tmp_path, monkeypatch):
    """What the guides speak of. Runs are cut to a few steps, and a folder stands in for the hub's RT-DETR."""
    cat, cup = Image.fromarray(skimage.data.chelsea()), Image.fromarray(skimage.data.coffee())
    for number, photo in enumerate([cat, ImageOps.mirror(cat), ImageOps.contain(cat, (400, 400)), cup]):
        put(tmp_path / f"photos/{number}.jpg", photo)
    for name in ("photo.jpg", "more/old/1.jpg", "crops/widget/1.jpg"):
        put(tmp_path / name, cat)
    write_video(tmp_path / "clip.mp4", 2)
    description = "train: train/images\nval: valid/images\nnames: [helmet, vest]"
    write_yolo(tmp_path / "dataset", description=description, train=2, valid=1)
    save_family(tmp_path / "PekingU/rtdetr_r50vd", "rt_detr")
    monkeypatch.setattr(job, "_STEPS", 3)
    monkeypatch.setattr(job, "_STEPS_WITHOUT_LABELS", 3)
    return tmp_path


@pytest.mark.slow
@pytest.mark.parametrize("page", ["README.md", *(f"docs/{name}.md" for name in GUIDES)])
def test_page_runs(page, user_folder):
    commands = 0
    for language, block in re.findall(r"(?s)```(\w+)\n(.*?)```", (ROOT / page).read_text()):
        if language == "yaml":
            put(user_folder / "classes.yaml", block)
        elif language == "python":
            exec(block, {})
        for line in re.findall(r"(?m)^deco (.*)", block):
            main(shlex.split(line, comments=True))
            commands += 1
    assert commands
    if page == "README.md":
        counts = DataSet("labels").for_scoring("train").counts()
        assert (counts["cat"], counts["cup"]) in [(3, 1), (3, 2)]  # The spoon against the cup can pass for one.
        figures = json.loads((user_folder / "output/eval/figures.json").read_text())
        assert (figures["photos"], figures["AP50"]) == (1, pytest.approx(100))


def test_links_and_pictures_exist():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]+)', page.read_text()):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
