"""What CVAT, Label Studio, Roboflow and labelImg write beyond the plain layouts, by their source and their exports."""

import re
import shutil

import numpy as np
import pytest
from pycocotools import mask as masks

from deco import DecoError
from deco.data.labels.data_set import DataSet
from tests.user_data import (
    HEIGHT,
    NAMES,
    SIZES,
    TRAIN_JSON,
    WIDTH,
    assert_clean,
    clean,
    content,
    edit,
    put,
    scene,
    write_coco,
    write_voc,
    write_yolo,
)


def rewrite(root, pattern, old, new):
    paths = list(root.rglob(pattern))
    assert any(re.search(old, path.read_text()) for path in paths)
    for path in paths:
        put(path, re.sub(old, new, path.read_text()))


def rename(root, pattern, new):
    for path in sorted(root.rglob(pattern), reverse=True):
        path.rename(path.with_name(new(path)))


def each_annotation(change):
    def write(root):
        edit(write_coco(root, **SIZES) / TRAIN_JSON, lambda file: [change(row) for row in file["annotations"]])

    return write


def polygon(row):
    x, y, width, height = row.pop("bbox")
    row["segmentation"] = [[x, y, x + width, y + 1, x + 1, y + height]]


def run_lengths(row):
    x, y, width, height = row.pop("bbox")
    (mask := np.zeros((HEIGHT, WIDTH), np.uint8, order="F"))[y : y + height, x : x + width] = 1
    encoded = masks.encode(mask)
    row["segmentation"] = encoded | {"counts": encoded["counts"].decode()}


def cvat_turned(row):
    x, y, width, height = row["bbox"]
    row["bbox"] = [x + (width - height) / 2, y + (height - width) / 2, height, width]
    row["attributes"] = {"occluded": False, "rotation": 90.0}


def cvat_darknet(root):
    put(write_yolo(root, "obj_{}_data", "obj_{}_data", "", Train=4, Validation=2) / "obj.names", "box\nball\n")
    for split in ("Train", "Validation"):
        images = (root / f"obj_{split}_data").glob("*.png")
        put(root / f"{split}.txt", "".join(f"data/obj_{split}_data/{image.name}\n" for image in images))


def cvat_voc(root):
    write_voc(root, "JPEGImages/day 1", "Annotations/day 1", Train=4, Validation=2)
    rewrite(root, "*.txt", r"(?m)^(?=\d)", "day 1/")
    put(root / "ImageSets/Main/box_Train.txt", "day 1/0  1\nday 1/1 -1\n")
    shutil.copytree(root / "JPEGImages", root / "SegmentationClass")
    put(root / "labelmap.txt", "# label:color_rgb:parts:actions\nbackground:0,0,0::\n")


def label_studio_yolo(root):
    write_yolo(root, description="", **SIZES)
    put(root / "classes.txt", "ball\nbox\n")
    put(root / "notes.json", {"categories": [{"id": 0, "name": "box"}, {"id": 1, "name": "ball"}], "info": {}})
    rename(root, "[0-9]*.txt", lambda path: f"0a1b2c3d-{path.name}")


def label_studio_coco(root):
    def as_uploaded(file):
        for row in file["images"]:
            row["file_name"] = f"../../label-studio/media/upload/{row['id']}/0a1b2c3d-{row['file_name']}"
        file["categories"].append({"id": 9, "name": "default", "keypoints": ["nose"]})
        file["annotations"].append({"id": 99, "image_id": 0, "category_id": 9, "bbox": [1, 1, 5, 5]})

    edit(write_coco(root, **SIZES) / TRAIN_JSON, as_uploaded)


def converted(root):
    write_voc(root, train=4, val=2)
    write_yolo(root, **SIZES)


def among_other_files(root):
    put(write_yolo(root, description="", **SIZES) / "classes.txt", "0 box\n1 ball")
    put(root / "results.json", {})
    put(root / "metadata.json", [{"file_name": "0.png"}])
    for sidecar in ("0.png.ovr", "0.png_original", "0.png~"):
        shutil.copy(root / "train/images/0.png", root / "train/images" / sidecar)


