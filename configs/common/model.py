"""DeCo-DETR on a frozen pretrained DETR, with the region feature."""

from detectron2.config import LazyCall as L

from deco import modeling as M
from deco.data.images import InputSize
from deco.pretrained.clip import load_image_tower
from deco.pretrained.detr import load_detr
from deco.pretrained.text_encoder import TextEncoder

input_size = L(InputSize)(shortest=736, longest=736)

# This CLIP or SigLIP embeds the names. The region features, the teachers and the pool all use it too.
name_encoder = L(TextEncoder)(clip="timm/ViT-B-16-SigLIP2")

model = L(M.DeCoDETR)(
    localizer=L(M.DetrLocalizer)(network=L(load_detr)(name="facebook/detr-resnet-50"), frozen=True),
    region_features=L(M.RegionFeatures)(tower=L(load_image_tower)(name="${name_encoder.clip}"), size=320),
    semantic=L(M.SemanticStream)(
        pool=L(M.ConceptPool)(dim=768, momentum=0.99, temperature=0.07, min_similarity=0.06),
        aggregation=L(M.HiKnowAggregation)(
            query_dim=256, dim="${..pool.dim}", use_regions=False, dropout=0.3, query_noise=0.3
        ),
        predictor=L(M.SemanticPredictor)(dim="${..pool.dim}"),
        criterion=L(M.SemanticCriterion)(complete_labels=True),
        region_weight=0.3,
        calibration=[1.8, 3.8],
    ),
    matcher=L(M.HungarianMatcher)(),
    criterion=L(M.DetectionCriterion)(),
    heads=[L(M.QueryHead)()],
    scoring=L(M.ScoringConfig)(),
    selector=L(M.DetectionSelector)(nms_iou=0.5, max_detections=100),
)
