#!/usr/bin/env python
"""The semantic stream's share of a training step, and from the FLOPs an estimate of the whole run on 8 GPUs."""

import argparse

import torch
import torch.nn.functional as F
from detectron2.structures import Boxes, Instances

from deco.engine.analysis import count_flops, median_seconds, random_model
from deco.engine.config import load_config
from deco.hardware import pick_device, training_dtype
from deco.modeling.structures import to_pixels
from deco.modeling.targets import Counts, Targets

# The mean of the recipe's short sides, for a 4:3 photo; and about as many boxes as a COCO photo has.
_SIZE = (640, 853)
_BOXES = 7
_TRAINING_PHOTOS = {"ov_coco_train": 118_287, "ov_lvis_train": 100_170}
_PASSES_PER_STEP = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--config-file", default="configs/deco_ovcoco_r50.py")
    parser.add_argument("--photos", type=int, default=2, help="in the timed step; a GPU of the recipe has 8")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--tflops", type=float, default=15.0, help="what one GPU is assumed to sustain (%(default)s)")
    args = parser.parse_args()
    cfg = load_config(args.config_file)
    device = pick_device(cfg.train.device)
    model, dtype = random_model(cfg, device), training_dtype(cfg.train.precision, device)
    image = (torch.rand(3, *_SIZE) * 255).to(device)
    multiply_adds = count_flops(model, image)["localizer"]

    # Regions lie on the model's own boxes, so that every one is matched and taught.
    with torch.no_grad():
        proposals = model.predict([{"image": image}] * args.photos).final
    count, pool = cfg.concepts.chooser.per_photo, model.semantic.pool
    boxes = Boxes(to_pixels(proposals.boxes[0, :count], _SIZE))
    regions = Instances(_SIZE, boxes=boxes, embeddings=F.normalize(torch.randn(count, len(pool.centre))))
    instances = Instances(_SIZE, gt_boxes=boxes[:_BOXES], gt_classes=torch.arange(count)[:_BOXES])
    batch = [{"image": image, "instances": instances, "regions": regions}] * args.photos
    targets = Targets.of(batch, device)
    matches = model.train().matcher(proposals, targets.boxes)

    def update_pool() -> None:
        pool.update(regions.embeddings.repeat(args.photos, 1).to(device))

    def whole_step() -> None:
        with torch.autocast(device.type, dtype, enabled=dtype != torch.float32):
            losses = model(batch)
        torch.stack(list(losses.values())).sum().backward()
        update_pool()

    def semantic_stream() -> None:
        torch.stack(list(model.semantic.losses(proposals, targets, matches, Counts()).values())).sum().backward()
        update_pool()

    whole, semantic = (median_seconds(call, device, args.rounds) for call in (whole_step, semantic_stream))
    print(f"Forward, backward and pool update for {args.photos} photos ({device}, {dtype}): {whole:.2f} s")
    print(f"The semantic stream alone: {semantic:.3f} s, or {semantic / whole:.1%}")
    if photos := _TRAINING_PHOTOS.get(cfg.dataloader.train):
        operations = 2 * multiply_adds * _PASSES_PER_STEP * photos * cfg.train.epochs / (1 - semantic / whole)
        hours = operations / (8 * args.tflops * 1e12) / 3600
        print(f"The localizer takes {multiply_adds / 1e9:.0f} G multiply-adds for a photo of {_SIZE[1]} x {_SIZE[0]}.")
        print(f"An estimate: {cfg.train.epochs:g} epochs take {hours:.0f} h on 8 GPUs of {args.tflops} TFLOP/s.")


if __name__ == "__main__":
    main()
