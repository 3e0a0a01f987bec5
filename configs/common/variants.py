"""Changes that several configs make to the paper's recipe."""

from detectron2.config import LazyCall as L
from omegaconf import DictConfig

from deco.modeling import RegionFeatures
from deco.pretrained.clip import load_image_tower


def use_papers_semantics(model: DictConfig, concepts: DictConfig, name_encoder: DictConfig) -> None:
    """Classify queries without region features, with OpenAI's CLIP on crops as the teacher."""
    name_encoder.clip = "timm/vit_base_patch16_clip_224.openai"
    model.region_features = concepts.patch_teacher = None
    model.semantic.update(region_weight=0.0, calibration=[1.0, 0.0])
    model.semantic.pool.update(dim=512, min_similarity=0.25)
    model.semantic.aggregation.update(dropout=0.1, query_noise=0.0)
    model.semantic.criterion.complete_labels = False


def use_lvis(dataloader: DictConfig, model: DictConfig) -> None:
    dataloader.update(train="ov_lvis_train", repeat_threshold=0.001, federated_classes=50)
    dataloader.evaluator.dataset = "ov_lvis_val"
    model.selector.max_detections = 300


def use_vit(model: DictConfig) -> None:
    model.localizer.backbone.update(name="vit_base_patch16_224.augreg2_in21k_ft_in1k", fixed=[])
    model.semantic.aggregation.query_dim = 256 + 3 * 768


def use_swin(model: DictConfig) -> None:
    model.localizer.backbone.update(name="swin_tiny_patch4_window7_224.ms_in1k", fixed=[])
    model.semantic.aggregation.query_dim = 256 + 192 + 384 + 768


def use_region_feature(model: DictConfig) -> None:
    model.region_features = L(RegionFeatures)(tower=L(load_image_tower)(name="${name_encoder.clip}"), size=448)
    model.semantic.aggregation.use_regions = True
