"""Classes that are given by example. Nothing is trained: a look is a linear discriminant, in closed form."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

# How far the scenery's covariance is shrunk, as a share of its trace.
_SHRINKAGE = 0.02
# A likeness of 1 is the examples' own and 0 their scenery's.
_EVEN_LIKENESS = 0.6
_SHARPNESS = 8.0
# New objects are far less alike than the examples, which the look was fitted to. This lifts them to the usual scale.
_POWER = 0.5


class Look(NamedTuple):
    """One class's, or with a leading axis, several."""

    direction: Tensor  # (D,)
    offset: Tensor  # ()
    name_weight: Tensor  # ()

    @staticmethod
    def fit(examples: Tensor, scenery: Tensor, name_weight: float) -> "Look":
        """
        Args:
            examples: (E, D) their descriptions, each less the mean of its photo's boxes, which removes the scene.
            scenery: (n, D) the same for other boxes of those photos. A few may be of the class.
            name_weight: from 0 to 1, how far the class's name describes it.
        """
        centre = scenery.mean(dim=0)
        apart, spread = examples.mean(dim=0) - centre, scenery - centre
        # The covariance's inverse by Woodbury's identity, as there are fewer boxes than dimensions.
        gram = spread @ spread.T
        ridge = _SHRINKAGE * gram.trace().clamp(min=1e-6) * torch.eye(len(gram), device=gram.device)
        direction = apart - spread.T @ torch.linalg.solve(gram + ridge, spread @ apart)
        direction = direction / (direction @ apart).clamp(min=1e-12)
        return Look(direction, -direction @ centre, direction.new_tensor(name_weight))

    def numbers(self) -> list[float]:
        return [*self.direction.tolist(), float(self.offset), float(self.name_weight)]

    @staticmethod
    def of(numbers: Tensor) -> "Look":
        """From (L, D + 2) rows of `numbers`."""
        return Look(numbers[:, :-2], numbers[:, -2], numbers[:, -1])

    def logits(self, descriptions: Tensor) -> Tensor:
        """(N, D) boxes, each less the mean of its photo's -> (N, L)."""
        return _SHARPNESS * (descriptions @ self.direction.T + self.offset - _EVEN_LIKENESS)

    def mean(self, by_name: Tensor, by_look: Tensor) -> Tensor:
        """Of (N, L) logarithms. The look takes over what the name is not trusted with."""
        return torch.lerp(by_look, by_name, self.name_weight / 2)

    def scores(self, descriptions: Tensor, objectness: Tensor, by_name: Tensor) -> Tensor:
        """(N, D) all of a photo's boxes, and their (N, 1) and (N, L) logits -> (N, L)."""
        by_look = F.logsigmoid(self.logits(descriptions - descriptions.mean(dim=0)))
        # Objectness counts half, as a thing that needs examples is often one that the localizer doubts.
        return (_POWER * (F.logsigmoid(objectness) / 2 + self.mean(F.logsigmoid(by_name), by_look))).exp()