def in_latin_1(root):
    for path in write_voc(root, train=4, val=2).rglob("*.xml"):
        text = path.read_text().replace("<size>", "<folder>Käse</folder><size>")
        put(path, f'<?xml version="1.0" encoding="ISO-8859-1"?>{text}'.encode("latin-1"))
    put(root / "main/notes.txt", "checked twice")


def voc_lists_in(folder, line):
    def write(root):
        rewrite(write_voc(root, train=4, val=2), "*.txt", r"(\d+)", line)
        for path in list(root.rglob("*.txt")):
            path.rename(root / folder / path.name)

    return write


def with_broken_link(root):
    (path := write_yolo(root, **SIZES) / "train/labels/0.txt").unlink()
    path.symlink_to("gone")


def yolo_with(pattern, old, new):
    return lambda root: rewrite(write_yolo(root, **SIZES), pattern, old, new)


def voc_with(old, new):
    return lambda root: rewrite(write_voc(root, train=4, val=2), "*.xml", old, new)


CORNERS = r"<bndbox><xmin>(\d+)</xmin><ymin>(\d+)</ymin><xmax>(\d+)</xmax><ymax>(\d+)</ymax></bndbox>"
EXPORTS = {
    "CVAT, Darknet's lists": cvat_darknet,
    "CVAT, VOC with folders and masks": cvat_voc,
    "CVAT, turned boxes": each_annotation(cvat_turned),
    "CVAT, masks as crowds": each_annotation(lambda row: row.update(iscrowd=1, attributes={"occluded": False})),
    "Label Studio, YOLO": label_studio_yolo,
    "Label Studio, COCO": label_studio_coco,
    "COCO, polygons": each_annotation(polygon),
    "COCO, run lengths": each_annotation(run_lengths),
    "COCO, a trailing score": each_annotation(lambda row: row["bbox"].append(0.9)),
    "COCO, quoted numbers": each_annotation(
        lambda row: row.update(image_id=str(row["image_id"]), bbox=list(map(str, row["bbox"])), iscrowd="0")
    ),
    "COCO, photos in another case": lambda root: rewrite(write_coco(root, **SIZES), "*.json", r"\.png", ".PNG"),
    "COCO, ids as floats": each_annotation(lambda row: row.update(category_id=float(row["category_id"]))),
    "YOLO, converted from the VOC beside it": converted,
    "YOLO, among other programs' files": among_other_files,
    "VOC, in a declared encoding": in_latin_1,
    "YOLO, decimal commas": yolo_with("[0-9]*.txt", r"\.", ","),
    "YOLO, commas": yolo_with("[0-9]*.txt", " ", ","),
    "YOLO, commas and spaces": yolo_with("[0-9]*.txt", " ", ", "),
    "YOLO, a class renamed since classes.txt": lambda root: put(write_yolo(root, **SIZES) / "classes.txt", "box\nb"),
    "YOLO, with a classes.txt in GBK": lambda root: put(write_yolo(root, **SIZES) / "classes.txt", "盒".encode("gbk")),
    "COCO, with trainval.json": lambda root: write_coco(root, "images", "{}.json", trainval=4, **SIZES),
    "VOC, in trainSet and valset": lambda root: write_voc(root, "{}", "{}", lists=False, trainSet=4, valset=2),
    "VOC, lists of paths": voc_lists_in("ImageSets/Main", r"JPEGImages/\1.png"),
    "VOC, lists in ImageSets": voc_lists_in("ImageSets", r"\1"),
    "VOC, PaddleDetection's lists": voc_lists_in("", r"./JPEGImages/\1.png ./Annotations/\1.xml"),
    "VOC, objects in a wrapper": voc_with("(<object>.*</object>)", r"<objects>\1</objects>"),
    "YOLO, tabs": yolo_with("[0-9]*.txt", " ", "\t"),
    "YOLO, a trailing score": yolo_with("[0-9]*.txt", "\n", " 0.87\n"),
    "YOLO, a comment": yolo_with("[0-9]*.txt", r"\A", "# checked\n"),
    "YOLO, keys in another case": yolo_with("data.yaml", "names", "Names"),
    "YOLO, names as a map of quoted numbers": yolo_with("data.yaml", r"\[.*", "{'1': ball, '0': box}"),
    "YOLO, folders in another case": lambda root: write_yolo(root, "{}/Images", "{}/Labels", **SIZES),
    "YOLO, suffixes in another case": lambda root: rename(write_yolo(root, **SIZES), "*.*", lambda p: p.name.upper()),
    "YOLO, labels named after the whole photo": lambda root: rename(
        write_yolo(root, **SIZES), "*.txt", lambda path: f"{path.stem}.png.txt"
    ),
    "labelImg, a size of 0": voc_with(r"<(width|height)>\d+", r"<\1>0"),
    "VOC, a declaration after a blank line": voc_with(r"\A", '\n<?xml version="1.0" encoding="utf-8"?>\n'),
    "VOC, tags in another case": voc_with(r"</?\w+>", lambda tag: tag[0].upper()),
    "VOC, a namespace": voc_with("<annotation>", '<annotation xmlns="urn:labels">'),
    "VOC, decimal commas": voc_with(r"(\d)</xm", r"\1,0</xm"),
    "Roboflow, VOC polygons": voc_with(CORNERS, r"<polygon><x1>\1</x1><y1>\2</y1><x2>\3</x2><y2>\4</y2></polygon>"),
}


