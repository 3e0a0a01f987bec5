"""A vision-language model that describes crops (Eq. 3)."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import torch
from PIL.Image import Image
from transformers import AutoModelForImageTextToText, AutoProcessor

from deco.hardware import fast_dtype
from deco.pretrained.hub import TRANSFORMERS_FILES, fetch, fingerprint, quiet_loading


@dataclass(frozen=True)
class Captioner:
    """A transformers image-to-text chat model, decoded greedily. The prompt must name no class."""

    name: str = "HuggingFaceTB/SmolVLM-256M-Instruct"
    prompt: str = "What is this? Answer with an adjective and a noun."
    max_tokens: int = 16

    def identity(self) -> dict[str, Any]:
        return asdict(self) | {"name": fingerprint(self.name, TRANSFORMERS_FILES)}

    def load(self, device: torch.device) -> Callable[[Sequence[Image]], list[str]]:
        """A function from crops to their captions. The model lives as long as it does."""
        folder, dtype = fetch(self.name, TRANSFORMERS_FILES), fast_dtype(device)
        with quiet_loading():
            processor = AutoProcessor.from_pretrained(folder)
            model: Any = AutoModelForImageTextToText.from_pretrained(folder, dtype=dtype, use_safetensors=True)
        model.to(device)
        processor.tokenizer.padding_side = "left"
        # SmolVLM would cut each crop into 17 enlarged tiles.
        processor.image_processor.do_image_splitting = False
        question = [{"role": "user", "content": [{"type": "image"}, {"type": "text", "text": self.prompt}]}]
        text = processor.apply_chat_template(question, add_generation_prompt=True)

        def caption(crops: Sequence[Image]) -> list[str]:
            inputs = processor(
                text=[text] * len(crops), images=[[crop] for crop in crops], padding=True, return_tensors="pt"
            ).to(device, dtype)
            tokens = model.generate(**inputs, max_new_tokens=self.max_tokens, do_sample=False)
            answers = processor.batch_decode(tokens[:, inputs["input_ids"].shape[1] :], skip_special_tokens=True)
            return [answer.strip() for answer in answers]

        return caption
