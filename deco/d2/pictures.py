"""Sample pictures for TensorBoard."""

from collections.abc import Sequence

import numpy as np
from detectron2.engine import HookBase

from deco.d2.experiment import Experiment
from deco.data.images import ImageInfo, InputSize, read_image
from deco.postprocess.detections import draw
from deco.vocabulary.classes import check_classes

_PHOTOS = 4
_BOXES = 8
_SIDE = InputSize(480, 640)


class SamplePictures(HookBase):
    """Every `period` steps and at the last, the model's best boxes on the same few training photos."""

    def __init__(
        self, experiment: Experiment, images: Sequence[ImageInfo], classes: Sequence[str], period: int
    ) -> None:
        self.experiment, self.images, self.classes, self.period = experiment, images[:_PHOTOS], classes, period

    def after_step(self) -> None:
        trainer = self.trainer
        if (trainer.iter + 1) % self.period and trainer.iter + 1 != trainer.max_iter:
            return
        experiment = self.experiment
        vocabulary = trainer.model.eval().encode(check_classes(self.classes), experiment.text_encoder)
        for number, photo in enumerate(self.images):
            image = read_image(photo.path)
            height, width = _SIDE(image).shape[1:]
            (found,) = experiment.detect(
                [{"image": experiment.input_size(image), "height": height, "width": width}], vocabulary
            )
            picture = draw(image.resize((width, height)), found["instances"][:_BOXES], self.classes)
            trainer.storage.put_image(f"samples/{number}", np.array(picture).transpose(2, 0, 1))
        trainer.model.train()
