"""One-way rewrites that make a network faster at inference."""
