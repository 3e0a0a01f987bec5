"""The optimizer, with a learning rate for each stream."""

from torch import nn
from torch.optim import AdamW


def two_stream_adamw(
    model: nn.Module,
    semantic_lr: float,
    predictor_lr: float,
    scalar_lr: float,
    localizer_lr: float = 1e-4,
    backbone_lr: float = 1e-5,
    weight_decay: float = 1e-4,
) -> AdamW:
    """`predictor_lr` is for the cross-attention; `scalar_lr` for temperatures, the gate and the score's bias.

    Adam moves each parameter by about its rate in a step, which is far too little for a lone number.
    """
    groups: dict[tuple[float, float], list] = {}
    for name, parameter in model.named_parameters():
        if name.startswith("localizer."):
            rate = backbone_lr if ".backbone." in name else localizer_lr
        elif parameter.ndim == 0:
            rate = scalar_lr
        else:
            rate = predictor_lr if name.startswith("semantic.predictor.") else semantic_lr
        if parameter.requires_grad:
            groups.setdefault((rate, weight_decay if parameter.ndim > 1 else 0.0), []).append(parameter)
    return AdamW(
        [{"params": members, "lr": rate, "weight_decay": decay} for (rate, decay), members in groups.items()],
        fused=True,
    )
