"""Users' data sets: every layout reads as the clean one, and every fault is named before any work."""

import shutil

import pytest
from PIL import Image

from deco import DecoError
from deco.data.labels.data_set import DataSet
from tests.user_data import (
    EDITORS,
    NAMES,
    SIZES,
    TRAIN_JSON,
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


def cvat_yolo(root):
    write_yolo(
        root,
        "images/{}",
        "labels/{}",
        "path: .\nTrain: Train.txt\nval: val.txt\nnames: {0: box, 1: ball}",
        Train=4,
        val=2,
    )
    for split in ("Train", "val"):
        put(
            root / f"{split}.txt",
            "\n".join(f"data/images/{split}/{p.name}" for p in (root / "images" / split).iterdir()),
        )


def darknet(root):
    write_yolo(root, "obj_{}_data", "obj_{}_data", "", **SIZES)
    put(root / "obj.names", "box\nball\n")


LAYOUTS = {
    "Roboflow YOLO": lambda root: write_yolo(root, **SIZES),
    "YOLO from another machine": lambda root: write_yolo(
        root,
        description="train: C:\\me\\set\\train\\images\nval: /home/me/set/valid/images\nnames: [box, ball]",
        **SIZES,
    ),
    "Ultralytics": lambda root: write_yolo(
        root,
        "images/{}",
        "labels/{}",
        "path: ../datasets/toys\ntrain: images/train\nval: [images/valid]\ntest:\nnames:\n  1: ball\n  0: box",
        **SIZES,
    ),
    "CVAT YOLO": cvat_yolo,
    "Darknet": darknet,
    "Roboflow COCO": lambda root: write_coco(root, ids=(0, 1), **SIZES),
    "COCO": lambda root: write_coco(root, "{}2017", "annotations/instances_{}2017.json", (17, 3), train=4, val=2),
    "CVAT COCO": lambda root: write_coco(root, "images/{}", "annotations/instances_{}.json", Train=4, Validation=2),
    "COCO from Windows": lambda root: write_coco(root, "photos", "{}.json", prefix="D:\\work\\photos\\", **SIZES),
    "VOC": lambda root: write_voc(root, train=4, val=2),
    "VOC beside the photos": lambda root: write_voc(root, "{}", "{}", lists=False, **SIZES),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_read_alike(tmp_path, layout):
    LAYOUTS[layout](root := tmp_path / "my set [1]")
    assert_clean(root)
    kinds = (".txt", ".yaml", ".json", ".xml", ".names")
    texts = {path: path.read_text() for path in root.rglob("*") if path.suffix in kinds}
    for save in EDITORS.values():
        for path, text in texts.items():
            path.write_bytes(save(text))
        assert_clean(root)


def test_a_file_names_its_data_set(tmp_path):
    LAYOUTS["COCO"](tmp_path / "coco")
    assert content(DataSet(tmp_path / "coco/annotations/instances_val2017.json").for_scoring()) == clean(1000, 1001)
    assert_clean(write_yolo(tmp_path / "yolo", **SIZES) / "data.yaml")


def test_roboflows_paths_never_reach_a_neighbour(tmp_path):
    write_yolo(tmp_path, description="", train=1)
    assert_clean(write_yolo(tmp_path / "set", **SIZES))


def test_splits_are_joined_by_name_and_keep_their_own_ids(tmp_path):
    write_coco(tmp_path, ids=(90, 3), train=4)
    write_coco(tmp_path, ids=(1, 0), valid=2)

    def only_balls(file):
        file["categories"] = [{"id": 0, "name": "Ball", "supercategory": "toys"}, {"id": 7, "name": "toys"}]
        file["annotations"] = [box for box in file["annotations"] if box["category_id"] == 0]

    edit(tmp_path / "valid/_annotations.coco.json", only_balls)
    train, val = DataSet(tmp_path).for_training()
    assert train.classes == val.classes == NAMES
    assert (train.category_ids, val.category_ids[1]) == ([90, 3], 0)
    assert [example.labels.tolist() for example in val.examples()] == [[1], [1]]


def test_yolo_polygons_and_scores_give_the_box(tmp_path):
    write_yolo(tmp_path, train=1)
    put(
        tmp_path / "train/labels/0.txt",
        "0 .5 .5 .25 .25 0.9\n1.0 .375 .375 .625 .5 .5 .625\n1\t.375 .375 .625 .5 .5 .625 .9",
    )
    assert {corners for _, corners in content(DataSet(tmp_path).for_scoring())["0"]} == {(36, 24, 60, 40)}


def test_bad_boxes_are_dropped_counted_and_listed(tmp_path, caplog):
    bad = {71: [5, 5, 0, 9], 72: [30, 30, -4, 9], 73: [200, 5, 9, 9], 74: [5, float("nan"), 9, 9], 75: None}
    rows = [{"id": key, "image_id": 0, "category_id": 1, "bbox": box} for key, box in bad.items()]
    edit(write_coco(tmp_path, **SIZES) / TRAIN_JSON, lambda file: file["annotations"].extend(rows))
    assert_clean(tmp_path)
    assert "5 boxes are empty" in caplog.text
    assert all(f"annotation {key}" in caplog.text for key in bad)


def test_all_faults_of_all_splits_are_listed_at_once(tmp_path):
    write_coco(tmp_path, **SIZES)
    exif = Image.Exif()
    exif[0x0112] = 6
    scene(0)[0].save(tmp_path / "train/0.png", exif=exif)
    edit(tmp_path / TRAIN_JSON, lambda file: file["images"][1].update(width=500))
    (tmp_path / "train/2.png").rename(tmp_path / "valid/2.png")
    (tmp_path / "valid/1000.png").write_bytes((tmp_path / "valid/1000.png").read_bytes()[:300])
    with pytest.raises(DecoError, match="4 faults") as caught:
        DataSet(tmp_path).for_training()
    for fault in (
        "0.png is 64 x 96",
        "EXIF",
        "for 500 x 64",
        "train/2.png: No such file",
        "1000.png: image file is trunc",
    ):
        assert fault in str(caught.value)


def test_turned_photo_with_upright_labels_is_kept_and_named(tmp_path, caplog):
    write_coco(tmp_path, **SIZES)
    exif = Image.Exif()
    exif[0x0112] = 6
    scene(0)[0].rotate(90, expand=True).save(tmp_path / "train/0.png", exif=exif)
    assert_clean(tmp_path)
    assert "1 images are turned" in caplog.text


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2 .5 .5 .1 .1", "class 2 has no name"),
        ("0 40 30 20 20", "look like pixels"),
        ("0;.5;.5", "not a row"),
        ("0 .5", "needs"),
    ],
)
def test_bad_yolo_row_is_named_with_its_line(tmp_path, row, cause):
    put(write_yolo(tmp_path, **SIZES) / "train/labels/1.txt", f"\n{row}")
    with pytest.raises(DecoError, match=rf"1.txt, line 2: .*{cause}"):
        DataSet(tmp_path).for_training()


