"""Which names are split into a subject and conditions."""

import pytest

from deco.vocabulary.builtin import COCO_NAMES, LVIS_NAMES
from deco.vocabulary.phrases import split_phrase

SPLIT = {
    "person with hard hat": "person +hard hat",
    "Person_With_Hard-Hat": "person +hard hat",
    "person without a hard hat": "person -hard hat",
    "worker with no helmet": "worker -helmet",
    "person with neither hat nor vest": "person -hat -vest",
    "person with hat, a vest and gloves": "person +hat +vest +gloves",
    "person with hat, cap or helmet": "person +hat|cap|helmet",
    "person with missing helmet": "person -helmet",
    "mouse (animal) without tail": "mouse (animal) -tail",
    "workers w/o gloves": "workers -gloves",
    "person not wearing a mask": "person -mask",
    "person wearing no shoes": "person -shoes",
    "man who is not wearing a tie": "man -tie",
    "person without wearing helmet": "person -helmet",
    "construction worker with PPE": "construction worker +ppe",
    "man with a beard": "man +beard",
    "woman with long hair": "woman +long hair",
    "woman holding umbrella": "woman +umbrella",
    "person riding a horse": "person +horse",
    "person with a helmet on": "person +helmet on",
    "child with a cup of milk": "child +cup of milk",
    "dog wearing a bandana": "dog +bandana",
    "dog with collar": "dog +collar",
    "truck carrying a car": "truck +car",
    "car with license plate": "car +license plate",
    "bottle with the cap": "bottle +cap",
    "cake with candles": "cake +candles",
    "bowl with strawberries": "bowl +strawberries",
    "shelf with boxes": "shelf +boxes",
    "roof with solar panels": "roof +solar panels",
    "motorcycle with rider": "motorcycle +rider",
    "coffee without milk": "coffee -milk",
    "wall having a crack": "wall +crack",
    "person with helmet and vest": "person +helmet +vest",
    "person with helmet but no vest": "person +helmet -vest",
    "person with a helmet, without a vest": "person +helmet -vest",
    "person with hat or helmet": "person +hat|helmet",
    "person without hat or helmet": "person -hat|helmet",
    "person without hat and vest": "person -hat -vest",
    "person with black and white hat": "person +black and white hat",
    "black and white dog with a ball": "black and white dog +ball",
    "coffee with milk without spoon": "coffee with milk -spoon",
    "person wearing red with a hat": "person wearing red +hat",
}
WHOLE = [
    "coffee with milk",
    "coffee with milk and sugar",
    "tea with honey",
    "pasta with sauce",
    "pasta with tomato sauce",
    "bread with butter",
    "burger with cheese",
    "rice with chicken",
    "glass with water",
    "shirt with stripes",
    "dress with a floral pattern",
    "room with a view",
    "road with snow",
    "sky with clouds",
    "leaf with rust",
    "wall with graffiti",
    "car with damage",
    "person wearing red",
    "person wearing black and white",
    "woman with a smile",
    "man with arms crossed",
    "person with hands up",
    "horse riding helmet",
    "laptop carrying case",
    "salt and pepper",
    "no parking sign",
    "part no 7",
    "without helmet",
    "with mask",
    "person with",
    "withered leaf",
    "cup (with handle)",
    "person (not wearing helmet)",
    "person with , and hat",
    "person with helmet or without vest",
]


def written(phrase):
    return " ".join([phrase.subject, *("+-"[own.negated] + "|".join(own.objects) for own in phrase.conditions)])


@pytest.mark.parametrize("name", SPLIT)
def test_phrase_is_split(name):
    assert written(split_phrase(name)) == SPLIT[name]


@pytest.mark.parametrize("name", WHOLE)
def test_name_stays_whole(name):
    assert split_phrase(name) is None


def test_built_in_names_stay_whole():
    assert not any(map(split_phrase, [*COCO_NAMES, *LVIS_NAMES]))


def test_class_that_the_model_learned_counts_as_a_thing():
    assert split_phrase("board with part 7") is None
    assert written(split_phrase("board with Part_7", {"part 7"})) == "board +part 7"
