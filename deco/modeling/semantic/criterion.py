"""The semantic stream's objective (Eq. 17-18 and 25-26)."""

from dataclasses import dataclass
from typing import Literal

import torch
import torch.nn.functional as F
from torch import Tensor


@dataclass
class SemanticCriterion:
    """Gives a label loss on labelled queries, and crop, KL and alignment losses on queries that match regions.

    C-OVD and WS-OVD add a fifth, on regions that were given a text. Each method returns sums over its rows.

    Attributes:
        kl_weight, align_weight: where λ_KL(t) and λ_align(t) end.
        teacher_temperature: CLIP's own. At the paper's τ of 0.07 the teacher is nearly uniform.
        kl_direction: "student_teacher" is KL(w ‖ w̃), as printed in Eq. 18.
        min_region_iou: a query further than this from its region shows something else than the crop did.
        ramp: λ(t) as a share of its end value; a hook sets it at each step.
        complete_labels: every object of a labelled class has a box, and a box shows one of the names only. So a
            labelled box is none of the other names, and a region without a label is none of the labelled classes.
        every_query: with complete labels, the label loss is on all queries and not only on the matched ones. A query
            is of each class whose boxes it overlaps, so the stream also learns which boxes are good.
    """

    label_weight: float = 1.0
    crop_weight: float = 1.0
    kl_weight: float = 1.0
    align_weight: float = 1.0
    teacher_temperature: float = 0.01
    kl_direction: Literal["student_teacher", "teacher_student"] = "student_teacher"
    min_region_iou: float = 0.5
    ramp: float = 1.0
    text_weight: float = 0.5
    complete_labels: bool = False
    every_query: bool = False

    def __post_init__(self) -> None:
        if self.kl_direction not in ("student_teacher", "teacher_student"):
            raise ValueError(f"kl_direction is 'student_teacher' or 'teacher_student', not {self.kl_direction!r}.")

    def teacher(self, crops: Tensor, texts: Tensor) -> Tensor:
        """Return the teacher's (R, K) log-probabilities, w̃ or T_teacher, for (R, d) crops and (K, d) texts."""
        return (crops @ texts.T / self.teacher_temperature).log_softmax(dim=1)

    def label_loss(self, logits: Tensor, labels: Tensor, known: Tensor | None = None) -> Tensor:
        """Return the cross-entropy of (T, K) logits for (T,) labels, over the (T, K) classes that are `known`."""
        wanted = F.one_hot(labels, logits.shape[1]).to(logits.dtype)
        return self.label_weight * F.binary_cross_entropy_with_logits(logits, wanted, known, reduction="sum")

    def overlap_loss(self, logits: Tensor, overlaps: Tensor) -> Tensor:
        """Return the cross-entropy of (N, K) logits, given each query's (N, K) best IoU with each class's boxes."""
        wanted = (overlaps >= self.min_region_iou).to(logits.dtype)
        return self.label_weight * F.binary_cross_entropy_with_logits(logits, wanted, reduction="sum")

    def absence_loss(self, logits: Tensor) -> Tensor:
        """Return the loss on (R, K) logits of regions for classes that they do not show."""
        return self.label_weight * F.softplus(logits).sum()

    def text_loss(self, logits: Tensor) -> Tensor:
        """Return the loss on (R,) logits of regions for their own texts. A caption gives no negatives."""
        return self.text_weight * F.softplus(-logits).sum()

    def teacher_losses(
        self, embeddings: Tensor, log_weights: Tensor, similarities: Tensor, crops: Tensor, names: Tensor, pool: Tensor
    ) -> dict[str, Tensor]:
        """Return the crop, KL and alignment losses of R queries.

        Args:
            embeddings: (R, d) r.
            log_weights: (R, M) log w.
            similarities: (R, K + M) the student's, to the names and then to P; t is their softmax.
            crops: (R, d) CLIP's embedding of each query's region.
            names, pool: (K, d) and (M, d) the texts that the teacher chooses from.
        """
        first, second = log_weights, self.teacher(crops, pool)
        if self.kl_direction == "teacher_student":
            first, second = second, first
        divergence = F.kl_div(second, first, reduction="sum", log_target=True)
        alignment = F.cross_entropy(similarities, self.teacher(crops, torch.cat([names, pool])).exp(), reduction="sum")
        return {
            "loss_crop": self.crop_weight * (1 - (embeddings * crops).sum(dim=1)).sum(),
            "loss_kl": self.ramp * self.kl_weight * divergence,
            "loss_align": self.ramp * self.align_weight * alignment,
        }
