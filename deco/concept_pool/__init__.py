"""The offline stage: regions, captions, CLIP embeddings, the δ filter and clusters (Algorithm 1, stage I)."""
