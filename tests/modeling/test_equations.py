"""Each equation of the paper against a case small enough to work by hand. docs/method.md has the formulas."""

import math
from math import exp, log, sqrt
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from torch.testing import assert_close

from deco import modeling as M
from deco.concept_pool.clustering import Hierarchy
from deco.concept_pool.pool import Pairs, cluster_pairs, pair_captions, pair_names
from deco.concept_pool.store import Region
from deco.data.images import ImageInfo
from deco.modeling.semantic.predictor import PrototypeAttention
from deco.modeling.structures import Denoised, Matches, Predictions
from deco.modeling.targets import Counts, Targets
from tests.stand_ins import ROOT

T = torch.tensor
AXES = torch.eye(2)


def on_circle(*degrees):
    return T([[math.cos(math.radians(angle)), math.sin(math.radians(angle))] for angle in degrees])


def pool_of(visual, parents=None, centre=(0.0, 0.0), **settings):
    pool = M.ConceptPool(2, **settings)
    parents = T(parents or [-1] * len(visual))
    pool.load_state_dict({"visual": visual, "textual": visual, "parents": parents, "centre": T(centre)})
    return pool


def test_eq_5_keeps_captions_that_agree_with_their_crop():
    # The cosines are 1, 0.5, 0.17 and 1; an empty caption never counts.
    pairs = pair_captions(["a", "a", "b", ""], on_circle(0, 0, 0, 0), on_circle(0, 60, 80, 0), min_similarity=0.25)
    assert pairs.texts == ["a"]
    assert_close(pairs.weights, T([2.0]))
    assert_close(pairs.visual, T([[0.75, sqrt(3) / 4]]))


def test_eq_6_and_7_divide_each_coarse_cluster_by_density():
    points = on_circle(0, 1, 20, 21, 180, 181, 182, 210).numpy()
    clusters = Hierarchy(num_coarse=2, num_fine=3)(points, np.ones(8))
    assert sorted(members.tolist() for members, parent in clusters if parent < 0) == [[0, 1, 2, 3], [4, 5, 6, 7]]
    fine = {tuple(members): clusters[parent].members.tolist() for members, parent in clusters if parent >= 0}
    assert fine == {(0, 1): [0, 1, 2, 3], (2, 3): [0, 1, 2, 3], (4, 5, 6): [4, 5, 6, 7]}


def test_eq_8_and_16_pair_image_and_text_centroids():
    pairs = Pairs(["a", "b"], AXES, T([[0.0, 1.0], [-1.0, 0.0]]), T([3.0, 4.0]))
    regions = [Region(ImageInfo(ROOT, "", 1, 1), [0, 0, 1, 1])] * 2
    pool = cluster_pairs(pairs, Hierarchy(num_coarse=1, num_fine=0), regions, AXES, {})
    assert_close(pool.state["textual"], T([[0.6, 0.8]]))
    assert_close(pool.state["visual"], T([[-0.8, 0.6]]))
    assert pool.concepts[0]["texts"] == ["b", "a"]


def test_eq_16_gives_a_name_the_crops_that_prefer_it():
    crops = on_circle(*[90] * 5, *[0] * 5)
    assert_close(pair_names(["up"], on_circle(40), crops, on_circle(0)[0], 2).visual, T([[0.0, 1.0]]))


def test_eq_9_and_10_as_printed():
    pool = pool_of(AXES, rule="printed", temperature=1.0, momentum=0.9)
    assert_close(pool.assign(AXES[:1]), T([[math.e, 1.0]]) / (math.e + 1))
    pool.update(AXES[:1])
    # LayerNorm turns both sums, (0.73, 0) and (0.27, 0), into (1, -1).
    assert_close(pool.visual, T([[1.0, -0.1], [0.1, 0.8]]), atol=1e-4, rtol=0)


def test_eq_9_is_local_within_each_level():
    pool = pool_of(on_circle(0, 90, 180, 60), parents=[-1, -1, -1, 0], temperature=1.0, neighbours=2)
    assert_close(pool.assign(AXES[:1]), T([[math.e / (math.e + 1), 1 / (math.e + 1), 0.0, 1.0]]))


