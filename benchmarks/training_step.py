#!/usr/bin/env python
"""Time a recipe's training step, its semantic stream and Deformable DETR's step, and estimate the run's length.

Both have random weights, the same images, boxes and number of queries, and a loss on every decoder layer.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from itertools import repeat
from typing import Any

import torch
import torch.nn.functional as F
from detectron2.engine import HookBase
from detectron2.structures import Boxes, Instances
from torch import Tensor
from transformers import AutoConfig, DeformableDetrForObjectDetection

from deco.d2.analysis import random_model
from deco.d2.config import build, load_config
from deco.d2.hooks import PoolUpdate
from deco.d2.trainer import Trainer
from deco.modeling import Proposals
from deco.modeling.ops.precision import precision
from deco.modeling.structures import to_pixels
from deco.modeling.targets import Counts, Targets
from deco.training.step import TrainingStep
from deco.utils.hardware import pick_device, training_dtype
from deco.utils.timing import median_seconds

# The mean of the recipe's short sides, for a 4:3 image; and about as many boxes as a COCO image has.
_SIZE = (640, 853)
_BOXES = 7
_TRAINING_IMAGES = {"ov_coco_train": 118_287, "ov_lvis_train": 100_170}
_WARM_UP = 1


class Clock(HookBase):
    def __init__(self, device: torch.device) -> None:
        self.device = device
        self.seconds: list[float] = []

    def before_step(self) -> None:
        self._started = time.perf_counter()

    def after_step(self) -> None:
        if self.device.type == "cuda":
            torch.cuda.synchronize()
        self.seconds.append(time.perf_counter() - self._started)


def deformable_detr(image: Tensor, targets: Targets, num_queries: int, dtype: torch.dtype) -> Callable[[], None]:
    device = targets.labels.device
    backbone = AutoConfig.for_model("resnet", out_features=["stage2", "stage3", "stage4"])
    config: Any = AutoConfig.for_model(
        "deformable_detr", backbone_config=backbone, num_queries=num_queries, num_labels=80, auxiliary_loss=True
    )
    network = DeformableDetrForObjectDetection(config).to(device).train()
    optimizer = torch.optim.AdamW(network.parameters(), 1e-5, fused=True)
    labels = [{"boxes": boxes, "class_labels": targets.labels[: len(boxes)]} for boxes in targets.boxes]

    def step() -> None:
        optimizer.zero_grad()
        pixels = torch.stack([image.to(device) for _ in labels]) / 255
        with precision(device, dtype):
            loss = network(pixel_values=pixels, labels=labels).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 0.1)
        optimizer.step()

    return step


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--config-file", default="deco_ovcoco_r50")
    parser.add_argument("--photos", dest="images", type=int, default=2, help="in the step; a GPU of a run has 8")
    parser.add_argument("--rounds", type=int, default=2)
    args = parser.parse_args()
    cfg = load_config(args.config_file)
    device = pick_device(cfg.train.device)
    (model, vocabulary), dtype = random_model(cfg, device), training_dtype(cfg.train.precision, device)
    image = torch.randint(256, (3, *_SIZE), dtype=torch.uint8)

    # Regions lie on the model's own boxes, so that every one is matched and enters the loss.
    with torch.no_grad():
        proposals = Proposals.cat([model.extract(image[None].to(device))[0].proposals] * args.images)
    count, pool = cfg.concepts.chooser.per_photo, model.semantic.pool
    boxes = Boxes(to_pixels(proposals.boxes[0, :count].cpu(), _SIZE))
    regions = Instances(_SIZE, boxes=boxes, embeddings=F.normalize(torch.randn(count, len(pool.centre))))
    instances = Instances(_SIZE, gt_boxes=boxes[:_BOXES], gt_classes=torch.arange(count)[:_BOXES])
    batch = [{"file_name": "noise", "image": image, "instances": instances, "regions": regions}] * args.images
    targets = Targets.of(batch, device)
    matches = model.train().matcher(proposals, targets.boxes)

    optimizer = build(cfg.optimizer, model=model)
    trainer = Trainer(TrainingStep(model, optimizer, cfg.train.clip_norm, 0, args.images, dtype, cfg.train.ema_decay))
    trainer.register_hooks([PoolUpdate(), clock := Clock(device)])
    trainer.run(repeat(batch), range(args.rounds + _WARM_UP), vocabulary)
    whole = statistics.median(clock.seconds[_WARM_UP:])

    def semantic_stream() -> None:
        losses = model.semantic.losses(proposals, targets, matches, Counts(), vocabulary)
        torch.stack(list(losses.values())).sum().backward()
        pool.update(regions.embeddings.repeat(args.images, 1).to(device))

    semantic = median_seconds(semantic_stream, args.rounds)
    print(f"A step on {args.images} images of {_SIZE[1]} x {_SIZE[0]} ({device}, {dtype}): {whole:.3f} s")
    print(f"The semantic stream alone: {semantic:.3f} s, or {semantic / whole:.1%}")
    if images := _TRAINING_IMAGES.get(cfg.dataloader.train):
        hours = whole / args.images * images * cfg.train.epochs / 8 / 3600
        print(f"At this rate, {cfg.train.epochs:g} epochs take {hours:.0f} h on 8 such devices.")
    if device.type == "cuda":
        print(f"Peak memory on {torch.cuda.get_device_name()}: {torch.cuda.max_memory_allocated() / 1e9:.1f} GB")
    peer = median_seconds(deformable_detr(image, targets, proposals.boxes.shape[1], dtype), args.rounds)
    print(f"Deformable DETR in transformers: {peer:.3f} s, or {peer / whole:.2f} times as long")


if __name__ == "__main__":
    main()
