"""Table 1, WS-OVD: captions, the novel names and image-level labels are known."""

from .deco_ovcoco_r50 import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, proposer, train

train.setting = "WS-OVD"
train.output_dir = "output/ovcoco_r50_wsovd"
