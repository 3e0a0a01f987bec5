"""benchmarks/zero_shot.py, and leaving out the COCO images that the bundled models were trained on."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
import torch
import transformers as T
from PIL import Image
from torch.testing import assert_close
from torchvision.ops import clip_boxes_to_image

from benchmarks import stock_owl_vit, zero_shot
from benchmarks.phrases import CASES
from deco import DecoError, Detections, Detector, evaluate, train
from deco.checkpoint.model_file import ModelFile
from deco.data.images import ImageInfo
from deco.evaluation.scoring import completed
from deco.modeling import DeCoDETR
from deco.modeling.structures import has_area
from tests.stand_ins import PROMPTS, save_owl
from tests.user_data import coco_content, put, scene, write_coco

# COCO's image 9 is in the sample, and has 640 x 480 pixels.
SEEN = "000000000009"


def benchmark(*arguments):
    zero_shot.main([*map(str, arguments), "--json", "results.json"])
    return json.loads(Path("results.json").read_text())


def test_each_set_scores_as_in_deco_eval_beside_the_peer(tuned, owl, tmp_path):
    for name, count in (("one", 3), ("two", 5)):
        write_coco(tmp_path / "sets" / name, valid=count)
    model, with_peer = str(tuned[1].model), f"stock {owl}"
    results = benchmark("sets", "--models", model, "--peers", owl)
    assert list(results) == ["sets/one (3)", "sets/two (5)", "mean of sets"]
    scores = [evaluate(tmp_path / "sets" / name, Detector(model)).figures["AP"] for name in ("one", "two")]
    assert min(scores) > 0
    assert [results[name][model]["AP"] for name in results] == pytest.approx([*scores, sum(scores) / 2])
    assert results["mean of sets"][with_peer].keys() >= {"AP50", "AP", "F1", "ms"}


def test_other_languages_share_one_pass_over_each_image(tuned, tmp_path, monkeypatch):
    write_coco(tmp_path / "sets/one", valid=3)
    model, passes, extract = str(tuned[1].model), [], DeCoDETR.extract
    english = benchmark("sets", "--models", model, "--peers")["sets/one (3)"][model]
    monkeypatch.setattr(DeCoDETR, "extract", lambda *arguments: passes.append(1) or extract(*arguments))
    languages = {"swapped": {"box": "ball", "ball": "box"}, "same": {"box": "box", "ball": "ball"}}
    results = benchmark("sets", "--models", model, "--peers", "--translations", put(tmp_path / "t.json", languages))
    rows = results["mean of sets"]
    assert len(passes) == 3
    assert list(rows) == [model, f"{model} in swapped", f"{model} in same"]
    assert min(rows[model].pop("ms"), english.pop("ms")) > 0
    assert rows[model] == rows[f"{model} in same"] == english
    assert rows[f"{model} in swapped"]["AP50"] < english["AP50"]


@pytest.mark.parametrize(
    ("content", "message"),
    [({"German": {"box": "Kiste"}}, r"no German translation.*\s+ball$"), ({"box": "Kiste"}, "by language")],
)
def test_faults_in_translations_are_found_before_any_image_is_run(content, message, tiny_model, tmp_path, monkeypatch):
    write_coco(tmp_path / "sets/one", valid=1)
    monkeypatch.delattr(zero_shot, "run")
    with pytest.raises(DecoError, match=message):
        benchmark("sets", "--models", tiny_model, "--peers", "--translations", put(tmp_path / "t.json", content))


def test_translations_cover_the_wild_sets_with_distinct_names(real_data):
    names = [name for _, own in zero_shot.data_sets(real_data("wild"), None) for name in own.classes]
    languages = zero_shot.read_translations(CASES / "translations.json", names)
    distinct = {language: len(set(own.values())) for language, own in languages.items()}
    assert distinct == dict.fromkeys(["Spanish", "German", "Chinese"], len(set(names)))


def test_a_stopped_run_keeps_the_finished_sets(tiny_model, tmp_path, monkeypatch, capsys):
    for name in ("one", "two"):
        write_coco(tmp_path / "sets" / name, valid=1)
    read_image = zero_shot.read_image

    def stop_at_the_second_set(path):
        if "two" in path.parts:
            raise KeyboardInterrupt
        return read_image(path)

    monkeypatch.setattr(zero_shot, "read_image", stop_at_the_second_set)
    with pytest.raises(KeyboardInterrupt):
        benchmark("sets", "--models", tiny_model, "--peers")
    assert list(json.loads(Path("results.json").read_text())) == ["sets/one (1)"]
    assert "| sets/one (1)" in capsys.readouterr().out


@pytest.mark.parametrize("family", ["owlvit", "owlv2"])
def test_peer_gives_the_best_box_of_transformers_own_pipeline(family, tmp_path, monkeypatch):
    monkeypatch.setattr(stock_owl_vit, "fast_dtype", lambda _: torch.float32)
    folder, image = save_owl(tmp_path, family), scene(0)[0]
    processor, network = (
        auto.from_pretrained(folder) for auto in (T.AutoImageProcessor, T.AutoModelForZeroShotObjectDetection)
    )
    with torch.no_grad():
        output = network(input_ids=PROMPTS, **processor(image, return_tensors="pt"))
    (wanted,) = processor.post_process_object_detection(output, 0, [image.size[::-1]])
    boxes = clip_boxes_to_image(wanted["boxes"], image.size[::-1])
    best = (wanted["scores"] * has_area(boxes)).argmax()
    found = stock_owl_vit.StockOwlVit(folder, torch.device("cpu")).for_names(["cat", "dog"], 5)(image)
    assert_close((found.pred_boxes[0], found.scores[0]), (boxes[best], wanted["scores"][best]), atol=1e-3, rtol=1e-3)


def test_both_layouts_of_odinw_are_read(tmp_path):
    layouts = {"Aquarium/Aquarium v2.coco/valid": "", "pistols/export": "val_", "pothole/test": ""}
    for count, (folder, prefix) in enumerate(layouts.items(), start=1):
        content = coco_content(range(count))
        put(tmp_path / folder / f"{prefix}annotations_without_background.json", content)
        put(tmp_path / folder / "_annotations.coco.json", content | {"annotations": []})
        for number, image in enumerate(content["images"]):
            put(tmp_path / folder / image["file_name"], scene(number)[0])
    found = {name: own.counts().total() for name, own in zero_shot.data_sets(tmp_path, "val")}
    assert found == {"Aquarium/Aquarium v2.coco/valid": 2, "pistols/export": 4}
    assert [name for name, _ in zero_shot.data_sets(tmp_path, "test")] == ["pothole/test"]


def test_fixed_ap_has_no_limit_for_an_image_and_ignores_classes_that_were_not_checked():
    categories = [{"id": 5, "name": "a", "frequency": "r"}, {"id": 8, "name": "b", "frequency": "f"}]
    images = [{"id": n, "neg_category_ids": [], "not_exhaustive_category_ids": []} for n in (1, 2)]
    boxes = [{"image_id": n, "category_id": own, "bbox": [0, 0, 10, 10]} for n, own in ((1, 5), (2, 8))]
    truth = completed({"images": images, "annotations": boxes, "categories": categories})

    def found(classes):
        corners, scores = torch.tensor([[0.0, 0, 10, 10]] * len(classes)), torch.linspace(0.9, 0.1, len(classes))
        return Detections(corners, scores, torch.tensor(classes), ["a", "b"], (20, 20))

    metrics = zero_shot.lvis_metrics(truth, [found([1] * 400 + [0]), found([0])], 0.3)
    assert metrics == pytest.approx({"AP50": 50, "AP": 50, "AP_r": 100})


def test_bundled_models_know_their_training_images_by_id_and_size(tiny_model):
    names = [SEEN, f"COCO_val2014_{SEEN}", f"{SEEN}_jpg.rf.0a1b", "000000000010", "9", f"1{SEEN}"]
    images = [ImageInfo(Path(f"{name}.jpg"), "0", 480, 640) for name in names]
    images.append(images[0]._replace(height=360))
    bundled, other = ModelFile.open("fast"), ModelFile.open(tiny_model)
    descendant = replace(other, provenance={"started_from": {"model": bundled.provenance}})
    for file in (*map(ModelFile.open, ("default", "everyday")), bundled, descendant):
        assert file.has_not_seen(images) == [False] * 3 + [True] * 4
    assert all(other.has_not_seen(images))


def test_scores_on_val2017_and_lvis_leave_them_out(tiny_model, tmp_path):
    file = ModelFile.open(tiny_model)
    provenance = file.provenance | {"dataset": "coco_80_train", "photos": 1800}
    replace(file, path=tmp_path / "sample.safetensors", provenance=provenance).save()
    images, boxes = [], []
    for number in (9, 10):
        put(tmp_path / f"coco/val2017/{number:012}.jpg", Image.new("RGB", (640, 480), (number * 20, 0, 0)))
        names = {
            "file_name": f"{number:012}.jpg",
            "coco_url": f"http://images.cocodataset.org/val2017/{number:012}.jpg",
        }
        checked = {"neg_category_ids": [], "not_exhaustive_category_ids": []}
        images.append({"id": number, "width": 640, "height": 480} | names | checked)
        boxes.append({"id": number, "image_id": number, "category_id": 1, "bbox": [5, 5, 90, 90]})
    content = {"images": images, "annotations": boxes, "categories": [{"id": 1, "name": "cat", "frequency": "f"}]}
    put(labels := tmp_path / "coco/annotations/instances_val2017.json", content)
    assert [evaluate("coco", Detector(own)).figures["photos"] for own in ("sample.safetensors", tiny_model)] == [1, 2]
    put(tmp_path / "coco/train2017/1.jpg", Image.new("RGB", (640, 480), "blue"))
    training = {"images": [images[0] | {"file_name": "1.jpg"}], "annotations": boxes[:1]}
    put(labels.with_name("instances_train2017.json"), content | training)
    assert train("coco", model="sample.safetensors", steps=1, device="cpu").report.figures["photos"] == 1
    results = benchmark("--data", labels, "--lvis", labels, "coco", "--models", "sample.safetensors", "--peers")
    assert list(results) == [f"{labels} (1)", "instances_val2017 (1)"]
