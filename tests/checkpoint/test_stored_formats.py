"""Files that earlier releases wrote must open with the values that they had. tests/stored/make.py adds a release."""

import json
import math
import re
import zipfile
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest
import torch
import yaml
from safetensors import safe_open
from safetensors.torch import load_file
from torch.testing import assert_close

import deco
from deco.backends.loading import open_model
from deco.checkpoint import migration
from deco.checkpoint.model_file import BUNDLED, ModelFile
from deco.checkpoint.training_state import load_checkpoint
from deco.cli import main
from deco.concept_pool.pool import Pool
from deco.concept_pool.store import Region, RegionStore, caption_regions
from deco.data.images import ImageInfo, check_images
from deco.export_formats import open_runtime
from deco.modeling import EnsembleHead, ScoringConfig
from deco.pretrained.captioner import Captioner
from deco.pretrained.clip import load_image_tower
from deco.utils.storage import FORMAT_VERSIONS
from tests.caption_stand_in import caption_server
from tests.stored import results
from tests.stored.results import CLASSES, HERE, RELEASES, detections, each_release, expected
from tests.user_data import write_yolo

CPU = torch.device("cpu")
# Where each weight and config key of the releases up to 0.5.0 is now.
MOVED = {
    r"^scout\.finder": "heads.1.dense",
    r"^specialists\.0\.finder": "TUNED.dense",
    r"^specialists\.0\.namer": "TUNED.probe",
    r"^specialists\.0": "TUNED",
    r"\.familiar$": ".min_similarity",
    r"\.trust$": ".base_weight",
    r"\.say$": ".head_weight",
    r"^model\.scout": "model.heads.1",
    r"^scouting\.variety": "proposal_training.augmentation",
    r"^scouting": "proposal_training",
    r"^concepts\.name_encoder": "concepts.text_encoder",
}


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    results.enter(tmp_path, monkeypatch)


def moved(name):
    for old, new in MOVED.items():
        name = re.sub(old, new, name)
    return name


def header(path):
    if path.suffix == ".pth":
        return load_checkpoint(path)
    if path.suffix == ".safetensors":
        with safe_open(path, "pt") as file:
            return json.loads(file.metadata()["deco"])
    return json.loads(zipfile.ZipFile(path).comment) if path.suffix == ".npz" else open_runtime(path).header


def test_every_version_of_every_format_has_a_file():
    suffixes = (".pth", ".safetensors", ".onnx", ".xml", ".npz")
    files = [path for path in Path().glob("[0-9]*/**/*") if path.suffix in suffixes]
    wanted = {(kind, version + 1) for kind, newest in FORMAT_VERSIONS.items() for version in range(newest)}
    assert {(own["kind"], own["version"]) for own in map(header, files)} == wanted


@pytest.mark.parametrize(
    "path", [f"{release}/{name}" for release in RELEASES for name in expected(HERE, release, "detections.json")]
)
def test_model_gives_the_detections_that_it_gave_whatever_the_scoring_defaults_are(path, monkeypatch):
    edit_scoring_defaults(monkeypatch)
    results.assert_same_detections(detections(path), expected(Path(path).with_name("detections.json"))[Path(path).name])


@pytest.mark.parametrize(
    "path",
    [f"{file.parent.name}/{name}" for file in sorted(HERE.glob("*/by_class.json")) for name in expected(file)],
)
def test_each_saved_class_gives_the_detections_that_it_gave_whatever_the_defaults_are(path, monkeypatch):
    edit_scoring_defaults(monkeypatch)
    constants = EnsembleHead.__init__.__defaults__
    edited = tuple(value[::-1] if isinstance(value, tuple) else value * 2 + 1 for value in constants)
    monkeypatch.setattr(EnsembleHead.__init__, "__defaults__", edited)
    found, wanted = results.by_class(path), expected(Path(path).with_name("by_class.json"))[Path(path).name]
    assert list(found) == list(wanted)
    for label, rows in wanted.items():
        results.assert_same_detections(torch.tensor(found[label]), rows)


