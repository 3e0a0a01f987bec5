"""G-OVD on OV-COCO with a frozen DETR-R50, sized for a few thousand images and two CPU cores."""

from deco.pretrained.captioner import NOUN_PROMPT

from .common.concepts import concepts
from .common.model import input_size, model, name_encoder
from .common.ovcoco import dataloader
from .common.schedule import hooks, lr_multiplier, optimizer, train

concepts.captioner.prompt = NOUN_PROMPT
train.output_dir = "output/ovcoco_sample"
train.setting = "G-OVD"
