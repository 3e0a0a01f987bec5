"""deco's labels go into other tools, and come back from them, by the steps of docs/labelling.md.

The tests with real importers skip where the tool is missing. The others pin what those importers depend on.
"""

import json
import shutil
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

import numpy as np
import pytest
import supervision as sv
import yaml

from deco import detect
from deco.data.labels.data_set import DataSet
from deco.labelling.sources import name_sources
from tests.user_data import HEIGHT, NAMES, WIDTH, put, scene, write_video

FRAMES = 28
IMAGES = ("a/1.JPG", "b/1.jpg", "b/1.png", "b/images/v1.2 é.png", "a_1.png", "clip_frame_000000.png", "train/2.bmp")
FORMATS = ("yolo", "coco")


@pytest.fixture(scope="module")
def labelled(detector, tmp_path_factory):
    """The output folder of each format, for nested folders with namesakes, an image of nothing, and a video."""
    media = tmp_path_factory.mktemp("media")
    for number, name in enumerate(IMAGES):
        put(media / name, scene(100 + number)[0])
    put(media / "empty.png", scene(0)[0].point(lambda _: 120))
    write_video(media / "clip.mp4", FRAMES)
    return {name: detect(media, detector, tmp_path_factory.mktemp(name), name).folder for name in FORMATS}


def read_by_deco(folder):
    """Return the name and corners of each box, by the bytes of its image."""
    data = DataSet(folder).for_scoring()
    pairs = zip(data.images, data.boxes, strict=True)
    return by_content((image.path, [(box.name, box.corners) for box in boxes]) for image, boxes in pairs)


def by_content(pairs):
    pairs = [(Path(path).read_bytes(), sorted((name, list(box)) for name, box in boxes)) for path, boxes in pairs]
    assert len(dict(pairs)) == len(pairs) == len(IMAGES) + 1 + FRAMES
    return dict(pairs)


def assert_same_labels(found, folder):
    expected = read_by_deco(folder)
    assert found.keys() == expected.keys()
    assert {name for boxes in expected.values() for name, _ in boxes} == set(NAMES)
    assert not all(expected.values())
    for image, boxes in expected.items():
        assert [name for name, _ in found[image]] == [name for name, _ in boxes]
        np.testing.assert_allclose([box for _, box in found[image]], [box for _, box in boxes], atol=0.02)


def assert_frames_are_held_out_together(folder, original):
    frames = sorted(path for path in (original / "images").rglob("*0000*.jpg"))
    numbers = {path.read_bytes(): number for number, path in enumerate(frames)}
    train, val = ({image.path.read_bytes() for image in split.images} for split in DataSet(folder).for_training())
    held = {numbers[image] for image in val & numbers.keys()}
    assert (len(frames), len(train | val), train & val) == (FRAMES, len(IMAGES) + 1 + FRAMES, set())
    assert val
    assert all(number - 1 in held or number + 1 in held for number in held)


@pytest.mark.parametrize("format", FORMATS)
def test_deco_reads_both_formats_alike_and_holds_out_neighbouring_frames_together(labelled, format):
    assert_same_labels(read_by_deco(labelled[format]), labelled["coco"])
    assert_frames_are_held_out_together(labelled[format], labelled[format])


def test_yolo_folders_are_flat_and_each_image_has_a_label_file(labelled):
    images, labels = (list((labelled["yolo"] / name).iterdir()) for name in ("images", "labels"))
    assert {path.suffix for path in images} == {".jpg", ".png"}
    assert sorted(f"{path.stem}.txt" for path in images) == sorted(path.name for path in labels)
    assert (labelled["yolo"] / "classes.txt").read_text() == "box\nball\n"
    data_yaml = yaml.safe_load((labelled["yolo"] / "data.yaml").read_text())
    assert data_yaml == {"train": "images", "val": "images", "names": {0: "box", 1: "ball"}}


def test_flat_names_never_collide():
    paths = ["a/1.jpg", "a_1.jpg", "A_1.png", "v.mp4", "v_frame_000000.jpg", f"{'x' * 250}/1.jpg", f"{'x' * 250}/2.jpg"]
    names = [source.copy_name for source in name_sources([Path.cwd() / path for path in paths], Path.cwd(), flat=True)]
    assert names == ["a_1", "a_1_jpg", "A_1_png", "v_mp4_frame_", "v_frame_000000", "x" * 216, "x" * 216 + "_jpg"]


