"""The meta-architecture that Detectron2's stock `DefaultPredictor` builds, and its config."""

import os
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import torch
from detectron2 import config
from detectron2.config import CfgNode
from detectron2.data import MetadataCatalog
from detectron2.modeling import META_ARCH_REGISTRY
from detectron2.structures import Instances
from PIL import Image
from torch import Tensor, nn

from deco.backends.loading import device_for, open_model
from deco.checkpoint.migration import upgrade_weights
from deco.checkpoint.model_file import ModelFile, check_threshold
from deco.d2.structures import to_instances
from deco.inference.detector import Detector, fitted_classes
from deco.modeling.targets import Batch
from deco.utils.errors import DecoError
from deco.utils.paths import StrPath
from deco.utils.storage import digest
from deco.vocabulary.classes import Classes


def get_cfg(
    model: StrPath = "default",
    classes: Classes | None = None,
    threshold: float | None = None,
    device: str | torch.device | None = None,
    localizer: StrPath | None = None,
) -> CfgNode:
    """Return a config for `DefaultPredictor`. The arguments are those of `Detector`."""
    file = open_model(model)
    fitted = fitted_classes(file, classes, device, localizer)
    names = [entry.label for entry in fitted]
    cfg = config.get_cfg()
    cfg.MODEL.META_ARCHITECTURE = DeCoDETR.__name__
    cfg.MODEL.DEVICE = str(device_for(file, device))
    cfg.MODEL.DECO = CfgNode()
    cfg.MODEL.DECO.FILE, cfg.MODEL.DECO.CLASSES = str(file.path.absolute()), [entry.stored() for entry in fitted]
    cfg.MODEL.DECO.LOCALIZER = os.fspath(localizer or "")
    cfg.MODEL.DECO.THRESHOLD = check_threshold(file.threshold if threshold is None else threshold)
    # With size 0 the predictor leaves resizing to the model, so that its boxes are the same as `Detector`'s.
    cfg.INPUT.FORMAT, cfg.INPUT.MIN_SIZE_TEST, cfg.INPUT.MAX_SIZE_TEST = "RGB", 0, file.input_size.longest
    # Metadata is write-once, so each list of names gets an entry of its own, for `predictor.metadata`.
    cfg.DATASETS.TEST = (f"deco_classes_{digest(names)}",)
    MetadataCatalog.get(cfg.DATASETS.TEST[0]).thing_classes = names
    return cfg


@META_ARCH_REGISTRY.register()
class DeCoDETR(nn.Module):
    """Wraps a `Detector` for Detectron2. It loads its own weights, as the checkpointer cannot read a model file."""

    def __init__(self, cfg: CfgNode) -> None:
        super().__init__()
        self.cfg, file = cfg, open_model(cfg.MODEL.DECO.FILE)
        if weights := cfg.MODEL.WEIGHTS:
            if cfg.MODEL.DECO.get("LOCALIZER"):
                raise DecoError("MODEL.WEIGHTS cannot go with another localizer. Give get_cfg the checkpoint instead.")
            if not weights.endswith(".pth"):
                raise DecoError(f"MODEL.WEIGHTS takes a .pth checkpoint. Use get_cfg(model={weights!r}).")
            # Detectron2's checkpointer does not check which pretrained networks the weights were trained with.
            file.require_weights()
            checkpoint = ModelFile.open(weights)
            file = replace(file, path=checkpoint.path, weights=checkpoint.weights, made_with=checkpoint.made_with)
        self._load(file)

    def _load(self, file: ModelFile) -> None:
        settings, sizes = self.cfg.MODEL.DECO, self.cfg.INPUT
        localizer = settings.get("LOCALIZER") or None
        self.detector = Detector(file, settings.CLASSES, settings.THRESHOLD, self.cfg.MODEL.DEVICE, localizer)
        shortest = sizes.MIN_SIZE_TEST or file.input_size.shortest
        self.detector.input_size = replace(file.input_size, shortest=shortest, longest=sizes.MAX_SIZE_TEST)

    def state_dict(self, *_: Any, **__: Any) -> dict[str, Tensor]:  # type: ignore[override]
        return dict(self.detector.file.weights)

    def load_state_dict(self, state_dict: Mapping[str, Any], strict: bool = True, assign: bool = False) -> Any:
        """Build the model again with these weights, which must all fit. The running one was rewritten for speed."""
        self._load(replace(self.detector.file, weights=upgrade_weights(state_dict)))
        return super().load_state_dict({})

    def forward(self, batch: Batch) -> list[dict[str, Instances]]:
        """Take dicts with "image", (3, H, W) RGB in 0-255, and the "height" and "width" that boxes are given in."""
        results = []
        images = [inputs["image"].to(torch.uint8).permute(1, 2, 0) for inputs in batch]
        prepared = (self.detector.prepare(Image.fromarray(image.numpy(force=True))) for image in images)
        for inputs, found in zip(batch, self.detector.each(prepared), strict=True):
            height, width = size = inputs.get("height", found.image_size[0]), inputs.get("width", found.image_size[1])
            zoom = found.pred_boxes.new_tensor([width / found.image_size[1], height / found.image_size[0]] * 2)
            found = replace(found, pred_boxes=found.pred_boxes * zoom, image_size=size)
            results.append({"instances": to_instances(found.to(self.detector.backend.device))})
        return results
