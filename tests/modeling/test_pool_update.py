"""The online update of the concept pool (Eq. 9 and 10)."""

import pytest
import torch
import torch.nn.functional as F

from deco.modeling import ConceptPool

DIM, COARSE, CONCEPTS = 64, 12, 48


def after_updates(rule, updates):
    """Return the prototypes' mean cosine before and after, and the fine prototype that is nearest to each concept."""
    random = torch.Generator().manual_seed(0)

    def directions(count):
        return F.normalize(torch.randn(count, DIM, generator=random), dim=1)

    # As with CLIP, all embeddings share one large direction, and a few concepts make up most of the data.
    coarse = F.normalize(directions(1) + 0.5 * directions(COARSE), dim=1)
    above = torch.arange(CONCEPTS) % COARSE
    concepts = F.normalize(coarse[above] + 0.4 * directions(CONCEPTS), dim=1)
    frequency = 1 / torch.arange(1, CONCEPTS + 1)
    pool = ConceptPool(DIM, rule=rule)
    start, parents = torch.cat([coarse, concepts]), F.pad(above, (COARSE, 0), value=-1)
    pool.load_state_dict({"visual": start, "textual": start, "parents": parents, "centre": concepts.mean(dim=0)})
    before = float(pool.mean_cosine())
    for _ in range(updates):
        drawn = torch.multinomial(frequency, 32, replacement=True, generator=random)
        pool.update(F.normalize(concepts[drawn] + 0.4 * directions(32), dim=1))
    nearest = (concepts @ F.normalize(pool.visual[COARSE:], dim=1).T).argmax(dim=1)
    assert not torch.equal(pool.visual, start)
    assert torch.equal(pool.textual, start)
    return before, float(pool.mean_cosine()), nearest


def test_pool_stays_diverse_over_5000_updates():
    before, after, nearest = after_updates("local", 5000)
    assert after == pytest.approx(before, abs=0.05)
    own = torch.arange(CONCEPTS)
    # An embedding moves its three nearest prototypes, so a rare concept's prototype drifts towards a commoner one of
    # the same parent. Not all keep their own, then, but the commonest do, and none leaves its parent.
    assert torch.equal(nearest[:COARSE], own[:COARSE])
    assert torch.equal(nearest % COARSE, own % COARSE)
    assert (nearest == own).float().mean() > 0.8


def test_printed_rule_collapses():
    before, after, nearest = after_updates("printed", 500)
    assert before < 0.75
    assert after > 0.95  # On these grouped concepts it levels off at about 0.97, and further updates do not raise it.
    assert (nearest == torch.arange(CONCEPTS)).float().mean() < 0.5


def test_update_without_embeddings_changes_nothing():
    pool = ConceptPool(2)
    pool.load_state_dict(
        {"visual": torch.eye(2), "textual": torch.eye(2), "parents": torch.tensor([-1, -1]), "centre": torch.zeros(2)}
    )
    pool.update(torch.zeros(0, 2))
    assert torch.equal(pool.visual, torch.eye(2))
