"""The photos on which int8's ranges are measured."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from deco.backends.runtimes import library
from deco.data.files import find_files
from deco.data.images import InputSize, read_image
from deco.utils.paths import StrPath

_MOST_PHOTOS = 48
_STOCK = ("astronaut.png", "chelsea.png", "coffee.png", "motorcycle_left.png", "rocket.jpg", "camera.png")
_STOCK_VIEWS = 24
_SHAPES = ((640, 480), (640, 427), (480, 640))


def calibration_images(sources: Sequence[StrPath], input_size: InputSize) -> list[np.ndarray]:
    """(1, H, W, 3) uint8 arrays: an even choice of the user's photos, or without any, views of scikit-image's."""
    if sources:
        paths = find_files(sources)
        chosen = np.unique(np.arange(_MOST_PHOTOS) * len(paths) // _MOST_PHOTOS)
        images = (read_image(paths[index]) for index in chosen)
    else:
        stock = [read_image(Path(library("skimage.data").__file__).with_name(name)) for name in _STOCK]
        images = (_view(stock, number) for number in range(_STOCK_VIEWS))
    return [input_size(image).permute(1, 2, 0)[None].numpy() for image in images]


def _view(stock: Sequence[Image.Image], number: int) -> Image.Image:
    """The first views are whole photos. The others are sheets of several, which stand in for crowded scenes."""
    random, (width, height) = np.random.default_rng(number), _SHAPES[number % len(_SHAPES)]
    if number < len(stock):
        return stock[number]
    across, sheet = 2 + number % 2, Image.new("RGB", (width, height))
    for column, row in np.ndindex(across, across):
        size = (width // across + 1, height // across + 1)
        piece = ImageOps.fit(stock[int(random.integers(len(stock)))], size, bleed=random.uniform(0, 0.3))
        sheet.paste(ImageOps.mirror(piece) if random.random() < 0.5 else piece, (column * size[0], row * size[1]))
    return sheet
