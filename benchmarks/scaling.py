#!/usr/bin/env python
"""Time and memory of each kind of job at a usual size and at ten times that, each in a new process.

Memory is the peak above what the process held when the job began: its imports, a warm detector and the inputs.
"""

import argparse
import json
import multiprocessing
import os
import re
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
import skimage.data
import torch
from PIL import Image, ImageChops

import deco
from deco.concept_pool.from_images import pool_from_images
from deco.data.labels.data_set import DataSet
from deco.data.video import VideoWriter
from deco.utils.timing import seconds

Job = Callable[[], Any]
_MODEL = "fast"


def _scene(number: int, size: tuple[int, int] = (640, 480)) -> Image.Image:
    return ImageChops.offset(Image.fromarray(skimage.data.coffee()), number, number // 600).resize(size)


def _detector(classes: list[str]) -> deco.Detector:
    (detector := deco.Detector(_MODEL, classes))(_scene(0))
    return detector


def _known_names(count: int) -> list[str]:
    """The text encoder has a row of its own, so random vectors go into the cache for these."""
    names = [f"thing {number}" for number in range(count)]
    with mock.patch("deco.pretrained.clip.encode_texts", lambda _, texts, __: torch.randn(len(texts), 768) / 768**0.5):
        deco.Detector(_MODEL, names)
    return names


def _data_set(format: str, count: int, boxes: int, names: list[str], size: tuple[int, int] = (640, 480)) -> str:
    """`count` photos of `size` with so many `boxes` each."""
    random, scene = np.random.default_rng(0), _scene(0, size)
    coco: dict[str, list[Any]] = {"images": [], "annotations": []}
    (folder := Path("data")).mkdir()
    for number in range(count):
        scene.save(path := folder / f"{number}.jpg", comment=str(number))
        shares = np.hstack([random.uniform(0, 0.8, (boxes, 2)), random.uniform(0.05, 0.2, (boxes, 2))])
        rows = [((number * boxes + at) % len(names), own) for at, own in enumerate(shares)]
        if format == "YOLO":
            lines = (f"{label} {x + w / 2} {y + h / 2} {w} {h}\n" for label, (x, y, w, h) in rows)
            path.with_suffix(".txt").write_text("".join(lines))
            continue
        pixels = [(label, (own * (size * 2)).round(1).tolist()) for label, own in rows]
        coco["images"].append({"id": number, "file_name": path.name})
        coco["annotations"] += [{"image_id": number, "category_id": label, "bbox": box} for label, box in pixels]
        if format == "VOC":
            objects = (
                f"<object><name>{names[label]}</name><bndbox><xmin>{x}</xmin><ymin>{y}</ymin><xmax>{x + w}</xmax>"
                f"<ymax>{y + h}</ymax></bndbox></object>"
                for label, (x, y, w, h) in pixels
            )
            path.with_suffix(".xml").write_text(f"<annotation>{''.join(objects)}</annotation>")
    if format == "YOLO":
        (folder / "classes.txt").write_text("\n".join(names))
    elif format == "COCO":
        coco["categories"] = [{"id": number, "name": name} for number, name in enumerate(names)]
        (folder / "annotations.json").write_text(json.dumps(coco))
    return str(folder)


def _photos(count: int) -> Path:
    (folder := Path("photos")).mkdir()
    for number in range(count):
        _scene(number).save(folder / f"{number}.jpg")
    return folder


def megapixels(count: int) -> Job:
    side = int((count * 1e6 / 6) ** 0.5)
    _scene(0, (3 * side, 2 * side)).save("photo.jpg")
    return partial(deco.detect, "photo.jpg", _detector(["cup"]))


def photos(count: int) -> Job:
    return partial(deco.detect, _photos(count), _detector(["cup"]), format="coco")


def frames(count: int) -> Job:
    video = VideoWriter(Path("clip.mp4"), (640, 480), Fraction(25))
    for number in range(count):
        video.write(_scene(number), number / 25)
    video.close()
    return partial(deco.detect, "clip.mp4", _detector(["cup"]))


def new_names(count: int) -> Job:
    return partial(_detector(["cup"]).set_classes, [f"thing {number}" for number in range(count)])


def known_names(count: int) -> Job:
    names, folder, detector = _known_names(count), _photos(10), _detector(["cup"])

    def job() -> None:
        detector.set_classes(names)
        deco.detect(folder, detector)

    return job


def reading(format: str, count: int) -> Job:
    folder = _data_set(format, count, 7, ["cup", "spoon"], (64, 48))
    return lambda: DataSet(folder).for_training()


def boxes(count: int) -> Job:
    return partial(deco.evaluate, _data_set("COCO", 2, count, ["cup"]), _detector(["cup"]))


def classes(count: int) -> Job:
    return partial(deco.evaluate, _data_set("COCO", 20, count // 20, _known_names(count)), _detector(["cup"]))


def tuning(count: int) -> Job:
    return partial(deco.train, _data_set("YOLO", count, 7, ["cup", "spoon"]), model=_MODEL, steps=count)


def pool(count: int) -> Job:
    return partial(pool_from_images, [_photos(count)], ["cup", "spoon"], num_captions=0)


JOBS: dict[str, tuple[Callable[[int], Job], int]] = {
    "detect: megapixels of one JPEG": (megapixels, 24),
    "detect: photos": (photos, 30),
    "detect: frames": (frames, 30),
    "detect: new names": (new_names, 80),
    "detect: known names, on 10 photos": (known_names, 5000),
    **{f"read {name}: photos of 7 boxes": (partial(reading, name), 2000) for name in ("COCO", "YOLO", "VOC")},
    "eval: boxes in each of 2 photos": (boxes, 5000),
    "eval: classes, on 20 photos": (classes, 1500),
    "train: photos, and steps": (tuning, 30),
    "pool build: photos, without captions": (pool, 10),
}


def _megabytes(field: str) -> float:
    return int(re.findall(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[0]) * 1024 / 1e6


def _measure(name: str, count: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["DECO_CACHE"] = f"{folder}/cache"
        job = JOBS[name][0](count)
        Path("/proc/self/clear_refs").write_text("5")  # Linux then counts the peak anew.
        before = _megabytes("VmRSS")
        return seconds(job), _megabytes("VmHWM") - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="the jobs whose names have this in them")
    only = parser.parse_args().only
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as process:
        for name, (_, usual) in ((name, job) for name, job in JOBS.items() if only in name):
            (time, memory), (longer, more) = process.map(partial(_measure, name), (usual, 10 * usual))
            sizes = f"{usual:,} and {10 * usual:,}"
            print(f"| {name} | {sizes} | {time:.1f} and {longer:.1f} | {memory:,.0f} and {more:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
