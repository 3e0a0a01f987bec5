"""Past a limit comes a refusal that names it, within a cap on memory and processor time. Up to it, things work."""

import json
import os
import re
import struct
import zlib

import numpy as np
import pytest
import tifffile
from PIL import Image

from deco import read_classes
from deco.data.images import check_images
from deco.data.labels.data_set import DataSet
from deco.utils import limits
from deco.utils.text_files import read_json, read_xml, read_yaml
from tests import faults
from tests.stand_ins import ROOT
from tests.user_data import TRAIN_JSON, edit, put, write_coco, write_voc, write_yolo

CAP = faults.Fault(more_memory=1_000_000_000, cpu_seconds=30)


def stating(path, width, height):
    """A small PNG whose header states this size."""
    content = bytearray(put(path, Image.new("L", (1, 1))).read_bytes())
    content[16:24] = struct.pack(">II", width, height)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    return put(path, bytes(content))


def photo(width, height):
    return lambda root: ["pool", "build", stating(root / "big.png", width, height), "--output", "pool"]


def slide(root):
    tifffile.imwrite(root / "big.tif", shape=(30_000, 30_000), dtype=np.uint16)
    return ["pool", "build", root / "big.tif", "--output", "pool"]


def classes(name, text):
    return lambda root: ["detect", "photo.jpg", "--classes-file", put(root / name, text())]


def data(write, name, change):
    def arguments(root):
        change(write(root / "data", train=1) / name)
        return ["train", root / "data"]

    return arguments


def grown(size):
    return lambda path: os.truncate(path, size + 1)


def aliases():
    return "a0: &a0 [cat]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20))


def entities(path):
    laughs = "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(12))
    put(path, f'<!DOCTYPE annotation [<!ENTITY a0 "x">{laughs}]><annotation>&a12;</annotation>')


def many_categories(path):
    edit(path, lambda file: file["categories"].extend({"id": n + 9, "name": f"c{n}"} for n in range(15_000)))


def many_boxes(path):
    edit(path, lambda file: file.update(annotations=file["annotations"][:1] * 50_001))


DEEP = 100_000
PAST = {
    "pixels": (photo(16_000, 16_000), "big.png: .*250,000,000"),
    "far too many pixels": (photo(60_000, 60_000), "big.png: .*250,000,000"),
    "pixels of a TIFF": (slide, "big.tif: .*250,000,000"),
    "a side": (photo(70_000, 10), "big.png: .*65,500"),
    "names": (classes("a.txt", lambda: "".join(f"c{n}\n" for n in range(2_000_000))), "a.txt: .*50,000"),
    "synonyms": (classes("a.txt", lambda: "|".join(f"c{n}" for n in range(60_000))), "a.txt: .*50,000"),
    "a name": (classes("a.txt", lambda: "x" * 10_000_000), "a.txt: .*1,000"),
    "a class list": (classes("a.txt", lambda: "\n" * (limits.TEXT_BYTES + 1)), "a.txt has .*50 MB"),
    "YAML's aliases": (classes("a.yaml", aliases), "a.yaml stands for more than"),
    "YAML's nesting": (classes("a.yaml", lambda: "[" * DEEP + "]" * DEEP), "a.yaml is nested more than 50"),
    "YAML that holds itself": (classes("a.yaml", lambda: "&a [*a]"), "a.yaml"),
    "JSON's nesting": (classes("a.json", lambda: "[" * DEEP + "]" * DEEP), "a.json is nested more than 50"),
    "COCO JSON": (data(write_coco, TRAIN_JSON, grown(limits.JSON_BYTES)), "coco.json has .*2,000 MB"),
    "data.yaml": (data(write_yolo, "data.yaml", grown(limits.YAML_BYTES)), "data.yaml has .*2 MB"),
    "VOC XML": (data(write_voc, "Annotations/0.xml", grown(limits.XML_BYTES)), "0.xml has .*20 MB"),
    "XML's entities": (data(write_voc, "Annotations/0.xml", entities), "0.xml defines XML entities"),
    "XML's nesting": (
        data(write_voc, "Annotations/0.xml", lambda path: put(path, "<annotation>" * DEEP + "</annotation>" * DEEP)),
        "0.xml is nested more than 50",
    ),
    "a data set's classes": (data(write_coco, TRAIN_JSON, many_categories), "coco.json has 15,002 classes"),
    "a photo's boxes": (data(write_coco, TRAIN_JSON, many_boxes), "0.png has 50,001 boxes"),
    "a photo's rows": (
        data(write_yolo, "train/labels/0.txt", lambda path: put(path, "0 .5 .5 .1 .1\n" * 2_000_000)),
        "0.txt has 2,000,000 rows",
    ),
}


@pytest.mark.parametrize("what", PAST)
def test_past_a_limit_comes_a_refusal(tmp_path, what):
    arguments, message = PAST[what]
    faults.assert_refusal(faults.run(arguments(tmp_path), tmp_path, CAP).message, message)
    assert not (tmp_path / "output").exists()


def test_at_the_limits_files_are_read(tmp_path):
    names = [*map(str, range(limits.NAMES - 1)), "x" * limits.NAME_LENGTH]
    assert [entry.label for entry in read_classes(put(tmp_path / "a.txt", "\n".join(names)))] == names
    rows = (f"0 {0.1 + n % 250 / 320} {0.1 + n // 250 / 250} .1 .1\n" for n in range(limits.BOXES_PER_IMAGE))
    put(write_yolo(tmp_path / "set", train=1) / "train/labels/0.txt", "".join(rows))
    assert DataSet(tmp_path / "set").for_scoring().counts() == {"box": limits.BOXES_PER_IMAGE}
    nested = "[" * limits.NESTING + '"[[[\\\\", "\\"{{"' + "]" * limits.NESTING
    assert read_json(put(tmp_path / "a.json", nested)) == read_yaml(tmp_path / "a.json") == json.loads(nested)
    assert read_xml(put(tmp_path / "a.xml", "<a>" * limits.NESTING + "</a>" * limits.NESTING)).tag == "a"


@pytest.mark.slow
def test_a_phones_200_megapixels_are_read(tmp_path):
    (found,) = check_images([put(tmp_path / "phone.jpg", Image.new("L", (16_320, 12_240)))])
    assert (found.width, found.height) == (16_320, 12_240)


def test_the_manual_states_each_limit():
    table = (ROOT / "docs/limits.md").read_text().split("\n\n")[3]
    stated = [number for row in table.splitlines() for number in re.findall(r"\d+(?:,\d+)*(?: MB)?", row.split("|")[2])]
    values = ((name, value) for name, value in vars(limits).items() if name.isupper())
    assert stated == [f"{value // 10**6:,} MB" if name.endswith("BYTES") else f"{value:,}" for name, value in values]
