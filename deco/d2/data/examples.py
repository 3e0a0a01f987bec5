"""Reading a registered data set into checked examples."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from detectron2.data import DatasetCatalog
from detectron2.structures import Boxes, Instances
from torch import Tensor
from torchvision.ops import box_convert

from deco.d2.data.benchmarks import get_split
from deco.data.examples import Example
from deco.data.images import check_images
from deco.utils.errors import DecoError, listing


def ground_truth(example: Example) -> Instances:
    """Return an example's boxes and labels as Detectron2's models take them."""
    size = (example.image.height, example.image.width)
    return Instances(size, gt_boxes=Boxes(example.boxes), gt_classes=example.labels)


def _corners(annotations: Sequence[dict[str, Any]]) -> Tensor:
    boxes = torch.tensor([box["bbox"] for box in annotations], dtype=torch.float32).reshape(-1, 4)
    return box_convert(boxes, "xywh", "xyxy")


def load_examples(dataset: str) -> list[Example]:
    """Return a registered data set's examples, after checking that each image decodes and has its annotated size."""
    split = get_split(dataset)
    records = DatasetCatalog.get(dataset)
    if not records:
        raise DecoError(f"{split.annotation_file} has no images for {dataset}. See datasets/README.md.")
    images = check_images([Path(record["file_name"]) for record in records])
    wrong_size = [
        f"{image.path} is {image.width} x {image.height}, not {record['width']} x {record['height']}"
        for image, record in zip(images, records, strict=True)
        if (image.width, image.height) != (record["width"], record["height"])
    ]
    if wrong_size:
        raise DecoError(
            f"{split.annotation_file} was made for other sizes. Restore the original images:\n{listing(wrong_size)}"
        )
    examples = []
    for image, record in zip(images, records, strict=True):
        objects = [box for box in record["annotations"] if not box["iscrowd"]]
        crowds = _corners([box for box in record["annotations"] if box["iscrowd"]])
        labels = torch.tensor([box["category_id"] for box in objects], dtype=torch.long)
        absent, incomplete = record["neg_category_ids"], record["not_exhaustive_category_ids"]
        examples.append(Example(image, record["image_id"], _corners(objects), labels, absent, incomplete, crowds))
    return examples