def test_eq_9_compares_after_removing_the_centre():
    # Seen from (0.5, 0.5) the axes point in opposite directions, so the cosines are 1 and -1.
    pool = pool_of(AXES, centre=(0.5, 0.5), temperature=1.0)
    assert_close(pool.assign(AXES[:1]), T([[exp(2), 1.0]]) / (exp(2) + 1))


def test_eq_10_moves_a_prototype_to_the_mean_of_its_own_embeddings():
    pool = pool_of(AXES, neighbours=1, momentum=0.5)
    pool.update(T([[0.8, 0.6], [0.8, 0.6]]))
    assert_close(pool.visual, T([[3 / sqrt(10), 1 / sqrt(10)], [0.0, 1.0]]))


def test_eq_13_to_15():
    aggregation = M.HiKnowAggregation(query_dim=2, dim=2, use_regions=False, temperature=0.2).eval()
    aggregation.projection = torch.nn.Linear(2, 2)
    # LayerNorm makes the query (1, -1), and this maps that to (3, 4).
    aggregation.projection.load_state_dict({"weight": T([[3.0, 0.0], [0.0, -4.0]]), "bias": torch.zeros(2)})
    query = T([[50.0, 10.0]])
    assert_close(aggregation.project(query, None), T([[0.6, 0.8]]))
    enhanced, log_weights = aggregation(query, None, AXES)
    weights = T([[1.0, math.e]]) / (1 + math.e)  # softmax(3, 4)
    assert_close(log_weights.exp(), weights)
    assert_close(enhanced, torch.nn.functional.normalize(weights + T([[0.6, 0.8]])))


def test_eq_15_starts_as_the_region_feature():
    aggregation = M.HiKnowAggregation(query_dim=3, dim=2, use_regions=True)
    assert_close(aggregation(T([[1.0, 2.0, 4.0]]), on_circle(30), AXES)[0], on_circle(30))


@pytest.mark.parametrize("direction", ["student_teacher", "teacher_student"])
def test_eq_17_18_25_and_26(direction):
    criterion = M.SemanticCriterion(
        teacher_temperature=1 / log(3), kl_direction=direction, crop_weight=2, kl_weight=3, align_weight=5, ramp=0.5
    )
    crop = AXES[:1]
    assert_close(criterion.teacher(crop, AXES).exp(), T([[0.75, 0.25]]))
    losses = criterion.teacher_losses(
        T([[0.6, 0.8]]), T([[0.5, 0.5]]).log(), T([[0.5, 0.25, 0.25]]).log(), crop, names=AXES[1:], pool=AXES
    )
    divergence = {
        "student_teacher": 0.5 * log(0.5 / 0.75) + 0.5 * log(0.5 / 0.25),
        "teacher_student": 0.75 * log(0.75 / 0.5) + 0.25 * log(0.25 / 0.5),
    }
    assert losses["loss_crop"] == pytest.approx(2 * (1 - 0.6))
    assert losses["loss_kl"] == pytest.approx(0.5 * 3 * divergence[direction], rel=1e-5)
    # Over the name and P, the teacher says (1, 3, 1) / 5.
    assert losses["loss_align"] == pytest.approx(0.5 * 5 * (0.2 * log(2) + 0.8 * log(4)))


def test_label_term():
    criterion, logits, labels = M.SemanticCriterion(label_weight=2), T([[log(3), 0.0], [0.0, 0.0]]), T([0, 1])
    assert criterion.label_loss(logits, labels) == pytest.approx(2 * (log(4 / 3) + 3 * log(2)))
    assert criterion.label_loss(logits, labels, AXES.bool()) == pytest.approx(2 * (log(4 / 3) + log(2)))
    assert M.SemanticCriterion(text_weight=2).text_loss(T([log(3)])) == pytest.approx(2 * log(4 / 3))


def test_eq_19_classes_read_from_the_prototypes():
    attention = PrototypeAttention(dim=2, attention_dim=2, num_heads=1)
    classes, values = T([[sqrt(2) * log(3), 0.0]]), T([[4.0, 0.0], [0.0, 8.0]])
    assert_close(attention(classes, AXES, values), classes)
    attention.load_state_dict(
        {f"{name}.weight": AXES for name in ("query", "key", "value", "output")} | {"query.bias": torch.zeros(2)}
    )
    assert_close(attention(classes, AXES, values), classes + T([[3.0, 2.0]]))  # weights of 3/4 and 1/4


