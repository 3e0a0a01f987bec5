"""Model files and training checkpoints, and the migration of those that earlier releases wrote."""
