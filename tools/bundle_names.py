#!/usr/bin/env python
"""Embed COCO's and LVIS's names into the package, so that asking for them needs no text encoder."""

import torch

from deco.pretrained.clip import bundled_path, encode_texts
from deco.pretrained.text_encoder import TextEncoder
from deco.utils.storage import save_tensors
from deco.vocabulary.builtin import COCO_NAMES, LVIS_NAMES


def main() -> None:
    encoder = TextEncoder()
    texts = sorted(set(encoder.prompts([*COCO_NAMES, *LVIS_NAMES])))
    embeddings = encode_texts(encoder.clip, texts, torch.device("cpu"))
    save_tensors(path := bundled_path(encoder.fingerprint), "cache entry", {"embeddings": embeddings}, {"texts": texts})
    print(f"{path}: {len(texts)} names")


if __name__ == "__main__":
    main()
