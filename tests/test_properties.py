"""What must hold for any input. Hypothesis draws the same cases in every run."""

import itertools
import tempfile
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np
import pytest
import torch
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image
from torch.testing import assert_close

from deco import Detector
from deco.data.labels.data_set import DataSet
from deco.evaluation.scoring import score
from deco.labelling.formats import FORMATS
from deco.modeling import HungarianMatcher, Proposals
from deco.vocabulary.names import readable
from tests.oracles import lvis_results, pycocotools_stats
from tests.user_data import put, scene


def cases(count):
    return settings(
        max_examples=count, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


seeds = st.integers(0, 2**32 - 1)
sizes = st.tuples(st.integers(8, 200), st.integers(8, 200))
words = st.text(st.characters(exclude_categories=("Cs", "Cc", "Cn")), min_size=1, max_size=12).map(str.strip)
class_lists = st.lists(words.filter(readable), min_size=1, max_size=5, unique_by=readable)


def boxes_in(width, height, least=2):
    def span(side):
        return st.integers(0, side - least).flatmap(lambda a: st.tuples(st.just(a), st.integers(a + least, side)))

    return st.builds(lambda xs, ys: [xs[0], ys[0], xs[1], ys[1]], span(width), span(height))


@st.composite
def labelled_photos(draw):
    classes, records = draw(class_lists), []
    for number, (width, height) in enumerate(draw(st.lists(sizes, min_size=1, max_size=3))):
        objects = draw(
            st.lists(st.tuples(st.integers(0, len(classes) - 1), boxes_in(width, height)), max_size=4, unique_by=str)
        )
        found = [{"class_index": index, "box": box, "score": 0.5} for index, box in objects]
        records.append({"image": f"images/{number}.png", "width": width, "height": height, "detections": found})
    return classes, records


def write_voc(classes, records):
    """deco reads this format, and does not write it."""
    for record in records():
        root = Element("annotation")
        for found in record["detections"]:
            SubElement(own := SubElement(root, "object"), "name").text = classes[found["class_index"]]
            corners = SubElement(own, "bndbox")
            for tag, value in zip(("xmin", "ymin", "xmax", "ymax"), found["box"], strict=True):
                SubElement(corners, tag).text = str(value)
        yield Path(record["image"]).with_suffix(".xml"), [tostring(root, "utf-8")]


@pytest.mark.parametrize("format", ["coco", "yolo", "voc"])
@cases(40)
@given(labelled_photos())
def test_label_formats_round_trip(format, case):
    classes, records = case
    with tempfile.TemporaryDirectory() as name:
        for shade, record in enumerate(records):
            put(Path(name, record["image"]), Image.new("L", (record["width"], record["height"]), shade))
        write = write_voc if format == "voc" else FORMATS[format].files
        for file, chunks in write(classes, lambda: iter(records)):
            put(Path(name, file), b"".join(chunks))
        labelled = DataSet(name).for_scoring()
    assert format == "voc" or labelled.classes == classes
    for record, boxes in zip(records, labelled.boxes, strict=True):
        expected = [(classes[own["class_index"]], pytest.approx(own["box"], abs=0.01)) for own in record["detections"]]
        assert [(box.name, list(box.corners)) for box in boxes] == expected


@st.composite
def scored_cases(draw):
    """On a coarse grid and with few scores, so that overlaps and ranks tie."""
    box = boxes_in(6, 6, least=1).map(
        lambda own: [20 * own[0], 20 * own[1], *(20 * np.subtract(own[2:], own[:2])).tolist()]
    )
    photo, category = st.integers(1, 3), st.integers(1, 3)
    labels = draw(st.lists(st.tuples(photo, category, box, st.sampled_from([0, 0, 0, 1])), min_size=1, max_size=8))
    places = draw(st.lists(st.sampled_from(labels) | st.tuples(photo, category, box), min_size=1, max_size=12))
    rows = [[own[0], *own[2], draw(st.sampled_from([0.2, 0.5, 0.9])), own[1]] for own in places]
    lists = st.lists(category, unique=True)
    truth = {
        "images": [
            {"id": n, "neg_category_ids": draw(lists), "not_exhaustive_category_ids": draw(lists)} for n in (1, 2, 3)
        ],
        "categories": [{"id": n, "name": name, "frequency": name} for n, name in enumerate("rcf", start=1)],
        "annotations": [
            {"id": n, "image_id": image, "category_id": label, "bbox": own, "area": own[2] * own[3], "iscrowd": crowd}
            for n, (image, label, own, crowd) in enumerate(labels, start=1)
        ],
    }
    return truth, np.array(rows, dtype=float)


def undefined_as_nan(figures):
    return pytest.approx([np.nan if value < 0 else value for value in figures], abs=1e-6, nan_ok=True)


@cases(60)
@given(scored_cases())
def test_scorer_equals_pycocotools(tmp_path, case):
    truth, rows = case
    figures, path = score(truth, rows, "coco", novel=["r"]), put(tmp_path / "truth.json", truth)
    expected = [*pycocotools_stats(path, rows)[:3], pycocotools_stats(path, rows, ["r"])[1]]
    assert [figures[name] for name in ("AP", "AP50", "AP75", "AP50_novel")] == undefined_as_nan(expected)


@cases(60)
@given(scored_cases())
def test_scorer_equals_lvis(tmp_path, case):
    truth, rows = case
    truth["annotations"] = [own | {"iscrowd": 0} for own in truth["annotations"]]
    figures, expected = score(truth, rows, "lvis"), lvis_results(put(tmp_path / "truth.json", truth), rows)
    assert [figures[name] for name in expected] == undefined_as_nan(expected.values())


def pair_cost(box, objectness, target):
    """Eq. 22, from its definition."""
    low, high = (np.stack([own[:2] + sign * own[2:] / 2 for own in (box, target)]) for sign in (-1, 1))
    shared, hull = (high.min(0) - low.max(0)).clip(0).prod(), (high.max(0) - low.min(0)).prod()
    union = box[2:].prod() + target[2:].prod() - shared
    return 5 * np.abs(box - target).sum() - 2 * (shared / union - (hull - union) / hull) - 2 / (1 + np.exp(-objectness))


@cases(60)
@given(st.integers(1, 5), st.lists(st.integers(0, 4), min_size=1, max_size=3), st.integers(1, 2), seeds)
def test_matcher_equals_brute_force(queries, counts, stages, seed):
    random, rows = np.random.default_rng(seed), stages * len(counts)
    boxes, objectness = random.uniform(0.05, 0.9, (rows, queries, 4)), random.normal(0, 2, (rows, queries))
    targets = random.uniform(0.05, 0.9, (sum(counts), 4))
    proposals = Proposals(torch.zeros(rows, queries, 1), torch.tensor(boxes), torch.tensor(objectness))
    matches = HungarianMatcher()(proposals, torch.tensor(targets).float().split(counts))
    for row, own in enumerate(np.split(np.arange(sum(counts)), np.cumsum(counts)[:-1]) * stages):
        costs = {(q, t): pair_cost(boxes[row, q], objectness[row, q], targets[t]) for q in range(queries) for t in own}
        size = min(queries, len(own))
        ways = itertools.product(itertools.combinations(range(queries), size), itertools.permutations(own, size))
        best = min((set(zip(*way, strict=True)) for way in ways), key=lambda pairs: sum(map(costs.get, pairs)))
        assert set(zip(*(column.tolist() for column in matches.where(matches.images == row)[1:]), strict=True)) == best


CLASSES = ["ball", "box", "cat", "otter", "red car", "person"]


@pytest.fixture(scope="module", params=["tuned", "proposal_model", "paper_model"])
def detector(request):
    model = request.getfixturevalue(request.param)
    return Detector(model[1].model if request.param == "tuned" else model, CLASSES, 1e-9, "cpu")


def by_class(found, classes):
    rows = torch.column_stack([found.scores.log(), found.pred_boxes])
    return {name: rows[found.pred_classes == index] for index, name in enumerate(classes)}


@cases(10)
@given(st.permutations(CLASSES), st.integers(1, len(CLASSES)), seeds)
def test_permuting_classes_or_leaving_some_out_changes_nothing(detector, order, count, seed):
    results = []
    for classes in (CLASSES, order[:count]):
        detector.set_classes(classes)
        results.append(by_class(detector(scene(seed)[0]), classes))
    assert any(map(len, results[0].values()))
    assert_close(results[1], {name: results[0][name] for name in order[:count]}, atol=1e-4, rtol=0)


@cases(8)
@given(st.lists(st.tuples(seeds, st.sampled_from([(96, 64), (64, 80)])), min_size=2, max_size=5))
def test_batching_photos_changes_nothing(detector, monkeypatch, photos):
    monkeypatch.setattr(Detector, "batch_size", 4)
    detector.set_classes(CLASSES)
    images = [scene(seed)[0].resize(size) for seed, size in photos]
    for together, alone in zip(detector(images), map(detector, images), strict=True):
        assert len(alone)
        assert_close(by_class(together, CLASSES), by_class(alone, CLASSES), atol=1e-3, rtol=0)
