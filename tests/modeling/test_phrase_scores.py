"""Phrases with "with" and "without": on made-up boxes, and through tiny models."""

import logging
from dataclasses import replace

import pytest
import torch
from torch.testing import assert_close

from deco import Class, Detections, Detector
from deco.checkpoint.model_file import ModelFile
from deco.cli import main
from deco.modeling import DetectionSelector, ScoringConfig
from deco.modeling.phrases import Phrases
from deco.modeling.structures import to_relative
from deco.vocabulary.classes import check_classes
from tests.stored import results
from tests.user_data import put, scene

BOTH = ["person with hat", "person without hat"]
LEFT, RIGHT, SIZE = (10, 10, 40, 90), (60, 10, 90, 90), (100, 100)
ON_LEFT, ON_RIGHT = (18, 10, 32, 20), (68, 10, 82, 20)
PHOTO, OBJECTS = scene(0)


def combined(classes, **found):
    """Return boxes and their scores for the classes, from each term's pairs of corners and a score."""
    phrases = Phrases.of(check_classes(classes), (), (), "cpu")
    rows = [(name, *pair) for name, pairs in found.items() for pair in pairs]
    boxes = to_relative(torch.tensor([corners for _, corners, _ in rows]).float(), SIZE)
    scores = torch.tensor([[score * (name in term.names) for term in phrases.terms] for name, _, score in rows])
    return boxes, phrases.combine(boxes, scores, 0.5, ScoringConfig())


def reported(classes, threshold=0.3, **found):
    """Return the boxes of each class, best first."""
    corners, _, labels = DetectionSelector()(*combined(classes, **found), SIZE, threshold, ScoringConfig())
    return [list(map(tuple, corners[labels == index].round().tolist())) for index in range(len(classes))]


@pytest.mark.parametrize("threshold", [0.1, 0.3, 0.5])
def test_hat_tells_two_people_apart(threshold):
    found = {"person": [(LEFT, 0.7), (RIGHT, 0.9)], "hat": [(ON_LEFT, 0.8), (ON_RIGHT, 0.05)]}
    assert reported(BOTH, threshold, **found) == [[LEFT], [RIGHT]]


def test_ranked_list_has_both_people_in_the_order_of_the_evidence():
    found = {"person": [(LEFT, 0.8), (RIGHT, 0.8)], "hat": [(ON_LEFT, 0.2), (ON_RIGHT, 0.1)]}
    assert reported(BOTH, 0, **found) == [[LEFT, RIGHT], [RIGHT, LEFT]]


@pytest.mark.parametrize("hat", [0.0, 0.29, 0.3, 0.31, 1.0])
@pytest.mark.parametrize("person", [0.29, 0.31, 1.0])
def test_person_who_passes_the_threshold_is_reported_once(person, hat):
    with_hat, without = reported(BOTH, person=[(LEFT, person)], hat=[(ON_LEFT, hat)])
    assert (len(with_hat), len(without)) == (person > 0.3 <= hat, person > 0.3 > hat)


def test_second_box_that_misses_the_hat_does_not_report_the_person_again():
    assert reported(BOTH, person=[(LEFT, 0.9), ((10, 22, 40, 90), 0.8)], hat=[(ON_LEFT, 0.8)]) == [[LEFT], []]


def test_hat_between_overlapping_people_belongs_to_one():
    beside = (26, 10, 56, 90)
    assert reported(BOTH, person=[(LEFT, 0.8), (beside, 0.9)], hat=[(ON_LEFT, 0.9)]) == [[LEFT], [beside]]


def test_hat_elsewhere_and_the_persons_own_box_do_not_count():
    assert reported(BOTH, person=[(LEFT, 0.8)], hat=[(ON_RIGHT, 0.9), (LEFT, 0.9)]) == [[], [LEFT]]


def test_conditions_and_synonyms():
    classes = ["person with hat and vest", "person with hat but no vest", "person without cap or vest"]
    classes.append(Class("safe", ["person with vest", "cap"]))
    found = {"person": [(LEFT, 0.9), (RIGHT, 0.8)], "hat": [(ON_LEFT, 0.9), (ON_RIGHT, 0.9)]}
    found |= {"vest": [((12, 30, 38, 60), 0.9)], "cap": [(cap := (45, 0, 55, 8), 0.4)]}
    assert reported(classes, **found) == [[LEFT], [RIGHT], [RIGHT], [LEFT, cap]]


def scored(detector, classes):
    return detector.backend.infer([detector.input_size(PHOTO)], detector.encode(classes))[0]


def by_combining(detector, phrase, terms):
    """Return a phrase's scores, from those that its two terms get when they are asked for by themselves."""
    phrases = Phrases.of([Class(phrase)], (), (), "cpu")
    return phrases.combine(*scored(detector, terms), detector.backend.selector.nms_iou, detector.backend.scoring)


@pytest.fixture(scope="module")
def detector(proposal_model):
    return Detector(proposal_model, threshold=0, device="cpu")


