"""`Detections`, on hand-made values."""

import json
import sys

import numpy as np
import pytest
import torch
from PIL import Image

from deco import DecoError, Detections


@pytest.fixture
def found():
    boxes = torch.tensor([[10.0, 20, 30.5, 40], [0, 0, 60, 50], [40, 5, 50, 15]])
    return Detections(boxes, torch.tensor([0.9, 0.6, 0.25]), torch.tensor([1, 0, 1]), ["cat", "café"], (50, 60))


@pytest.mark.parametrize(
    ("index", "rows"),
    [
        (1, [1]),
        (-1, [2]),
        (slice(2), [0, 1]),
        (slice(None, None, -1), [2, 1, 0]),
        (slice(5, None), []),
        ([2, 0], [2, 0]),
        ([], []),
        (np.arange(3)[::-1], [2, 1, 0]),
        (torch.tensor([True, False, True]), [0, 2]),
        (np.array([False, True, False]), [1]),
    ],
)
def test_indexing_selects_rows_of_every_field(found, index, rows):
    found.track_ids = torch.tensor([7, 8, 9])
    chosen = found[index]
    assert chosen.to_records() == [found.to_records()[row] for row in rows]
    assert (chosen.track_ids.tolist(), chosen.pred_masks) == ([7 + row for row in rows], None)
    assert chosen.pred_boxes.shape == (len(chosen), 4)


def test_it_has_names_and_iterates_and_prints(found):
    assert found.labels == [own.labels[0] for own in found] == ["café", "cat", "café"]
    assert "café: 0.90 at [10, 20, 30, 40]" in str(found)
    with pytest.raises(IndexError):
        found[3]


def test_records_are_json(found):
    first = {"class": "café", "class_index": 1, "score": 0.9, "box": [10, 20, 30.5, 40]}
    assert json.loads(json.dumps(found.to_records()))[0] == first


def test_crops_hold_their_whole_boxes_in_rgb(found):
    bgr = np.random.default_rng(0).integers(0, 256, (50, 60, 3), dtype=np.uint8)
    first, whole, _ = found.crops(bgr, channels="bgr")
    assert np.array_equal(first, bgr[20:40, 10:31, ::-1])
    assert np.array_equal(whole, bgr[..., ::-1])


def test_drawing_marks_the_boxes_and_refuses_another_image(found):
    image = Image.new("RGB", (60, 50))
    picture = found[:1].draw(image)
    assert (picture.getpixel((10, 35)) != (0, 0, 0), picture.getpixel((20, 35))) == (True, (0, 0, 0))
    assert image.getbbox() is None
    with pytest.raises(DecoError, match=r"30 x 25.*60 x 50"):
        found.draw(image.reduce(2))


def test_supervision_gets_all_of_it(found):
    converted = found.to_supervision()
    assert converted.xyxy.tolist() == found.pred_boxes.tolist()
    assert (converted.class_id.tolist(), converted["class_name"].tolist()) == ([1, 0, 1], found.labels)
    assert converted.confidence.tolist() == found.scores.tolist()
    assert len(found[:0].to_supervision()) == 0


def test_without_supervision_the_message_has_the_command(found, monkeypatch):
    monkeypatch.setitem(sys.modules, "supervision", None)
    with pytest.raises(DecoError, match=r'pip install "deco-detr\[supervision\]"'):
        found.to_supervision()
