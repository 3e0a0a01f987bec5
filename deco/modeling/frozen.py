"""A holder for pretrained networks that are used but never trained or saved."""

from collections.abc import Callable
from typing import Any, Self

from torch import Tensor, nn


class Frozen(nn.Module):
    """Keeps a network out of `parameters()`, `state_dict()` and `train()`, while it still follows `to()`.

    Checkpoints therefore name such a network instead of copying it, and no optimizer or mode switch can reach it.
    The network's loader gives it a `fingerprint`, a digest of its config and weights.
    """

    network: Any

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        # nn.Module.__setattr__ would register it as a child.
        object.__setattr__(self, "network", network.eval().requires_grad_(False))

    def _apply(self, fn: Callable[[Tensor], Tensor], recurse: bool = True) -> Self:
        self.network._apply(fn, recurse)
        return self

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        return self.network(*args, **kwargs)


def networks(module: nn.Module) -> list[nn.Module]:
    """Return `module` and the frozen networks in it, which its `modules()` and `parameters()` leave out."""
    return [module, *(part.network for part in module.modules() if isinstance(part, Frozen))]


def fingerprints(module: nn.Module) -> dict[str, str]:
    """Return the fingerprint of each frozen network in `module`, by its attribute path."""
    return {name: part.network.fingerprint for name, part in module.named_modules() if isinstance(part, Frozen)}
