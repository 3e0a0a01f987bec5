"""The paper's recipe on OV-COCO with ViT-B/16: V-OVD, query-only."""

from .common.paper import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, proposer, train
from .common.variants import use_vit

use_vit(model)
train.output_dir = "output/ovcoco_vit"
