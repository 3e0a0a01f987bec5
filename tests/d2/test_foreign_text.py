"""A caption server's key stays out of a recipe's files, and odd class names stay text in a Detectron2 config."""

import json

from deco import Detector, get_cfg
from deco.d2.training import train
from deco.pretrained.caption_server import KEY_VARIABLE
from tests.caption_stand_in import caption_server, completion
from tests.user_data import ODD_NAMES


def test_names_stay_text_in_a_config(tiny_model):
    Detector(tiny_model, ODD_NAMES).save("odd.safetensors")
    assert get_cfg("odd.safetensors").MODEL.DECO.CLASSES == ODD_NAMES


def test_key_reaches_no_log_config_checkpoint_or_cache(tiny, empty_cache, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv(KEY_VARIABLE, key := "sk-a1b2/c3d4e5")
    replies = {0: (400, json.dumps({"error": key}).replace("/", "\\/")), 1: (200, completion(f"a {key}"))}
    with caption_server(lambda number: replies.get(number % 8)) as server:
        train(tiny(tmp_path / "run", f"concepts.captioner.url={server.url}"))
    assert {request["key"] for request in server.requests} == {f"Bearer {key}"}
    written = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert b"a <key>" in written
    assert "refused a crop" in caplog.text
    assert b"c3d4e5" not in written + caplog.text.encode()
