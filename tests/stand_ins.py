"""Tiny random networks in the real file formats, and a generated data set in COCO's layout."""

import json
from pathlib import Path

import numpy as np
import open_clip
import timm
import tokenizers
import torch
import transformers
from PIL import Image, ImageColor, ImageDraw
from safetensors.torch import save_file
from timm.models.vision_transformer import VisionTransformer
from transformers import DetrConfig, DetrForObjectDetection, ResNetConfig

from deco.vocabulary.builtin import COCO_NAMES

ROOT = Path(__file__).parent.parent
DIM = 32
TINY_QUERY_DIM = DIM + 48 + 192 + 96
FAMILIES = ("deformable_detr", "rt_detr", "rt_detr_v2", "d_fine", "conditional_detr", "dab-detr", "yolos")
NO_NOISE = ("model.semantic.aggregation.dropout=0.0", "model.semantic.aggregation.query_noise=0.0")
# CLIP's tokens for "a photo of a cat" and "a photo of a dog", padded as OWL-ViT takes them.
PROMPTS = torch.tensor([[49406, 320, 1125, 539, 320, word, 49407] + [0] * 9 for word in (2368, 1929)])
COLOURS = {"person": "red", "car": "green", "bird": "blue", "cat": "yellow", "dog": "purple"}


def save_clip(folder, seed=0, quick_gelu=True):
    torch.manual_seed(seed)
    config = {
        "embed_dim": DIM,
        "quick_gelu": quick_gelu,
        "vision_cfg": {"image_size": 32, "layers": 2, "width": 32, "head_width": 16, "patch_size": 8},
        "text_cfg": {"context_length": 77, "vocab_size": 49408, "width": 32, "heads": 2, "layers": 1},
    }
    folder.mkdir(parents=True)
    save_file(open_clip.CLIP(**config).state_dict(), folder / "open_clip_model.safetensors")
    preprocess = {"mean": [0.5] * 3, "std": [0.25] * 3}
    (folder / "open_clip_config.json").write_text(json.dumps({"model_cfg": config, "preprocess_cfg": preprocess}))
    return str(folder)


@timm.models.register_model
def tiny_siglip(img_size=32, num_classes=0, **_):
    sizes = {"embed_dim": DIM, "depth": 2, "num_heads": 2, "class_token": False, "global_pool": "map"}
    (network := VisionTransformer(img_size, num_classes=num_classes, **sizes)).default_cfg = {}
    return network


def save_siglip(folder):
    torch.manual_seed(0)
    vision = {"image_size": 32, "timm_model_name": "tiny_siglip", "timm_pool": "map", "timm_proj": "none"}
    text = {"context_length": 8, "vocab_size": 8, "width": 32, "heads": 2, "layers": 1, "hf_tokenizer_name": "unused"}
    text |= {"no_causal_mask": True, "pool_type": "last", "tokenizer_kwargs": {"clean": "canonicalize"}}
    config = {"embed_dim": DIM, "vision_cfg": vision, "text_cfg": text}
    folder.mkdir(parents=True)
    save_file((network := open_clip.CustomTextCLIP(**config)).state_dict(), folder / "open_clip_model.safetensors")
    preprocess = {"mean": [0.5] * 3, "std": [0.5] * 3}
    (folder / "open_clip_config.json").write_text(json.dumps({"model_cfg": config, "preprocess_cfg": preprocess}))
    tokenizer = tokenizers.Tokenizer(tokenizers.models.WordLevel({"<pad>": 0, "?": 1, "a": 2, "cat": 3}, "?"))
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    tokenizer.save(str(folder / "tokenizer.json"))
    return str(folder), network.eval()


def save_detr(folder, seed=0):
    torch.manual_seed(seed)
    stages = ["stage2", "stage3", "stage4"]
    backbone = ResNetConfig(embedding_size=8, hidden_sizes=[8, 16, 16, 16], depths=[1] * 4, out_features=stages)
    sizes = {"d_model": DIM, "encoder_layers": 1, "decoder_layers": 1, "encoder_ffn_dim": 32, "decoder_ffn_dim": 32}
    config = DetrConfig(backbone_config=backbone, num_queries=12, num_labels=3, init_std=0.25, **sizes)
    network = DetrForObjectDetection(config)
    for name, buffer in network.named_buffers():
        if name.endswith(("running_mean", "running_var")):
            buffer.uniform_(*(0.5, 1.5) if name.endswith("var") else (-0.2, 0.2))
    network.save_pretrained(folder)
    return str(folder)


