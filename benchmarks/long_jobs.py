#!/usr/bin/env python
"""`deco.detect` on many photos and on a long video: its memory as it goes, and how much of its time the model gets.

With --shrink the model sees small pixels, so that thousands of photos take minutes. Decoding, drawing and writing stay
as they are, so they weigh far more than they usually do.
"""

import argparse
import tempfile
import time
from fractions import Fraction
from pathlib import Path
from typing import Any

import psutil
import skimage.data
from PIL import Image, ImageChops
from tabulate import tabulate

from deco import Detector, detect
from deco.data.images import InputSize
from deco.data.video import VideoWriter


class Watched(Detector):
    def start(self) -> None:
        self.seconds = 0.0
        self.memory: list[int] = []

    def each(self, *arguments: Any) -> Any:
        started = time.perf_counter()
        if not (found := list(super().each(*arguments))):
            return iter(found)
        self.seconds += time.perf_counter() - started
        self.memory.append(psutil.Process().memory_info().rss)
        return iter(found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="default")
    parser.add_argument("--count", type=int, default=5000, help="photos, and frames")
    parser.add_argument("--size", type=int, nargs=2, default=(640, 480), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--shrink", action="store_true")
    args = parser.parse_args()
    detector = Watched(args.model, classes=["cat", "person"], threshold=0.01)
    if args.shrink and detector.model.region_features:
        detector.input_size, detector.model.region_features.size = InputSize(64, 64), 16
    cat, rows = Image.fromarray(skimage.data.chelsea()).resize(args.size), []
    with tempfile.TemporaryDirectory() as name:
        (photos := Path(name, "photos")).mkdir()
        video = VideoWriter(clip := Path(name, "clip.mp4"), cat.size, Fraction(25))
        for number in range(args.count):
            (photo := ImageChops.offset(cat, number, 0)).save(photos / f"{number}.jpg")
            video.write(photo, number / 25)
        video.close()
        for source, format in ((photos, "coco"), (clip, "json")):
            detector.start()
            started = time.perf_counter()
            detect(source, detector, Path(name, format), format)
            seconds, tenth = time.perf_counter() - started, max(1, args.count // 10)
            early, late = (max(part) / 1e6 for part in (detector.memory[:tenth], detector.memory[-tenth:]))
            rows.append((source.name, 1000 * seconds / args.count, 100 * detector.seconds / seconds, early, late))
    print(
        tabulate(rows, ("", "ms each", "% in the model", "MB, first tenth", "MB, last tenth"), "github", floatfmt=".0f")
    )


if __name__ == "__main__":
    main()
