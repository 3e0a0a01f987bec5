import pytest
import torch

from deco.d2.analysis import count_flops, count_parameters, random_model
from tests.stand_ins import DIM, TINY_QUERY_DIM

CPU, IMAGE = torch.device("cpu"), torch.zeros(3, 64, 96)


def flops(cfg):
    return count_flops(*random_model(cfg, CPU), IMAGE)


def test_semantic_flops_by_hand(tiny_paper, tmp_path):
    queries, pool, classes, hidden = 12, 6 + 10, 65, 32
    # Two MLPs of two layers; the pool's cosines, sum and normaliser; the classes. LayerNorm counts 5 for each entry.
    expected = queries * (TINY_QUERY_DIM * (5 + hidden) + DIM * (3 * hidden + 3 * pool + classes))
    assert flops(tiny_paper(tmp_path))["semantic"] == expected


def test_self_attention_is_counted(tiny_paper, tmp_path):
    few, more, most = (
        flops(tiny_paper(tmp_path, f"model.localizer.num_queries={n}"))["localizer"] for n in (10, 20, 30)
    )
    # Only self-attention grows with the square of the queries: 2 · N² · dim in each of the 2 layers.
    assert (most - more) - (more - few) == pytest.approx(2 * 10**2 * 2 * DIM * 2)


def test_frozen_networks_count_as_parameters(tiny, tmp_path):
    frozen, vocabulary = random_model(tiny(tmp_path), CPU)
    trained, _ = random_model(tiny(tmp_path, "model.localizer.frozen=False"), CPU)
    assert count_parameters(frozen) == count_parameters(trained) > count_parameters(frozen.semantic)
    assert count_flops(frozen, vocabulary, IMAGE).keys() == {"localizer", "region_features", "semantic"}
