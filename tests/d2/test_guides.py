"""The parts of the manual that need Detectron2."""

import re

import pytest
import skimage.data
from PIL import Image

from deco.d2.config import load_config
from tests.stand_ins import ROOT
from tests.test_guides import PAGES, page_text


@pytest.mark.slow
def test_predictor_example_finds_the_cat():
    Image.fromarray(skimage.data.chelsea()).save("photo.jpg")
    blocks = re.findall(r"(?s)```python\n(.*?)```", page_text(ROOT / "docs/detecting.md"))
    (block,) = (block for block in blocks if "detectron2" in block)
    exec(block, names := {})
    assert names["instances"].pred_classes.tolist() == [0]


def test_recipes_that_take_hours_have_their_configs_and_keys():
    text = "".join(map(page_text, PAGES))
    commands = re.findall(
        r"\b(deco_(?:ov|table|default|everyday|shapes)\w*)\b(?!\{)(?:\.py)?((?: +[\w.]+=[^\s`]+)*)", text
    )
    assert len(commands) > 20
    for config, overrides in set(commands):
        load_config(config, overrides.split())
