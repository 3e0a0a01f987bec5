"""The ablation benchmark: its variants, its bootstrap and its report."""

import numpy as np
import pytest

from benchmarks import ablations
from benchmarks.ablation_variants import STUDIES, Study, Variant
from benchmarks.bootstrap import Matched, draws
from deco.d2.config import _settings, load_config
from deco.d2.data.benchmarks import get_split
from deco.evaluation.scoring import score
from tests.d2.conftest import CONFIGS


@pytest.mark.parametrize("study", STUDIES.values(), ids=STUDIES)
def test_each_variant_sets_real_keys_and_is_a_run_of_its_own(study, tmp_path):
    keys = _settings(load_config(CONFIGS / study.config))
    assert {key for variant in study.variants for key in variant.settings} | study.holdout.keys() <= keys.keys()
    results = {ablations.Run(study.config, study.settings(name), tmp_path).result() for name, *_ in study.variants}
    assert len(results) == len(study.variants)


def test_resampled_ap_is_the_scorers_on_repeated_photos():
    random, truth = np.random.default_rng(0), get_split("coco_80_train").ground_truth()
    truth["annotations"][0]["iscrowd"] = 1
    rows = np.array(
        [
            [box["image_id"], *(box["bbox"] + random.normal(0, 4, 4)), random.random(), box["category_id"]]
            for box in truth["annotations"] * 3
        ]
    )
    counts = draws(len(truth["images"]), 5)
    assert counts[0].tolist() == [1] * 8
    for own, figures in zip(counts, Matched.of(truth, rows).ap50(counts), strict=True):
        copies = list(enumerate(np.repeat([image["id"] for image in truth["images"]], own), start=1))
        repeated = truth | {"images": [{"id": new} for new, _ in copies]}
        repeated["annotations"] = [
            box | {"image_id": new} for new, old in copies for box in truth["annotations"] if box["image_id"] == old
        ]
        found = np.array([[new, *row[1:]] for new, old in copies for row in rows if row[0] == old])
        assert np.nanmean(figures) == pytest.approx(score(repeated, found, "coco")["AP50"])


def test_run_is_kept_and_a_change_is_measured_against_its_parent(run, tmp_path):
    config = str(run / "config.yaml")
    settings = {"first": {}, "same": {"train.log_period": 2}, "better": {"train.log_period": 3}}
    study = Study(config, {}, [Variant(name, "first" * bool(own), own) for name, own in settings.items()])
    runs = {name: [ablations.Run(config, own, tmp_path)] for name, own in settings.items()}
    for name in ("first", "same"):
        ablations.finish(runs[name][0])
    boxes = np.load(runs["first"][0].result())["boxes"]
    photos, classes = boxes.nonzero()
    np.savez(runs["better"][0].result(), **Matched(photos, classes, np.ones(len(photos), dtype=bool), boxes)._asdict())

    first, same, better = rows = ablations.compare("tiny", study, runs)
    assert first.change is None
    assert not same.change.any()
    assert better.change[0] == pytest.approx(100 - first.by_seed[0, 0])
    assert "+0.0 (+0.0 to +0.0)" in ablations.table(rows)
    ablations.plot(rows, tmp_path / "plot.png")
    assert (tmp_path / "plot.png").stat().st_size > 1000
