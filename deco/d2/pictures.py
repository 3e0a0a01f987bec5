"""Sample pictures for TensorBoard."""

from collections.abc import Sequence

import numpy as np
from detectron2.engine import HookBase

from deco.data.images import ImageInfo, InputSize, read_image
from deco.inference.drawing import draw

_PHOTOS = 4
_BOXES = 8
_SIDE = InputSize(480, 640)


class SamplePictures(HookBase):
    """Every `period` steps and at the last, the model's best boxes on the same few training photos."""

    def __init__(self, images: Sequence[ImageInfo], input_size: InputSize, classes: Sequence[str], period: int) -> None:
        self.images, self.input_size, self.classes, self.period = images[:_PHOTOS], input_size, classes, period

    def after_step(self) -> None:
        trainer = self.trainer
        if (trainer.iter + 1) % self.period and trainer.iter + 1 != trainer.max_iter:
            return
        trainer.model.eval()
        for number, photo in enumerate(self.images):
            image = read_image(photo.path)
            height, width = _SIDE(image).shape[1:]
            (found,) = trainer.model.detect([{"image": self.input_size(image), "height": height, "width": width}])
            picture = draw(image.resize((width, height)), found.to("cpu")[:_BOXES], self.classes)
            trainer.storage.put_image(f"samples/{number}", np.array(picture).transpose(2, 0, 1))
        trainer.model.train()
