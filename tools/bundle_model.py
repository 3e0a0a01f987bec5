#!/usr/bin/env python
"""Make the package's models from a trained one: `default` and `fast` if it has an OWL-ViT, or else `everyday`."""

import argparse
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

from tqdm import tqdm

from deco.checkpoint.model_file import BUNDLED, ModelFile
from deco.d2.data.examples import load_examples
from deco.data.images import read_image
from deco.pretrained.owl_vit import STRETCH
from deco.utils.errors import plain_errors
from deco.utils.storage import file_digest

# These were chosen on training images.
_DEFAULT = {
    "input_size": {"shortest": 768, "longest": 768},
    "model": {"localizer": {"size": 768, "num_queries": 300, "stretch": STRETCH}},
}
_FAST = {
    # Tiles and tuning read images of this size. The two ViTs shrink them further.
    "input_size": {"shortest": 432, "longest": 608},
    "model": {"localizer": {"size": 448, "num_queries": 150, "stretch": STRETCH}, "region_features": {"size": 176}},
}
_EVERYDAY = {"model": {"selector": {"nms_iou": 0.6}}}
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


def save(name: str, file: ModelFile) -> None:
    replace(file, path=BUNDLED[name]).save()
    print(f"{BUNDLED[name]}: {BUNDLED[name].stat().st_size / 1e6:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a model file or a run folder of configs/deco_default.py or deco_everyday.py")
    file = ModelFile.open(parser.parse_args().model)
    # Only matrices are large; a rounded temperature or bias would move every score. So would the regression's values.
    file.weights = {
        name: value.half() if value.ndim > 1 and not name.endswith(".values") else value.clone()
        for name, value in file.weights.items()
    }
    if "localizer.owl" not in file.made_with:
        save("everyday", with_int8(changed(file, _EVERYDAY)))
        return
    save("default", changed(file, _DEFAULT))
    provenance = file.provenance | {"weights_digest": file_digest(BUNDLED["default"])}
    save("fast", replace(changed(file, _FAST), weights={}, provenance=provenance))


if __name__ == "__main__":
    with plain_errors():
        main()
