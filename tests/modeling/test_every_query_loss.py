"""The label loss on all queries, against cases that are worked by hand."""

import pytest
import torch
import torch.nn.functional as F
from torch.testing import assert_close

from deco import Class
from deco import modeling as M
from deco.modeling.structures import to_relative
from deco.modeling.targets import UNLABELLED, Counts, Embedded, Targets

# The IoU of the second with the first is 0.6, and that of the third is 0.4.
QUERIES = [(0, 0, 50, 50), (0, 0, 50, 30), (0, 0, 50, 20), (60, 60, 90, 90)]
NEAR, FAR = QUERIES[0], QUERIES[3]
NOTHING = [[0, 0]] * 4


def relative(corners):
    return to_relative(torch.tensor(corners).float().reshape(-1, 4), (100, 100))


@pytest.fixture
def stream():
    torch.manual_seed(0)
    aggregation = M.HiKnowAggregation(query_dim=8, dim=8, use_regions=False, hidden_dim=8)
    criterion = M.SemanticCriterion(label_weight=2, complete_labels=True, every_query=True)
    stream = M.SemanticStream(M.ConceptPool(dim=8), aggregation, M.SemanticPredictor(dim=8), criterion)
    visual, textual = F.normalize(torch.randn(2, 3, 8), dim=2)
    pool = {"visual": visual, "textual": textual, "parents": torch.tensor([-1] * 3), "centre": torch.zeros(8)}
    stream.pool.load_state_dict(pool)
    return stream.eval()


def run(stream, images, prior=0.0):
    """Return the losses and the (B, 4, 3) logits for images of boxes, labels and crowds. Class 2 has no labels."""
    count, texts = len(images), F.normalize(torch.randn(3, 8), dim=1)
    found = M.Proposals(torch.randn(count, 4, 8), relative(QUERIES).expand(count, 4, 4), torch.zeros(count, 4))
    boxes, crowds = ([relative(image[part]) for image in images] for part in (0, 2))
    labels = torch.tensor([label for image in images for label in image[1]], dtype=torch.long)
    targets = Targets(boxes, labels, None, [], Embedded([relative([NEAR])] * count, texts[[0] * count]), None, crowds)
    vocabulary = M.Vocabulary(tuple(map(Class, "abc")), texts, None, torch.ones(3), {}, [], [], num_labelled=2)
    losses = stream.losses(found, targets, M.HungarianMatcher()(found, boxes), Counts(labels=5), vocabulary, prior)
    return losses, stream(found, texts)


def by_hand(logits, wanted):
    """`wanted` has each image's rows of 1 and 0, with None for a query that is not judged."""
    total = 0
    for image, rows in enumerate(wanted):
        for query, row in enumerate(rows):
            for label, is_shown in enumerate(row or ()):
                total += F.softplus(logits[image, query, label] * (-1 if is_shown else 1))
    return 2 * total / 5


CASES = {
    "each query that overlaps enough": (([NEAR], [1], []), [[0, 1], [0, 1], [0, 0], [0, 0]]),
    "the best box of each class": (([FAR, NEAR, FAR], [0, 0, 1], []), [[1, 0], [1, 0], [0, 0], [1, 1]]),
    "a box without a label": (([NEAR, FAR], [UNLABELLED, 0], []), [[0, 0], [0, 0], [0, 0], [1, 0]]),
    "a crowd": (([NEAR], [0], [(55, 55, 100, 100)]), [[1, 0], [1, 0], [0, 0], None]),
    "a crowd that a query only touches": (([NEAR], [0], [(80, 80, 100, 100)]), [[1, 0], [1, 0], [0, 0], [0, 0]]),
    "no boxes": (([], [], []), NOTHING),
}


@pytest.mark.parametrize("names", [*([name] for name in CASES), list(CASES)], ids=[*CASES, "all in one batch"])
def test_query_is_of_each_class_whose_boxes_it_overlaps(stream, names):
    images, wanted = zip(*(CASES[name] for name in names), strict=True)
    losses, logits = run(stream, images)
    assert_close(losses["loss_label"], by_hand(logits, wanted), atol=0, rtol=1e-4)
    assert "loss_absent" not in losses  # The label loss has those negatives already.


def test_stream_learns_what_the_prior_gets_wrong(stream):
    (image, wanted), prior = CASES["a crowd"], 3 * torch.randn(1, 4, 3)
    losses, logits = run(stream, [image], prior)
    expected = by_hand(logits + prior, [wanted])
    assert_close(losses["loss_label"], expected, atol=0, rtol=1e-4)
    assert_close(*(torch.autograd.grad(loss, stream.predictor.bias) for loss in (losses["loss_label"], expected)))


def test_labels_that_are_not_complete_judge_the_matched_query_only(stream):
    stream.criterion.complete_labels = False
    losses, logits = run(stream, [([NEAR], [1], [])])
    assert_close(losses["loss_label"], by_hand(logits, [[[0, 1]]]), atol=0, rtol=1e-4)
