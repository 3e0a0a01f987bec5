"""Training in plain PyTorch. Tuning runs it directly, and the recipes in `deco.d2` wrap it."""
