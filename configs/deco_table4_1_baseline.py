"""Table 4, row 1: no concept pool. Scores are normalised against the base names alone."""

from .deco_table4_2_pool import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, proposer, train

concepts.num_captions = 0
concepts.hierarchy.num_fine = 0
hooks.pool_update = None
model.semantic.aggregation.use_prototypes = False
model.semantic.predictor.num_layers = 0
model.semantic.criterion.kl_weight = 0.0
train.output_dir = "output/table4_1_baseline"
