"""The paper's recipe on OV-LVIS with Swin-T: V-OVD, query-only."""

from .common.paper import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, proposer, train
from .common.variants import use_lvis, use_swin

use_lvis(dataloader, model)
use_swin(model)
train.output_dir = "output/ovlvis_swin"
