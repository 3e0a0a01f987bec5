"""From what the streams say about names and boxes to a score for each of the user's classes."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from deco.modeling.features import Sight
from deco.modeling.heads.exemplar import Look
from deco.modeling.heads.fine_tuned import Specialist
from deco.modeling.heads.proposal import without_parts
from deco.modeling.structures import Candidates

Names = Sequence[Sequence[str]]


def class_tables(names: Names, labelled: Sequence[str], tuned: Names) -> dict[str, Tensor]:
    """What scoring needs to know about K classes, given each one's `names`.

    Args:
        labelled: the names that the queries have labels for.
        tuned: each specialist's names.

    Returns:
        owners: (names,) each name's class.
        is_labelled: (K,) 1 where all of a class's names are `labelled`.
        covers: (K, tuned names) 1 where a class has that name.
    """
    known, special = set(labelled), [name for own in tuned for name in own]
    return {
        "owners": torch.tensor([index for index, own in enumerate(names) for _ in own]),
        "is_labelled": torch.tensor([known.issuperset(own) for own in names]).float(),
        "covers": torch.tensor([[name in own for name in special] for own in names]).float(),
    }


class ClassScorer(nn.Module):
    """Until `set_classes`, each name that the semantic stream holds is one class. None of it is in the state dict.

    Attributes:
        owners, is_labelled, covers: from `class_tables`.
        looks, with_looks: (L, D + 2) and (L,): the looks of the classes that have one, and which those are.
        asked: for each specialist, whether it knows any of the classes.
    """

    owners: Tensor | None
    is_labelled: Tensor
    covers: Tensor
    looks: Tensor
    with_looks: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("owners", None, persistent=False)
        self.register_buffer("is_labelled", torch.zeros(()), persistent=False)
        for name in ("covers", "looks", "with_looks"):
            self.register_buffer(name, torch.zeros(0), persistent=False)
        self.has_synonyms = False
        self.asked: list[bool] = []

    def set_classes(
        self, names: Names, looks: Sequence[Sequence[float]], labelled: Sequence[str], tuned: Names
    ) -> None:
        """For each class its `names`, which the semantic stream holds in this order, and its look, if it has one."""
        tables = class_tables(names, labelled, tuned)
        tables["looks"] = torch.tensor([look for look in looks if look])
        tables["with_looks"] = torch.tensor([index for index, look in enumerate(looks) if look], dtype=torch.long)
        self.has_synonyms = len(tables["owners"]) > len(names)
        self.asked = [bool(own.any()) for own in tables["covers"].split(list(map(len, tuned)), dim=1)] if tuned else []
        for name, table in tables.items():
            setattr(self, name, table.to(self.looks.device))

    def _by_class(self, by_name: Tensor) -> Tensor:
        """(N, names) -> (N, classes): each class's best synonym."""
        if self.owners is None or not self.has_synonyms:
            return by_name
        least = by_name.new_full((by_name.shape[0], self.is_labelled.shape[0]), torch.finfo(by_name.dtype).min)
        return least.scatter_reduce(1, self.owners.expand_as(by_name), by_name, "amax")

    def logits(self, descriptions: Tensor, by_name: Tensor) -> Tensor:
        """For any boxes that are known to be objects: (N, D) and (N, names) logits -> (N, classes) logits."""
        logits = self._by_class(by_name).clone()
        if len(columns := self.with_looks):
            look = Look.of(self.looks)
            logits[:, columns] = look.mean(logits[:, columns], look.logits(descriptions))
        return logits

    def forward(
        self, sight: Sight, candidates: Candidates, say_if_labelled: float, specialists: Sequence[Specialist]
    ) -> tuple[Tensor, Tensor]:
        """-> (M, 4) boxes and their (M, classes) scores. `say_if_labelled` is the scout's.

        A specialist adds boxes that score for its own classes only, so it changes nothing for any other.
        """
        boxes, objectness, logits = candidates.boxes, candidates.objectness[:, None], self._by_class(candidates.by_name)
        scores = objectness.sigmoid() * logits.sigmoid()
        if len(columns := self.with_looks):
            by_look = Look.of(self.looks).scores(sight.describe(boxes), objectness, logits[:, columns])
            scores = scores.scatter(1, columns.expand_as(by_look), by_look)
        if boxes.shape[0] > (queries := sight.proposals.boxes.shape[1]):
            scouted = without_parts(boxes[queries:], scores[queries:]) * (1 + (say_if_labelled - 1) * self.is_labelled)
            scores = torch.cat([scores[:queries], scouted])
        start = 0
        for specialist, is_asked in zip(specialists, self.asked, strict=False):
            covers, start = self.covers.narrow(1, start, len(specialist.classes)), start + len(specialist.classes)
            if is_asked:
                added, own = specialist(sight)
                trust = (covers * specialist.trust).amax(dim=1) + (1 - covers.amax(dim=1))
                boxes, scores = torch.cat([boxes, added]), torch.cat([scores * trust, own @ covers.T])
        return boxes, scores
