"""Table 4, row 3: the pool and gradient isolation, with a constant λ."""

from .deco_table4_4_full import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, proposer, train

hooks.alignment.start = 1.0
train.output_dir = "output/table4_3_isolation"
