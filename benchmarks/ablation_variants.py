"""The variants that `ablations.py` compares. Each variant is an earlier one with one change."""

from typing import Any, NamedTuple

from deco.pretrained.captioner import Captioner

# A setting with this value goes back to the config's own.
RESTORED = ...


class Variant(NamedTuple):
    name: str
    against: str  # the variant that it changes, if any
    settings: dict[str, Any]


class Ablation(NamedTuple):
    config: str
    holdout: dict[str, str]  # the settings that score it on held-out training images
    variants: list[Variant]

    def settings(self, name: str) -> dict[str, Any]:
        """Return the settings in which a variant differs from the config."""
        variant = next(variant for variant in self.variants if variant.name == name)
        settings = (self.settings(variant.against) if variant.against else {}) | variant.settings
        return {key: value for key, value in settings.items() if value is not RESTORED}


def _restored(settings: dict[str, Any]) -> dict[str, Any]:
    return dict.fromkeys(settings, RESTORED)


# Each of these takes away something that the sample recipe adds to the paper's method.
_CLIP = {
    "name_encoder.clip": "timm/vit_base_patch16_clip_224.openai",
    "model.semantic.pool.dim": 512,
    "model.semantic.pool.min_similarity": 0.25,
}
_CROPS_ONLY = {"concepts.patch_teacher": None}
_BASE_NEGATIVES_ONLY = {"model.semantic.criterion.complete_labels": False}
_NO_NOISE = {"model.semantic.aggregation.dropout": 0.1, "model.semantic.aggregation.query_noise": 0.0}
_QUERY_ONLY = {"model.region_features": None}

_SHORT = {"train.max_iter": 300, "dataloader.batch_size": 16, "model.semantic.calibration": [1.0, 0.0]}
_PAPER = _SHORT | _CLIP | _CROPS_ONLY | _BASE_NEGATIVES_ONLY | _NO_NOISE | _QUERY_ONLY | {"train.setting": "V-OVD"}
_NO_POOL = {
    "concepts.num_captions": 0,
    "concepts.hierarchy.num_fine": 0,
    "hooks.pool_update": None,
    "model.semantic.aggregation.use_prototypes": False,
    "model.semantic.predictor.num_layers": 0,
    "model.semantic.criterion.kl_weight": 0.0,
}
_AS_INPUT = {"model.semantic.aggregation.use_regions": True, "model.semantic.region_weight": 0.0}
_TWO_WORDS = {"concepts.captioner.prompt": Captioner.prompt}

COCO = Ablation(
    "deco_ovcoco_sample.py",
    {"dataloader.train": "ov_coco_fit", "dataloader.evaluator.dataset": "ov_coco_holdout"},
    [
        Variant("no pool", "", _PAPER | _NO_POOL | {"hooks.alignment.start": 1.0}),
        Variant("pool", "no pool", _restored(_NO_POOL)),
        Variant("rising λ", "pool", {"hooks.alignment.start": RESTORED}),
        Variant("falling λ", "rising λ", {"hooks.alignment.start": 1.0, "hooks.alignment.end": 0.0}),
        Variant("KL reversed", "rising λ", {"model.semantic.criterion.kl_direction": "teacher_student"}),
        Variant("printed Eq. 10", "rising λ", {"model.semantic.pool.rule": "printed"}),
        Variant("other caption prompt", "rising λ", _TWO_WORDS),
        Variant("C-OVD", "rising λ", {"train.setting": "C-OVD"}),
        Variant("WS-OVD", "rising λ", {"train.setting": "WS-OVD"}),
        Variant("G-OVD", "rising λ", {"train.setting": "G-OVD"}),
        Variant("no fine prototypes", "G-OVD", {"concepts.hierarchy.num_fine": 0}),
        Variant("half the fine prototypes", "G-OVD", {"concepts.hierarchy.num_fine": 600}),
        Variant("SigLIP 2", "G-OVD", _restored(_CLIP)),
        Variant("patch teacher", "SigLIP 2", _restored(_CROPS_ONLY)),
        Variant("complete labels, noise", "patch teacher", _restored(_BASE_NEGATIVES_ONLY | _NO_NOISE)),
        Variant("region feature as input", "complete labels, noise", _restored(_QUERY_ONLY) | _AS_INPUT),
        Variant("region feature in the score", "complete labels, noise", _restored(_QUERY_ONLY)),
    ],
)

SHAPES = Ablation(
    "deco_shapes.py",
    {"dataloader.evaluator.dataset": "shapes_holdout"},
    [
        Variant(
            "no isolation", "", {"train.max_iter": 400, "dataloader.batch_size": 8, "model.isolate_gradients": False}
        ),
        Variant("isolation", "no isolation", {"model.isolate_gradients": RESTORED}),
        Variant("5 queries for 20", "isolation", {"model.localizer.num_queries": 5}),
        Variant("80 queries for 20", "isolation", {"model.localizer.num_queries": 80}),
    ],
)

ABLATIONS = {"coco": COCO, "shapes": SHAPES}
