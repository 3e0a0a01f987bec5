"""The semantic stream: a place in CLIP's space for each box."""
