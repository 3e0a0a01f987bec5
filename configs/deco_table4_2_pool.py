"""Table 4, row 2: the hierarchical pool, with semantic gradients reaching the localizer."""

from .deco_table4_3_isolation import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, proposer, train

model.isolate_gradients = False
train.output_dir = "output/table4_2_pool"
