"""`deco detect` on a tiny model: what it writes, what it skips, and what it never touches."""

import json
import subprocess
import sys
import threading
from pathlib import Path

import av
import numpy as np
import pytest
import torch
from PIL import Image
from pycocotools.coco import COCO
from torchvision.ops import box_iou

from deco import DecoError, Detector, detect
from deco.cli import main
from deco.data.labels.data_set import DataSet
from deco.data.video import read_video
from deco.modeling import ScoringConfig
from deco.postprocess.detections import Detections
from deco.postprocess.tiling import add_tiles
from deco.utils.background import read_ahead, write_behind
from tests.user_data import put, scene, write_video

PHOTOS = ("a/1.jpg", "a/1.png", "a/1_png.png", "b/1.jpg", "b/images/2.bmp")


@pytest.fixture
def photos(tmp_path):
    for number, name in enumerate(PHOTOS):
        put(tmp_path / "photos" / name, scene(number)[0])
    return tmp_path / "photos"


def files(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def boxes_of(detector, path):
    found = detector(path)
    assert len(found)
    return pytest.approx(found.pred_boxes.numpy(), abs=0.02)


def test_json_holds_each_photos_detections_and_namesakes_stay_apart(detector, photos):
    summary = detect(photos, detector)
    records = json.loads(summary.labels.read_text())["photos"]
    assert [record["file"] for record in records] == [str(photos / name) for name in PHOTOS]
    for record in records:
        assert np.array([found["box"] for found in record["detections"]]) == boxes_of(detector, record["file"])
    assert len(list(summary.drawn.rglob("*.jpg"))) == summary.photos == 5
    assert sum(summary.counts.values()) == sum(len(record["detections"]) for record in records)


@pytest.mark.parametrize("format", ["coco", "yolo"])
def test_labels_are_a_data_set(detector, photos, format):
    exif = Image.Exif()
    exif[0x0112] = 6
    scene(9)[0].rotate(90, expand=True).save(photos / "turned.png", exif=exif)
    summary = detect(photos, detector, format=format)
    labelled = DataSet(summary.folder).for_scoring()
    assert (labelled.classes, len(labelled.images)) == (detector.classes, 6)
    assert all(Image.open(image.path).size == (96, 64) for image in labelled.images)
    copies = {image.path.read_bytes(): boxes for image, boxes in zip(labelled.images, labelled.boxes, strict=True)}
    for name in PHOTOS[:4]:
        assert np.array([box.corners for box in copies[(photos / name).read_bytes()]]) == boxes_of(
            detector, photos / name
        )
    if format == "coco":
        assert len(COCO(summary.labels).anns) == sum(summary.counts.values())


def test_photos_in_an_images_folder_are_labelled_where_they_lie(detector, tmp_path):
    photo = put(tmp_path / "set/images/one [1].png", scene(0)[0])
    detect(photo.parent, detector, tmp_path / "set", "yolo", draw=False)
    written = ["classes.txt", "cvat.zip", "data.yaml", "images/one [1].png", "labels/one [1].txt"]
    assert sorted(files(tmp_path / "set")) == written
    before, other = files(tmp_path / "set"), put(photo.with_name("two.png"), scene(1)[0])
    with pytest.raises(DecoError, match="does not list the same classes"):
        detect(other, Detector(detector.file.path, ["ball"]), tmp_path / "set", "yolo", overwrite=True)
    detect(other, detector, tmp_path / "set", "yolo", draw=False)
    detect(other, detector, tmp_path / "set")
    before["earlier/1/cvat.zip"] = before.pop("cvat.zip")  # It has the labels of one job.
    assert before.items() < files(tmp_path / "set").items()


def test_bad_photo_is_named_and_skipped_and_the_status_says_so(tuned, photos, tmp_path, capsys):
    put(photos / "a/0.jpg", "not a photo")
    with pytest.raises(SystemExit) as caught:
        main(["detect", "photos/**/*.jpg", "--model", str(tuned[1].folder), "--classes", "ball", "--output", "out"])
    assert caught.value.code == 3
    assert "a/0.jpg: not an image" in capsys.readouterr().err
    assert len(json.loads((tmp_path / "out/detections.json").read_text())["photos"]) == 2


def test_nothing_is_overwritten(detector, photos, tmp_path):
    originals, first = files(photos), detect(photos, detector, format="yolo").folder
    assert detect(".", detector, draw=False).folder != first
    put(first / "labels/a_1.txt", "corrected")
    with pytest.raises(DecoError, match="--overwrite"):
        detect(photos, detector, first, "yolo")
    detect(photos, detector, first, "yolo", overwrite=True)
    assert (first / "earlier/1/labels/a_1.txt").read_text() == "corrected"
    with pytest.raises(DecoError, match="lies where this job would write"):
        detect(first / "drawn", detector, first, overwrite=True)
    detect(photos, detector, photos)
    assert detect(photos, detector, photos, overwrite=True).photos == 5
    assert originals.items() <= files(photos).items()


def test_video_keeps_its_times_and_is_turned_upright(detector, tmp_path):
    summary = detect(write_video(tmp_path / "a:b.mp4", 9, size=(95, 63), rotation=90), detector, every=2)
    records = json.loads(summary.labels.read_text())["photos"]
    assert [(r["frame"], r["seconds"], r["width"]) for r in records] == [(n, n / 10, 63) for n in range(0, 9, 2)]
    with av.open(str(summary.drawn.absolute() / "a:b.mp4")) as drawn:
        assert [frame.time for frame in drawn.decode(video=0)] == pytest.approx([0, 0.2, 0.4, 0.6, 0.8])
    upright = np.array(scene(0)[0].resize((95, 63)).rotate(90, expand=True), dtype=float)
    assert np.abs(np.array(next(read_video(tmp_path / "a:b.mp4", 1))[0]) - upright).mean() < 12


@pytest.mark.parametrize(("name", "options"), [("cut.mp4", {"movflags": "faststart"}), ("cut.mkv", {})])
def test_cut_video_keeps_its_frames_and_is_reported(detector, tmp_path, name, options):
    path = write_video(tmp_path / name, 40, **options)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 3])
    summary = detect([path, put(tmp_path / "text.mp4", "no video")], detector)
    assert 0 < summary.frames < 40
    assert [name in message for message in summary.skipped] == [True, False]


