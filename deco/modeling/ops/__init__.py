"""Tensor operations that the networks share."""
