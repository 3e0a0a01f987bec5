"""The fast paths give what the plain ones do, wait for no device, and compile as one graph."""

import copy
import os
import pickle
import subprocess
import sys

import pytest
import skimage.data
import timm
import torch
import torch.nn.functional as F
from PIL import Image
from torch.testing import assert_close
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves
from torchvision.ops import nms

from deco import Class, Detector
from deco.data.images import to_tensor
from deco.exporting.stem import round_filters
from deco.modeling import TimmBackbone
from deco.modeling.acceleration.backbone import FastBackbone
from deco.modeling.acceleration.resnet import measure_ranges
from deco.modeling.ops import batching
from deco.modeling.ops.overlap import FILLER, fixed_size_nms, matrix_nms
from deco.modeling.ops.resizing import resized, resized_by_matrices
from deco.modeling.structures import to_corners
from tests.stand_ins import ROOT

NAMES = ["otter", Class("heron", ["egret"]), "person"]
SOURCES = ["proposal_model", "paper_model", "owl_model", "tuned"]


def resnet_errors(int8, stride=32):
    """The fused network's relative error on each level, at an odd size and for a batch."""
    torch.manual_seed(0)
    network = timm.create_model("resnet50", features_only=True, zero_init_last=False, output_stride=stride)
    pixels = F.interpolate(torch.randn(4, 3, 20, 20), (75, 98), mode="bilinear")
    with torch.no_grad():
        for name, scale in network.named_parameters():
            scale.mul_(0.3 if name.endswith("bn3.weight") else 1)
        expected = network.eval()(pixels[:2])[-3:]
        ranges = measure_ranges(network, pixels[:, None]) if int8 else ()
        found = FastBackbone(network, torch.float32, True, ranges)(pixels[:2]).feature_maps[-3:]
    return [float((one - other).norm() / other.norm()) for one, other in zip(found, expected, strict=True)]


@pytest.mark.parametrize("stride", [32, 16], ids=["plain", "dilated"])
def test_fused_resnet_equals_timms_and_in_int8_is_close(stride):
    assert max(resnet_errors(False, stride)) < 1e-5
    assert all(1e-3 < error < 0.08 for error in resnet_errors(True, stride))


@pytest.mark.slow
def test_int8_resnet_does_not_saturate_on_a_cpu_without_vnni():
    code = "import torch; torch.cpu._is_vnni_supported = lambda: False\n"
    code += "from tests.modeling.test_acceleration import resnet_errors; print(max(resnet_errors(True)))"
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, env=os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}, capture_output=True
    )
    assert float(result.stdout) < 0.1, result.stderr


@pytest.mark.parametrize("seed", range(10))
def test_nms_by_matrix_equals_greedy_nms(seed):
    torch.manual_seed(seed)
    corners = to_corners(torch.rand(400, 4) * torch.tensor([1, 1, 0.3, 0.3]) + 0.05)
    kept = nms(corners, -torch.arange(400.0), 0.45)
    assert len(kept) < 350
    assert matrix_nms(corners, 0.45, rounds=10).nonzero()[:, 0].tolist() == kept.tolist()


def test_too_few_distinct_boxes_are_filled_up():
    corners = torch.tensor([[0.0, 0, 1, 1], [0, 0, 1, 0.9], [2, 2, 3, 3]])
    chosen, logits = fixed_size_nms(corners, torch.tensor([1.0, 3, 2]), 0.5, count=4, most=10, rounds=10)
    assert (chosen[:2].tolist(), logits.tolist()) == ([1, 2], [3, 2, FILLER, FILLER])


@pytest.mark.parametrize("mode", ["bicubic", "bilinear"])
@pytest.mark.parametrize("size", [(5, 8), (40, 33), (1, 90)])
def test_resizing_by_matrices_equals_torchs(mode, size):
    images = torch.rand(1, 3, 23, 57, generator=torch.Generator().manual_seed(0))
    assert_close(resized_by_matrices(images, size, mode), resized(images, size, mode), atol=1e-4, rtol=0)


@pytest.fixture(params=SOURCES)
def detector(request, datasets, monkeypatch):
    """In fp32, with every kind of class that its model can have."""
    source = request.getfixturevalue(request.param)  # First, as other tests share it.
    monkeypatch.setattr("deco.backends.pytorch.fast_dtype", lambda _: torch.float32)
    classes = [*NAMES, "ball", Class("thing", examples=[(datasets / "coco/val2017/1.png", (5, 5, 40, 40))])]
    return Detector(source[1].model if request.param == "tuned" else source, classes, 0, "cpu")


@pytest.fixture
def images(datasets):
    photo = Image.open(datasets / "coco/val2017/1.png")
    return [photo, photo.rotate(90, expand=True), photo.rotate(180), photo.transpose(Image.Transpose.FLIP_LEFT_RIGHT)]


