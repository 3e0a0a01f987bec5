"""OWL-ViT with its real weights, run as its model card says, from a decoded image to `Detections`."""

from collections.abc import Callable, Sequence

import torch
from PIL import Image
from torch import Tensor
from transformers import AutoImageProcessor

from deco.modeling import DetectionSelector, ScoringConfig
from deco.modeling.acceleration.kernels import accelerate_blocks
from deco.modeling.ops.precision import precision
from deco.postprocess.detections import Detections
from deco.pretrained.hub import TRANSFORMERS_FILES, fetch
from deco.pretrained.owl_vit import embed_names, load_pretrained
from deco.utils.hardware import fast_dtype


class StockOwlVit:
    """It gets deco's advantages: names that are embedded once, the same kernels and precision, and class-wise NMS."""

    threshold = 0.1  # that of its model card

    def __init__(self, name: str, device: torch.device) -> None:
        self.name, self.device, self.network = name, device, load_pretrained(name).eval().to(device)
        self.processor = AutoImageProcessor.from_pretrained(fetch(name, TRANSFORMERS_FILES))
        self.is_padded = self.network.config.model_type == "owlv2"
        accelerate_blocks(
            getattr(self.network, self.network.config.model_type).vision_model.encoder, fast_dtype(device)
        )

    def forward(self, pixels: Tensor, texts: Tensor) -> tuple[Tensor, Tensor]:
        """Return (B, N, 4) centre-form boxes and (B, N, K) scores, from the processor's pixels and (K, e) texts."""
        with precision(self.device, fast_dtype(self.device)):
            grid = self.network.image_embedder(pixels)[0].float()
        tokens = grid.flatten(1, 2)
        return self.network.box_predictor(tokens, grid), self.network.class_predictor(tokens, texts[None])[0].sigmoid()

    def for_batches(
        self, names: Sequence[str], max_detections: int, threshold: float = 0, mode: str | None = None
    ) -> Callable[[list[Image.Image]], list[Detections]]:
        """Return a function that detects these names in a batch of images. With a `mode`, the network is compiled."""
        texts, selector = embed_names(self.name, names).to(self.device), DetectionSelector(0.5, max_detections)
        forward = torch.compile(self.forward, mode=mode, dynamic=False) if mode else self.forward

        def select(image: Image.Image, boxes: Tensor, scores: Tensor) -> Detections:
            size = (image.height, image.width)
            if self.is_padded:
                boxes = boxes * max(size) / boxes.new_tensor(image.size * 2)
            return Detections(*selector(boxes, scores, size, threshold, ScoringConfig()), names, size).to("cpu")

        @torch.no_grad()
        def detect(images: list[Image.Image]) -> list[Detections]:
            pixels = self.processor(images, return_tensors="pt", device=self.device).pixel_values.to(self.device)
            return list(map(select, images, *forward(pixels, texts)))

        return detect

    def for_names(self, names: Sequence[str], max_detections: int) -> Callable[[Image.Image], Detections]:
        """Return a function that gives an image's best detections of these names."""
        detect = self.for_batches(names, max_detections)
        return lambda image: detect([image])[0]
