"""OWL-ViT with its real weights, run as its model card says, from a decoded image to `Detections`."""

from collections.abc import Callable, Sequence

import torch
import torch.nn.functional as F
from PIL import Image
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

    def for_names(self, names: Sequence[str], max_detections: int) -> Callable[[Image.Image], Detections]:
        """Return a function that gives an image's best detections of these names."""
        texts, selector = embed_names(self.name, names).to(self.device), DetectionSelector(0.5, max_detections)

        @torch.no_grad()
        def detect(image: Image.Image) -> Detections:
            pixels = self.processor(image, return_tensors="pt").pixel_values.to(self.device)
            with precision(self.device, fast_dtype(self.device)):
                grid = self.network.image_embedder(pixels)[0].float()
            tokens, size = grid.flatten(1, 2), (image.height, image.width)
            boxes, logits = self.network.box_predictor(tokens, grid), self.network.class_predictor(tokens, texts[None])
            if self.is_padded:
                boxes = boxes * max(size) / boxes.new_tensor(image.size * 2)
            selected = selector(boxes[0], F.sigmoid(logits[0][0]), size, 0, ScoringConfig())
            return Detections(*selected, names, size).to("cpu")

        return detect
