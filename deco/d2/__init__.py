"""All that uses Detectron2: the recipes' configs, data sets, trainer, hooks and evaluator, and `get_cfg`."""
