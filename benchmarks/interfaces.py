#!/usr/bin/env python
"""The time that each of deco's interfaces takes, as users call it, on small and large inputs.

Commands run in new processes, with an empty deco cache. The pretrained networks must have been downloaded.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import islice, product
from pathlib import Path

import numpy as np
import skimage.data
from detectron2.engine import DefaultPredictor
from PIL import Image, ImageChops

from deco import Detector, detect, get_cfg
from deco.d2.config import build, load_config
from deco.d2.data.examples import load_examples
from deco.d2.data.loading import TrainingSet, batches
from deco.data.video import VideoWriter
from deco.utils.timing import median_seconds, seconds
from deco.vocabulary.builtin import COCO_NAMES, LVIS_NAMES

Timing = tuple[str, float]  # what, and its seconds
_SIZES = {"640 x 480": (640, 480), "1920 x 1080": (1920, 1080), "24 megapixels": (6000, 4000)}
_ADJECTIVES = "red old wet tall tiny broken wooden striped parked folded empty shiny dusty round plastic painted"
_COUNT = 24
_median = partial(median_seconds, rounds=5)


def photo(size: tuple[int, int]) -> Image.Image:
    """With grain, without which a large JPEG would decode too quickly."""
    pixels = np.array(Image.fromarray(skimage.data.stereo_motorcycle()[0]).resize(size), np.int16)
    pixels += np.random.default_rng(0).integers(-6, 7, (*pixels.shape[:2], 1), np.int16)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def command(*arguments: object) -> float:
    line = [sys.executable, "-m", "deco", *map(str, arguments)]
    return seconds(lambda: subprocess.run(line, check=True, capture_output=True))


def start_up(model: str, _: Path) -> Iterator[Timing]:
    photo(_SIZES["640 x 480"]).save("start.jpg")
    for names in ("new", "known"):
        line = ["detect", "start.jpg", "--model", model, "--classes", f"motorcycle, {Path(model).stem} helmet"]
        yield f"`deco detect` on one photo, {names} names", command(*line)


def names(model: str, _: Path) -> Iterator[Timing]:
    detector = Detector(model, ["cat"])
    new = [f"{word} {name}" for word, name in islice(product(_ADJECTIVES.split(), COCO_NAMES), len(LVIS_NAMES))]
    yield "`set_classes`, 1 new name", seconds(lambda: detector.set_classes([f"{Path(model).stem} otter"]))
    yield "`set_classes`, LVIS's 1,203 names", seconds(lambda: detector.set_classes(LVIS_NAMES))
    for kind in ("new", "known"):
        yield f"`set_classes`, 1,203 {kind} names", seconds(lambda: detector.set_classes(new))


def photos(model: str, _: Path) -> Iterator[Timing]:
    detector, predictor = Detector(model), DefaultPredictor(get_cfg(model))
    for name, size in _SIZES.items():
        (image := photo(size)).save("photo.jpg", quality=90)
        yield f"`Detector`, a JPEG of {name}", _median(partial(detector, "photo.jpg"))
        yield f"`DefaultPredictor`, {name}", _median(partial(predictor, np.array(image)[:, :, ::-1].copy()))


def jobs(model: str, _: Path) -> Iterator[Timing]:
    detector = Detector(model, ["motorcycle", "bench", "box"])
    for name, size in _SIZES.items():
        is_large, image, folder = name == "24 megapixels", photo(size), Path(tempfile.mkdtemp(dir="."))
        count = _COUNT // 3 if is_large else _COUNT
        detector(image)
        for number in range(count):
            ImageChops.offset(image, number, 0).save(folder / f"{number}.jpg", quality=90)
        yield f"a folder of {name}, drawn, each photo", seconds(partial(detect, folder, detector)) / count
        if not is_large:
            video = VideoWriter(clip := folder / "clip.mp4", size, Fraction(25))
            for number in range(count):
                video.write(ImageChops.offset(image, number, 0), number / 25)
            video.close()
            yield f"a video of {name}, drawn, each frame", seconds(partial(detect, clip, detector)) / count


def evaluation(model: str, data: Path) -> Iterator[Timing]:
    yield "`deco eval bccd/`, 20 photos", command("eval", data / "bccd", "--model", model)
    yield "`deco eval aquarium/`, 127 photos", command("eval", data / "aquarium", "--model", model)


def tuning(model: str, data: Path) -> Iterator[Timing]:
    yield "`deco train bccd/`, 40 photos", command("train", data / "bccd", "--model", model)


def pool(_: str, data: Path) -> Iterator[Timing]:
    paths = sorted((data / "coco/train2017").iterdir())[:_COUNT]
    line = ["pool", "build", *paths, "--captions", _COUNT, "--output", "pool.safetensors", "--overwrite"]
    yield f"`deco pool build`, {_COUNT} photos and captions", command(*line)


def loader(_: str, __: Path) -> Iterator[Timing]:
    cfg = load_config("deco_ovcoco_r50")
    examples = load_examples("coco_80_val")
    data = TrainingSet(examples, lambda *_: {}, None, build(cfg.dataloader.augmentations))
    draws = [[(index, index)] for index in range(min(200, len(examples)))]
    taken = seconds(lambda: sum(map(len, batches(data, draws, workers=0))))
    yield "the R50 recipe's loader, each photo on one worker", taken / len(draws)


PARTS = {part.__name__: part for part in (start_up, names, photos, jobs, evaluation, tuning, pool, loader)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="default")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    args = parser.parse_args()
    model = os.path.abspath(args.model) if os.path.exists(args.model) else args.model
    data = Path(os.environ.get("DETECTRON2_DATASETS", "datasets")).absolute()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DECO_CACHE=f"{folder}/cache", DETECTRON2_DATASETS=str(data))
        os.chdir(folder)
        for part in args.parts:
            for what, taken in PARTS[part](model, data):
                print(f"| {what} | {taken:.3g} s |", flush=True)


if __name__ == "__main__":
    main()
