"""Classes that are given by example. Each has a linear classifier on RoI features, which is found in closed form."""

from typing import NamedTuple, Self

import torch
import torch.nn.functional as F
from torch import Tensor

from deco.modeling.features import ImageFeatures
from deco.modeling.ops.precision import log_sigmoid
from deco.modeling.scoring import ScoringConfig
from deco.modeling.vocabulary import Vocabulary


class ExemplarClassifier(NamedTuple):
    """The classifier of one class or, with a leading axis of length E, of several."""

    direction: Tensor  # (D,)
    bias: Tensor  # ()
    name_weight: Tensor  # () from 0 to 1, how well the class's name describes its examples

    @classmethod
    def fit(
        cls,
        examples: Tensor,
        background: Tensor,
        weights: Tensor,
        share_of_crops: float,
        name_weight: float,
        config: ScoringConfig,
    ) -> Self:
        """Add similarity to the examples to the linear discriminant that separates them from their background.

        Args:
            examples: (n, D) their RoI features.
            background: (m, D) those of other boxes in their images, some of which may be of the class.
            weights: (D,) the weight of similarity in each dimension.
        """
        mean, centre = examples.mean(dim=0), background.mean(dim=0)
        apart, spread = mean - centre, background - centre
        # The covariance's inverse by Woodbury's identity, as there are fewer boxes than dimensions.
        gram = spread @ spread.T
        ridge = config.exemplar_shrinkage * gram.trace().clamp(min=1e-6) * torch.eye(len(gram), device=gram.device)
        discriminant = F.normalize(apart - spread.T @ torch.linalg.solve(gram + ridge, spread @ apart), dim=0)
        for_boxes, for_crops = config.exemplar_discriminant_weight, config.exemplar_crop_discriminant_weight
        direction = weights * mean + (for_boxes + share_of_crops * (for_crops - for_boxes)) * discriminant
        logit = config.exemplar_logit + config.exemplar_few_shot_logit / len(examples)
        logit += config.exemplar_crop_logit * share_of_crops
        return cls(direction, logit - direction @ mean, direction.new_tensor(name_weight))

    def flatten(self) -> list[float]:
        """Return the D + 2 numbers that a `Class` stores."""
        return [*self.direction.tolist(), float(self.bias), float(self.name_weight)]

    @classmethod
    def unflatten(cls, rows: Tensor) -> Self:
        """Read (E, D + 2) rows that `flatten` gave."""
        return cls(rows[:, :-2], rows[:, -2], rows[:, -1])

    def logits(self, roi_features: Tensor) -> Tensor:
        """Return (N, E) logits for (N, D) RoI features."""
        return roi_features @ self.direction.T + self.bias

    def blend(self, by_name: Tensor, by_example: Tensor) -> Tensor:
        """Average two (N, E) tables of logarithms. The name gets half of the weight at most."""
        return torch.lerp(by_example, by_name, self.name_weight / 2)


def class_scores(
    features: ImageFeatures,
    boxes: Tensor,
    objectness: Tensor,
    name_logits: Tensor,
    vocabulary: Vocabulary,
    config: ScoringConfig,
) -> Tensor:
    """Return (N, K) scores of (N, 4) boxes from their (N,) objectness and (N, T) name logits, and any examples."""
    scores = objectness[:, None].sigmoid() * vocabulary.by_class(name_logits).sigmoid()
    return with_exemplars(scores, features, boxes, objectness, name_logits, vocabulary, config)


def with_exemplars(
    scores: Tensor,
    features: ImageFeatures,
    boxes: Tensor,
    objectness: Tensor,
    name_logits: Tensor,
    vocabulary: Vocabulary,
    config: ScoringConfig,
) -> Tensor:
    """Replace the (N, K) scores of the classes that have examples. The other arguments are those of `class_scores`."""
    if not len(columns := vocabulary.exemplar_columns):
        return scores
    objectness, logits = objectness[:, None], vocabulary.by_class(name_logits)
    exemplars = ExemplarClassifier.unflatten(vocabulary.exemplars)
    by_example = exemplars.logits(features.roi_features(boxes, config))
    blended = exemplars.blend(log_sigmoid(logits[:, columns]), log_sigmoid(by_example))
    log_scores = config.exemplar_exponent * (config.exemplar_objectness_weight * log_sigmoid(objectness) + blended)
    return scores.scatter(1, columns.expand_as(log_scores), log_scores.exp())
