"""The head of the bundled model `default`: on made-up queries, and through a tiny model."""

from dataclasses import replace

import pytest
import torch
import torch.nn.functional as F
from torch.testing import assert_close

from deco import Class, Detector
from deco import modeling as M
from deco.checkpoint.model_file import ModelFile
from deco.data.images import to_tensor
from deco.modeling.localizers.owl_vit import text_logits
from deco.modeling.structures import to_relative
from tests.user_data import scene

PHOTO = scene(0)[0]
WHOLE, PART, BESIDE = (10, 10, 50, 50), (20, 20, 30, 30), (55, 10, 95, 50)
AROUND_BOTH, APART = (5, 5, 100, 55), (10, 70, 20, 80)


class NoStream:
    """Its region features cannot tell boxes apart."""

    def region_logits(self, regions, texts):
        return regions @ texts.T


def logits_of(found, **settings):
    """Return one class's (N,) final logits, given the localizer's logit for each box's corners."""
    boxes = to_relative(torch.tensor(list(found)).float(), (100, 100))[None]
    logits, blank = torch.tensor([list(found.values())]).float(), torch.zeros(1, len(found), 2)
    embeddings = torch.cat([blank, logits[..., None]], dim=2)
    features = M.ImageFeatures(M.Proposals(blank, boxes, logits, blank, class_embeddings=embeddings))
    vocabulary, head = M.Vocabulary.of([Class("otter")], torch.eye(1, 2)), M.EnsembleHead(1, 2, 2, **settings)
    return head(features, vocabulary, NoStream(), M.ScoringConfig()).scores[:, 0].double().logit()


def penalties(found):
    return (logits_of(found, nesting_weight=0) - logits_of(found, nesting_weight=1)).tolist()


def test_confident_synonym_does_not_lower_the_other_words_boxes():
    boxes, blank = to_relative(torch.tensor([WHOLE, APART]).float(), (100, 100))[None], torch.zeros(1, 2, 2)
    embeddings = torch.tensor([[[0.0, -9, 0], [-9, -3, 0]]])  # A sure car, and a doubtful bus.
    features = M.ImageFeatures(M.Proposals(blank, boxes, torch.zeros(1, 2), blank, class_embeddings=embeddings))
    head, scores = M.EnsembleHead(1, 2, 2), []
    for classes in ([Class("car"), Class("bus")], [Class("car", ["bus"])]):
        vocabulary = replace(M.Vocabulary.of(classes, torch.eye(2)), encoded={head: torch.eye(2)})
        scores.append(head(features, vocabulary, NoStream(), M.ScoringConfig()).scores.amax(dim=1))
    assert_close(*scores)


def test_part_inside_a_better_box_is_lowered():
    whole, part, apart = penalties({WHOLE: -1, PART: -3, APART: -3})
    assert part > 0.9
    assert whole < 0.1
    assert apart == pytest.approx(0, abs=1e-4)


def test_box_around_a_group_is_lowered_below_members_that_are_as_likely():
    group, *members = penalties({AROUND_BOTH: -2, WHOLE: -2, BESIDE: -2})
    assert group > max(members) + 0.15
    assert penalties({AROUND_BOTH: -3, WHOLE: -1, BESIDE: -1})[0] > 0.9


def test_boxes_on_the_same_object_do_not_lower_each_other():
    assert max(penalties({WHOLE: -1, (11, 11, 51, 51): -3, (10, 10, 50, 49): -2})) < 0.02


def test_defaults_lower_nested_boxes_and_those_that_fill_the_image():
    _, part, apart = logits_of({WHOLE: -1, PART: -3, APART: -3})
    assert part < apart - 0.5
    assert logits_of({(0, 0, 100, 100): -1}) < logits_of({WHOLE: -1}) - 0.5


def test_localizer_that_is_less_sure_of_everything_changes_little_until_it_sees_nothing():
    def lowered(by):
        return logits_of({WHOLE: -1 - by, BESIDE: -2 - by})

    without_context = M.EnsembleHead(1, 2, 2).localizer_weight * F.logsigmoid(torch.tensor([-2.5, -1])).diff()
    assert (lowered(0) - lowered(1.5)).abs().max() < without_context / 4
    assert lowered(0)[0] > lowered(0)[1] + 1
    assert lowered(0)[0] > 0 > -4 > lowered(15)[0]


@pytest.fixture
def detector(ensemble_model, monkeypatch):
    """It has labels for "person" and "car", and none for "otter" and "heron"."""
    monkeypatch.setattr("deco.backends.pytorch.fast_dtype", lambda _: torch.float32)
    examples = [(scene(1)[0], (5, 5, 40, 40))]
    classes = ["person", "otter", Class("heron", ["egret", "crane"]), Class("car", ["auto"])]
    classes += [Class("thing", examples=examples), Class("bus", examples=examples, by_name=True)]
    return Detector(ensemble_model, classes, 0, "cpu")


def features_of(detector, image=PHOTO):
    return detector.model.extract(to_tensor(image)[None])[0]


def scores_of(detector, features=None):
    return detector.model.score(features or features_of(detector), detector.vocabulary)[1]


def assert_same_scores(found, expected):
    assert expected.amax(dim=0).min() > 1e-18
    assert_close(found, expected, atol=1e-24, rtol=1e-3)


def test_padding_queries_change_no_score_and_get_none(detector):
    features = features_of(detector, PHOTO.resize((96, 16)))
    found = features.proposals
    assert found.boxes[0].any(dim=1).tolist() == [True] * 6 + [False] * 34
    expected = scores_of(detector, replace(features, proposals=found.best(6)))
    # An empty box has the region feature of the image's corner, which may show any class.
    texts = detector.vocabulary.texts
    regions = torch.cat([found.regions[0, : -len(texts)], texts])[None]
    for proposals in (found, replace(found, regions=regions)):
        scores = scores_of(detector, replace(features, proposals=proposals))
        assert_same_scores(scores[:6], expected)
        assert scores[6:].max() < 1e-20


def test_scores_do_not_depend_on_the_list_or_its_order(detector):
    classes, expected = detector.vocabulary.classes, scores_of(detector)
    for chosen in ([5, 4, 3, 2, 1, 0], [4, 0, 2], *([index] for index in range(6))):
        detector.set_classes([classes[index] for index in chosen])
        assert_same_scores(scores_of(detector), expected[:, chosen])


def test_stream_changes_only_the_classes_whose_names_all_had_labels(detector):
    before = scores_of(detector)
    detector.model.semantic.predictor.bias.data += 1
    changed = (scores_of(detector) != before).any(dim=0)
    assert [label for label, own in zip(detector.classes, changed, strict=True) if own] == ["person", "bus"]


def test_stream_corrects_the_localizers_logits_as_it_was_trained_to(ensemble_model):
    file = ModelFile.open(ensemble_model)
    model = file.build()
    vocabulary, (head,) = model.encode([Class("person")], file.text_encoder), model.heads
    (features,), logits = model.extract(to_tensor(PHOTO)[None]), []
    for head.stream_weight in (0.0, 0.25, 1.0):
        logits.append(model.score(features, vocabulary)[1][:10].double().logit().float())
    found, texts = features.proposals, vocabulary.texts
    trained = text_logits(found.class_embeddings, head.encode(texts)) + model.semantic(found, texts)
    assert_close(logits[2], trained[0, :10], atol=1e-2, rtol=0)
    assert_close(logits[1], 0.75 * logits[0] + 0.25 * logits[2], atol=1e-2, rtol=0)
