"""Embedding the texts that describe whole images, and assigning each to a region."""

from collections.abc import Sequence
from itertools import accumulate

import torch
from torch import Tensor

from deco.d2.data.weak_labels import noun_phrases
from deco.pretrained.clip import encode_texts
from deco.pretrained.text_encoder import TextEncoder
from deco.utils.distributed import from_first_rank, shared_map
from deco.utils.storage import Cache, digest


class ImageTexts:
    """Embeds noun phrases and image-level labels. `weak` has a list of captions and one of labels for each image."""

    def __init__(self, weak: Sequence[tuple[list[str], list[str]]], encoder: TextEncoder, device: torch.device) -> None:
        cache, key = Cache("photo_texts", {"clip": encoder.fingerprint, "templates": encoder.templates}), digest(weak)
        if not from_first_rank(lambda: key in cache):
            texts = shared_map(_texts, weak, "Finding noun phrases")
            from_first_rank(lambda: cache.put(key, _table(texts, encoder, device)))
        self._table = cache[key].tensors

    def __getitem__(self, index: int) -> Tensor:
        """Return the (P, d) embeddings of one image's texts."""
        start, end = self._table["starts"][index : index + 2].tolist()
        return self._table["embeddings"][self._table["rows"][start:end]].float()


def _texts(weak: tuple[list[str], list[str]]) -> list[str]:
    captions, labels = weak
    return sorted({*labels, *(phrase for caption in captions for phrase in noun_phrases(caption))})


def _table(texts: list[list[str]], encoder: TextEncoder, device: torch.device) -> dict[str, Tensor]:
    row = {text: number for number, text in enumerate(sorted({text for own in texts for text in own}))}
    embeddings = encoder.pooled(encode_texts(encoder.clip, encoder.prompts(list(row)), device))
    return {
        "embeddings": embeddings.half(),
        "rows": torch.tensor([row[text] for own in texts for text in own], dtype=torch.long),
        "starts": torch.tensor([0, *accumulate(map(len, texts))]),
    }


def best_regions(texts: Tensor, crops: Tensor, mean_text: Tensor) -> Tensor:
    """Return (P,) the best of (R, d) crop embeddings for each of (P, d) texts."""
    # Some crops are close to every text, so the mean text is subtracted.
    return ((texts - mean_text) @ crops.T).argmax(dim=1)
