"""A module that refuses to run without fitting weights. Detectron2's checkpointer would only warn."""

from collections.abc import Mapping
from typing import Any

from torch import nn


class WeightsError(RuntimeError):
    """The weights are missing, or belong to another architecture."""


class CheckedWeights(nn.Module):
    has_weights = False

    def load_state_dict(self, state_dict: Mapping[str, Any], strict: bool = True, assign: bool = False) -> Any:
        """Load the weights strictly, whatever `strict` says, or raise `WeightsError`."""
        self.has_weights = False
        try:
            result = super().load_state_dict(state_dict, strict=True, assign=assign)
        except RuntimeError as error:
            raise WeightsError(f"The weights do not fit this model; use the config that made them. {error}") from error
        self.has_weights = True
        return result

    def require_weights(self) -> None:
        if not self.has_weights:
            raise WeightsError("This model has no weights, so its boxes would be random. Load a model or train it.")