def test_model_combines_its_own_scores_whatever_else_is_asked(detector):
    classes = ["hat", *BOTH, "coffee with milk", Class("pet", ["cat", "dog with collar"]), "person"]
    classes.append(Class("thing", examples=[(PHOTO, OBJECTS[0][1])]))
    together = scored(detector, classes)[1]
    assert (together.amax(dim=0) > 0).all()
    assert_close(together, torch.cat([scored(detector, [entry])[1] for entry in classes], dim=1), atol=1e-9, rtol=1e-2)
    assert_close(together[:, 2:3], by_combining(detector, BOTH[1], ["person", "hat"]), atol=1e-9, rtol=1e-2)


def test_learned_labels_are_not_split(detector):
    assert detector.encode(BOTH).phrases
    assert not detector.encode([Class(BOTH[1], examples=[PHOTO]), "coffee with milk"]).phrases
    trained = replace(detector.file, provenance={"labelled_classes": ["Person_without_hat"]})
    assert not Detector(trained, BOTH[1:]).vocabulary.phrases


def test_tuned_class_serves_as_an_object_and_a_tuned_phrase_stays_whole(tuned):
    detector = Detector(tuned[1].model, device="cpu")
    expected = by_combining(detector, "box without ball", ["box", "ball"])
    assert expected.max() > 0.1
    assert_close(scored(detector, ["box without ball"])[1], expected)
    renamed = ModelFile.open(tuned[1].model)
    renamed.heads[-1]["classes"] = [name.replace("box", "box with lid") for name in renamed.heads[-1]["classes"]]
    boxes = detector.backend.scoring.tuned_boxes
    assert_close(scored(Detector(renamed), ["Box_with_lid"])[1][-boxes:], scored(detector, ["box"])[1][-boxes:])


def test_saved_examples_serve_as_an_object_and_stay_with_the_phrase(proposal_model):
    Detector(proposal_model, [Class("part 7", examples=[(PHOTO, OBJECTS[0][1])])]).save("part.safetensors")
    detector = Detector("part.safetensors", ["person with part 7"])
    expected = by_combining(detector, "person having part 7", ["person", "part 7"])
    detector.save("phrase.safetensors")
    for own in (detector, Detector("phrase.safetensors")):
        assert_close(scored(own, ["person with part 7"])[1], expected, atol=1e-9, rtol=1e-2)


def test_hat_that_only_a_tile_shows_decides_for_the_whole_image(detector):
    vocabulary = detector.encode([*BOTH, "cat"])
    labels, boxes = vocabulary.terms.labels, torch.tensor([LEFT, RIGHT, ON_LEFT, ON_RIGHT]).float()
    classes = torch.tensor(list(map(labels.index, ["person", "person", "hat", "cat"])))
    terms = Detections(boxes, torch.tensor([0.9, 0.8, 0.9, 0.4]), classes, labels, SIZE)
    found = detector.backend.select_phrases(terms, vocabulary, 0.3)
    assert found.labels == [*BOTH, "cat"]
    assert_close(found.pred_boxes, boxes[[0, 1, 3]])
    assert detector.backend.select_phrases(terms[:0], vocabulary, 0.3).classes == vocabulary.labels


def test_tiles_report_each_subject_once_and_leave_other_classes_alone(tuned):
    detector = Detector(tuned[1].model, ["box", "box with ball", "box without ball"], 0.3, "cpu")
    photo = PHOTO.resize((192, 128))
    found, alone = detector(photo, tile=96), detector(photo, tile=96, classes=["box"])
    assert len(alone)
    assert_close(found[found.pred_classes == 0].pred_boxes, alone.pred_boxes)
    phrases = found[found.pred_classes > 0]
    assert len(phrases) == len(alone)
    assert torch.cdist(alone.pred_boxes, phrases.pred_boxes, p=1).amin(dim=1).max() < 0.01


def test_phrases_compile_as_one_graph(proposal_model):
    expected, detector = Detector(proposal_model, BOTH, 0, "cpu")(PHOTO), Detector(proposal_model, BOTH, 0, "cpu")
    (features,) = detector.backend.extract([detector.input_size(PHOTO)])
    torch.compiler.reset()
    found = torch.compile(detector.model.score, fullgraph=True, backend="eager")(features, detector.vocabulary)
    assert_close(found[1].max(), expected.scores[0])


def test_command_takes_phrases(proposal_model, tmp_path):
    flags = ["--model", str(proposal_model), "--classes", ", ".join(BOTH), "--threshold", "0", "--output", "found"]
    main(["detect", str(photo := put(tmp_path / "photo.png", PHOTO)), *flags])
    (written,) = results.expected("found/detections.json")["photos"]
    assert written["detections"] == Detector(proposal_model, BOTH, 0)(photo).to_records()


def test_model_of_an_earlier_release_reads_phrases_whole_and_warns_of_new_ones(tmp_path, monkeypatch, caplog):
    results.enter(tmp_path, monkeypatch)
    caplog.set_level(logging.WARNING)
    detector = Detector(replace(ModelFile.open("0.6.0/model.safetensors"), classes=BOTH[:1]))
    assert (detector.vocabulary.phrases, caplog.text) == (None, "")
    assert detector.encode(BOTH).phrases is None
    assert "reads 'person without hat' as one name" in caplog.text