@pytest.mark.parametrize("export", EXPORTS)
def test_export_reads_as_the_clean_data_set(tmp_path, export):
    EXPORTS[export](tmp_path)
    assert_clean(tmp_path)


def labelimg(root, names):
    return put(write_yolo(root, "", "", "", train=2) / "classes.txt", names).parent


def labelled_in_two_formats(root):
    labelimg(root, "box\nball")
    write_voc(root, "", "", lists=False, valid=2)


def fractions_for_pixels(row):
    row["bbox"] = [value / WIDTH for value in row["bbox"]]


def unused_number(root):
    rewrite(labelimg(root, "box\n\nball\ncup"), "[0-9].txt", "(?m)^1", "2")


def missing_beside_a_namesake(prefix):
    return lambda root: rewrite(write_coco(root, **SIZES), "*.json", '"0.png', f'"{prefix}1000.png')


AMBIGUOUS = [
    (lambda root: put(write_yolo(root, **SIZES) / "train/labels/classes.txt", "ball\nbox"), "in different orders"),
    (with_broken_link, "labels/0.txt: No such file"),
    (unused_number, "classes.txt, line 2 is empty"),
    (lambda root: labelimg(root, "box\nBälle".encode("cp1252")), "classes.txt, line 2: it is not UTF-8"),
    (labelled_in_two_formats, r"0.png is labelled only in another format \(.*0.txt, line 1"),
    (lambda root: put(write_coco(root, **SIZES) / TRAIN_JSON, ""), "coco.json is not whole"),
    (lambda root: rewrite(write_coco(root, **SIZES), "*.json", '"box"', "null"), "coco.json: the class name '' is"),
    (missing_beside_a_namesake("20240105-"), "20240105-1000.png: No such file"),
    (missing_beside_a_namesake("0a1b2c3d-"), "0a1b2c3d-1000.png: No such file"),
    (each_annotation(fractions_for_pixels), "coco.json: its boxes look like fractions"),
    (yolo_with("1.txt", "\n", " 0.4 0.5 2 0.3 0.2 2\n"), "1.txt, line 1: .*kpt_shape"),
    (yolo_with("1.txt", "(?m)^1", "ball"), "1.txt, line 2: .*not a row of numbers"),
    (yolo_with("data.yaml", r"\[.*", "{first: box}"), "data.yaml, `names` must be"),
    (voc_with("<name>box</name>", ""), "0.xml, object 1: it has no <name>"),
    (voc_with(r"<xmin>\d+", "<xmin>left"), "0.xml, object 1: .*'left'"),
    (lambda root: [path.unlink() for path in labelimg(root, "box\nball").glob("*.png")], "labels, but no images"),
]


@pytest.mark.parametrize(("write", "message"), AMBIGUOUS)
def test_ambiguous_export_is_named_with_the_place_and_the_cause(tmp_path, write, message):
    write(tmp_path)
    with pytest.raises(DecoError, match=message):
        DataSet(tmp_path).for_training()


