"""The semantic stream, which embeds each box in CLIP's space and scores it against the classes."""
