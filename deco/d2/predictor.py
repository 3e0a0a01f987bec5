"""DeCo-DETR behind Detectron2's stock `DefaultPredictor`."""

import os

import torch
from detectron2 import config
from detectron2.config import CfgNode
from detectron2.data import MetadataCatalog
from detectron2.modeling import META_ARCH_REGISTRY

from deco import modeling
from deco.backends.exported import FixedSize, open_model
from deco.checkpoint.model_file import ModelFile, check_threshold
from deco.inference.detector import Detector, device_for, give_classes, without_photos
from deco.utils.errors import DecoError
from deco.utils.hardware import fast_dtype, pick_device
from deco.utils.storage import digest
from deco.vocabulary.classes import Classes, check_classes


def get_cfg(
    model: str | os.PathLike[str] = "default",
    classes: Classes | None = None,
    threshold: float | None = None,
    device: str | torch.device | None = None,
    localizer: str | os.PathLike[str] | None = None,
) -> CfgNode:
    """A config for `DefaultPredictor`. The arguments are `Detector`'s."""
    file = open_model(model)
    vocabulary = without_photos(file, classes, device, localizer)
    names = [entry.label for entry in vocabulary]
    cfg = config.get_cfg()
    cfg.MODEL.META_ARCHITECTURE = DeCoDETR.__name__
    cfg.MODEL.DEVICE = str(device_for(file, device))
    cfg.MODEL.DECO = CfgNode()
    cfg.MODEL.DECO.FILE, cfg.MODEL.DECO.CLASSES = str(file.path.absolute()), [entry.stored() for entry in vocabulary]
    cfg.MODEL.DECO.LOCALIZER = os.fspath(localizer or "")
    cfg.MODEL.DECO.THRESHOLD = check_threshold(file.threshold if threshold is None else threshold)
    cfg.INPUT.FORMAT = "RGB"
    cfg.INPUT.MIN_SIZE_TEST, cfg.INPUT.MAX_SIZE_TEST = file.input_size.shortest, file.input_size.longest
    if isinstance(file.input_size, FixedSize):  # The predictor cannot stretch, so it leaves the photo to the model.
        cfg.INPUT.MIN_SIZE_TEST = 0
    # Metadata is write-once, so each list of names gets an entry of its own, for `predictor.metadata`.
    cfg.DATASETS.TEST = (f"deco_classes_{digest(names)}",)
    MetadataCatalog.get(cfg.DATASETS.TEST[0]).thing_classes = names
    return cfg


@META_ARCH_REGISTRY.register()
def DeCoDETR(cfg: CfgNode) -> modeling.DeCoDETR:
    """The model with its weights already in place: Detectron2's checkpointer cannot read a model file."""
    settings = cfg.MODEL.DECO
    if not cfg.MODEL.WEIGHTS:
        localizer = settings.get("LOCALIZER") or None
        return Detector(settings.FILE, settings.CLASSES, settings.THRESHOLD, cfg.MODEL.DEVICE, localizer).model
    if settings.get("LOCALIZER"):
        raise DecoError("MODEL.WEIGHTS cannot go with another localizer. Give the checkpoint as get_cfg's model.")
    if not cfg.MODEL.WEIGHTS.endswith(".pth"):
        raise DecoError(f"MODEL.WEIGHTS takes a .pth checkpoint. Use get_cfg(model={cfg.MODEL.WEIGHTS!r}).")
    file, dtype = ModelFile.open(settings.FILE), fast_dtype(pick_device(cfg.MODEL.DEVICE))
    model = file.build()
    # The predictor loads the checkpoint next, without asking which pretrained models it was fitted to.
    ModelFile.open(cfg.MODEL.WEIGHTS).load_into(model, file.name_encoder)
    give_classes(model, file.name_encoder, check_classes(settings.CLASSES))
    model.selector.threshold = check_threshold(settings.THRESHOLD)
    # Folding BatchNorm changes the state dict's keys, so it has to wait for that.
    model.register_load_state_dict_post_hook(lambda loaded, _: loaded.accelerate(dtype))
    return model
