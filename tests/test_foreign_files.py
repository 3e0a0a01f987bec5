"""Files from other people run no code, write nowhere but in the output folder, and their text stays text."""

import json
import os
import shlex
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import EpsImagePlugin

from deco import DecoError, Detector
from deco.checkpoint.model_file import ModelFile
from deco.cli import main
from deco.concept_pool.pool import Pool
from deco.data.images import read_image
from deco.data.labels.data_set import DataSet
from deco.data.video import read_video
from deco.pretrained.caption_server import KEY_VARIABLE
from deco.pretrained.captioner import Captioner
from deco.pretrained.clip import load_image_tower
from deco.pretrained.detr import load_detr
from tests.stand_ins import ROOT
from tests.user_data import ODD_NAMES, TRAIN_JSON, edit, put, scene, write_coco, write_video, write_yolo

# It makes a folder if anything runs it.
CODE = "import os; os.mkdir('ran')"


class Payload:
    def __reduce__(self):
        return exec, (CODE,)


@pytest.fixture(autouse=True)
def nothing_ran(tmp_path):
    yield
    assert not (tmp_path / "ran").exists()


def test_checkpoint_is_not_unpickled(tmp_path):
    torch.save({"kind": "checkpoint", "version": 1, "model": Payload()}, "foreign.pth")
    with pytest.raises(DecoError, match="holds more than weights"):
        Detector("foreign.pth")


def test_pickled_weights_and_remote_code_of_a_network_are_not_loaded(detr, tmp_path):
    put((folder := shutil.copytree(detr, tmp_path / "detr")) / "own.py", CODE)
    classes = {"AutoConfig": "own.Config", "AutoModelForObjectDetection": "own.Model"}
    edit(folder / "config.json", lambda config: config.update(model_type="own", auto_map=classes))
    with pytest.raises(DecoError, match="custom code"):
        load_detr(str(folder))
    (folder / "model.safetensors").unlink()
    torch.save(Payload(), folder / "pytorch_model.bin")
    with pytest.raises(DecoError, match="lacks"):
        load_detr(str(folder))


def test_networks_config_chooses_no_kernel_or_library(detr, tmp_path):
    config = shutil.copytree(detr, tmp_path / "detr") / "config.json"
    edit(config, lambda own: own.update(attn_implementation="some/kernel", _attn_implementation="some/kernel"))
    assert load_detr("detr").config._attn_implementation == load_detr(detr).config._attn_implementation
    edit(config, lambda own: own.update(quantization_config={"quant_method": "gptq"}))
    with pytest.raises(DecoError, match="is quantised"):
        load_detr("detr")


@pytest.mark.parametrize(
    ("tower", "setting"),
    [("text_cfg", {"hf_model_name": "some/model"}), ("vision_cfg", {"timm_model_name": "hf-hub:some/model"})],
)
def test_clips_config_fetches_no_other_model(clip, tmp_path, tower, setting):
    config = shutil.copytree(clip, tmp_path / "clip") / "open_clip_config.json"
    edit(config, lambda own: own["model_cfg"][tower].update(setting))
    with pytest.raises(DecoError, match="is not a ViT CLIP"):
        load_image_tower("clip")


@pytest.mark.parametrize(
    "change",
    [
        {"classes": [{"label": "cat", "examples": ["private.png"]}]},
        {"classes": 7},
        {"threshold": "high"},
        {"config": {"model": "cat"}},
        {"provenance": None},
    ],
)
def test_model_file_of_another_shape_is_named(tiny_model, change):
    replace(ModelFile.open(tiny_model), path=Path("odd.safetensors"), **change).save()
    with pytest.raises(DecoError, match=r"odd.safetensors is damaged"):
        Detector("odd.safetensors")


def test_pool_cannot_add_to_its_page_or_hold_it_up(tmp_path):
    pool, markup = Pool.load(ROOT / "tests/stored/0.5.0/pool.safetensors"), '"><script>'
    os.mkfifo(tmp_path / markup)
    pool.concepts[0].update(texts=[markup], crops=[{"photo": markup, "digest": "", "box": [0, 0, 9, 9]}])
    pool.save(Path("pool.safetensors"))
    main(["pool", "show", "pool.safetensors"])
    assert "<script" not in Path("pool.html").read_text()
    pool.concepts[0]["weight"] = markup
    pool.save(Path("odd.safetensors"))
    with pytest.raises(SystemExit, match=r"odd.safetensors is damaged"):
        main(["pool", "show", "odd.safetensors"])


