"""Sample pictures for TensorBoard."""

from collections.abc import Sequence

import numpy as np
from detectron2.engine import HookBase

from deco.d2.experiment import Experiment
from deco.data.images import ImageInfo, InputSize, read_image
from deco.postprocess.detections import draw

_IMAGES, _BOXES, _SIZE = 4, 8, InputSize(480, 640)


class SamplePictures(HookBase):
    """Draws the model's best boxes on the same few training images, every `period` steps and at the last."""

    def __init__(self, experiment: Experiment, images: Sequence[ImageInfo], names: Sequence[str], period: int) -> None:
        self.experiment, self.images, self.names, self.period = experiment, images[:_IMAGES], names, period

    def after_step(self) -> None:
        trainer, experiment = self.trainer, self.experiment
        if (trainer.iter + 1) % self.period and trainer.iter + 1 != trainer.max_iter:
            return
        vocabulary = experiment.vocabulary(self.names)
        for number, info in enumerate(self.images):
            image, (height, width) = read_image(info.path), _SIZE.of(info.height, info.width)
            inputs = {"image": experiment.input_size(image), "height": height, "width": width}
            found = experiment.detect([inputs], vocabulary)[0]["instances"]
            picture = draw(image.resize((width, height)), found[:_BOXES], self.names)
            trainer.storage.put_image(f"samples/{number}", np.array(picture).transpose(2, 0, 1))
        trainer.model.train()
