"""The bundled model `default`: the sample recipe with the labels of all 80 COCO classes."""

from .deco_ovcoco_sample import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, train

dataloader.train = "coco_80_train"
dataloader.evaluator.dataset = "coco_80_val"
train.output_dir = "output/default"
