"""What tuning adds to a model. The rest of the model stays as it was, so nothing is forgotten."""
