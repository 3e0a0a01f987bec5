"""The paper's recipe on ResNet-50, for 8 GPUs: V-OVD, query-only. docs/reproduce.md says where each value is from."""

from detectron2.config import LazyCall as L
from detectron2.data import transforms as T
from fvcore.common.param_scheduler import MultiStepParamScheduler
from omegaconf import DictConfig

from deco.concept_pool.pseudo_boxes import PseudoBoxes
from deco.d2.data.augmentations import RandomHue
from deco.training.optimizer import two_stream_adamw
from deco.modeling import RTDetrLocalizer, TimmBackbone

from .concepts import concepts
from .model import input_size, model, name_encoder
from .ovcoco import dataloader
from .schedule import hooks, lr_multiplier, optimizer, train
from .variants import use_papers_semantics


def rt_detr_r50(num_queries: int) -> DictConfig:
    backbone = L(TimmBackbone)(name="resnet50.a1_in1k", fixed=["conv1.", "layer1."])
    return L(RTDetrLocalizer)(backbone=backbone, dim=256, num_queries=num_queries, num_layers=6, num_heads=8)


model.localizer = rt_detr_r50(num_queries=2000)
use_papers_semantics(model, concepts, name_encoder)
# A query is the decoder's output joined with RoI features from the backbone's three levels.
model.semantic.aggregation.query_dim = 256 + 512 + 1024 + 2048
input_size.update(shortest=800, longest=1333)

# The proposer trains on base boxes only. Every backbone and setting has the same one, so they share the offline stage.
proposer = dict(
    localizer=rt_detr_r50(num_queries=900), backbone_weights="timm/resnet50.a1_in1k", max_iter=None, epochs=6.0, seed=0
)
proposer["localizer"].box_features = False
proposer["optimizer"] = L(two_stream_adamw)(localizer_lr=1e-4, backbone_lr=1e-5, weight_decay=1e-4)
proposer["more_augmentations"] = [L(T.RandomApply)(tfm_or_aug=L(RandomHue)(), prob=0.5)]

concepts.update(localizer=None, crop_size=224, num_captions=200_000)
concepts.chooser.update(per_photo=10, min_objectness=0.4)
concepts.captioner.update(name="llava-hf/llava-1.5-13b-hf", batch_size=8)

dataloader.update(batch_size=64, num_workers=4, pseudo_boxes=L(PseudoBoxes)())
dataloader.augmentations = [
    L(T.RandomFlip)(),
    L(T.RandomApply)(
        tfm_or_aug=L(T.AugmentationList)(
            augs=[
                L(T.ResizeShortestEdge)(short_edge_length=[400, 500, 600], max_size=10_000, sample_style="choice"),
                L(T.RandomCrop)(crop_type="absolute_range", crop_size=[384, 600]),
            ]
        ),
        prob=0.5,
    ),
    L(T.ResizeShortestEdge)(short_edge_length=list(range(480, 801, 32)), max_size=1333, sample_style="choice"),
]

optimizer.update(localizer_lr=1e-4, backbone_lr=1e-5, semantic_lr=2e-4, predictor_lr=1e-5, scalar_lr=1e-4)
optimizer.weight_decay = 1e-4
lr_multiplier.update(
    scheduler=L(MultiStepParamScheduler)(values=[1.0, 0.1], milestones=[20], num_updates=24), warmup_length=0.01
)

train.update(max_iter=None, epochs=24.0, photos_per_pass=8, precision="auto", ema_decay=0.9999)
train.update(eval_period=5000, picture_period=1000, checkpoint_period=1000)
train.backbone_weights = "timm/${model.localizer.backbone.name}"
