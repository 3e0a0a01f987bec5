"""`deco pool build` and `deco pool show`."""

import shutil
import sys
from unittest import mock

import pytest
import torch

import deco
from deco.cli import main
from deco.concept_pool.pool import Pool
from tests.caption_stand_in import caption_server
from tests.stand_ins import DIM, write_coco
from tests.user_data import put, scene


@pytest.fixture
def build(clip, detr, captions_url, own_datasets, empty_cache, tmp_path):
    def build(name, *options):
        models = ["--clip", clip, "--localizer", detr, "--caption-server", captions_url, "--delta", "-1"]
        main(["pool", "build", str(own_datasets), "--output", str(tmp_path / name), *models, *options])
        return Pool.load(tmp_path / name)

    return build


def test_pool_has_paired_levels_and_shrinks_to_its_data(build, caplog):
    pool = build("pool.safetensors", "--classes", "heron, otter, lynx, newt")
    parents = pool.state["parents"]
    assert pool.state["visual"].shape == pool.state["textual"].shape == (len(pool.concepts), DIM)
    assert 0 < (parents < 0).sum() < len(parents)
    assert (parents[parents[parents >= 0]] == -1).all()
    assert {"heron", "otter"} < {text for concept in pool.concepts for text in concept["texts"]}
    assert "the pool shrinks" in caplog.text
    assert "The δ filter at -1.0 kept" in caplog.text
    assert caplog.text.index("The offline stage should take about") < caplog.text.index("The δ filter")


def test_interrupted_build_picks_up_and_ends_as_an_unbroken_one(build, own_datasets, monkeypatch, tmp_path):
    shutil.rmtree(own_datasets)
    write_coco(own_datasets, counts=[("train2017", 15)])
    # The forecast asks about 12 crops, and the first batch about 12 more.
    with caption_server(lambda number: (401, "expired") if number >= 24 else None) as server:
        with pytest.raises(SystemExit, match="finished captions are kept"):
            build("resumed.safetensors", "--captions", "15", "--caption-server", server.url)
        assert not (tmp_path / "resumed.safetensors").exists()
    with caption_server() as server:
        resumed = build("resumed.safetensors", "--captions", "15", "--caption-server", server.url)
        assert len(server.requests) == 12 + 3
    monkeypatch.setenv("DECO_CACHE", str(tmp_path / "another cache"))
    unbroken = build("unbroken.safetensors", "--captions", "15")
    assert resumed.concepts == unbroken.concepts
    torch.testing.assert_close(resumed.state, unbroken.state)


def test_stopped_build_keeps_nothing_of_images_that_changed_or_went(build, own_datasets, monkeypatch, tmp_path):
    shutil.rmtree(own_datasets)
    write_coco(own_datasets, counts=[("train2017", 15)])
    with caption_server(lambda number: (401, "expired") if number >= 24 else None) as server, pytest.raises(SystemExit):
        build("resumed.safetensors", "--caption-server", server.url)
    replaced, removed, renamed = sorted(own_datasets.rglob("*.png"))[:3]
    put(replaced, scene(0)[0])
    removed.unlink()
    renamed.rename(renamed.with_stem("renamed"))
    resumed = build("resumed.safetensors")
    monkeypatch.setenv("DECO_CACHE", str(tmp_path / "another cache"))
    fresh = build("fresh.safetensors")
    assert resumed.concepts == fresh.concepts
    torch.testing.assert_close(resumed.state, fresh.state)


def test_file_that_appears_during_the_build_is_kept(build, tmp_path):
    def write(_):
        (tmp_path / "pool").write_text("theirs")

    with caption_server(write) as server, pytest.raises(SystemExit, match="pool exists"):
        build("pool", "--caption-server", server.url)
    assert (tmp_path / "pool").read_text() == "theirs"


def test_build_gives_the_same_pool_under_any_settings_of_the_caller(build, foreign_settings, monkeypatch, tmp_path):
    expected = build("usual.safetensors", "--classes", "lynx")
    monkeypatch.setenv("DECO_CACHE", str(tmp_path / "another cache"))
    with foreign_settings():
        pool = build("pool.safetensors", "--classes", "lynx")
    torch.testing.assert_close(pool.state, expected.state, atol=0, rtol=0)


def test_unwritable_cache_is_named_before_any_work(build, monkeypatch, tmp_path):
    monkeypatch.setenv("DECO_CACHE", str(put(tmp_path / "a file", "") / "cache"))
    with caption_server() as server, pytest.raises(SystemExit, match="Set DECO_CACHE"):
        build("pool", "--caption-server", server.url)
    assert not server.requests


def test_build_asks_for_the_extra_and_show_needs_none(build, tmp_path, monkeypatch):
    pool = build("pool.safetensors")
    monkeypatch.setattr(deco, "concept_pool", deco.concept_pool)  # The imports below replace it.
    with mock.patch.dict(sys.modules, dict.fromkeys(["sklearn", "urllib3", "accelerate"])):
        for name in [name for name in sys.modules if name.startswith(("deco.concept_pool", "deco.pretrained.caption"))]:
            del sys.modules[name]
        main(["pool", "show", "pool.safetensors"])
        with pytest.raises(SystemExit, match=r'pip install "deco-detr\[pool\]"'):
            build("another.safetensors")
    assert (tmp_path / "pool.html").read_text().count('class="concept"') == len(pool.concepts)


def test_damaged_cache_entries_are_made_again(build, empty_cache):
    first = build("first.safetensors")
    for path in empty_cache.rglob("*.safetensors"):
        path.write_bytes(path.read_bytes()[:-3])
    torch.testing.assert_close(build("second.safetensors").state, first.state)


def test_bad_input_gives_one_message_and_overwrites_nothing(build, own_datasets, tmp_path):
    (tmp_path / "mine").write_text("mine")
    with pytest.raises(SystemExit, match="mine exists"):
        build("mine")
    assert (tmp_path / "mine").read_text() == "mine"
    with pytest.raises(SystemExit, match="No caption passed the δ filter"):
        build("pool", "--delta", "1")
    (own_datasets / "broken.jpg").write_text("no image")
    with pytest.raises(SystemExit, match=r"1 of 12 (photos|images) cannot be read.*\n.*broken.jpg"):
        build("pool")


def test_page_shows_every_concept_with_crops_and_keeps_text_as_text(build, own_datasets, tmp_path, caplog):
    pool = build("pool.safetensors", "--classes", "<script>alert(1)</script>")
    main(["pool", "show", str(tmp_path / "pool.safetensors")])
    page = (tmp_path / "pool.html").read_text()
    assert page.count('class="concept"') == len(pool.concepts)
    assert "data:image/jpeg" in page
    assert "&lt;script&gt;" in page
    assert "<script>" not in page

    own_datasets.rename(tmp_path / "moved")
    main(["pool", "show", str(tmp_path / "pool.safetensors"), "--overwrite"])
    assert "have moved or changed" in caplog.text
