"""Finding and reading images, and reading their labels."""
