"""Only the files of the data set that the user named are read, each once, and a missing one is an error."""

import shutil

import pytest

from deco import DecoError, read_examples
from deco.data.labels.data_set import DataSet
from tests.user_data import (
    NAMES,
    SIZES,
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


def yolo(root, description, **splits):
    return write_yolo(root, "images/{}", "labels/{}", f"{description}\nnames: {NAMES}", **(splits or SIZES))


def write_lists(root, start):
    for split in SIZES:
        names = sorted(path.name for path in (root / "images" / split).iterdir())
        put(root / f"{split}.txt", "".join(f"{start}/images/{split}/{name}\n" for name in names))


def read_paths(root):
    return [image.path for part in DataSet(root).for_training() for image in part.images]


@pytest.mark.parametrize(
    "description",
    [
        "path: {0}\ntrain: images/train\nval: images/valid",
        "path: ../original\ntrain: images/train\nval: images/valid",
        "path: {0}/images\ntrain: train\nval: valid",
        "train: {0}/images/train\nval: {0}/images/valid",
        "train: images/train\nval: {0}/images/valid",
        "train: train.txt\nval: valid.txt",
        "train: {0}/train.txt\nval: {0}/valid.txt",
    ],
)
@pytest.mark.parametrize("place", ["copy", "backup/original"])
def test_copy_of_a_yolo_data_set_reads_its_own_files(tmp_path, description, place):
    original = yolo(tmp_path / "original", description.format(tmp_path / "original"))
    write_lists(original, original)
    copy = shutil.copytree(original, tmp_path / place)
    put(original / "labels/valid/1000.txt", "")
    assert_clean(copy)
    assert all(path.is_relative_to(copy) for path in read_paths(copy))
    shutil.rmtree(copy / "images/valid")
    with pytest.raises(DecoError, match=rf"(?m)(names|^ ) {copy}/\S*images/valid"):
        DataSet(copy).for_scoring()


def test_copy_whose_yaml_was_edited_reads_its_own_files_unless_the_paths_lead_to_both(tmp_path):
    original = yolo(tmp_path / "a", f"train: {tmp_path}/a/images/train\nval: {tmp_path}/a/images/valid")
    copy = shutil.copytree(original, tmp_path / "b")
    text = put(copy / "data.yaml", f"# second try\n{(original / 'data.yaml').read_text()}").read_text()
    assert all(path.is_relative_to(copy) for path in read_paths(copy))
    put(copy / "data.yaml", text.replace(f"{original}/images/train", "images/train"))
    with pytest.raises(DecoError, match=r"but this data set has .*b/images/valid"):
        DataSet(copy).for_scoring()


def test_copy_of_a_coco_data_set_reads_its_own_images(tmp_path):
    write_coco(tmp_path / "a", "images", "{}.json", prefix=f"{tmp_path}/a/images/", **SIZES)
    copy = shutil.copytree(tmp_path / "a", tmp_path / "b")
    assert all(path.is_relative_to(copy) for path in read_paths(copy))
    (copy / "images/1000.png").unlink()
    with pytest.raises(DecoError, match=r"b/images/1000.png: No such file"):
        DataSet(copy).for_scoring()


def test_paths_to_another_folder_are_followed_whatever_lies_beside_the_yaml(tmp_path):
    write_yolo(tmp_path / "set", **SIZES)
    put(tmp_path / "project/images/logo.png", scene(9)[0])
    for paths in (
        "path: {0}\ntrain: train/images\nval: valid/images",
        "train: {0}/train/images\nval: {0}/valid/images",
    ):
        assert_clean(put(tmp_path / "project/data.yaml", f"{paths.format(tmp_path / 'set')}\nnames: {NAMES}"))
    write_yolo(tmp_path / "day", description="", train=4, valid=1)
    assert_clean(put(tmp_path / "day/data.yaml", f"train: train/images\nval: ../set/valid/images\nnames: {NAMES}"))


@pytest.mark.parametrize("start", ["toys", "datasets/toys", "../datasets/old", "C:\\me\\old", "~/old", "data"])
def test_paths_of_a_former_location_lead_into_the_data_set(tmp_path, start):
    assert_clean(root := yolo(tmp_path / "toys", f"train: {start}/images/train\nval: {start}/images/valid"))
    write_lists(yolo(root, "train: train.txt\nval: valid.txt"), start)
    assert_clean(root)


@pytest.mark.parametrize(
    "description",
    [
        "train: images/train\nval: night/images",
        "train: images/train\nval: night/images/valid",
        "train: images/train\nval: images/night",
        "train: images/train\nval: [images/valid, images/night]",
        "train: images/train\nval: night.txt",
        "train: images/train\nval: /me/night/images/valid",
        "train: night/images/train\nval: night/images/valid",
        "train: /me/set/images/train\nval: /me/set/night/images",
        "train: /me/day/images/train\nval: /me/night/images/valid",
        "path: /me/set\ntrain: night/images/train\nval: night/images/valid",
    ],
)
def test_missing_yolo_folder_is_an_error(tmp_path, description):
    for read in (DataSet.for_scoring, DataSet.for_training):
        with pytest.raises(DecoError, match=r"night.*which is not there"):
            read(DataSet(yolo(tmp_path, description)))


def namesakes(write):
    """Give the validation images the names of training images, and remove them."""

    def write_and_remove(root):
        write(root)
        for path in list(root.rglob("100?.*")):
            path.unlink() if path.suffix == ".png" else path.rename(path.with_name(path.name[3:]))
        for path in root.rglob("*.json"):
            put(path, path.read_text().replace("1000.png", "0.png").replace("1001.png", "1.png"))

    return write_and_remove


@pytest.mark.parametrize(
    "write",
    [
        namesakes(lambda root: write_coco(root, **SIZES)),
        namesakes(lambda root: write_coco(root, "images/{}", "annotations/{}.json", **SIZES)),
        namesakes(lambda root: write_voc(root, "{}/JPEGImages", "{}/Annotations", lists=False, **SIZES)),
        lambda root: write_coco(root, "day", "{}.json", prefix="night/", valid=2),
    ],
)
def test_missing_image_is_not_replaced_by_a_namesake(tmp_path, write):
    write(tmp_path)
    with pytest.raises(DecoError, match=r"No such file|its image is missing"):
        DataSet(tmp_path).for_scoring()


def test_path_in_a_yaml_may_start_at_the_working_directory(tmp_path):
    write_yolo(tmp_path / "datasets/toys", description="", **SIZES)
    splits = f"train: train/images\nval: valid/images\nnames: {NAMES}"
    assert_clean(put(tmp_path / "configs/toys.yaml", f"path: datasets/toys\n{splits}"))


@pytest.mark.parametrize("folders", ["{}", "train/{}"])
def test_crops_take_their_class_from_its_folder_and_count_once(tmp_path, folders):
    for number, name in enumerate(["bus", "train"]):
        crop = put(tmp_path / folders.format(name) / "1.png", scene(number)[0])
    crop.with_name("best.png").symlink_to(crop)
    if "train" in folders:
        put(tmp_path / "val/bus/2.png", scene(2)[0])
    assert [(entry.label, len(entry.examples)) for entry in read_examples(tmp_path)] == [("bus", 1), ("train", 1)]


@pytest.mark.parametrize("names", [["images/1"], ["train/1", "val/2"], ["train/images/1"]])
def test_folders_of_a_data_set_without_labels_are_no_classes(tmp_path, names):
    for name in names:
        put(tmp_path / f"{name}.png", scene(0)[0])
    with pytest.raises(DecoError, match=r"has no examples|is of no class"):
        read_examples(tmp_path)


def test_validation_file_may_pick_images_from_the_training_folder(tmp_path):
    assert_clean(write_coco(tmp_path, "train", "annotations/{}.json", **SIZES))


def test_split_lists_may_have_comments_quotes_and_repeats(tmp_path):
    write_lists(yolo(tmp_path / "yolo", "train: train.txt\nval: valid.txt"), ".")
    write_voc(tmp_path / "voc", **SIZES)
    for path in tmp_path.rglob("valid.txt"):
        first, second = path.read_text().split()
        put(path, f'# checked in May\n"{first}"\n{second}  # dark\n#gone.png\n{first}\n')
    assert_clean(tmp_path / "yolo")
    assert_clean(tmp_path / "voc")


def repeat_rows(root):
    for path in write_yolo(root, **SIZES).rglob("*.txt"):
        put(path, path.read_text() + path.read_text().replace("\n", "0 0.9\n"))


def repeat_objects(root):
    for path in write_voc(root, **SIZES).rglob("*.xml"):
        head, _, objects = path.read_text().removesuffix("</annotation>").partition("</size>")
        deleted = objects.replace("<name>box", "<deleted>1</deleted><name>cup")
        put(path, f"{head}</size>{objects}{objects}{deleted}</annotation>")


def in_coco(change):
    return lambda root: edit(write_coco(root, **SIZES) / "valid/_annotations.coco.json", change)


def under_a_second_id(file):
    file["images"].append(file["images"][0] | {"id": 7, "file_name": "./1000.png"})
    file["annotations"].append(file["annotations"][0] | {"id": 70, "image_id": 7})


def linked(make, labels):
    def write(root):
        yolo(root, "train: images/train\nval: images/valid")
        for source, target in (("valid/1000", "valid/latest"), ("valid/1001", "train/leak"), ("train/0", "train/z")):
            make(root / f"images/{target}.png", root / f"images/{source}.png")
            if labels:
                shutil.copy(root / f"labels/{source}.txt", root / f"labels/{target}.txt")

    return write


def with_older_backup(root):
    write_voc(root, "{}", "{}", lists=False, **SIZES)
    for path in shutil.copytree(root / "train", root / "train/backup").glob("*.xml"):
        put(path, path.read_text().replace("</xmax>", ".9</xmax>"))


REPEATS = {
    "a backup with other boxes": with_older_backup,
    "YOLO rows": repeat_rows,
    "VOC objects": repeat_objects,
    "COCO rows": in_coco(lambda file: [file[key].extend(file[key]) for key in ("images", "annotations", "categories")]),
    "COCO image with two ids": in_coco(under_a_second_id),
    "overlapping folders": lambda root: yolo(root, "train: images\nval: [images/valid, images/train/../valid]"),
    "symbolic links": linked(lambda link, image: link.symlink_to(image), labels=True),
    "links without labels": linked(lambda link, image: link.symlink_to(image), labels=False),
    "hard links": linked(lambda link, image: link.hardlink_to(image), labels=True),
    "copies": linked(lambda copy, image: shutil.copy(image, copy), labels=True),
}


@pytest.mark.parametrize("repeat", REPEATS)
def test_one_image_and_one_object_count_once(tmp_path, repeat):
    REPEATS[repeat](tmp_path)
    assert_clean(tmp_path)
    assert [len(part.images) for part in DataSet(tmp_path).for_training()] == [4, 2]


def test_one_file_with_two_sets_of_boxes_is_an_error(tmp_path):
    in_coco(lambda file: (under_a_second_id(file), file["annotations"][-1].update(bbox=[1, 2, 9, 9])))(tmp_path)
    with pytest.raises(DecoError, match=r"1000.png, with different boxes"):
        DataSet(tmp_path).for_scoring()


@pytest.mark.parametrize(
    "mark", [{"ignore": 1}, {"ignore": True}, {"iscrowd": "1"}, {"attributes": {"difficult": True}}]
)
def test_ignored_coco_box_is_no_object(tmp_path, mark):
    in_coco(lambda file: file["annotations"][0].update(mark))(tmp_path)
    assert (labelled := DataSet(tmp_path).for_scoring()).counts() == {"box": 1, "ball": 2}
    assert len(labelled.examples()[0].crowds) == 1


def test_only_whole_words_name_a_split_and_a_plain_folder_goes_first(tmp_path):
    write_yolo(tmp_path, "{}/test_tubes", "{}/test_tubes", "", **SIZES)
    assert_clean(put(tmp_path / "classes.txt", "box\nball").parent)
    for name in ("valve", "contest", "validé", "trainers"):
        write_yolo(tmp_path / name, name, name, "", train=1)
        put(put(tmp_path / name / "5.png", scene(5)[0]).with_suffix(".txt"), "")
        labelled = DataSet(put(tmp_path / name / "classes.txt", "box\nball").parent).for_scoring("train")
        assert content(labelled) == clean(0) | {"5": []}
