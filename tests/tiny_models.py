"""Model files with tiny random networks, made without Detectron2."""

import torch
import torch.nn.functional as F

from deco import modeling as M
from deco.checkpoint.model_file import MODEL_NAME, ModelFile, identities
from deco.checkpoint.parts import build_part, describe
from deco.data.images import InputSize
from deco.pretrained.clip import load_image_tower
from deco.pretrained.detr import load_detr
from deco.pretrained.owl_vit import STRETCH, load_owl
from deco.pretrained.text_encoder import TextEncoder
from deco.vocabulary.builtin import COCO_NAMES
from tests.stand_ins import DIM, TINY_QUERY_DIM

CLASSES = COCO_NAMES[:48]


def call(target, **arguments):
    """A node of a config, as Detectron2's `LazyCall` makes it."""
    return {"_target_": target, **arguments}


def _config(clip, localizer, query_dim, region_features=None, **semantic):
    stream = call(
        M.SemanticStream,
        pool=call(M.ConceptPool, dim=DIM, min_similarity=-1.0),
        aggregation=call(M.HiKnowAggregation, query_dim=query_dim, dim=DIM, use_regions=False, hidden_dim=32),
        predictor=call(M.SemanticPredictor, dim=DIM),
        criterion=call(M.SemanticCriterion, min_region_iou=0.1),
        **semantic,
    )
    model = call(M.DeCoDETR, localizer=localizer, region_features=region_features, semantic=stream)
    model |= {"matcher": call(M.HungarianMatcher), "criterion": call(M.DetectionCriterion)}
    model |= {"heads": [call(M.QueryHead)], "scoring": call(M.ScoringConfig), "selector": call(M.DetectionSelector)}
    size = call(InputSize, shortest=64, longest=96)
    return {"model": model, "input_size": size, "name_encoder": call(TextEncoder, clip=clip)}


def frozen_detr(clip, detr):
    localizer = call(M.DetrLocalizer, network=call(load_detr, name=detr), frozen=True)
    regions = call(M.RegionFeatures, tower=call(load_image_tower, name=clip), size=32)
    return _config(clip, localizer, DIM, regions, region_weight=0.3, calibration=[1.8, 3.8])


def with_proposal_head(clip, detr):
    config, levels = frozen_detr(clip, detr), {"channels": [16, 16, 16], "strides": [8, 16, 32]}
    config["model"]["heads"].append(call(M.ProposalHead, **levels, labelled=CLASSES, width=16, count=30))
    return config


def ensemble(clip, owl):
    network = call(load_owl, name=owl, object_names=COCO_NAMES)
    localizer = call(M.OwlLocalizer, network=network, num_queries=40, stretch=STRETCH)
    config = _config(clip, localizer, 40, call(M.RegionFeatures, tower=call(load_image_tower, name=clip), size=32))
    sizes = {"num_names": len(COCO_NAMES), "text_dim": DIM, "localizer_dim": 24}
    config["model"]["heads"] = [call(M.EnsembleHead, **sizes, labelled=CLASSES)]
    return config


def paper(clip):
    sizes = {"dim": DIM, "num_queries": 12, "num_layers": 2, "num_heads": 2, "feed_forward_dim": 32, "num_denoising": 4}
    backbone = call(M.TimmBackbone, name="test_resnet", group_norm=True)
    return _config(clip, call(M.RTDetrLocalizer, backbone=backbone, **sizes), TINY_QUERY_DIM)


def save(folder, config):
    """Write the config's model into `folder` as a finished run would, with a random pool, and return the folder."""
    torch.manual_seed(0)
    described = {key: describe(node) for key, node in config.items()}
    file = ModelFile(folder / MODEL_NAME, {}, described, {}, CLASSES, 0.3, {"labelled_classes": CLASSES})
    model = build_part(described["model"])
    visual, textual = F.normalize(torch.randn(2, 16, DIM), dim=2)
    pool = {"visual": visual, "textual": textual, "parents": torch.tensor([-1] * 6 + [0] * 10)}
    model.semantic.pool.load_state_dict(pool | {"centre": visual.mean(dim=0)})
    for name, value in model.semantic.named_parameters():
        # Some layers start at zero, and would hide a fault in those before them.
        if name.endswith("weight") and not value.any():
            torch.nn.init.normal_(value, std=0.01)
    if isinstance(head := model.heads[0], M.EnsembleHead):
        head.fit(file.text_encoder(COCO_NAMES), model.localizer.object_texts)
    file.weights, file.made_with = model.state_dict(), identities(model, file.text_encoder)
    file.save()
    return folder
