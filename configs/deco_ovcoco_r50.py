"""The paper's recipe on OV-COCO with ResNet-50: V-OVD, query-only."""

from .common.paper import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, proposer, train

train.output_dir = "output/ovcoco_r50"