def test_batches_change_nothing(detector, images, monkeypatch):
    alone, sizes, infer = [detector(image) for image in images], [], detector.backend.infer_batch
    for module in (batching, sys.modules[Detector.__module__]):
        monkeypatch.setattr(module, "images_per_batch", lambda _: 4)
    detector.backend.infer_batch = lambda batch, vocabulary: sizes.append(len(batch)) or infer(batch, vocabulary)
    for together, expected in zip(detector(images), alone, strict=True):
        assert_close(together.scores[:10], expected.scores[:10], atol=1e-4, rtol=1e-3)
        assert together.image_size == expected.image_size
    assert sizes == [3, 1]


@pytest.mark.slow
def test_inference_compiles_as_one_graph(detector, images):
    expected, graphs = detector(images[0]), []
    detector = Detector(detector.file.path, detector.vocabulary.classes, 0, "cpu")  # One that has never run.
    torch.compiler.reset()
    detector.compile(fullgraph=True, backend=lambda graph, _: graphs.append(graph) or graph)
    assert_close(detector(images[0]).scores[:10], expected.scores[:10], atol=1e-4, rtol=1e-3)
    assert len(graphs) == 1
    detector.set_classes(["lynx"])
    assert set(detector(images[1]).pred_classes.tolist()) == {0}


class HostTraffic(TorchDispatchMode):
    """Notes each copy from the host. The meta device has no values, so a read from it raises by itself."""

    def __init__(self):
        super().__init__()
        self.copies = []

    def __torch_dispatch__(self, function, _types, arguments=(), options=None):
        result = function(*arguments, **options or {})
        inputs, outputs = ([t for t in tree_leaves(own) if isinstance(t, torch.Tensor)] for own in (arguments, result))
        if any(t.is_meta for t in outputs) and any(t.is_cpu and t.ndim for t in inputs):
            self.copies.append(function)
        return result


def on_host_only(make):
    def checked(*arguments, **options):
        made = make(*arguments, **options)
        assert made.is_cpu
        return made

    return checked


def test_inference_never_waits_for_the_device(detector, monkeypatch):
    infer, images = detector.backend.infer_batch, torch.zeros(2, 3, 64, 96, dtype=torch.uint8)
    expected = [own.shape for own in infer(images, detector.vocabulary)[1]]
    images, vocabulary = (
        images.to("meta"),
        detector.model.to("meta").encode(detector.vocabulary.classes, detector.file.text_encoder),
    )
    # A tensor of Python's numbers goes to the meta device without a copy, and to a GPU with one.
    for owner, name in ((torch, "tensor"), (torch, "as_tensor"), (torch.Tensor, "new_tensor")):
        monkeypatch.setattr(owner, name, on_host_only(getattr(owner, name)))
    with HostTraffic() as traffic:
        assert [own.shape for own in infer(images, vocabulary)[1]] == expected
    assert traffic.copies == []


def test_filters_that_are_rounded_together_err_less_on_a_photo():
    torch.manual_seed(0)
    conv, photo = torch.nn.Conv2d(3, 8, 7).requires_grad_(False), to_tensor(skimage.data.chelsea())[None] / 255
    exact, steps = conv(photo), conv.weight.abs().amax(dim=(1, 2, 3), keepdim=True) / 63
    one_by_one = F.conv2d(photo, (conv.weight / steps).round() * steps, conv.bias)
    round_filters(conv)
    assert (conv(photo) - exact).norm() < (one_by_one - exact).norm() / 3
    levels = conv.weight / steps
    assert_close(levels, levels.round(), atol=1e-3, rtol=0)
    assert levels.abs().amax(dim=(1, 2, 3)).round().tolist() == [63] * 8


def test_detector_that_has_run_can_be_copied_and_pickled(proposal_model, images):
    detector = Detector(proposal_model, NAMES, 0, "cpu")
    expected = detector(images[0]).scores
    for twin in (copy.deepcopy(detector), pickle.loads(pickle.dumps(detector))):
        assert_close(twin(images[0]).scores, expected)


def test_trainable_backbones_fused_norm_equals_timms():
    backbone, reference = TimmBackbone("resnet18"), timm.create_model("resnet18", num_classes=0).eval()
    for name, value in reference.state_dict().items():
        if ".bn" in name and value.ndim:
            value.uniform_(0.5, 1)
    backbone.network.load_state_dict(reference.state_dict())
    pixels = torch.randn(2, 3, 64, 64)
    expected = reference.forward_intermediates(pixels, 3, intermediates_only=True)
    assert_close(backbone.train()(pixels), expected)
