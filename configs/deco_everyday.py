"""The bundled model `everyday`: the sample recipe with the labels of all 80 COCO classes, and a proposal head."""

from detectron2.config import LazyCall as L

from deco.vocabulary.builtin import COCO_NAMES
from deco.training.augmentation import Augmentation
from deco.modeling import ProposalHead

from .deco_ovcoco_sample import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, train

model.heads.append(L(ProposalHead)(channels=[512, 1024, 2048], strides=[8, 16, 32], labelled=COCO_NAMES))
# This finds more than the sample recipe's calibration. On held-out images it reports 0.5% of absent classes, not 0.2%.
model.semantic.calibration = [1.8, 5.5]

# Shrunk, recoloured and flipped, COCO's objects teach the proposal head to find things that have no label.
augmentation = L(Augmentation)(zooms=[0.55, 1.3], stretch=0.2, mosaics=0.6, by_object=True, least_side=10.0)
augmentation.update(brightness=0.35, contrast=0.45, colour=0.6, tint=0.45, blurred=0.15, upended=0.15, transposed=0.25)
proposal_training = dict(augmentation=augmentation, max_iter=1400, seed=0)
del augmentation

dataloader.train = "coco_80_train"
dataloader.evaluator.dataset = "coco_80_val"
train.output_dir = "output/everyday"
