"""`deco.train`: a model fitted to a user's photos, by adding a specialist to it."""
