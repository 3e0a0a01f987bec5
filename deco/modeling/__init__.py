"""The network: tensors in, tensors out. It reads no file, so pretrained parts are passed in."""

# ruff: noqa: F401

from deco.modeling.checked_weights import WeightsError
from deco.modeling.features import ImageFeatures
from deco.modeling.heads.ensemble import EnsembleHead
from deco.modeling.heads.fine_tuned import FineTunedHead
from deco.modeling.heads.head import Head
from deco.modeling.heads.localizer_text import LocalizerTextHead
from deco.modeling.heads.proposal import ProposalHead
from deco.modeling.heads.query import QueryHead
from deco.modeling.localizers.backbone import TimmBackbone
from deco.modeling.localizers.criterion import DetectionCriterion
from deco.modeling.localizers.detr import DetrLocalizer
from deco.modeling.localizers.localizer import Localizer
from deco.modeling.localizers.matcher import HungarianMatcher
from deco.modeling.localizers.owl_vit import OwlLocalizer
from deco.modeling.localizers.proposer import LocalizationStream, QualityProposer
from deco.modeling.localizers.rt_detr import RTDetrLocalizer
from deco.modeling.meta_arch import DeCoDETR
from deco.modeling.scoring import ScoringConfig
from deco.modeling.selection import DetectionSelector
from deco.modeling.semantic.aggregation import HiKnowAggregation
from deco.modeling.semantic.criterion import SemanticCriterion
from deco.modeling.semantic.pool import ConceptPool
from deco.modeling.semantic.predictor import SemanticPredictor
from deco.modeling.semantic.region_features import RegionFeatures
from deco.modeling.semantic.stream import SemanticStream
from deco.modeling.structures import Proposals
from deco.modeling.vocabulary import Vocabulary
