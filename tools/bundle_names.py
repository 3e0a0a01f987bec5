#!/usr/bin/env python
"""Embed COCO's and LVIS's names, and those of OWL-ViT's objectness, into the package, so that they need no encoder."""

import torch

from deco.pretrained.clip import bundled_path, encode_texts
from deco.pretrained.hub import TRANSFORMERS_FILES, fingerprint
from deco.pretrained.owl_vit import OBJECT_NAMES, OWL_VIT, embed_names
from deco.pretrained.text_encoder import TextEncoder
from deco.utils.storage import digest, save_tensors
from deco.vocabulary.builtin import COCO_NAMES, LVIS_NAMES


def main() -> None:
    encoder = TextEncoder()
    texts = sorted(set(encoder.prompts([*COCO_NAMES, *LVIS_NAMES])))
    embeddings = encode_texts(encoder.clip, texts, torch.device("cpu"))
    save_tensors(path := bundled_path(encoder.fingerprint), "cache entry", {"embeddings": embeddings}, {"texts": texts})
    print(f"{path}: {len(texts)} names")
    path = bundled_path(digest(fingerprint(OWL_VIT, TRANSFORMERS_FILES), digest(list(OBJECT_NAMES))))
    save_tensors(path, "cache entry", {"embeddings": embed_names(OWL_VIT, OBJECT_NAMES)}, {})
    print(f"{path}: {len(OBJECT_NAMES)} names")


if __name__ == "__main__":
    main()
