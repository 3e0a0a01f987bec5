"""An augmentation that Detectron2 lacks."""

from functools import partial

import numpy as np
from detectron2.data import transforms as T
from torchvision.transforms.functional import adjust_hue


class RandomHue(T.Augmentation):
    """Shifts the hue at random. Without it, a proposer learns that unlabelled colours are background."""

    def get_transform(self, image: np.ndarray) -> T.Transform:
        return T.PILColorTransform(partial(adjust_hue, hue_factor=self._rand_range(-0.5, 0.5)))
