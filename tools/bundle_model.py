#!/usr/bin/env python
"""Copy a trained model into the package, in half precision, so that it loads by name."""

import argparse
from dataclasses import replace

from deco.errors import plain_errors
from deco.model_file import BUNDLED_FOLDER, ModelFile


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a model file or a run folder")
    parser.add_argument("--name", default="default")
    args = parser.parse_args()
    file = ModelFile.open(args.model)
    # Only matrices are large; a rounded temperature or bias would move every score.
    weights = {name: value.half() if value.ndim > 1 else value for name, value in file.weights.items()}
    bundled = replace(file, path=BUNDLED_FOLDER / f"{args.name}.safetensors", weights=weights)
    bundled.save()
    print(f"{bundled.path}: {bundled.path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    with plain_errors():
        main()