def test_cvat_archive_names_each_image_once_in_one_split(labelled):
    """CVAT takes each key but `names` and `path` for a split, and needs a split's folder under images/ and labels/."""
    with ZipFile(labelled["yolo"] / "cvat.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert yaml.safe_load(files.pop("data.yaml")) == {"train": "train.txt", "names": {0: "box", 1: "ball"}}
    images, labels = (list((labelled["yolo"] / name).iterdir()) for name in ("images", "labels"))
    assert sorted(files.pop("train.txt").decode().splitlines()) == sorted(f"images/train/{p.name}" for p in images)
    assert files == {f"labels/train/{path.name}": path.read_bytes() for path in labels}


def test_coco_file_has_the_keys_and_types_that_cvat_needs(labelled):
    content = json.loads((labelled["coco"] / "annotations.json").read_text())
    assert [row["id"] for row in content["categories"]] == [1, 2]  # CVAT takes 0 for "no class".
    assert {(str(row["segmentation"]), row["iscrowd"]) for row in content["annotations"]} == {("[]", 0)}
    assert all(type(row[key]) is int for row in content["annotations"] for key in ("id", "image_id", "category_id"))
    assert all((labelled["coco"] / row["file_name"]).is_file() for row in content["images"])
    # CVAT finds a task's image by its path without the suffix.
    stems = [PurePosixPath(row["file_name"]).with_suffix("") for row in content["images"]]
    assert len(set(stems)) == len(stems)


def test_supervision(labelled):
    yolo, coco = labelled["yolo"], labelled["coco"]
    from_yolo = sv.DetectionDataset.from_yolo(f"{yolo}/images", f"{yolo}/labels", f"{yolo}/data.yaml")
    from_coco = sv.DetectionDataset.from_coco(str(coco), f"{coco}/annotations.json")
    for data in (from_yolo, from_coco):
        found = by_content(
            (path, [(data.classes[index], box) for index, box in zip(boxes.class_id, boxes.xyxy, strict=True)])
            for path, boxes in data.annotations.items()
        )
        assert_same_labels(found, yolo)
    from_yolo.as_yolo("yolo/images", "yolo/labels", "yolo/data.yaml")
    from_yolo.as_coco("coco/images", "coco/annotations.json")
    for format in FORMATS:
        assert_same_labels(read_by_deco(format), yolo)


def import_with_datumaro(datumaro, source, folder):
    if source == "annotations.json":  # Unlike CVAT's fork, Datumaro reads COCO only from COCO's own folders.
        shutil.copytree(folder / "images", "set/images/images")
        put(Path("set/annotations/instances_default.json"), (folder / source).read_bytes())
        return datumaro.Dataset.import_from("set", "coco_instances")
    if source == "cvat.zip":  # In CVAT, the task has the images.
        shutil.unpack_archive(folder / source, "set")
        shutil.copytree(folder / "images", "set/images/train")
    else:  # Datumaro would take a picture in drawn/ for the image of the same name.
        shutil.copytree(folder, "set", ignore=shutil.ignore_patterns("drawn"))
    return datumaro.Dataset.import_from("set", "yolo")


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("format", "source"), [("yolo", "data.yaml"), ("yolo", "cvat.zip"), ("coco", "annotations.json")]
)
def test_datumaro(labelled, format, source):
    datumaro = pytest.importorskip("datumaro")
    data = import_with_datumaro(datumaro, source, folder := labelled[format])
    names = [label.name for label in data.categories()[datumaro.AnnotationType.label]]
    found = by_content((item.media.path, [(names[box.label], box.points) for box in item.annotations]) for item in data)
    assert_same_labels(found, folder)
    data.export("corrected", "coco_instances", save_media=False)
    shutil.copytree(folder / "images", "corrected/images", dirs_exist_ok=True)
    assert_same_labels(read_by_deco("corrected"), folder)
    assert_frames_are_held_out_together("corrected", folder)


@pytest.mark.exhaustive
@pytest.mark.parametrize("back", ["YOLO_WITH_IMAGES", "COCO_WITH_IMAGES"])
@pytest.mark.parametrize("format", FORMATS)
def test_label_studio(labelled, format, back, monkeypatch):
    for variable in ("LABEL_STUDIO_URL", "LABEL_STUDIO_HOST"):  # The converter must not ask a server for images.
        monkeypatch.delenv(variable, raising=False)
    converter = pytest.importorskip("label_studio_sdk.converter")
    from label_studio_sdk.converter.imports import coco, yolo

    folder = labelled[format]
    if format == "yolo":
        yolo.convert_yolo_to_ls(str(folder), "tasks.json")
    else:
        coco.convert_coco_to_ls(str(folder / "annotations.json"), "tasks.json")
    # The server numbers the tasks that it imports.
    tasks = json.loads(Path("tasks.json").read_text())
    put(Path("export.json"), [task | {"id": number} for number, task in enumerate(tasks)])
    exporter = converter.Converter("tasks.label_config.xml", None, local_files_resolver=lambda name: str(folder / name))
    exporter.convert("export.json", "corrected", back, is_dir=False)
    assert_same_labels(read_by_deco("corrected"), folder)
    assert_frames_are_held_out_together("corrected", folder)


@pytest.mark.exhaustive
def test_ultralytics(labelled, monkeypatch, tmp_path):
    monkeypatch.setenv("YOLO_OFFLINE", "true")
    monkeypatch.setenv("YOLO_CONFIG_DIR", str(tmp_path))
    loading = pytest.importorskip("ultralytics.data")
    from ultralytics.utils.ops import xywhn2xyxy

    folder = shutil.copytree(labelled["yolo"], tmp_path / "labelled")  # The loader writes a cache there.
    settings = loading.utils.check_det_dataset(str(folder / "data.yaml"), autodownload=False)
    for split in ("train", "val"):
        found = []
        for image in loading.YOLODataset(settings[split], data=settings, augment=False).labels:
            names = [settings["names"][int(index)] for index in image["cls"][:, 0]]
            found.append((image["im_file"], list(zip(names, xywhn2xyxy(image["bboxes"], WIDTH, HEIGHT), strict=True))))
        assert_same_labels(by_content(found), folder)