def test_files_of_format_6_have_what_is_new_in_it():
    trained, tuned = (deco.Detector(f"0.7.0/{name}.safetensors") for name in ("ensemble", "tuned_owl"))
    assert trained.vocabulary.is_labelled.tolist() == [1, 0, 0, 0]
    assert tuned.model.backbone is not None
    assert tuned.vocabulary.phrases
    assert [term.label for entry in tuned.vocabulary.classes for term in entry.terms] == ["thing"]


def edit_scoring_defaults(patch):
    defaults = asdict(ScoringConfig())
    edited = {name: value[::-1] if isinstance(value, tuple) else value * 2 + 1 for name, value in defaults.items()}
    patch.setattr(ScoringConfig.__init__, "__defaults__", tuple(edited.values()))
    for name, value in edited.items():
        patch.setattr(ScoringConfig, name, value)


def test_those_defaults_would_change_a_model_that_did_not_store_its_own(monkeypatch):
    file = ModelFile.open("0.5.0/checkpoint.pth")
    file.config["model"]["scoring"] = {"part": "ScoringConfig"}
    before = detections(file)
    edit_scoring_defaults(monkeypatch)
    assert not torch.allclose(detections(file)[:, 4], before[:, 4], atol=0, rtol=2e-3)


def test_migration_and_every_model_have_exactly_the_scoring_fields():
    fields = asdict(ScoringConfig()).keys()
    assert migration._SCORING.keys() == fields
    for source in (*BUNDLED, *Path().glob("[0-9]*/model.safetensors"), *Path().glob("[0-9]*/export.onnx")):
        assert open_model(source).config["model"]["scoring"].keys() - {"part"} == fields, source


@each_release
@pytest.mark.parametrize("name", ["model.safetensors", "checkpoint.pth"])
def test_each_weight_reaches_its_place_in_the_model(release, name):
    path = Path(release, name)
    raw, model = torch.load(path)["model"] if path.suffix == ".pth" else load_file(path), ModelFile.open(path).build()
    wanted = {moved(key).replace("TUNED", f"heads.{len(model.heads) - 1}"): value for key, value in raw.items()}
    assert_close(model.state_dict(), wanted, atol=0, rtol=0)


@each_release
def test_optimizer_state_reaches_the_parameters_that_it_belongs_to(release):
    wanted = expected(release, "moments.json")
    assert len(set(wanted.values())) > 10
    assert results.moments(Path(release, "checkpoint.pth")) == pytest.approx(wanted, rel=1e-5)


def test_settings_that_format_3_lacks_get_the_values_that_it_ran_with():
    model = ModelFile.open("0.3.0/model.safetensors").build()
    assert (model.max_queries, model.heads[1].cells) == (0, 1500)
    assert not model.localizer.int8_ranges
    assert model.localizer.objectness_offset == math.log(0.1)  # the DETR's weight for "no object", and no shift


def test_model_of_format_2_scores_by_its_queries_as_it_did():
    detector = deco.Detector("0.2.0/checkpoint.pth", ["otter"], device="cpu")
    semantic, texts = detector.model.semantic, detector.vocabulary.texts
    proposals = detector.backend.extract([detector.prepare("photo.png").pixels])[0].proposals
    embeddings = semantic.aggregation(proposals.queries, proposals.regions, semantic.pool.visual)[0]
    scale, bias = semantic.predictor.log_scale.exp(), semantic.predictor.bias
    normaliser = (scale * embeddings @ semantic.pool.textual.T).logsumexp(dim=-1, keepdim=True)
    wanted = scale * embeddings @ semantic.classifier(texts).T - normaliser + bias
    assert_close(semantic(proposals, texts), wanted, atol=1e-3, rtol=0)


def leaves(node, key=""):
    if not isinstance(node, dict | list):
        return {} if key.endswith("_target_") else {key[1:]: node}
    children = node.items() if isinstance(node, dict) else enumerate(node)
    return {own: value for name, child in children for own, value in leaves(child, f"{key}.{name}").items()}