def test_export_reads_no_file_outside_of_its_folder(tmp_path):
    import onnx

    secret = onnx.numpy_helper.from_array(np.zeros(4, np.uint8), "secret")
    onnx.external_data_helper.set_external_data(secret, "../secret")
    secret.ClearField("raw_data")
    output = onnx.helper.make_tensor_value_info("boxes", onnx.TensorProto.UINT8, [4])
    graph = onnx.helper.make_graph(
        [onnx.helper.make_node("Identity", ["secret"], ["boxes"])], "g", [], [output], [secret]
    )
    model = onnx.helper.make_model(graph, ir_version=9, opset_imports=[onnx.helper.make_opsetid("", 18)])
    put(tmp_path / "secret", "1234")
    with pytest.raises(DecoError, match="Cannot read the export"):
        Detector(put(tmp_path / "theirs/model.onnx", model.SerializeToString()))


def test_data_yaml_builds_no_object_and_downloads_nothing(tmp_path):
    lines = [f'download: "{CODE}"', f'more: !!python/object/apply:exec ["{CODE}"]', "train: train", "names: [a, b]"]
    assert DataSet(write_yolo(tmp_path, description="\n".join(lines), train=1)).for_scoring().classes == ["a", "b"]


def test_postscript_under_a_photos_name_is_not_interpreted(tmp_path, monkeypatch):
    monkeypatch.setattr(EpsImagePlugin, "Ghostscript", lambda *_: exec(CODE))
    scene(0)[0].save("photo.jpg", "EPS")
    with pytest.raises(DecoError, match="not an image"):
        read_image("photo.jpg")


def test_playlist_under_a_videos_name_is_not_followed(tmp_path):
    write_video(tmp_path / "private.mp4", 2)
    with pytest.raises(DecoError, match="Cannot read the video"):
        list(read_video(put(tmp_path / "clip.mp4", "ffconcat version 1.0\nfile private.mp4\n"), 1))


@pytest.mark.parametrize(("command", "link"), [("detect", "drawn"), ("eval", "misses"), ("train", "metrics.json")])
def test_link_in_an_output_folder_is_not_written_through(tuned, tmp_path, command, link):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    put(tmp_path / "theirs/.deco-output", "*")
    (tmp_path / "theirs" / link).symlink_to(elsewhere / "new" if "." in link else elsewhere)
    with pytest.raises(SystemExit, match="is a link that leads out"):
        main([command, str(tuned[0]), "--model", str(tuned[1].model), "--output", "theirs"])
    assert not list(elsewhere.iterdir())


def test_names_stay_text_and_nothing_is_written_outside_of_the_output(tiny_model, tmp_path, capsys):
    def name_oddly(file):
        file["categories"] = [{"id": number, "name": name} for number, name in enumerate(ODD_NAMES, start=1)]
        for number, row in enumerate(file["annotations"]):
            row["category_id"] = 1 + number % len(ODD_NAMES)
        file["images"][0]["file_name"] = "../train/0.png"

    edit((data := write_coco(tmp_path / "a/b/data", train=6)) / TRAIN_JSON, name_oddly)
    before, output = set(tmp_path.rglob("*")), tmp_path / "a/b/it's $HOME"
    main(["train", str(data), "--model", str(tiny_model), "--steps", "2", "--output", str(output)])
    assert shlex.split(capsys.readouterr().out.splitlines()[-1])[-1] == str(output)
    main(["eval", str(data), "--model", str(output), "--output", str(output / "report")])
    assert list(json.loads((output / "report/figures.json").read_text())["classes"]) == ODD_NAMES
    for format in ("coco", "yolo"):
        main(["detect", str(data), "--model", str(output), "--format", format, "--output", str(output / format)])
        assert DataSet(output / format).for_scoring().classes == ODD_NAMES
    assert "\x1b" not in capsys.readouterr().out
    assert Detector(output).classes == ODD_NAMES
    assert all(path.is_relative_to(output) for path in set(tmp_path.rglob("*")) - before)


def test_key_in_the_wrong_place_is_refused_without_being_repeated(monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "sk-\nsecret")
    for url in ("http://me:secret@localhost/v1", "http://localhost/v1?key=secret", "http://localhost/v1"):
        with pytest.raises(DecoError, match=KEY_VARIABLE) as caught:
            Captioner(url=url).load(torch.device("cpu"))
        assert "secret" not in str(caught.value)
