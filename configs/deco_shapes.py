"""A small version of the paper's recipe, trained from random weights on generated shapes."""

from detectron2.config import LazyCall as L
from detectron2.data import transforms as T

from deco.modeling import RTDetrLocalizer, TimmBackbone

from .common.paper import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, proposer, train

model.localizer = L(RTDetrLocalizer)(
    backbone=L(TimmBackbone)(name="test_resnet", group_norm=True),
    dim=64,
    num_queries=20,
    num_layers=2,
    num_heads=4,
    feed_forward_dim=128,
    num_denoising=8,
    fusion_width=0.25,
)
model.semantic.aggregation.update(query_dim=64 + 48 + 192 + 96, hidden_dim=256)
input_size.update(shortest=96, longest=96)
proposer.update(localizer="${model.localizer}", backbone_weights="", max_iter=600)
proposer.optimizer.update(localizer_lr=1e-3, backbone_lr=1e-3)

concepts.update(crop_size=96, num_captions=24)
concepts.captioner.update(name="HuggingFaceTB/SmolVLM-256M-Instruct")
concepts.chooser.update(per_photo=5, min_objectness=0.6, min_side=8.0)

dataloader.update(train="shapes_train", batch_size=16, num_workers=0)
dataloader.augmentations = [L(T.RandomFlip)(), L(T.RandomCrop)(crop_type="absolute", crop_size=[88, 88])]
dataloader.evaluator.dataset = "shapes_val"

optimizer.update(localizer_lr=1e-3, backbone_lr=1e-3, semantic_lr=1e-3, predictor_lr=1e-4, scalar_lr=3e-3)
lr_multiplier.warmup_length = 0.05
train.update(output_dir="output/shapes", setting="G-OVD", backbone_weights="", max_iter=1200, precision="fp32")
train.update(photos_per_pass=16, log_period=100, eval_period=0, picture_period=300, checkpoint_period=300)
