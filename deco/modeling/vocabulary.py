"""The classes to detect, with all that is computed from them once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

import torch
from torch import Tensor, nn

from deco.modeling.phrases import Phrases
from deco.vocabulary.classes import Class
from deco.vocabulary.names import readable


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """K classes with T names among them. It is passed to the model with each call, and the model never keeps it.

    Attributes:
        texts: (T, d) the text embedding of each name, class by class.
        owners: (T,) the class that each name belongs to, or None if every class has one name.
        is_labelled: (K,) 1 where the model was trained on labels for all of a class's names.
        covers: for the `classes` of each head that scores some of these, a (K, len(classes)) table that has 1
            where a class has that name.
        exemplars: (E, D + 2) the exemplar classifiers of the classes that were given by example.
        exemplar_columns: (E,) which classes those are.
        classifier: (T, d) `texts` after the predictor's cross-attention. If None, it is computed in each pass.
        encoded: for each head, the result of its `encode`. A head that is missing computes it in each pass.
        num_labelled: in training, labels index this many of the first classes.
        phrases, terms: if some names are found by combining boxes, how that is done, and the vocabulary that the heads
            then score in place of this one.
    """

    classes: tuple[Class, ...]
    texts: Tensor
    owners: Tensor | None
    is_labelled: Tensor
    covers: Mapping[tuple[str, ...], Tensor]
    exemplars: Tensor
    exemplar_columns: Tensor
    classifier: Tensor | None = None
    encoded: Mapping[nn.Module, Tensor] = field(default_factory=dict)
    num_labelled: int = 0
    phrases: Phrases | None = None
    terms: "Vocabulary | None" = None

    @classmethod
    def of(
        cls, classes: Sequence[Class], texts: Tensor, labelled: Sequence[str] = (), tuned: Sequence[Sequence[str]] = ()
    ) -> Self:
        """Build the tables on the device of `texts`, given the names that are `labelled` and each head's classes."""
        names, known, tensor = [set(map(readable, entry.names)) for entry in classes], set(labelled), texts.new_tensor
        owners = [index for index, own in enumerate(names) for _ in own]
        columns = [index for index, entry in enumerate(classes) if entry.exemplar_weights]
        asked = set().union(*names)
        heads = [tuple(head) for head in tuned if asked.intersection(head)]
        return cls(
            tuple(classes),
            texts,
            tensor(owners, dtype=torch.long) if len(owners) > len(classes) else None,
            tensor([known >= own for own in names]),
            {head: tensor([[name in own for name in head] for own in names]) for head in heads},
            tensor([classes[index].exemplar_weights for index in columns]),
            tensor(columns, dtype=torch.long),
        )

    @cached_property
    def labels(self) -> tuple[str, ...]:
        return tuple(entry.label for entry in self.classes)

    def by_class(self, name_logits: Tensor) -> Tensor:
        """Reduce (N, T) logits for the names to (N, K) for the classes, each of which takes its best synonym's."""
        if self.owners is None:
            return name_logits
        shape = (name_logits.shape[0], self.is_labelled.shape[0])
        lowest = name_logits.new_full(shape, torch.finfo(name_logits.dtype).min)
        return lowest.scatter_reduce(1, self.owners.expand_as(name_logits), name_logits, "amax")