def save_family(folder, family):
    """A small detector of one of `FAMILIES`, which sees photos at 64 x 96 if it wants a fixed size."""
    torch.manual_seed(0)
    stages = {"depths": [1] * 4, "out_features": ["stage2", "stage3", "stage4"]}
    resnet = {"embedding_size": 8, "hidden_sizes": [8, 16, 16, 32], **stages}
    sizes = {"d_model": 64, "encoder_layers": 1, "decoder_layers": 2, "encoder_ffn_dim": 32, "decoder_ffn_dim": 32}
    sizes |= {"num_queries": 10, "backbone_config": ResNetConfig(**resnet)}
    if family in ("rt_detr", "rt_detr_v2", "d_fine"):
        sizes |= {"encoder_hidden_dim": 64, "decoder_in_channels": [64] * 3, "encoder_in_channels": [16, 16, 32]}
        sizes["backbone_config"] = transformers.RTDetrResNetConfig(**resnet)
        if family == "d_fine":
            channels = {"stage_in_channels": [8, 8, 16, 16], "stage_mid_channels": [8] * 4, "stem_channels": [3, 8, 8]}
            channels |= {"stage_out_channels": [8, 16, 16, 32], "hidden_sizes": [8, 16, 16, 32]}
            sizes["backbone_config"] = transformers.HGNetV2Config(**channels, **stages)
    elif family == "dab-detr":
        sizes["hidden_size"] = sizes.pop("d_model")
    elif family == "yolos":
        sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
        sizes |= {"image_size": [64, 96], "num_detection_tokens": 10}
    config = transformers.AutoConfig.for_model(family, num_labels=3, **sizes)
    network = transformers.AutoModelForObjectDetection.from_config(config)
    for name, value in network.state_dict().items():
        # Untrained, many layers are zero or nearly so, and the boxes would not depend on the photo.
        if name.endswith("running_var"):
            value.uniform_(0.5, 1.5)
        elif name.endswith(".weight") and value.ndim > 1:
            torch.nn.init.kaiming_uniform_(value, a=1)
    network.save_pretrained(folder)
    if "encoder_hidden_dim" in sizes:
        (folder / "preprocessor_config.json").write_text(json.dumps({"size": {"height": 64, "width": 96}}))
    return str(folder)


