#!/usr/bin/env python
"""Print the parameters, GFLOPs and latency of a config's model, as in the paper's Table 3. It needs no data."""

import argparse

from PIL import Image
from tabulate import tabulate

from deco.d2.analysis import count_flops, count_parameters, random_model
from deco.d2.config import build, load_config
from deco.utils.errors import plain_errors
from deco.utils.hardware import fast_dtype, pick_device
from deco.utils.timing import median_seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--config-file", required=True)
    parser.add_argument("--image-size", nargs=2, type=int, default=(640, 480), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--rounds", type=int, default=3, help="timed passes (%(default)s)")
    parser.add_argument("overrides", nargs="*", metavar="key=value")
    args = parser.parse_args()
    if min(args.rounds, *args.image_size) < 1:
        parser.error("--rounds and --image-size must be at least 1")
    cfg = load_config(args.config_file, args.overrides)
    device = pick_device(cfg.train.device)
    model, vocabulary = random_model(cfg, device)
    image = build(cfg.input_size)(Image.effect_noise(args.image_size, 64).convert("RGB")).to(device)

    rows = [
        (part, count_parameters(getattr(model, part)) / 1e6, flops / 1e9)
        for part, flops in count_flops(model, vocabulary, image).items()
    ]
    rows.append(("total", sum(row[1] for row in rows), sum(row[2] for row in rows)))
    print(tabulate(rows, ("", "parameters (M)", "GFLOPs"), "github", floatfmt=".1f"))
    model.accelerate(fast_dtype(device))
    height, width = image.shape[1:]

    def detect() -> None:
        boxes, scores = model.score(model.extract(image[None])[0], vocabulary)
        model.selector(boxes, scores, (height, width), 0, model.scoring)

    seconds = median_seconds(detect, args.rounds)
    classes = len(vocabulary.classes)
    print(f"Latency: {1000 * seconds:.0f} ms at {width} x {height}, {classes} classes ({device}, {fast_dtype(device)})")


if __name__ == "__main__":
    with plain_errors():
        main()
