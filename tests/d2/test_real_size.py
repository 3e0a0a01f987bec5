"""The paper's six configs with their real networks, and training that is long enough to learn."""

import json
import re
from functools import partial

import numpy as np
import pytest
import skimage.data
import timm
import torch
from detectron2.engine import DefaultPredictor
from PIL import Image
from torch.testing import assert_close
from torchvision.ops import box_convert

from deco import get_cfg
from deco.d2.config import load_config
from deco.d2.data.examples import load_examples
from deco.d2.proposer import Proposer
from deco.data.images import InputSize, read_image
from deco.evaluation.scoring import score
from deco.modeling.structures import to_pixels
from deco.vocabulary.builtin import COCO_NAMES
from tests.d2.conftest import CONFIGS
from tests.d2.runs import metrics, script, weights
from tests.stand_ins import write_lvis

HEADLINE = "ovlvis_swin"
NAMES = [f"{data}_{backbone}" for data in ("ovcoco", "ovlvis") for backbone in ("r50", "vit", "swin")]
# At 320 x 320 the three levels have 2,100 cells, just enough for the encoder to choose its 2,000 queries from.
SMALLEST = ["input_size.shortest=320", "dataloader.augmentations.2.short_edge_length=[320]"]


@pytest.fixture(scope="module")
def two_images(tmp_path_factory):
    """COCO's and LVIS's layouts around scikit-image's cat and cup, with rough boxes."""
    root = tmp_path_factory.mktemp("two_images")
    (root / "coco/annotations").mkdir(parents=True)
    images, annotations = [], []
    for number, pixels in enumerate([skimage.data.chelsea(), skimage.data.coffee()]):
        for part in ("train2017", "val2017"):
            (root / "coco" / part).mkdir(exist_ok=True)
            Image.fromarray(pixels).resize((480, 480)).save(root / "coco" / part / f"{number}.jpg")
        images.append({"id": number, "file_name": f"{number}.jpg", "width": 480, "height": 480})
        for name, box in (("bowl", [60, 80, 320, 380]), ("cup", [135, 20, 195, 345])):
            annotations.append({"image_id": number, "category_id": COCO_NAMES.index(name), "bbox": box})
    categories = [{"id": number, "name": name} for number, name in enumerate(COCO_NAMES)]
    for part in ("train2017", "val2017"):
        content = {"images": images, "annotations": annotations, "categories": categories}
        (root / f"coco/annotations/instances_{part}.json").write_text(json.dumps(content))
    write_lvis(root, count=2)
    return root


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=pytest.mark.slow if name == HEADLINE else pytest.mark.exhaustive) for name in NAMES],
)
def test_config_trains_on_two_processes_resumes_scores_and_predicts(
    name, two_images, captions_url, tmp_path, monkeypatch
):
    monkeypatch.setenv("DETECTRON2_DATASETS", str(two_images))
    config = CONFIGS / f"deco_{name}.py"
    small = ["dataloader.batch_size=2", "concepts.hierarchy.num_coarse=8", "concepts.hierarchy.num_fine=8"]
    small += ["proposer.max_iter=1", "concepts.chooser.min_objectness=0.0", f"concepts.captioner.url={captions_url}"]
    small += ["train.device=cpu", "train.picture_period=0", "train.log_period=1", f"train.output_dir={tmp_path}"]
    small += SMALLEST if name == HEADLINE else []

    def run(*arguments):
        result = script("--config-file", config, "--num-gpus=2", *arguments, *small)
        assert result.returncode == 0, result.stderr
        return result.stdout.splitlines()[-1]

    # With no learning rate for it, the backbone after a step is the backbone that the run started with.
    run("train.max_iter=1", "optimizer.backbone_lr=0.0")
    backbone = load_config(config).model.localizer.backbone.name
    first, hub = weights(tmp_path), timm.create_model(backbone, pretrained=True, num_classes=0).state_dict()
    prefix = "localizer.backbone.network."
    started = {key.removeprefix(prefix): value for key, value in first.items() if key.startswith(prefix)}
    assert_close(started, {key: value for key, value in hub.items() if "num_batches" not in key}, atol=0, rtol=0)

    printed = run("--resume", "train.max_iter=2")
    assert [line["iteration"] for line in metrics(tmp_path) if "total_loss" in line] == [0, 1]
    second = weights(tmp_path)
    assert any(not torch.equal(second[prefix + key], value) for key, value in started.items())
    assert not torch.equal(second["localizer.to_queries.0.weight"], first["localizer.to_queries.0.weight"])
    (detections,) = tmp_path.glob("*_detections.npy")
    in_training = np.load(detections)
    detections.unlink()
    assert run("--eval-only") == printed
    assert np.array_equal(np.load(detections), in_training)

    predictor = DefaultPredictor(get_cfg(tmp_path, ["cat", "cup"], threshold=0))
    found = predictor(skimage.data.coffee()[:, :, ::-1])["instances"]
    assert len(found) == (300 if "lvis" in name else 100)
    assert found.scores.isfinite().all()
    for path in [*tmp_path.rglob("*.pth"), tmp_path / "model.safetensors"]:
        path.unlink()  # gigabytes, and pytest keeps its folders


