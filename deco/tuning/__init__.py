"""`deco.train`: tuning a model on a user's images, by adding a fine-tuned head to it."""
