import json

import pytest
from detectron2.data import DatasetCatalog, MetadataCatalog
from PIL import Image

from deco import DecoError
from deco.d2.data.benchmarks import LVIS_CATEGORIES, OV_COCO, OV_LVIS, get_split
from deco.d2.data.examples import load_examples


@pytest.mark.parametrize(("benchmark", "sizes"), [(OV_COCO, (48, 17)), (OV_LVIS, (866, 337))])
def test_splits_and_what_each_setting_knows(benchmark, sizes):
    assert (len(benchmark.base), len(benchmark.novel)) == sizes
    assert len(set(benchmark.classes)) == sum(sizes)
    assert benchmark.allowed_names("V-OVD") == (benchmark.base, [])
    assert benchmark.allowed_names("G-OVD")[0] == benchmark.classes


def test_training_gets_base_labels_only():
    def labelled(dataset):
        names = MetadataCatalog.get(dataset).thing_classes
        return {names[label] for example in load_examples(dataset) for label in example.labels}

    assert labelled("ov_coco_train") == {"person", "car", "bird"}
    assert labelled("ov_coco_val") == {"person", "car", "bird", "cat", "dog"}


def test_settings_are_chosen_on_images_that_the_fit_did_not_see():
    fit, held = (
        {record["image_id"] for record in DatasetCatalog.get(f"ov_coco_{part}")} for part in ("fit", "holdout")
    )
    assert (fit, held) == ({1, 2, 3, 4, 6, 7, 8}, {5})


def test_lvis_images_are_found_by_their_url_and_rare_labels_are_withheld(own_datasets):
    rare, common = (next(c for c in LVIS_CATEGORIES if c["frequency"] == group) for group in "rc")
    image = {"id": 7, "width": 96, "height": 64, "coco_url": "http://images.cocodataset.org/train2017/1.png"}
    content = {
        "images": [image | {"neg_category_ids": [], "not_exhaustive_category_ids": []}],
        "categories": LVIS_CATEGORIES,
        "annotations": [{"image_id": 7, "category_id": c["id"], "bbox": [1, 2, 3, 4]} for c in (rare, common)],
    }
    (own_datasets / "lvis").mkdir()
    for part, expected in (("train", [common]), ("val", [rare, common])):
        (own_datasets / f"lvis/lvis_v1_{part}.json").write_text(json.dumps(content))
        (example,) = load_examples(f"ov_lvis_{part}")
        assert example.image.path == own_datasets / "coco/train2017/1.png"
        assert [OV_LVIS.classes[label] for label in example.labels] == [category["name"] for category in expected]
        assert example.boxes[0].tolist() == [1, 2, 4, 6]


def test_real_coco_has_every_class(real_data):
    real_data("coco/annotations/instances_val2017.json")
    labels = {box["category_id"] for record in DatasetCatalog.get("ov_coco_val") for box in record["annotations"]}
    assert min(labels) == 0
    assert 48 < max(labels) < 65


def test_missing_data_set_says_what_to_set(tmp_path, monkeypatch):
    monkeypatch.setenv("DETECTRON2_DATASETS", str(tmp_path))
    with pytest.raises(DecoError, match=r"instances_train2017.json. Set DETECTRON2_DATASETS"):
        load_examples("ov_coco_train")
    with pytest.raises(DecoError, match="Choose from: ov_coco_train"):
        get_split("coco")


def test_cut_off_annotation_file_is_named(own_datasets):
    path = own_datasets / "coco/annotations/instances_val2017.json"
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(DecoError, match=r"instances_val2017.json is not whole, valid JSON"):
        load_examples("ov_coco_val")


def test_all_unreadable_images_are_listed_at_once(own_datasets):
    folder = own_datasets / "coco/train2017"
    (folder / "1.png").unlink()
    (folder / "2.png").write_bytes((folder / "2.png").read_bytes()[:500])
    with pytest.raises(DecoError, match=r"2 of 8 (photos|images).*\n.*1.png: No such file.*\n.*2.png: .*truncated"):
        load_examples("ov_coco_train")


def test_image_of_another_size_than_annotated_is_refused(own_datasets):
    Image.new("RGB", (10, 10)).save(own_datasets / "coco/train2017/3.png")
    with pytest.raises(DecoError, match=r"3.png is 10 x 10, not 96 x 64"):
        load_examples("ov_coco_train")
