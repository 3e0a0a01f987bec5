"""What a config's model costs, measured with random weights and a random pool of the config's full size."""

import statistics
import time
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
from deco.modeling import DeCoDETR
from deco.modeling.frozen import networks


def random_model(cfg: DictConfig, device: torch.device) -> DeCoDETR:
    """In eval mode, with as many classes as its benchmark has."""
    torch.manual_seed(0)
    model: DeCoDETR = build(cfg.model)
    hierarchy, benchmark = cfg.concepts.hierarchy, get_split(cfg.dataloader.train).benchmark
    size, dim = hierarchy.num_coarse + hierarchy.num_fine, cfg.model.semantic.pool.dim
    visual, textual, classes = (F.normalize(torch.randn(rows, dim)) for rows in (size, size, len(benchmark.classes)))
    parents = F.pad(torch.zeros(hierarchy.num_fine, dtype=torch.long), (hierarchy.num_coarse, 0), value=-1)
    model.semantic.pool.load_state_dict(
        {"visual": visual, "textual": textual, "parents": parents, "centre": visual.mean(0)}
    )
    model.semantic.set_classes(classes, len(benchmark.base))
    model.has_weights = True
    return model.to(device).eval()


def count_parameters(part: nn.Module) -> int:
    """Frozen networks included."""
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
def count_flops(model: DeCoDETR, image: Tensor) -> dict[str, float]:
    """fvcore's count for each part, in which a multiply-add is one. Fused attention is counted too."""
    proposals = model.predict([{"image": image}]).final
    model.semantic.classifier()  # once for each vocabulary, so not part of a photo's cost

    def count(call: Callable[..., Any], *tensors: Tensor) -> float:
        analysis = FlopCountAnalysis(_Traced(model, call), tensors)
        analysis.set_op_handle("aten::scaled_dot_product_attention", _attention)
        return analysis.unsupported_ops_warnings(False).uncalled_modules_warnings(False).total()

    flops = {"localizer": count(lambda pixels: tuple(model.localizer([pixels]).tensors().values()), image)}
    if model.region_features is not None:
        flops["region_features"] = count(model.region_features, image, proposals.boxes[0])
    if (scout := model.scout) is not None:
        flops["scout"] = count(lambda *maps: scout.finder(maps).corners, *model.localizer.maps(image[None]))
    return flops | {
        "semantic": count(lambda queries: model.semantic(replace(proposals, queries=queries)), proposals.queries)
    }


def seconds(call: Callable[[], Any]) -> float:
    """Until a GPU, if one is in use, has finished too."""
    started = time.perf_counter()
    call()
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()
    return time.perf_counter() - started


def median_seconds(call: Callable[[], Any], rounds: int) -> float:
    """After one call that warms up."""
    return statistics.median([seconds(call) for _ in range(rounds + 1)][1:])
