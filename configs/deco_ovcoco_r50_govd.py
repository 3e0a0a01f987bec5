"""Table 1, G-OVD: the novel classes' names are known."""

from .deco_ovcoco_r50 import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, proposer, train

train.setting = "G-OVD"
train.output_dir = "output/ovcoco_r50_govd"
