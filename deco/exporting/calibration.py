"""The calibration images, on which the ranges of int8 activations are measured."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from deco.data.files import find_files
from deco.data.images import InputSize, read_image
from deco.utils.paths import StrPath

_MAX_IMAGES = 48
_STOCK_FOLDER = Path(__file__).with_name("sample_images")
_NUM_STOCK_IMAGES = 24
_SHAPES = ((640, 480), (640, 427), (480, 640))


def calibration_images(sources: Sequence[StrPath], input_size: InputSize) -> list[np.ndarray]:
    """Return (1, H, W, 3) uint8 arrays: an even sample of the `sources`, or else the package's sample images."""
    if sources:
        paths = find_files(sources)
        chosen = np.unique(np.arange(_MAX_IMAGES) * len(paths) // _MAX_IMAGES)
        images = (read_image(paths[index]) for index in chosen)
    else:
        stock = [read_image(path) for path in sorted(_STOCK_FOLDER.glob("*.jpg"))]
        images = (_stock_image(stock, number) for number in range(_NUM_STOCK_IMAGES))
    return [input_size(image).permute(1, 2, 0)[None].numpy() for image in images]


def _stock_image(stock: Sequence[Image.Image], number: int) -> Image.Image:
    """Return one of the `stock` images or, for higher numbers, a mosaic of them that imitates a crowded scene."""
    random, (width, height) = np.random.default_rng(number), _SHAPES[number % len(_SHAPES)]
    if number < len(stock):
        return stock[number]
    across, mosaic = 2 + number % 2, Image.new("RGB", (width, height))
    for column, row in np.ndindex(across, across):
        size = (width // across + 1, height // across + 1)
        piece = ImageOps.fit(stock[int(random.integers(len(stock)))], size, bleed=random.uniform(0, 0.3))
        mosaic.paste(ImageOps.mirror(piece) if random.random() < 0.5 else piece, (column * size[0], row * size[1]))
    return mosaic
