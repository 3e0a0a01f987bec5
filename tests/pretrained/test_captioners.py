import time

import pytest
import torch
import transformers as hf
import urllib3
from PIL import Image
from tokenizers import Tokenizer, models, pre_tokenizers

from deco import DecoError
from deco.concept_pool.store import Region, caption_regions
from deco.data.images import check_images
from deco.pretrained import caption_server as client
from deco.pretrained.captioner import Captioner
from tests.caption_stand_in import caption_server, completion

CPU = torch.device("cpu")
BLACK, WHITE = Image.new("RGB", (3000, 1500)), Image.new("RGB", (8, 8), "white")
WORDS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "<image>", "describe", *"abcdefgh"]
SMALL = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
VISION = SMALL | {"image_size": 16, "patch_size": 8}


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(client, "RETRIES", client.RETRIES.new(backoff_factor=0))
    monkeypatch.setattr(client, "TIMEOUT", urllib3.Timeout(connect=10, read=1))


def ask(server, *crops):
    return Captioner("a/model", url=server.url).load(CPU)(crops)


def test_server_gets_the_model_key_and_a_bounded_crop_and_answers_in_order(monkeypatch):
    monkeypatch.setenv(client.KEY_VARIABLE, "secret")
    with caption_server() as server:
        assert ask(server, BLACK, WHITE) == ["colour [0.0, 0.0, 0.0]", "colour [260.0, 260.0, 260.0]"]
    assert {request["size"] for request in server.requests} == {(672, 336), (8, 8)}
    expected = {"path": "/v1/chat/completions", "key": "Bearer secret", "model": "a/model", "temperature": 0}
    assert expected.items() < server.requests[0].items()


def test_rate_limits_errors_hang_ups_and_silence_are_tried_again():
    faults = [lambda: (429, ""), lambda: (503, ""), lambda: (0, ""), lambda: time.sleep(1.2) or (0, ""), lambda: None]
    with caption_server(lambda number: faults[number]()) as server:
        assert ask(server, BLACK) == ["colour [0.0, 0.0, 0.0]"]
    assert len(server.requests) == 5


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((401, "wrong key secret"), "wrong key <key>.*DECO_CAPTION_API_KEY"),
        ((404, "no such model"), "ends in /v1 and that it serves a/model"),
        ((429, "slow down"), "Lower the captioner's batch_size"),
        ((500, "out of memory"), "out of memory.*Check its log"),
        ((200, "<html>"), "gave no caption: status 200, '<html>'"),
    ],
)
def test_lasting_fault_is_named_with_its_fix(reply, message, monkeypatch):
    monkeypatch.setenv(client.KEY_VARIABLE, "secret")
    with caption_server(lambda _: reply) as server, pytest.raises(DecoError, match=message):
        ask(server, WHITE)


def test_stopped_server_is_named():
    with caption_server() as server:
        pass
    with pytest.raises(DecoError, match=f"{server.url}.* does not answer"):
        ask(server, WHITE)


def test_empty_and_refused_replies_are_left_out_and_asked_again(datasets, empty_cache):
    (image,) = check_images([datasets / "coco/val2017/1.png"])
    regions = [Region(image, [0, 0, side, side]) for side in range(10, 18)]
    faults = {1: (200, completion(None)), 2: (200, completion(" ")), 3: (413, "too large")}
    with caption_server(faults.get) as server:
        captioner = Captioner(url=server.url, batch_size=1)
        assert [bool(text) for text in caption_regions(regions, captioner, CPU)] == [True, *[False] * 3, *[True] * 4]
        assert all(caption_regions(regions, captioner, CPU))
    assert len(server.requests) == 8 + 3
    with caption_server(lambda _: (200, completion(""))) as server, pytest.raises(DecoError, match="8 of 8 crops"):
        caption_regions(regions, Captioner("mute", url=server.url), CPU)


def tokenizer():
    words = Tokenizer(models.WordLevel({word: number for number, word in enumerate(WORDS)}, "[UNK]"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    return hf.PreTrainedTokenizerFast(tokenizer_object=words, pad_token="[PAD]", extra_special_tokens=["<image>"])


def llava():
    text = hf.LlamaConfig(vocab_size=len(WORDS), bos_token_id=2, eos_token_id=None, **SMALL)
    config = hf.LlavaConfig(vision_config=hf.CLIPVisionConfig(**VISION), text_config=text, image_token_index=4)
    images = hf.CLIPImageProcessor(size={"shortest_edge": 16}, crop_size=16)
    template = "<image> {{ messages[0].content[1].text }}"
    processor = hf.LlavaProcessor(images, tokenizer(), 8, "default", template, num_additional_image_tokens=1)
    return hf.LlavaForConditionalGeneration(config), processor


def blip():
    text = SMALL | {"vocab_size": len(WORDS), "bos_token_id": 2, "sep_token_id": 3, "encoder_hidden_size": 16}
    model = hf.BlipForConditionalGeneration(hf.BlipConfig(vision_config=VISION, text_config=text))
    return model, hf.BlipProcessor(hf.BlipImageProcessor(size=16), tokenizer())


@pytest.mark.parametrize("make", [llava, blip])
def test_chat_and_plain_models_of_transformers_caption(make, tmp_path):
    torch.manual_seed(0)
    for part in make():
        part.save_pretrained(tmp_path)
    captions = Captioner(str(tmp_path), prompt="describe " * 9, max_tokens=5).load(CPU)([BLACK, WHITE])
    assert len(captions) == 2
    assert all(0 < len(caption.split()) <= 6 and set(caption.split()) < set(WORDS) for caption in captions)


def test_model_of_another_kind_is_refused(detr):
    with pytest.raises(DecoError, match="no image-to-text model"):
        Captioner(detr).load(CPU)