@pytest.mark.exhaustive
def test_train_demo_learns_base_and_novel_shapes(tmp_path):
    result = script("--config-file", CONFIGS / "deco_shapes.py", f"train.output_dir={tmp_path}")
    assert result.returncode == 0, result.stderr
    base, novel = re.fullmatch(r"AP50_base=(\S+) AP50_novel=(\S+)", result.stdout.splitlines()[-1]).groups()
    assert float(base) >= 85
    assert float(novel) >= 50


@pytest.mark.exhaustive
def test_localizer_learns_16_real_images(real_data, tmp_path):
    real_data("coco/annotations/instances_train2017.json")
    cfg = load_config(CONFIGS / "deco_ovcoco_r50.py", [f"train.output_dir={tmp_path}"])
    # A narrow localizer on a fixed ResNet-18, so that two cores take minutes.
    cfg.proposer.localizer.update(dim=64, num_queries=200, num_layers=2, num_heads=4, feed_forward_dim=256)
    cfg.proposer.localizer.update(num_denoising=20, fusion_width=0.25)
    cfg.proposer.localizer.backbone.update(name="resnet18.a1_in1k", fixed=[""])
    cfg.proposer.update(backbone_weights="timm/resnet18.a1_in1k", max_iter=1500)
    cfg.proposer.optimizer.localizer_lr = 1e-3
    cfg.lr_multiplier.scheduler.update(values=[1.0, 0.3, 0.05], milestones=[12, 19])
    cfg.dataloader.update(batch_size=2, num_workers=0)
    resize = cfg.dataloader.augmentations[-1]
    resize.update(short_edge_length=[448], max_size=448)
    cfg.dataloader.augmentations, cfg.proposer.more_augmentations = [resize], []
    examples = load_examples("ov_coco_train")[:16]
    localizer = Proposer(cfg, examples).trained(torch.device("cpu")).localizer

    truth, rows = {"images": [], "annotations": [], "categories": [{"id": 1, "name": "object"}]}, []
    for image, image_id, boxes, *_ in examples:
        found = localizer([InputSize(448, 448)(read_image(image.path))])
        truth["images"].append({"id": image_id})
        as_coco = partial(box_convert, in_fmt="xyxy", out_fmt="xywh")
        truth["annotations"] += [
            {"image_id": image_id, "category_id": 1, "bbox": box} for box in as_coco(boxes).tolist()
        ]
        corners = to_pixels(found.boxes[0], (image.height, image.width))
        rows += [
            [image_id, *box, p, 1]
            for box, p in zip(as_coco(corners).tolist(), found.objectness[0].tolist(), strict=True)
        ]
    ap = score(truth, np.array(rows), "coco")["AP50"]
    print(f"AP50 {ap:.1f} on {len(truth['annotations'])} boxes")
    assert ap >= 90
