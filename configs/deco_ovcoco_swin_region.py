"""OV-COCO with Swin-T, and CLIP's region feature beside each query."""

from .common.variants import use_region_feature
from .deco_ovcoco_swin import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, proposer, train

use_region_feature(model)
train.output_dir = "output/ovcoco_swin_region"
