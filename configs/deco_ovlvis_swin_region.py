"""OV-LVIS with Swin-T, and CLIP's region feature beside each query."""

from .common.variants import use_region_feature
from .deco_ovlvis_swin import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, proposer, train

use_region_feature(model)
train.output_dir = "output/ovlvis_swin_region"
