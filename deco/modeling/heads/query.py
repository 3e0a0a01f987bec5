"""The paper's head: the semantic stream classifies the localizer's queries."""

from deco.modeling.features import ImageFeatures
from deco.modeling.heads.exemplar import class_scores
from deco.modeling.heads.head import Head, ScoredBoxes
from deco.modeling.scoring import ScoringConfig
from deco.modeling.semantic.stream import SemanticStream
from deco.modeling.vocabulary import Vocabulary


class QueryHead(Head):
    """Scores each query as its objectness times the probability of the class (Eq. 19-21)."""

    def forward(
        self, features: ImageFeatures, vocabulary: Vocabulary, semantic: SemanticStream, config: ScoringConfig
    ) -> ScoredBoxes:
        boxes, objectness = features.proposals.boxes[0], features.proposals.objectness[0]
        logits = semantic(features.proposals, vocabulary.texts, vocabulary.classifier)[0]
        return ScoredBoxes(boxes, class_scores(features, boxes, objectness, logits, vocabulary, config))