@pytest.mark.parametrize("folder", [*RELEASES, "0.5.0/paper"])
def test_config_keeps_every_value_and_gains_only_the_scoring_constants(folder):
    text = Path(folder, "config.yaml").read_text()
    old, new = leaves(yaml.safe_load(text)), migration.upgrade_config(yaml.safe_load(text))
    scoring = {} if "ScoringConfig" in text else leaves({"model": {"scoring": migration._SCORING}})
    assert leaves(new) == {moved(key): value for key, value in old.items()} | scoring


@pytest.mark.parametrize("path", sorted(HERE.glob("*/vocabulary.npz")), ids=lambda path: path.parent.name)
def test_vocabulary_has_the_arrays_that_exports_take_now(path):
    old, new = np.load(path), np.load(deco.export("new.npz", path.with_name("checkpoint.pth"), CLASSES))
    assert (old.files, old["classes"].tolist()) == (new.files, CLASSES)
    assert all(np.allclose(old[name], new[name], atol=1e-4) for name in old.files if name != "classes")


@each_release
def test_model_tunes_further(release, tmp_path):
    model = Path(release, "model.safetensors")
    tuned = deco.train(write_yolo(tmp_path / "toys", train=2), classes=["box"], model=model, steps=1).model
    before, after = (deco.Detector(own, CLASSES, 0)("photo.png") for own in (model, tuned))
    assert len(before)
    assert_close(after.scores, before.scores)


@each_release
def test_pool_has_its_values_and_shows_its_concepts(release):
    pool, written = Pool.load(path := Path(release, "pool.safetensors")), header(path)["metadata"]
    assert_close(pool.state, load_file(path), atol=0, rtol=0)
    assert (pool.concepts, pool.provenance) == (written["concepts"], written["provenance"])
    main(["pool", "show", str(path)])
    assert path.with_suffix(".html").read_text().count('class="concept"') == len(pool.concepts) > 0


def crops_of(release):
    """Return the regions that a release's pool shows. Their images are gone, so only a cache can answer for them."""
    crops = [crop for own in Pool.load(Path(release, "pool.safetensors")).concepts for crop in own["crops"]]
    return [Region(ImageInfo(Path("gone", Path(own["photo"]).name), own["digest"], 0, 0), own["box"]) for own in crops]


@each_release
def test_cached_regions_are_found_and_equal_those_that_are_computed_now(release, datasets, monkeypatch):
    region = crops_of(release)[0]
    entries = map(load_file, Path(release, "cache/regions").rglob("*.safetensors"))
    (boxes,) = [own["boxes"] for own in entries if region.box in own["boxes"].tolist()]
    chosen, embeddings = [torch.nn.functional.pad(boxes, (0, 1)).numpy()], []
    (present,) = check_images([datasets / "coco/train2017" / region.image.path.name])
    for cache, image in ((f"{release}/cache", region.image), ("empty", present)):
        monkeypatch.setenv("DECO_CACHE", cache)
        embeddings.append(
            RegionStore([image], chosen, load_image_tower("networks/clip"), 32, CPU).regions(0).embeddings
        )
    assert_close(*embeddings, atol=2e-2, rtol=0)  # Some releases' files were computed in bf16.


@each_release
def test_cached_captions_are_found_with_their_texts(release, monkeypatch):
    monkeypatch.setenv("DECO_CACHE", f"{release}/cache")
    (maker,) = Path(release, "cache/captions").glob("*/maker.json")
    written = {path.stem: header(path)["metadata"]["caption"] for path in maker.parent.rglob("*.safetensors")}
    regions = crops_of(release)
    with caption_server() as server:
        captions = caption_regions(regions, Captioner(prompt=expected(maker)["prompt"], url=server.url), CPU)
    assert captions == [written[region.key] for region in regions]
    assert len(set(captions)) > 1
    assert not server.requests
