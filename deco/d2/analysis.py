"""Counting the parameters and FLOPs of a config's model."""

from collections.abc import Callable
from dataclasses import replace
from math import prod
from typing import Any

import torch
import torch.nn.functional as F
from fvcore.nn import FlopCountAnalysis
from fvcore.nn.jit_handles import get_shape
from omegaconf import DictConfig
from torch import Tensor, nn

from deco.d2.config import build
from deco.d2.data.benchmarks import get_split
from deco.modeling import DeCoDETR, ProposalHead, Vocabulary
from deco.modeling.frozen import networks
from deco.vocabulary.classes import check_classes


def random_model(cfg: DictConfig, device: torch.device) -> tuple[DeCoDETR, Vocabulary]:
    """Return the model in eval mode with random weights and pool, and a vocabulary of its benchmark's size."""
    torch.manual_seed(0)
    model: DeCoDETR = build(cfg.model)
    hierarchy, benchmark = cfg.concepts.hierarchy, get_split(cfg.dataloader.train).benchmark
    size, dim = hierarchy.num_coarse + hierarchy.num_fine, cfg.model.semantic.pool.dim
    visual, textual, classes = (F.normalize(torch.randn(rows, dim)) for rows in (size, size, len(benchmark.classes)))
    parents = F.pad(torch.zeros(hierarchy.num_fine, dtype=torch.long), (hierarchy.num_coarse, 0), value=-1)
    model.semantic.pool.load_state_dict(
        {"visual": visual, "textual": textual, "parents": parents, "centre": visual.mean(0)}
    )
    model.has_weights = True
    vocabulary = model.to(device).eval().encode(check_classes(benchmark.classes), lambda _: classes)
    return model, replace(vocabulary, num_labelled=len(benchmark.base))


def count_parameters(part: nn.Module) -> int:
    """Count a module's parameters, including those of its frozen networks."""
    return sum(parameter.numel() for network in networks(part) for parameter in network.parameters())


class _Traced(nn.Module):
    def __init__(self, model: DeCoDETR, call: Callable[..., Any]) -> None:
        super().__init__()
        self.model, self.call = model, call

    def forward(self, *tensors: Tensor) -> Any:
        return self.call(*tensors)


def _attention(inputs: list[Any], _outputs: list[Any]) -> int:
    queries, keys, values = (get_shape(tensor) or [] for tensor in inputs[:3])
    return prod(queries[:-1]) * keys[-2] * (keys[-1] + values[-1])


@torch.no_grad()
def count_flops(model: DeCoDETR, vocabulary: Vocabulary, image: Tensor) -> dict[str, float]:
    """Return each part's multiply-adds for a (3, H, W) image, as fvcore counts them, plus those of fused attention."""
    proposals = model.extract(image[None])[0].proposals

    def count(call: Callable[..., Any], *tensors: Tensor) -> float:
        analysis = FlopCountAnalysis(_Traced(model, call), tensors)
        analysis.set_op_handle("aten::scaled_dot_product_attention", _attention)
        return analysis.unsupported_ops_warnings(False).uncalled_modules_warnings(False).total()

    flops = {"localizer": count(lambda pixels: tuple(model.localizer([pixels]).tensors().values()), image)}
    if model.region_features is not None:
        flops["region_features"] = count(model.region_features, image, proposals.boxes[0])
    if dense := next((head.dense for head in model.heads if isinstance(head, ProposalHead)), None):
        flops["heads"] = count(lambda *maps: dense(maps, model.scoring).corners, *model.localizer.maps(image[None]))
    # The classifier is computed once for each vocabulary, so it is no part of an image's cost.
    given = (vocabulary.texts, vocabulary.classifier)
    flops["semantic"] = count(lambda own: model.semantic(replace(proposals, queries=own), *given), proposals.queries)
    return flops
