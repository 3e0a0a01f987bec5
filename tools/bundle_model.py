#!/usr/bin/env python
"""Make the package's two models from a trained one. They share its weights, and differ in their settings."""

import argparse
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

from tqdm import tqdm

from deco.checkpoint.model_file import BUNDLED_FOLDER, ModelFile
from deco.d2.data.examples import load_examples
from deco.data.images import read_image
from deco.utils.errors import plain_errors

# These were chosen on training images.
_SETTINGS: dict[str, dict[str, Any]] = {
    "default": {"model": {"selector": {"nms_iou": 0.6}}},
    "fast": {
        # With both limits, an image's area, and so its cost, is about the same at any usual shape.
        "input_size": {"shortest": 432, "longest": 608},
        "model": {
            "localizer": {"objectness_shift": 1.0},
            "max_queries": 50,
            "region_features": {"size": 128},
            "heads": {1: {"count": 50, "cells": 500, "labelled_weight": 0.1}},
            "semantic": {"region_weight": 0.2, "calibration": [1.8, 5.0]},
            "selector": {"nms_iou": 0.6},
        },
    },
}
_IMAGES = 100


def changed(file: ModelFile, settings: dict[str, Any]) -> ModelFile:
    def update(node: Any, changes: Mapping[Any, Any]) -> None:
        for key, value in changes.items():
            if isinstance(value, dict):
                update(node[key], value)
            else:
                node[key] = value

    update(config := deepcopy(file.config), settings)
    return replace(file, config=config)


def with_int8(file: ModelFile) -> ModelFile:
    """Return the model with its backbone's int8 ranges, measured on some of its training images."""
    localizer: Any = file.build().localizer
    examples = load_examples(file.provenance["dataset"])
    images = tqdm(examples[:: max(1, len(examples) // _IMAGES)], "Measuring ranges")
    ranges = localizer.measure_ranges(file.input_size(read_image(example.image.path)) for example in images)
    return changed(file, {"model": {"localizer": {"int8_ranges": ranges}}})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a model file or a run folder of configs/deco_default.py")
    args = parser.parse_args()
    file = ModelFile.open(args.model)
    # Only matrices are large; a rounded temperature or bias would move every score.
    file.weights = {name: value.half() if value.ndim > 1 else value.clone() for name, value in file.weights.items()}
    for name, settings in _SETTINGS.items():
        bundled = replace(with_int8(changed(file, settings)), path=BUNDLED_FOLDER / f"{name}.safetensors")
        bundled.save()
        print(f"{bundled.path}: {bundled.path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    with plain_errors():
        main()
