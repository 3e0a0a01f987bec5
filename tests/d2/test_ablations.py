"""The ablation benchmark: its variants, its bootstrap and its report."""

import numpy as np
import pytest

from benchmarks import ablations
from benchmarks.ablation_variants import ABLATIONS, Ablation, Variant
from benchmarks.bootstrap import Matched, draws
from deco.d2.config import _settings, load_config
from deco.d2.data.benchmarks import get_split
from deco.evaluation.scoring import score
from tests.d2.conftest import CONFIGS


@pytest.mark.parametrize("ablation", ABLATIONS.values(), ids=ABLATIONS)
def test_each_variant_sets_real_keys_and_is_a_run_of_its_own(ablation, tmp_path):
    keys = _settings(load_config(CONFIGS / ablation.config))
    assert {key for variant in ablation.variants for key in variant.settings} | ablation.holdout.keys() <= keys.keys()
    results = {
        ablations.Run(ablation.config, ablation.settings(name), tmp_path).result() for name, *_ in ablation.variants
    }
    assert len(results) == len(ablation.variants)


def test_resampled_ap_is_the_scorers_on_repeated_images():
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
    for own, ap in zip(counts, Matched.of(truth, rows).ap50(counts), strict=True):
        copies = list(enumerate(np.repeat([image["id"] for image in truth["images"]], own), start=1))
        repeated = truth | {"images": [{"id": new} for new, _ in copies]}
        repeated["annotations"] = [
            box | {"image_id": new} for new, old in copies for box in truth["annotations"] if box["image_id"] == old
        ]
        found = np.array([[new, *row[1:]] for new, old in copies for row in rows if row[0] == old])
        assert np.nanmean(ap) == pytest.approx(score(repeated, found, "coco")["AP50"])


def test_run_is_kept_and_a_change_is_measured_against_its_parent(run, tmp_path):
    config = str(run / "config.yaml")
    settings = {"first": {}, "same": {"train.log_period": 2}, "better": {"train.log_period": 3}}
    ablation = Ablation(config, {}, [Variant(name, "first" * bool(own), own) for name, own in settings.items()])
    runs = {name: [ablations.Run(config, own, tmp_path)] for name, own in settings.items()}
    for name in ("first", "same"):
        ablations.finish(runs[name][0])
    # The tiny model may score 0 under any setting, so the better run is written by hand: it finds every box.
    boxes = np.load(runs["first"][0].result())["boxes"]
    images, classes = boxes.nonzero()
    np.savez(runs["better"][0].result(), **Matched(images, classes, np.ones(len(images), dtype=bool), boxes)._asdict())

    first, same, better = rows = ablations.compare("tiny", ablation, runs)
    assert first.change is None
    assert not same.change.any()
    assert better.change[0] == pytest.approx(100 - first.by_seed[0, 0])
    assert "+0.0 (+0.0 to +0.0)" in ablations.table(rows)
    ablations.plot(rows, tmp_path / "plot.png")
    assert (tmp_path / "plot.png").stat().st_size > 1000
