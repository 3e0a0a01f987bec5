"""The paper's recipe on OV-LVIS with ResNet-50: V-OVD, query-only."""

from .common.paper import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, proposer, train
from .common.variants import use_lvis

use_lvis(dataloader, model)
train.output_dir = "output/ovlvis_r50"