def test_keypoints_after_a_box_are_passed_over_when_they_are_declared(tmp_path):
    write_yolo(tmp_path, description=f"train: train\nkpt_shape: [2, 3]\nnames: {NAMES}", train=2)
    rewrite(tmp_path, "*.txt", "\n", " 0.4 0.5 2 0.3 0.2 2\n")
    assert content(DataSet(tmp_path).for_scoring()) == clean(0, 1)


FRAME_NAMES = [
    "frame_{:06d}",
    "images/clip/{:06d}",
    "images/valve/{:06d}",
    "images/test/{:06d}",
    "clip_mp4-{}_jpg.rf.0a1b",
    "out{}",
    "t_{}.50s",
    "cam2_{:04d}_left",
    "{0:08x}-street_{0}",
    "shot-12h{0:02d}m{0:03d}",
]


@pytest.mark.parametrize("name", FRAME_NAMES)
def test_frames_of_a_video_are_held_out_in_one_stretch(tmp_path, name):
    for number in range(28):
        put(put(tmp_path / f"{name.format(number)}.png", scene(number)[0]).with_suffix(".txt"), "0 .5 .5 .2 .2")
    _, val = DataSet(put(tmp_path / "data.yaml", "train: .\nnames: [box]")).for_training()
    stems = [name.format(number).rpartition("/")[2] for number in range(28)]
    held = sorted(stems.index(image.path.stem) for image in val.images)
    assert held == list(range(held[0], held[0] + 4))


@pytest.mark.parametrize("names", [["frame_{}_cam1", "frame_{}_cam2"], ["img{}", "img{}_flipped"], ["{}", "{}_aug_1"]])
def test_second_camera_and_augmented_copies_do_not_break_up_a_stretch(tmp_path, names):
    numbers = {name.format(number): number for name in names for number in range(28)}
    for seed, name in enumerate(numbers):
        put(put(tmp_path / f"{name}.png", scene(seed)[0]).with_suffix(".txt"), "0 .5 .5 .2 .2")
    held = {image.path.stem for image in DataSet(put(tmp_path / "classes.txt", "box").parent).for_training()[1].images}
    assert len(held) == 8
    for name, number in numbers.items():
        if name in held and "cam" in name:
            assert {name.replace(f"_{number}_", f"_{number + step}_") for step in (-1, 1)} & held
        elif name in held:
            assert {other.format(number) for other in names} <= held


def test_short_clips_are_held_out_whole(tmp_path):
    for number in range(50):
        image = put(tmp_path / f"clip{number // 5}_{number % 5}.png", scene(number)[0])
        put(image.with_suffix(".txt"), "0 .5 .5 .2 .2")
    parts = DataSet(put(tmp_path / "classes.txt", "box").parent).for_training()
    train, val = ({image.path.stem.partition("_")[0] for image in part.images} for part in parts)
    assert (len(train), len(val), train & val) == (8, 2, set())


def test_roboflows_augmented_copies_are_held_out_together(tmp_path):
    for number in range(42):
        image = put(tmp_path / f"img{number // 3}_jpg.rf.{number:x}.png", scene(number)[0])
        put(image.with_suffix(".txt"), "0 .5 .5 .2 .2")
    parts = DataSet(put(tmp_path / "classes.txt", "box").parent).for_training()
    train, val = ({image.path.name.partition(".")[0] for image in part.images} for part in parts)
    assert (len(train), len(val), train & val) == (12, 2, set())


@pytest.mark.parametrize("name", ["{:06d}", "frame_{}"])
def test_photos_that_are_numbered_class_by_class_are_held_out_in_measure(tmp_path, name):
    for number in range(140):
        image = put(tmp_path / f"{name.format(number)}.png", scene(number)[0])
        put(image.with_suffix(".txt"), f"{number // 20} .5 .5 .2 .2")
    train, val = DataSet(put(tmp_path / "classes.txt", "\n".join("abcdefg")).parent).for_training()
    assert len(val.images) in (20, 21)
    assert min(train.counts()[name] for name in "abcdefg") >= 14


def test_triangle_on_the_edge_is_no_trackers_box_and_a_dot_is_the_folder(tmp_path):
    put(write_yolo(tmp_path, "", "", f"train: .\nnames: {NAMES}", train=1) / "0.txt", "0 .25 .5 .75 .5 .5 1")
    assert content(DataSet(tmp_path).for_scoring()) == {"0": [("box", (24, 32, 72, 64))]}
