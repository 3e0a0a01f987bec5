"""A vision-language model that captions crops (Eq. 3)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from PIL.Image import Image
from transformers import AutoModelForImageTextToText, AutoProcessor

from deco.pretrained.caption_server import KEY_VARIABLE, CaptionServer
from deco.pretrained.hub import NO_FOREIGN_CODE, TRANSFORMERS_FILES, fetch, fingerprint, quiet_loading
from deco.utils.errors import DecoError, first_line
from deco.utils.extras import needs_extra
from deco.utils.hardware import fast_dtype

# For a small captioner, which invents things when it is asked for an adjective too.
NOUN_PROMPT = "What is the main object in the image? Answer with one or two words."

Caption = Callable[[Sequence[Image]], list[str]]


@dataclass(frozen=True)
class Captioner:
    """A transformers image-to-text model, or the model `name` of the server at `url`, decoded greedily.

    Attributes:
        prompt: it must name no class. A model without a chat template, such as BLIP, takes none.
        url: an OpenAI-compatible server, such as "http://localhost:8000/v1".
        batch_size: crops for each pass, or requests at a time, on each rank.
    """

    name: str = "HuggingFaceTB/SmolVLM-256M-Instruct"
    prompt: str = "What is this? Answer with an adjective and a noun."
    max_tokens: int = 16
    url: str = ""
    batch_size: int = 12

    def __post_init__(self) -> None:
        # The address goes into config.yaml and into messages, so it must hold no secret.
        if "@" in self.url or "?" in self.url:
            raise DecoError(f"The caption server's address has a password or a query. Put its key into {KEY_VARIABLE}.")

    def identity(self) -> dict[str, Any]:
        """Return all that decides a caption. A served model is identified by its name, so the server may move."""
        name = f"served {self.name}" if self.url else fingerprint(self.name, TRANSFORMERS_FILES)
        return {"name": name, "prompt": self.prompt, "max_tokens": self.max_tokens}

    def load(self, device: torch.device) -> Caption:
        """Return a function from crops to their captions. The model stays in memory as long as that function."""
        if self.url:
            return CaptionServer(self.url, self.name, self.prompt, self.max_tokens, self.batch_size)
        with needs_extra("pool"):
            import accelerate  # noqa: F401  `device_map` needs it.
        folder, dtype = fetch(self.name, TRANSFORMERS_FILES), fast_dtype(device)
        try:
            with quiet_loading():
                processor = AutoProcessor.from_pretrained(folder, trust_remote_code=False)
                # Straight onto the device: eight ranks with 26 GB each would not fit the host.
                model: Any = AutoModelForImageTextToText.from_pretrained(
                    folder, dtype=dtype, device_map=device, **NO_FOREIGN_CODE
                )
        except ValueError as error:
            cause = first_line(error)
            raise DecoError(f"{self.name!r} is no image-to-text model of transformers ({cause}) Name one.") from error
        processor.tokenizer.padding_side = "left"
        # SmolVLM would cut each crop into 17 enlarged tiles.
        processor.image_processor.do_image_splitting = False

        def caption(crops: Sequence[Image]) -> list[str]:
            inputs = self._inputs(processor, crops).to(device, dtype)
            tokens = model.generate(**inputs, max_new_tokens=self.max_tokens, do_sample=False)
            if "input_ids" in inputs and not model.config.is_encoder_decoder:
                tokens = tokens[:, inputs["input_ids"].shape[1] :]
            return [answer.strip() for answer in processor.batch_decode(tokens, skip_special_tokens=True)]

        return caption

    def _inputs(self, processor: Any, crops: Sequence[Image]) -> Any:
        if not processor.chat_template:
            return processor(images=list(crops), return_tensors="pt")
        question = [{"role": "user", "content": [{"type": "image"}, {"type": "text", "text": self.prompt}]}]
        texts = [processor.apply_chat_template(question, add_generation_prompt=True)] * len(crops)
        return processor(text=texts, images=[[crop] for crop in crops], padding=True, return_tensors="pt")
