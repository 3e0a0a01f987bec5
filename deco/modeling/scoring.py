"""From what the streams say about names and boxes to a score for each of the user's classes."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from deco.modeling.dense.scout import Scout, without_parts
from deco.modeling.semantic.looks import Look
from deco.modeling.sight import Sight
from deco.modeling.structures import Candidates
from deco.modeling.tuned.specialist import Specialist


class ClassScorer(nn.Module):
    """Until `set_classes`, each name that the semantic stream holds is one class. None of it is in the state dict."""

    owners: Tensor | None
    looks: Tensor
    scouts_say: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("owners", None, persistent=False)
        self.register_buffer("looks", torch.zeros(0), persistent=False)
        self.register_buffer("scouts_say", torch.tensor(1.0), persistent=False)
        self._count = 0
        self._with_looks: list[int] = []
        self._tuned: list[tuple[Specialist, list[int], Tensor]] = []

    def set_classes(
        self,
        names: Sequence[Sequence[str]],
        looks: Sequence[Sequence[float]],
        specialists: Sequence[Specialist],
        scout: Scout | None,
        device: torch.device,
    ) -> None:
        """For each class its `names`, which the semantic stream holds in this order, and its look, if it has one."""
        self._count = len(names)
        self.owners = torch.tensor([index for index, own in enumerate(names) for _ in own], device=device)
        self._with_looks = [index for index, look in enumerate(looks) if look]
        self.looks = torch.tensor([look for look in looks if look], device=device)
        if scout is not None:
            self.scouts_say = scout.say(names).to(device)
        self._tuned = []
        for specialist in specialists:
            if asked := [index for index, own in enumerate(names) if not set(own).isdisjoint(specialist.classes)]:
                covers = torch.tensor([[name in names[index] for name in specialist.classes] for index in asked])
                self._tuned.append((specialist, asked, covers))

    @property
    def needs_maps(self) -> bool:
        return bool(self._with_looks or self._tuned)

    def _by_class(self, by_name: Tensor) -> Tensor:
        """(N, names) -> (N, classes): each class's best synonym."""
        if self.owners is None or len(self.owners) == self._count:
            return by_name
        best = by_name.new_empty(len(by_name), self._count)
        return best.scatter_reduce(1, self.owners.expand_as(by_name), by_name, "amax", include_self=False)

    def logits(self, descriptions: Tensor, by_name: Tensor) -> Tensor:
        """For any boxes that are known to be objects: (N, D) and (N, names) logits -> (N, classes) logits."""
        logits = self._by_class(by_name).clone()
        if columns := self._with_looks:
            look = Look.of(self.looks)
            logits[:, columns] = look.mean(logits[:, columns], look.logits(descriptions))
        return logits

    def forward(self, sight: Sight, candidates: Candidates) -> tuple[Tensor, Tensor]:
        """-> (M, 4) boxes and their (M, classes) scores.

        A specialist adds boxes that score for its own classes only, so it changes nothing for any other.
        """
        boxes, objectness, logits = candidates.boxes, candidates.objectness[:, None], self._by_class(candidates.by_name)
        scores = objectness.sigmoid() * logits.sigmoid()
        if columns := self._with_looks:
            scores[:, columns] = Look.of(self.looks).scores(sight.describe(boxes), objectness, logits[:, columns])
        scouted = slice(sight.proposals.boxes.shape[1], None)
        scores[scouted] = without_parts(boxes[scouted], scores[scouted]) * self.scouts_say
        for specialist, columns, covers in self._tuned:
            covers = covers.to(scores)
            added_boxes, own = specialist(sight)
            added = scores.new_zeros(len(own), self._count)
            added[:, columns] = own @ covers.T
            scores[:, columns] *= (covers * specialist.trust).amax(dim=1)
            boxes, scores = torch.cat([boxes, added_boxes]), torch.cat([scores, added])
        return boxes, scores