@pytest.mark.parametrize(
    ("write", "damage", "message"),
    [
        (write_yolo, lambda root: (root / "train/images/1.png").unlink(), "1.txt: its image is missing"),
        (write_yolo, lambda root: put(root / "train/images/1.jpg", scene(5)[0]), "could label 1.jpg or 1.png"),
        (write_yolo, lambda root: (root / "data.yaml").unlink(), "no data.yaml or classes.txt"),
        (write_yolo, lambda root: put(root / "data.yaml", "names: [a"), "data.yaml, line 1 is not valid YAML"),
        (write_yolo, lambda root: shutil.rmtree(root / "train"), "names .*train/images, which is not there"),
        (write_voc, lambda root: (root / "JPEGImages/1.png").unlink(), "1.xml: its image is missing"),
        (write_voc, lambda root: put(root / "Annotations/1.xml", "<annotation><ob"), "1.xml: unclosed token: line 1"),
        (write_coco, lambda root: put(root / TRAIN_JSON, '{"images": [{"file_name"'), "is not whole, valid JSON"),
        (
            write_coco,
            lambda root: edit(root / TRAIN_JSON, lambda f: f["categories"].pop()),
            "no category with the id 2",
        ),
        (write_coco, lambda root: shutil.copy(root / TRAIN_JSON, root / "train/old.json"), "several annotation files"),
    ],
)
def test_damage_is_named(tmp_path, write, damage, message):
    damage(write(tmp_path, **SIZES))
    with pytest.raises(DecoError, match=message):
        DataSet(tmp_path).for_training()


