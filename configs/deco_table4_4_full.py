"""Table 4, row 4: the full model, with cosine λ(t)."""

from .deco_ovcoco_r50 import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, proposer, train

train.output_dir = "output/table4_4_full"
