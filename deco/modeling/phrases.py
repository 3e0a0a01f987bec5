"""Scoring "person with hard hat" and "person without hard hat" from the boxes of "person" and of "hard hat"."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import torch
from torch import Tensor
from torchvision.ops import box_area

from deco.modeling.ops.overlap import fixed_size_nms
from deco.modeling.scoring import ScoringConfig
from deco.modeling.structures import to_corners
from deco.vocabulary.classes import Class

_TINY = 1e-12
# This keeps a condition that fails under the threshold, even when the evidence lies exactly on it.
_MARGIN = 1e-3


class _Detections(NamedTuple):
    """The M boxes of one term that NMS keeps. Those that only fill the shape have the score 0."""

    rows: Tensor  # (M,)
    corners: Tensor  # (M, 4)
    scores: Tensor  # (M,)


@dataclass(frozen=True, eq=False)
class Phrases:
    """How the scores of K classes, of which some have phrases among their names, follow from those of J terms.

    Attributes:
        terms: the classes that the heads score: subjects, objects, and all that is no phrase.
        combined_terms: the indices of the subjects and objects among them.
        phrases: P pairs of a subject and its conditions, each of which is some objects and whether it is negated.
        sources, owners: (S,) pairs of a column, among the J terms and then the P phrases, and a class that it scores.
    """

    terms: Sequence[Class]
    combined_terms: Sequence[int]
    phrases: Sequence[tuple[int, Sequence[tuple[Sequence[int], bool]]]]
    sources: Tensor
    owners: Tensor
    num_classes: int

    @classmethod
    def of(
        cls, classes: Sequence[Class], tuned: Collection[str], labelled: Collection[str], device: torch.device
    ) -> Self | None:
        """Return None if no class has a phrase. `tuned` and `labelled` are the arguments of `Class.phrases`."""
        terms: dict[tuple[object, ...], tuple[int, Class]] = {}

        def column(term: Class) -> int:
            return terms.setdefault(term.definition, (len(terms), term))[0]

        whole, phrases, owners, combined = [], [], [], set[int]()
        for index, entry in enumerate(classes):
            own = entry.phrases(tuned, labelled)
            if others := [name for name in entry.names if name not in own]:
                whole.append((column(Class(others[0], others[1:]) if own else entry), index))
            for phrase in own.values():
                at = {name: column(entry.term(name)) for name in phrase.terms}
                conditions = [([at[name] for name in objects], negated) for objects, negated in phrase.conditions]
                phrases.append((at[phrase.subject], conditions))
                owners.append(index)
                combined.update(at.values())
        if not phrases:
            return None
        sources, targets = torch.tensor([*whole, *enumerate(owners, start=len(terms))], device=device).T.contiguous()
        return cls([term for _, term in terms.values()], sorted(combined), phrases, sources, targets, len(classes))

    def combine(self, boxes: Tensor, scores: Tensor, nms_iou: float, config: ScoringConfig, count: int = 0) -> Tensor:
        """Turn the (N, J) scores of (N, 4) centre-form boxes for the terms into (N, K) scores for the classes.

        `count` is the most boxes with a score that a term can have, by default N.
        """
        corners, count, rounds = to_corners(boxes).clamp(0, 1), count or boxes.shape[0], config.matrix_nms_rounds
        # Without NMS, two boxes of one person could disagree, and "with" and "without" would each keep one.
        found = {}
        for term in self.combined_terms:
            rows, kept = fixed_size_nms(corners, scores[:, term], nms_iou, count, count, rounds)
            found[term] = _Detections(rows, corners[rows], kept.relu())
        columns = []
        for subject, conditions in self.phrases:
            subjects, met = found[subject], []
            for objects, negated in conditions:
                evidence = torch.stack([_evidence(subjects, found[term], config) for term in objects]).amax(dim=0)
                met.append(_met(subjects.scores, evidence, negated, config))
            columns.append(torch.zeros_like(scores[:, 0]).scatter(0, subjects.rows, torch.stack(met).amin(dim=0)))
        table = torch.cat([scores, torch.stack(columns, dim=1)], dim=1)[:, self.sources]
        zeros = table.new_zeros(table.shape[0], self.num_classes)
        return zeros.scatter_reduce(1, self.owners.expand_as(table), table, "amax")


def _evidence(subjects: _Detections, objects: _Detections, config: ScoringConfig) -> Tensor:
    """Return (M,) the best score among the objects that belong to each subject.

    An object belongs to one subject only: that with the largest product of its score and its share of the object.
    """
    starts = torch.maximum(subjects.corners[:, None, :2], objects.corners[:, :2])
    shared = (torch.minimum(subjects.corners[:, None, 2:], objects.corners[:, 2:]) - starts).relu().prod(dim=2)
    areas = box_area(objects.corners)
    # The subject's own box often has some score for the object's name too.
    is_another = shared < config.same_object_iou * (box_area(subjects.corners)[:, None] + areas - shared)
    inside = is_another * shared / areas.clamp(min=_TINY)
    claims = inside * subjects.scores[:, None]
    belongs = (claims >= claims.amax(dim=0)) * (inside / config.phrase_containment).clamp(max=1)
    return (belongs * objects.scores).amax(dim=1)


def _met(scores: Tensor, evidence: Tensor, negated: bool, config: ScoringConfig) -> Tensor:
    """Return the subjects' (M,) scores under one condition, from the (M,) `evidence` that each has the object.

    A subject that passes the threshold passes it either with the object or without it. The closer the evidence is to
    the threshold, the closer to it are both scores, so ranking and other thresholds prefer the clear cases.
    """
    threshold = config.phrase_threshold
    has, lacks = evidence * (1 - threshold), (1 - evidence) * threshold
    doubt = torch.minimum(has, lacks) / torch.maximum(has, lacks)
    holds = evidence < threshold if negated else evidence >= threshold
    passing = scores.clamp(max=threshold) + (scores - threshold).relu() * (1 - doubt)
    return torch.where(holds, passing, scores * (threshold - _MARGIN) * doubt)
