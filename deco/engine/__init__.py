"""Training and evaluation runs from a LazyConfig."""