def save_owl(folder, family="owlvit", text_dim=24):
    """A small OWL-ViT or OWLv2 for images of 96 x 96, with patches of 16."""
    torch.manual_seed(0)
    sizes = {"hidden_size": text_dim, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    vision = sizes | {"hidden_size": 40, "image_size": 96, "patch_size": 16, "num_hidden_layers": 2}
    config = transformers.AutoConfig.for_model(family, text_config=sizes, vision_config=vision, projection_dim=text_dim)
    network = transformers.AutoModelForZeroShotObjectDetection.from_config(config)
    for name, value in network.state_dict().items():
        if name.endswith(".weight") and value.ndim > 1:
            torch.nn.init.kaiming_uniform_(value, a=1)
    network.save_pretrained(folder)
    processor = {"owlvit": transformers.OwlViTImageProcessor, "owlv2": transformers.Owlv2ImageProcessor}[family]
    processor(size={"height": 96, "width": 96}).save_pretrained(folder)
    return str(folder)


def write_coco(root, counts=(("train2017", 8), ("val2017", 3))):
    """Coloured rectangles on noise; each photo's first is of a base class. Ids are not COCO's own."""
    random = np.random.default_rng(0)
    categories = [{"id": 3 * index + 2, "name": name} for index, name in enumerate(COCO_NAMES)]
    (root / "coco/annotations").mkdir(parents=True)
    for split, count in counts:
        (root / "coco" / split).mkdir()
        images, annotations = [], []
        for number in range(1, count + 1):
            width, height = (96, 64) if number % 2 else (64, 80)
            photo = Image.fromarray(random.integers(100, 140, (height, width, 3), dtype=np.uint8))
            for name in (list(COLOURS)[number % 3], list(COLOURS)[3 + number % 2]):
                x, y, w, h = (*random.integers(0, 30, 2).tolist(), *random.integers(20, 34, 2).tolist())
                ImageDraw.Draw(photo).rectangle((x, y, x + w, y + h), fill=ImageColor.getrgb(COLOURS[name]))
                box = {"bbox": [x, y, w, h], "category_id": categories[COCO_NAMES.index(name)]["id"]}
                annotations.append({"id": len(annotations) + 1, "image_id": number, **box})
            photo.save(root / "coco" / split / f"{number}.png")
            images.append({"id": number, "file_name": f"{number}.png", "width": width, "height": height})
        content = {"images": images, "annotations": annotations, "categories": categories}
        (root / f"coco/annotations/instances_{split}.json").write_text(json.dumps(content))
    captions = [{"image_id": number, "caption": "A small cat sits by a red car."} for number in (1, 2, 3, 4, 5)]
    (root / "coco/annotations/captions_train2017.json").write_text(json.dumps({"annotations": captions}))
    return root


def lvis_from_coco(coco, count):
    """An LVIS file for the first `count` photos of a COCO file's content; its classes become LVIS's first ones."""
    from deco.d2.data.benchmarks import LVIS_CATEGORIES

    ids = {category["id"]: index + 1 for index, category in enumerate(coco["categories"])}
    images = [
        image | {"coco_url": f"http://images.cocodataset.org/train2017/{image['file_name']}"}
        for image in coco["images"][:count]
    ]
    kept = {image["id"] for image in images}
    return {
        "images": [image | {"neg_category_ids": [200, 201], "not_exhaustive_category_ids": [202]} for image in images],
        "annotations": [
            box | {"category_id": ids[box["category_id"]]} for box in coco["annotations"] if box["image_id"] in kept
        ],
        "categories": LVIS_CATEGORIES,
    }


def write_lvis(root, count):
    content = lvis_from_coco(json.loads((root / "coco/annotations/instances_train2017.json").read_text()), count)
    (root / "lvis").mkdir()
    for part in ("train", "val"):
        (root / f"lvis/lvis_v1_{part}.json").write_text(json.dumps(content))


def tiny_overrides(clip, server_url):
    """What shrinks the semantic stream, the teachers and the run of any recipe."""
    return [
        f"name_encoder.clip={clip}",
        f"model.semantic.pool.dim={DIM}",
        "model.semantic.pool.min_similarity=-1.0",
        "model.semantic.criterion.min_region_iou=0.1",
        f"model.semantic.aggregation.query_dim={DIM}",
        "model.semantic.aggregation.hidden_dim=32",
        f"concepts.captioner.url={server_url}",
        "concepts.crop_size=32",
        "concepts.chooser.min_objectness=0.0",
        "concepts.chooser.min_side=4.0",
        "concepts.hierarchy.num_coarse=6",
        "concepts.hierarchy.num_fine=10",
        "input_size.shortest=64",
        "input_size.longest=96",
        "dataloader.batch_size=2",
        "dataloader.num_workers=0",
        "train.device=cpu",
        "train.precision=fp32",
        "train.max_iter=6",
        "train.checkpoint_period=3",
        "train.log_period=1",
    ]


def tiny_owl(owl, text_dim=24):
    """What fits the recipe of the bundled model `default` to the tiny CLIP and the OWL-ViT from `save_owl`."""
    sizes = ["model.localizer.num_queries=30", "model.semantic.aggregation.query_dim=40"]
    sizes += [
        "model.region_features.size=32",
        f"model.heads.0.text_dim={DIM}",
        f"model.heads.0.localizer_dim={text_dim}",
    ]
    return [f"model.localizer.network.name={owl}", *sizes]


def tiny_localizers():
    """What shrinks the two localizers of a recipe that trains them."""
    sizes = {"backbone.name": "test_resnet", "backbone.group_norm": True, "backbone.fixed": [], "dim": DIM}
    sizes |= {"num_queries": 12, "num_layers": 2, "num_heads": 2, "feed_forward_dim": 32, "num_denoising": 4}
    return [
        *(f"{owner}.localizer.{key}={value}" for owner in ("model", "proposer") for key, value in sizes.items()),
        "proposer.backbone_weights=''",
        f"model.semantic.aggregation.query_dim={TINY_QUERY_DIM}",
        "proposer.max_iter=2",
        "train.backbone_weights=''",
        "dataloader.pseudo_boxes.min_score=0.1",
    ]
