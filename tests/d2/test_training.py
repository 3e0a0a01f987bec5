import re
import shutil

import numpy as np
import pytest
import torch
from detectron2.config import LazyCall
from torch.testing import assert_close

from deco import DecoError, Detector
from deco.checkpoint.model_file import ModelFile
from deco.checkpoint.training_state import load_checkpoint
from deco.concept_pool.pool import Pool
from deco.d2 import evaluator, hooks
from deco.d2.data.benchmarks import get_split
from deco.d2.data.examples import load_examples
from deco.d2.experiment import evaluate_only
from deco.d2.main import run_recipe
from deco.d2.offline import OfflineWork
from deco.d2.training import train
from deco.modeling import HungarianMatcher, OwlLocalizer
from deco.pretrained.owl_vit import load_owl
from deco.training.run_folder import add_checkpoint
from deco.utils.storage import cache_root
from tests.d2.runs import metrics, script
from tests.stand_ins import save_clip


def test_run_logs_its_terms_and_scores_and_moves_the_pool(run):
    lines = metrics(run)
    assert {"loss_label", "loss_crop", "loss_kl", "loss_align", "lr", "pool/mean_cosine"} < lines[0].keys()
    assert [line["lambda"] for line in lines if "lambda" in line][::3] == pytest.approx([0, 0.5])
    assert {"bbox/AP50_novel", "bbox/AP50_base", "bbox/AP50"} < lines[-1].keys()
    pool, weights = Pool.load(run / "pool.safetensors"), ModelFile.open(run).weights
    assert not torch.equal(weights["semantic.pool.visual"], pool.state["visual"])
    assert torch.equal(weights["semantic.pool.textual"], pool.state["textual"])


def test_without_its_hook_the_pool_stays(tiny, tmp_path):
    train(tiny(tmp_path, "hooks.pool_update=null"))
    weights = ModelFile.open(tmp_path).weights
    assert torch.equal(weights["semantic.pool.visual"], Pool.load(tmp_path / "pool.safetensors").state["visual"])


def test_resumed_run_equals_an_unbroken_one(tiny, run, tmp_path):
    shutil.copy(run / "checkpoint_00000003.pth", tmp_path)
    train(tiny(tmp_path), resume=True)
    assert metrics(tmp_path)[0]["iteration"] == 3
    assert_close(ModelFile.open(tmp_path).weights, ModelFile.open(run).weights, atol=0, rtol=0)


def test_eval_only_gives_the_runs_detections_and_builds_no_store_or_pool(tiny, run, tmp_path, monkeypatch):
    # The names stay cached: embedded in other batches, they would differ in their last bit.
    shutil.copytree(cache_root() / "texts", (empty_cache := tmp_path / "cache") / "texts")
    monkeypatch.setenv("DECO_CACHE", str(empty_cache))
    for source in (run, run / "checkpoint_00000006.pth"):
        scores = evaluate_only(tiny(tmp_path, f"train.init_checkpoint={source}"))
        name = "ov_coco_val_detections.npy"
        assert (tmp_path / name).read_bytes() == (run / name).read_bytes()
        assert metrics(tmp_path)[-1]["bbox/AP50"] == scores["bbox"]["AP50"]
    assert not {"regions", "captions", "pools"} & {path.name for path in empty_cache.iterdir()}


@pytest.mark.slow
def test_saved_config_trains_the_same_model_in_a_new_process(run, tmp_path):
    result = script("--config-file", run / "config.yaml", f"train.output_dir={tmp_path}")
    assert result.returncode == 0, result.stderr
    assert re.fullmatch(r"AP50_base=[\d.]+ AP50_novel=[\d.]+", result.stdout.splitlines()[-1])
    assert_close(ModelFile.open(tmp_path).weights, ModelFile.open(run).weights)


@pytest.mark.slow
def test_script_reports_a_fault_as_one_message(tmp_path, monkeypatch):
    monkeypatch.setenv("DETECTRON2_DATASETS", str(tmp_path))
    result = script("--config-file", "configs/deco_ovcoco_sample.py", f"train.output_dir={tmp_path}")
    assert result.returncode == 1
    assert result.stderr.startswith("error: The data set is missing")
    assert result.stderr.count("\n") == 1


def test_stop_just_after_a_checkpoint_loses_no_metrics(tiny, run, tmp_path, monkeypatch):
    def save_and_stop(*arguments):
        add_checkpoint(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(hooks, "add_checkpoint", save_and_stop)
        with pytest.raises(KeyboardInterrupt):
            train(tiny(tmp_path, "train.eval_period=3"))
    train(tiny(tmp_path, "train.eval_period=3"), resume=True)
    assert [row.get("total_loss") for row in metrics(tmp_path)] == [row.get("total_loss") for row in metrics(run)]
    assert [row["iteration"] for row in metrics(tmp_path) if "bbox/AP50" in row] == [2, 6]


def test_new_run_sets_the_earlier_one_aside(tiny, run, tmp_path):
    folder = shutil.copytree(run, tmp_path / "run")
    train(tiny(folder, "train.max_iter=1"))
    assert (folder / "earlier/1/model.safetensors").read_bytes() == (run / "model.safetensors").read_bytes()
    assert [load_checkpoint(path)["steps_done"] for path in folder.glob("*.pth")] == [1]


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("train.max_iters=5", "no key 'train.max_iters'. Did you mean 'train.max_iter'"),
        ("model.semantic.criterion.kl_wieght=1", "Did you mean 'model.semantic.criterion.kl_weight'"),
        ("--resume", "Flags go before the first override"),
        ("train.setting=X-OVD", "The setting is one of"),
        ("dataloader.batch_size=abc", "takes a whole number, not 'abc'"),
        ("train.threshold=30", "from 0 to 1"),
        ("train.device=cuda:99", "cuda:99 was asked for"),
        ("dataloader.evaluator.scorer=mine", "The scorer is one of"),
    ],
)
def test_bad_override_is_refused(tiny, tmp_path, override, message):
    with pytest.raises(DecoError, match=message):
        train(tiny(tmp_path, override))


