"""The optimizer, with a learning rate for each stream."""

from torch import nn
from torch.optim import AdamW


def two_stream_adamw(
    model: nn.Module,
    semantic_lr: float = 2e-4,
    predictor_lr: float = 1e-5,
    scalar_lr: float = 1e-4,
    localizer_lr: float = 1e-4,
    backbone_lr: float = 1e-5,
    weight_decay: float = 1e-4,
) -> AdamW:
    """Return AdamW with a parameter group for each part of a `DeCoDETR`. Only matrices get weight decay.

    `predictor_lr` is for the cross-attention. `scalar_lr` is for the temperatures, the gate and the score's bias, which
    need a rate of their own because Adam moves each number by only about its rate in a step.
    """
    rates = {"semantic": semantic_lr, "predictor": predictor_lr, "scalar": scalar_lr}
    rates |= {"localizer": localizer_lr, "backbone": backbone_lr}
    # Groups follow from roles and not from rates, so that a run can resume with other rates.
    groups: dict[tuple[str, bool], list[nn.Parameter]] = {}
    for name, parameter in model.named_parameters():
        if name.startswith("localizer."):
            role = "backbone" if ".backbone." in name else "localizer"
        elif parameter.ndim == 0:
            role = "scalar"
        else:
            role = "predictor" if name.startswith("semantic.predictor.") else "semantic"
        if parameter.requires_grad:
            groups.setdefault((role, parameter.ndim > 1), []).append(parameter)
    described = [
        {"params": members, "lr": rates[role], "weight_decay": weight_decay * is_matrix}
        for (role, is_matrix), members in groups.items()
    ]
    return AdamW(described, fused=True)