def test_undivided_set_gets_a_split_that_counts_copies_once_and_keeps_rare_classes_in(tmp_path):
    write_yolo(tmp_path, description="train: train/images\nval: train/images\nnames: [box, ball, rare]", train=20)
    put(tmp_path / "train/labels/7.txt", "2 .5 .5 .1 .1")
    for folder in ("images", "labels"):
        for path in list((tmp_path / "train" / folder).iterdir()):
            shutil.copy(path, path.with_stem(f"copy of {path.stem}"))
    train, val = DataSet(tmp_path).for_training()
    assert (len(train.images), len(val.images), train.counts()["rare"]) == (17, 3, 1)
    assert not {image.digest for image in train.images} & {image.digest for image in val.images}


@pytest.mark.parametrize(
    ("name", "sizes", "classes"), [("aquarium", (200, 127), 7), ("chess", (60, 30), 13), ("bccd", (40, 20), 3)]
)
def test_real_exports(real_data, name, sizes, classes):
    train, val = DataSet(real_data(name)).for_training()
    assert ((len(train.images), len(val.images)), len(train.classes)) == (sizes, classes)


def test_a_path_that_leads_out_of_the_folder_is_followed(tmp_path):
    write_yolo(tmp_path, description="", valid=2)
    assert_clean(
        write_yolo(
            tmp_path / "set", "images", "labels", f"train: images\nval: ../valid/images\nnames: {NAMES}", train=4
        )
    )


def test_darknets_lists_divide_one_folder_and_test_photos_are_never_trained_on(tmp_path):
    put(write_yolo(tmp_path / "a", "obj", "obj", "", train=6, valid=2) / "obj.names", "box\nball")
    for split, numbers in {"train": (0, 1, 2, 3), "valid": (1000, 1001), "test": (4, 5)}.items():
        put(tmp_path / f"a/{split}.txt", "\n".join(f"data/obj/{number}.png" for number in numbers))
    assert_clean(tmp_path / "a")
    data = DataSet(write_coco(tmp_path / "b", test=4, valid=2))
    assert {image.path.parent.name for part in data.for_training() for image in part.images} == {"valid"}
    with pytest.raises(DecoError, match="no train split"):
        data.for_scoring("train")


def test_unrelated_files_and_a_trackers_columns_change_nothing(tmp_path):
    put(write_yolo(tmp_path, **SIZES) / "compose.yml", "a: {{ b }")
    (tmp_path / "gone.xml").symlink_to("nowhere")
    put(path := tmp_path / "train/labels/1.txt", (tmp_path / "train/labels/1.txt").read_text().replace("\n", " .9 1\n"))
    assert len(path.read_text().split()) == 14
    assert_clean(tmp_path)


def test_photos_without_a_label_file(tmp_path, caplog):
    labels = write_yolo(tmp_path, description="", train=5) / "train/labels"
    put(tmp_path / "classes.txt", "box\nball")
    for gone, left, message in [("0", 5, "count as showing no object"), ("12", 2, "are left out")]:
        for number in gone:
            (labels / f"{number}.txt").unlink()
        assert len(DataSet(tmp_path).for_scoring().images) == left
        assert message in caplog.text
    labels.rename(labels.with_name("label"))
    for _ in ("without data.yaml", "with it"):
        with pytest.raises(DecoError, match="Labels lie beside their images"):
            DataSet(tmp_path).for_scoring()
        put(tmp_path / "data.yaml", "train: train/images\nnames: [box, ball]")


def test_classes_that_read_the_same_are_not_merged_unless_it_is_a_slip(tmp_path):
    with pytest.raises(DecoError, match="'B' and 'B-' read the same"):
        DataSet(write_yolo(tmp_path / "a", description="train: train\nnames: [B, B-]", train=1)).for_scoring()
    path = write_voc(tmp_path / "b", train=2) / "Annotations/0.xml"
    put(path, path.read_text().replace("ball", "Ball"))
    assert DataSet(tmp_path / "b").for_scoring().counts() == {"Ball": 2, "box": 2}
