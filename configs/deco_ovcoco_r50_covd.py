"""Table 1, C-OVD: COCO's captions are known."""

from .deco_ovcoco_r50 import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, proposer, train

train.setting = "C-OVD"
train.output_dir = "output/ovcoco_r50_covd"
