"""The paper's recipe on OV-COCO with Swin-T: V-OVD, query-only."""

from .common.paper import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, proposer, train
from .common.variants import use_swin

use_swin(model)
train.output_dir = "output/ovcoco_swin"
