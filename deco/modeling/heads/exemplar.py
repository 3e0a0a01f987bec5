"""Classes that are given by example. Nothing is trained: a look is one linear function, found in closed form."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

# These numbers were chosen for AP, precision and recall on training photos, with one to five examples a class.
# How much likeness counts in each part of a description. What the finer map shares is mostly texture and scene.
LIKENESS_WEIGHTS = (13.0, -7.0, 8.0)
_CONTRAST_WEIGHT = 12.0
# The logit of the examples' own mean. The fewer they are, the further a new object lies from it.
_LOGIT, _LOGIT_FOR_ONE = 1.5, 5.0
# Anything at all stands out from the blur that a crop is shown on.
_LOGIT_FOR_CROPS = -1.5
# How far the scenery's covariance is shrunk, as a share of its trace.
_SHRINKAGE = 0.02
# It lifts these scores to the scale of the others.
_POWER = 0.5


def _log_sigmoid(logits: Tensor) -> Tensor:
    # `F.logsigmoid` exports as the logarithm of a sigmoid, which is -inf for low logits.
    return -F.softplus(-logits)


class Look(NamedTuple):
    """One class's, or with a leading axis, several."""

    direction: Tensor  # (D,)
    offset: Tensor  # ()
    name_weight: Tensor  # ()

    @staticmethod
    def fit(examples: Tensor, scenery: Tensor, weights: Tensor, share_of_crops: float, name_weight: float) -> "Look":
        """Likeness to the examples, plus the linear discriminant that sets them apart from their surroundings.

        Args:
            examples: (E, D) their descriptions.
            scenery: (n, D) those of other boxes in their photos. Some may be of the class.
            weights: (D,) `LIKENESS_WEIGHTS`, for each number of a description.
            name_weight: from 0 to 1, how far the class's name describes it.
        """
        mean, centre = examples.mean(dim=0), scenery.mean(dim=0)
        apart, spread = mean - centre, scenery - centre
        # The covariance's inverse by Woodbury's identity, as there are fewer boxes than dimensions.
        gram = spread @ spread.T
        ridge = _SHRINKAGE * gram.trace().clamp(min=1e-6) * torch.eye(len(gram), device=gram.device)
        contrast = F.normalize(apart - spread.T @ torch.linalg.solve(gram + ridge, spread @ apart), dim=0)
        direction = weights * mean + _CONTRAST_WEIGHT * contrast
        logit = _LOGIT + _LOGIT_FOR_ONE / len(examples) + _LOGIT_FOR_CROPS * share_of_crops
        return Look(direction, logit - direction @ mean, direction.new_tensor(name_weight))

    def numbers(self) -> list[float]:
        return [*self.direction.tolist(), float(self.offset), float(self.name_weight)]

    @staticmethod
    def of(numbers: Tensor) -> "Look":
        """From (L, D + 2) rows of `numbers`."""
        return Look(numbers[:, :-2], numbers[:, -2], numbers[:, -1])

    def logits(self, descriptions: Tensor) -> Tensor:
        """(N, D) -> (N, L)."""
        return descriptions @ self.direction.T + self.offset

    def mean(self, by_name: Tensor, by_look: Tensor) -> Tensor:
        """Of (N, L) logarithms. The look takes over what the name is not trusted with."""
        return torch.lerp(by_look, by_name, self.name_weight / 2)

    def scores(self, descriptions: Tensor, objectness: Tensor, by_name: Tensor) -> Tensor:
        """(N, D) boxes, and their (N, 1) and (N, L) logits -> (N, L)."""
        named = self.mean(_log_sigmoid(by_name), _log_sigmoid(self.logits(descriptions)))
        # Objectness counts half, as a thing that needs examples is often one that the localizer doubts.
        return (_POWER * (_log_sigmoid(objectness) / 2 + named)).exp()
