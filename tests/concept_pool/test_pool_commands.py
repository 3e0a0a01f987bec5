"""`deco pool build` and `deco pool show`."""

import shutil

import pytest
import torch

from deco.cli import main
from deco.concept_pool.pool import Pool
from tests.caption_stand_in import caption_server
from tests.stand_ins import DIM, write_coco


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
    (own_datasets / "broken.jpg").write_text("no photo")
    with pytest.raises(SystemExit, match=r"1 of 12 photos cannot be read.*\n.*broken.jpg"):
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