def test_tiles_give_each_object_once_and_whole():
    """The stand-in finds each grey level's extent, if that is at least a twentieth of what it is shown."""
    objects = {
        50: (290, 100, 310, 120),
        100: (980, 780, 1000, 800),
        150: (200, 200, 700, 700),
        200: (720, 20, 850, 150),
    }
    photo = Image.new("L", (1000, 800))
    for level, box in objects.items():
        photo.paste(level, box)

    def find(image):
        boxes = [image.point(lambda value, level=level: value == level).getbbox() for level in objects]
        boxes = torch.tensor([b for b in boxes if b and b[2] - b[0] >= image.width / 20]).reshape(-1, 4)
        return Detections(
            boxes.float(), torch.ones(len(boxes)), torch.zeros(len(boxes)).long(), ["a"], image.size[::-1]
        )

    assert len(find(photo)) == 2
    found = add_tiles(photo, find(photo), lambda tiles: map(find, tiles), 200, 0.5, ScoringConfig())
    assert sorted(map(tuple, found.pred_boxes.tolist())) == sorted(objects.values())


def test_tile_finds_what_the_whole_photo_shrinks_away(detector):
    photo = Image.fromarray(np.random.default_rng(0).integers(100, 140, (256, 384, 3), dtype=np.uint8))
    photo.paste("red", box := (160, 114, 184, 138))
    wanted = torch.tensor([box])
    plain, in_tiles = (box_iou(wanted, detector(photo, tile).pred_boxes) > 0.5 for tile in (False, True))
    assert (plain.sum(), in_tiles.sum()) == (0, 1)


def test_reading_and_writing_overlap_the_caller_and_stay_bounded():
    made, written, second_is_made, release = [], [], threading.Event(), threading.Event()

    def items():
        for number in range(1, 100):
            made.append(number)
            if number == 2:
                second_is_made.set()
            yield number

    with write_behind() as write:
        for item in read_ahead(items()):
            assert second_is_made.wait(30)
            assert len(made) <= item + 2
            write(lambda item: written.append(release.wait(30) and item), item)
            release.set()
            assert len(written) >= item - 2
    assert written == made
    with pytest.raises(ZeroDivisionError), write_behind() as write:
        write(lambda: 1 / 0)


@pytest.mark.parametrize(
    ("arguments", "status"), [(["--help"], 0), (["train", "--help"], 0), (["detect", "x", "--clases"], 2)]
)
def test_help_and_mistyped_flags_load_no_heavy_library(arguments, status):
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "deco", *arguments], capture_output=True, text=True
    )
    assert result.returncode == status
    assert "deco.cli" in result.stderr
    assert not any(name in result.stderr for name in ("torch", "numpy"))


@pytest.mark.parametrize(("vocabulary", "count", "name"), [("coco", 81, "traffic light"), ("lvis", 1203, "trash can")])
def test_vocabulary_adds_all_of_its_names_and_gives_each_object_one(tiny_model, photos, vocabulary, count, name):
    # Both lists have a cat, LVIS has a kitten too, and neither has a stoat.
    flags = ["--vocabulary", vocabulary, "--classes", "Cat|kitten, stoat", "--threshold", "0", "--output", "out"]
    main(["detect", str(photos / "b/1.jpg"), "--model", str(tiny_model), *flags])
    result = json.loads(Path("out/detections.json").read_text())
    assert result["classes"][:2] == ["Cat", "stoat"]
    assert (len(result["classes"]), name in result["classes"]) == (count, True)
    boxes = torch.tensor([found["box"] for found in result["photos"][0]["detections"]])
    assert box_iou(boxes, boxes).fill_diagonal_(0).max() <= ScoringConfig.same_object_iou


def test_vocabulary_does_not_name_the_class_numbers_of_examples(tiny_model, photos, tmp_path):
    put(tmp_path / "boxes/images/1.png", scene(0)[0])
    put(tmp_path / "boxes/labels/1.txt", "0 0.5 0.5 0.3 0.3")
    with pytest.raises(SystemExit, match="names"):
        main(["detect", str(photos), "--model", str(tiny_model), "--vocabulary", "coco", "--examples", "boxes"])
