"""The commands and the code of the README and the guides, run as they are written, with the bundled model."""

import json
import re
import shlex
import tomllib
from dataclasses import replace

import pytest
import skimage.data
from PIL import Image, ImageOps

from deco.checkpoint.model_file import BUNDLED, ModelFile
from deco.cli import main
from deco.data.labels.data_set import DataSet
from deco.tuning import job
from tests.caption_stand_in import caption_server, completion
from tests.stand_ins import ROOT, save_family
from tests.user_data import put, write_video, write_yolo

GUIDES = ("detecting", "labelling", "classes", "tuning", "evaluating", "exporting", "localizers", "pool", "installing")
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "datasets/README.md"]


def page_text(page):
    return page.read_text().replace("\\\n", "")


@pytest.fixture
def server_url(tmp_path, monkeypatch):
    """With all else that the guides speak of. Runs are cut short, and a folder stands in for the hub's RT-DETR."""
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
    with caption_server(lambda _: (200, completion("a cat"))) as server:
        yield server.url


@pytest.mark.slow
@pytest.mark.parametrize("page", ["README.md", *(f"docs/{name}.md" for name in GUIDES)])
def test_page_runs(page, server_url, tmp_path, monkeypatch):
    if page != "README.md":  # Only that page's results are checked, and `fast` is the same model in less time.
        replace(ModelFile.open("fast"), path=tmp_path / "bundled.safetensors").save()
        for name in ("default", "fast"):
            monkeypatch.setitem(BUNDLED, name, tmp_path / "bundled.safetensors")
    commands, text = 0, page_text(ROOT / page).replace("http://localhost:8000/v1", server_url)
    for language, block in re.findall(r"(?s)```(\w+)\n(.*?)```", text):
        if language == "yaml":
            put(tmp_path / "classes.yaml", block)
        elif language == "python" and "detectron2" not in block:
            exec(block, {})
        for line in re.findall(r"(?m)^deco (.*)", block):
            main(shlex.split(line, comments=True))
            commands += 1
    assert commands
    if page == "README.md":
        counts = DataSet("labels").for_scoring("train").counts()
        assert (counts["cat"], counts["cup"]) in [(3, 1), (3, 2)]  # The spoon against the cup can pass for one.
        figures = json.loads((tmp_path / "output/eval/figures.json").read_text())
        assert (figures["photos"], figures["AP50"]) == (1, pytest.approx(100))


def test_scripts_and_tasks_have_the_flags_that_the_docs_give_them():
    text = "".join(map(page_text, PAGES))
    features = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["pixi"]["feature"].values()
    tasks = {name for feature in features for name in feature.get("tasks", ()) if not name.startswith("_")}
    assert set(re.findall(r"pixi run (?:-e \w+ )?(?!python|deco|pytest|-)([\w-]+)", text)) == tasks
    for script, arguments in re.findall(r"((?:tools|benchmarks)/\w+\.py)([^`\n]*)", text):
        source = (ROOT / ("deco/cli/recipe.py" if "train_net" in script else script)).read_text()
        assert all(f'"{flag}"' in source for flag in re.findall(r"--[\w-]+", arguments)), script + arguments


def test_links_lead_to_their_files_and_headings():
    for page in PAGES:
        for link, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', page.read_text()):
            target = page.parent / link if link else page
            assert target.exists(), f"{page.name}: {link}"
            if anchor:
                headings = re.findall("(?m)^#+ (.*)", re.sub(r"[,'`:]", "", target.read_text().lower()))
                assert anchor in [heading.replace(" ", "-") for heading in headings], f"{page.name}: {link}#{anchor}"