def test_eq_20_is_normalised_by_the_pool():
    predictor = M.SemanticPredictor(dim=2, scale=10.0, bias=3.0)
    query = T([[0.6, 0.8]])
    logits = predictor(predictor.similarities(query, AXES[:1]), predictor.similarities(query, AXES))
    assert_close(logits, T([[6 - log(exp(6) + exp(8)) + 3]]))


def test_eq_21_objectness_is_the_mass_of_all_classes():
    class Network(torch.nn.Module):
        config = SimpleNamespace(model_type="table-transformer", eos_coefficient=0.1, hidden_size=2)
        preparation = SimpleNamespace(mean=[0.0], std=[1.0], size=None)

        def forward(self, _):
            self.logits, self.pred_boxes = T([[[1.0, 2.0, 1.0]]]).log(), torch.zeros(1, 1, 4)
            self.last_hidden_state = torch.zeros(1, 1, 2)
            return self

    localizer = M.DetrLocalizer(Network(), frozen=True)
    objectness = localizer([torch.zeros(3, 4, 4)]).objectness
    assert_close(objectness.sigmoid(), T([[0.75]]))
    assert_close((objectness + localizer.objectness_offset).exp(), T([[0.3]]))


def test_eq_22_matches_for_the_least_total_cost():
    # The first target's nearest query is 0, but giving that to the second target costs less in all.
    boxes = T([[[0.5, 0.5, 0.2, 0.2], [0.35, 0.5, 0.2, 0.2], [0.9, 0.9, 0.1, 0.1]]] * 3)
    targets = [T([[0.45, 0.5, 0.2, 0.2], [0.55, 0.5, 0.2, 0.2]]), torch.zeros(0, 4), T([[0.9, 0.9, 0.1, 0.1]])]
    matches = M.HungarianMatcher()(M.Proposals(torch.zeros(3, 3, 1), boxes, torch.zeros(3, 3)), targets)
    assert torch.stack(matches).T.tolist() == [[0, 0, 1], [0, 1, 0], [2, 2, 2]]


def detection_losses(quality=None, denoised=None, ignored=()):
    """One target, a query that covers half of it, and a query far from it."""
    boxes = T([[[0.5, 0.5, 0.2, 0.2], [0.1, 0.1, 0.1, 0.1]]])
    proposals = M.Proposals(torch.zeros(1, 2, 1), boxes, torch.zeros(1, 2), quality=quality)
    targets = Targets([T([[0.5, 0.5, 0.4, 0.2]])], T([0]), None, list(ignored), None, None)
    matches = Matches(T([0]), T([0]), T([0]))
    return M.DetectionCriterion()(Predictions(proposals, proposals, denoised), targets, matches, Counts())


def test_eq_22_loss():
    losses = detection_losses()
    # Focal loss at p = 1/2 is α / 4 · ln 2, with α = 1/4 for the object and 3/4 for the background.
    assert losses["loss_objectness"] == pytest.approx(log(2) / 4)
    assert losses["loss_l1"] == pytest.approx(5 * 0.2)
    assert losses["loss_giou"] == pytest.approx(2 * (1 - 0.5), rel=1e-4)


def test_eq_22_does_not_call_an_ignored_region_background():
    assert detection_losses(ignored=[T([[0.1, 0.1, 0.1, 0.1]])])["loss_objectness"] == pytest.approx(log(2) / 16)


def test_quality_is_learned_from_positives_only():
    # The first query's IoU is 1/2 and it says 3/4; what the second says does not count.
    loss = detection_losses(quality=T([[log(3), 50.0]]))["loss_quality"]
    assert loss == pytest.approx(-(log(0.75) + log(0.25)) / 2)


def test_denoising_restores_the_near_copy_and_rejects_the_far_one():
    boxes = T([[[[0.5, 0.5, 0.2, 0.2], [0.9, 0.9, 0.1, 0.1]]] * 2])
    denoised = Denoised(boxes, torch.zeros(1, 2, 2), T([[[0.5, 0.5, 0.4, 0.2]]] * 2), has_boxes=T([True, False]))
    assert detection_losses(denoised=denoised)["loss_denoising"] == pytest.approx(1 + 1 + log(2) / 4, rel=1e-4)
