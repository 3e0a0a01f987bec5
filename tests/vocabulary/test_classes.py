"""Classes by name, synonyms and examples, on a tiny model."""

import pytest
import torch
from torch.testing import assert_close

from deco import Class, DecoError, Detector, read_classes, read_examples
from deco.cli import main
from deco.modeling import ScoringConfig
from deco.modeling.heads.exemplar import ExemplarClassifier
from deco.vocabulary.class_lists import parse_classes
from tests.user_data import put, scene, write_yolo

PHOTO, OBJECTS = scene(0)
BY_EXAMPLE = Class("thing 7", examples=[(PHOTO, OBJECTS[0][1]), scene(1)[0].crop(scene(1)[1][0][1])])


@pytest.fixture(scope="module")
def detector(tiny_model):
    return Detector(tiny_model, threshold=0)


def scores(detector, classes=None):
    if classes:
        detector.set_classes(classes)
    return detector.backend.infer([detector.input_size(scene(5)[0])], detector.vocabulary)[0][1]


def test_synonyms_score_as_the_best_of_them(detector):
    apart = scores(detector, ["sofa", "couch", "cat"])
    together = scores(detector, [Class("sofa", ["couch"]), Class("pet", ["cat", "Couch"])])
    assert_close(together[:, 0], apart[:, :2].amax(dim=1))
    assert (together[:, 1] >= apart[:, 1:].amax(dim=1) - 1e-6).all()
    assert detector.classes == ["sofa", "pet"]


def test_the_three_kinds_mix_and_none_depends_on_another(detector):
    classes = ["cat", BY_EXAMPLE, Class("sofa", ["couch"]), Class("ball", examples=[(PHOTO, OBJECTS[1][1])])]
    mixed = scores(detector, classes)
    assert_close(mixed, torch.cat([scores(detector, [entry]) for entry in classes], dim=1), atol=1e-4, rtol=1e-3)
    assert not torch.allclose(mixed[:, 1], scores(detector, ["thing 7"])[:, 0])


def test_label_does_not_count_when_it_is_said_not_to(detector):
    first, second = (Class(label, examples=BY_EXAMPLE.examples, by_name=False) for label in ("cat", "dog"))
    assert_close(*scores(detector, [first, second]).T)


def test_exemplar_classifier_ignores_what_varies_in_the_background():
    torch.manual_seed(0)
    background = torch.randn(200, 3) * torch.tensor([5, 0.1, 0.1])
    fitted = ExemplarClassifier.fit(
        torch.tensor([[4.0, 1, 0]]), background, torch.zeros(3), share_of_crops=0, name_weight=0, config=ScoringConfig()
    )
    example, without_its_mark, elsewhere = (
        torch.tensor([[4.0, 1, 0], [4, 0, 0], [-4, 1, 0]]) @ fitted.direction + fitted.bias
    )
    assert example > elsewhere > without_its_mark


def test_saved_vocabulary_needs_no_example_files(tiny_model, tmp_path):
    classes = [Class("sofa", ["couch"]), Class("thing", examples=[crop := put(tmp_path / "crop.png", PHOTO)])]
    detector = Detector(tiny_model, classes, threshold=0.01)
    predicted = detector(PHOTO)
    detector.save("mine.safetensors")
    crop.unlink()
    again = Detector("mine.safetensors")
    assert (again.classes, again.threshold) == (["sofa", "thing"], 0.01)
    assert len(predicted)
    assert_close(again(PHOTO).scores, predicted.scores)
    assert_close(scores(again, ["dog", "Thing"])[:, 1], scores(detector)[:, 1])
    with pytest.raises(DecoError, match="exists"):
        again.save("mine.safetensors")


def test_text_and_files(tmp_path):
    wanted = [Class("no", []), Class("sofa", ["couch", "settee"])]
    assert parse_classes("no, sofa | couch|settee") == wanted
    assert read_classes(put(tmp_path / "a.txt", "\ufeffno\r\n\r\nsofa|couch|settee")) == wanted
    from_yaml = read_classes(put(tmp_path / "a.yaml", "no:\nsofa: [couch, settee]"))
    assert [entry.names for entry in from_yaml] == [entry.names for entry in wanted]
    assert [c.label for c in read_classes(put(tmp_path / "data.yaml", "nc: 2\nnames: {10: b, 9: a}"))] == ["a", "b"]
    text = "- cat\n- part:\n    by_name: false\n    examples: [a.png, {photo: b.png, box: [1, 2, 3, 4]}]"
    examples = [(tmp_path / "set/a.png", None), (tmp_path / "set/b.png", [1, 2, 3, 4])]
    assert read_classes(put(tmp_path / "set/a.yaml", text))[1] == Class("part", [], examples, by_name=False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cat: {synonym: a}", "has the key 'synonym'"),
        ("[cat, Cat]", "repeats"),
        ("a: {examples: [{photo: b}]}", "a photo and a box"),
        ("", "empty"),
    ],
)
def test_bad_file_is_named_with_the_cause(tmp_path, text, cause):
    with pytest.raises(DecoError, match=rf"(?s)classes.yaml.*{cause}"):
        read_classes(put(tmp_path / "classes.yaml", text))


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (Class("a", "couch"), "must each be a list"),
        (Class("a", examples=["gone.png"]), "gone.png does not exist"),
        (Class("a", examples=[(PHOTO, [0.1, 0.1, 0.4, 0.4])]), "in pixels"),
        (Class("a", examples=[(PHOTO, [1, 2])]), "x1, y1, x2, y2, not"),
    ],
)
def test_bad_class_is_refused_and_the_vocabulary_stays(detector, entry, cause):
    detector.set_classes(["cat"])
    with pytest.raises(DecoError, match=cause):
        detector.set_classes([entry])
    assert detector.classes == ["cat"]


def test_examples_come_from_training_photos_and_the_flags_add_up(tiny_model, tmp_path):
    for entry in read_examples(write_yolo(tmp_path / "set", train=4, valid=2), shots=3):
        assert len({photo for photo, _ in entry.examples if photo.parent.parent.name == "train"}) == 3
    put(tmp_path / "crops/part/1.png", PHOTO)
    flags = ["--classes", "cat, part|bolt", "--examples", "crops", "--save-model", "mine.safetensors"]
    main(["detect", "crops/part/1.png", "--model", str(tiny_model), *flags])
    cat, part = Detector("mine.safetensors").vocabulary.classes
    assert (cat.is_plain, part.synonyms, bool(part.exemplar_weights)) == (True, ["bolt"], True)