def test_pool_of_another_clip_is_refused(tiny, run, tmp_path):
    other = save_clip(tmp_path / "other", seed=1)
    with pytest.raises(DecoError, match="was made with another CLIP"):
        train(tiny(tmp_path, f"name_encoder.clip={other}", f"train.pool_file={run / 'pool.safetensors'}"))


def test_pool_with_novel_names_is_refused_under_v_ovd(tiny, run, tmp_path):
    pool = Pool.load(run / "pool.safetensors")
    pool.provenance["names"].append("Cat")
    pool.save(tmp_path / "leaky.safetensors")
    with pytest.raises(DecoError, match=r"base names only.*\n  Cat"):
        train(tiny(tmp_path, f"train.pool_file={tmp_path / 'leaky.safetensors'}"))


@pytest.mark.parametrize("text", ["2024", "my runs/a,b (1)", "true"])
def test_text_override_stays_text(tiny, text):
    assert tiny(text).train.output_dir == text


def test_resume_never_takes_up_another_run(tiny, run, tmp_path, monkeypatch):
    folder, changed = shutil.copytree(run, tmp_path / "run"), "model.semantic.criterion.kl_weight=0"
    with pytest.raises(DecoError, match=r"model.semantic.criterion.kl_weight: 1.0, and now 0"):
        train(tiny(folder, changed), resume=True)
    with monkeypatch.context() as patch:
        patch.delattr(OfflineWork, "run")
        with pytest.raises(AttributeError):
            train(tiny(folder, changed))
    train(tiny(folder, changed), resume=True)
    assert metrics(folder)[0]["loss_kl"] == metrics(folder)[5]["loss_kl"] == 0


def test_start_from_a_model_keeps_its_pool_unless_another_is_given(tiny, run, tmp_path):
    train(tiny(tmp_path / "small", "concepts.hierarchy.num_coarse=2", "train.max_iter=1"))
    for source, given in ((run, ""), (tmp_path / "small", tmp_path / "small/pool.safetensors")):
        start = [f"train.init_checkpoint={run}", "concepts.hierarchy.num_coarse=3", f"train.pool_file={given}"]
        train(tiny(tmp_path / "tuned", *start, "train.max_iter=1"))
        file, pool = ModelFile.open(tmp_path / "tuned"), Pool.load(source / "pool.safetensors")
        assert torch.equal(file.weights["semantic.pool.textual"], pool.state["textual"])
        assert file.provenance["pool"] == pool.provenance


@pytest.mark.parametrize("override", ["model.heads=[]", "model.scoring.roi_samples=3"])
def test_eval_only_refuses_an_override_that_the_models_file_would_replace(override):
    with pytest.raises(DecoError, match=f"Leave out {re.escape(override)}"):
        run_recipe("deco_default.py", [override], False, True)


def own_matcher():
    return HungarianMatcher()


def test_part_that_a_model_file_cannot_name_is_reported_and_eval_only_still_works(tiny, tmp_path, caplog):
    (cfg := tiny(tmp_path, "train.max_iter=1")).model.matcher = LazyCall(own_matcher)()
    trained = train(cfg)
    assert "cannot name tests.d2.test_training.own_matcher" in caplog.text
    assert evaluate_only(cfg) == trained


def test_eval_only_leaves_out_the_images_that_the_model_learned_from(tiny, run, tmp_path, monkeypatch):
    monkeypatch.setattr(ModelFile, "has_not_seen", lambda _, images: [own.path.stem != "2" for own in images])
    monkeypatch.setattr(evaluator, "score", lambda truth, *_: {"images": sum(own["id"] for own in truth["images"])})
    assert evaluate_only(tiny(tmp_path, f"train.init_checkpoint={run}")) == {"bbox": {"images": 1 + 3}}
    assert set(np.load(tmp_path / "ov_coco_val_detections.npy")[:, 0]) == {1, 3}
    assert metrics(tmp_path)[-1]["images"] == 2
    assert train(tiny(tmp_path / "on", f"train.init_checkpoint={run}", "train.max_iter=1"))["bbox"]["images"] == 1 + 3


def test_stream_trains_on_the_queries_of_an_owl_vit(tiny, owl, tmp_path):
    cfg = tiny(tmp_path, "model.semantic.aggregation.query_dim=40", "train.setting=G-OVD")
    cfg.model.localizer = LazyCall(OwlLocalizer)(network=LazyCall(load_owl)(name=owl), num_queries=30)
    cfg.concepts.localizer = cfg.model.localizer
    train(cfg)
    assert metrics(tmp_path)[0]["loss_label"] > 0
    rows, photo = np.load(tmp_path / "ov_coco_val_detections.npy"), load_examples("ov_coco_val")[0].image.path
    found = Detector(tmp_path, get_split("ov_coco_val").classes, 0, "cpu")(photo)
    assert_close(found.scores[:5], torch.tensor(rows[:5, 5]).float(), atol=0, rtol=0.1)
