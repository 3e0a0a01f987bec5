"""The PyTorch backend, which runs a model file."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor

from deco.backends.backend import Backend, labelled_names, warn_of_whole_phrases
from deco.backends.exemplars import ExemplarFitter
from deco.checkpoint.model_file import ModelFile
from deco.modeling import ImageFeatures, Vocabulary
from deco.modeling.ops.batching import by_size
from deco.utils.hardware import fast_dtype
from deco.vocabulary.classes import Class


class PyTorchBackend(Backend[ImageFeatures]):
    def __init__(self, file: ModelFile, device: torch.device) -> None:
        super().__init__(file, device)
        self.model = file.build()
        self.model.accelerate(fast_dtype(device))
        self.model.to(device)
        self._compiled: Callable[[Tensor, Vocabulary], list[tuple[Tensor, Tensor]]] | None = None

    def encode(self, classes: Sequence[Class]) -> Vocabulary:
        if not self.scoring.split_phrases:
            warn_of_whole_phrases(self.file, classes)
        fitted = ExemplarFitter(self.model, self.file.input_size, self.file.text_encoder)(classes)
        return self.model.encode(fitted, partial(self.file.text_encoder, device=self.device), labelled_names(self.file))

    def extract(self, images: Sequence[Tensor]) -> list[ImageFeatures]:
        return by_size(self.model.extract, images, self.device)

    def score(self, features: ImageFeatures, vocabulary: Vocabulary) -> tuple[Tensor, Tensor]:
        return self.model.score(features, vocabulary)

    def infer_batch(self, images: Tensor, vocabulary: Vocabulary) -> list[tuple[Tensor, Tensor]]:
        """Run both steps on (B, 3, H, W) images. Nothing waits for the device, so this compiles as one graph."""
        return [self.model.score(features, vocabulary) for features in self.model.extract(images)]

    def infer(self, images: Sequence[Tensor], vocabulary: Vocabulary) -> list[tuple[Tensor, Tensor]]:
        return by_size(lambda batch: (self._compiled or self.infer_batch)(batch, vocabulary), images, self.device)

    def compile(self, **options: Any) -> None:
        """Have `infer` use `torch.compile`, which takes the `options`."""
        _ = self.model.localizer.strides  # They are measured at first use, which must not be in the graph.
        graph = torch.compile(self.infer_batch, **options)
        # A CUDA graph writes each batch's results to the same memory, and `infer` may run several batches.
        self._compiled = lambda *inputs: [(boxes.clone(), scores.clone()) for boxes, scores in graph(*inputs)]
