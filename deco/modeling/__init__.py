"""The network: tensors in, tensors out. Nothing here imports the rest of deco; pretrained parts are passed in."""

from deco.modeling.checked_weights import WeightsError
from deco.modeling.dense.scout import Scout
from deco.modeling.detections import DetectionSelector
from deco.modeling.localization.backbone import TimmBackbone
from deco.modeling.localization.criterion import DetectionCriterion
from deco.modeling.localization.detr import DetrLocalizer
from deco.modeling.localization.localizer import Localizer
from deco.modeling.localization.matcher import HungarianMatcher
from deco.modeling.localization.proposer import LocalizationStream, QualityProposer
from deco.modeling.localization.rt_detr import RTDetrLocalizer
from deco.modeling.meta_arch import DeCoDETR
from deco.modeling.semantic.aggregation import HiKnowAggregation
from deco.modeling.semantic.criterion import SemanticCriterion
from deco.modeling.semantic.pool import ConceptPool
from deco.modeling.semantic.predictor import SemanticPredictor
from deco.modeling.semantic.region_features import RegionFeatures
from deco.modeling.semantic.stream import SemanticStream
from deco.modeling.structures import Proposals
from deco.modeling.tuned.specialist import Specialist

__all__ = [
    "ConceptPool",
    "DeCoDETR",
    "DetectionCriterion",
    "DetectionSelector",
    "DetrLocalizer",
    "HiKnowAggregation",
    "HungarianMatcher",
    "LocalizationStream",
    "Localizer",
    "Proposals",
    "QualityProposer",
    "RTDetrLocalizer",
    "RegionFeatures",
    "Scout",
    "SemanticCriterion",
    "SemanticPredictor",
    "SemanticStream",
    "Specialist",
    "TimmBackbone",
    "WeightsError",
]
