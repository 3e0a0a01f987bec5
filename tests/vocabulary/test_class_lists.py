"""Class lists as editors, spreadsheets and other tools save them."""

import json

import pytest

from deco import DecoError, read_classes
from deco.vocabulary.class_lists import parse_classes
from tests.user_data import EDITORS, put

NAMES = ["no", "007", "Löwe 猫", "remote control"]
LISTS = {
    "lines.txt": "no\n007\nLöwe 猫\nremote control",
    "commas.txt": "no, 007, Löwe 猫,remote control",
    "numbered.txt": "0 no\n1: 007\n2. Löwe 猫\n3\tremote control",
    "joined.names": "no\n007\n\ufeffLöwe 猫\nremote control",
    "column.csv": 'no\n"007"\nLöwe 猫,,\nremote control',
    "table.csv": 'sep=;\nid;Class;note\n0;no;\n1;007;"a, b\nc"\n2;Löwe 猫\n3;remote control;\n4',
    "pasted.yaml": "names:\n\xa0\xa0- no\n  -\xa0007\n  - Löwe 猫\n  - remote control",
    "row.CSV": "no;007;Löwe 猫;remote control",
    "colons.txt": "0:no\n1: 007\n2,Löwe 猫\n3:remote control",
    "tabs.csv": "class\tClass_Name\n0\tno\n1\t007\n2\tLöwe 猫\n3\tremote control",
    "under a key.yaml": "classes: [no, 007, Löwe 猫, remote control]",
    "to numbers.json": '{"labels": {"007": 1, "no": 0, "Löwe 猫": 2, "remote control": 3}}',
    "cvat.json": json.dumps([{"name": name, "color": "#fff"} for name in NAMES]),
    "coco.json": json.dumps({"images": [], "categories": [{"id": 1, "name": name} for name in NAMES]}),
    "list.json": '["no", "007", "Löwe 猫", "remote control"]',
    "numbers.json": '{"1": "007", "0": "no", "2": "Löwe 猫", "3": "remote control"}',
    "list.yml": "- no\n- 007\n- Löwe 猫\n- remote control",
    "keys.YAML": "no:\n007:\nLöwe 猫:\nremote control:",
    "data.yaml": "nc: 4\nnames: [no, 007, Löwe 猫, remote control]",
    "map.yaml": "Names:\n  0: no\n  1: 007\n  2: Löwe 猫\n  3: remote control",
}


@pytest.mark.parametrize("name", LISTS)
def test_every_form_gives_the_same_classes(tmp_path, name):
    for save in (str.encode, *EDITORS.values()):
        assert [entry.label for entry in read_classes(put(tmp_path / name, save(LISTS[name])))] == NAMES


TYPED = [
    "['cat', 'hot dog']",
    '[\n  "cat",\n  "hot dog",\n]',
    "[cat, hot dog]",
    "('cat', 'hot dog')",
    "CLASSES = ('cat',\n           'hot dog')",
    "names: ['cat', 'hot dog']  # two of them",
    "{0: 'cat', 1: 'hot dog'}",
    '{"hot dog": 1, "cat": 0}',
    '"cat"\n"hot dog"',
    '"cat",\n"hot dog"',
    "'cat', 'hot dog'",
    "\u201ccat\u201d, \u2018hot dog\u2019",
    "cat, hot dog,",
    "cat; hot dog",
    "# pets, and food\ncat  # the grey one\n#cow\n// later\nhot dog",
    "#\n# pets\n#\ncat\nhot dog",
    "Things to find:\n- cat\n- hot dog",
    "* cat\n* hot dog",
    "1: cat\n2: hot dog",
    "1. cat\n2. hot dog",
    "1) cat\n2) hot dog",
    "1 cat\n2 hot dog",
    "1 - cat\n2 - hot dog",
    "17: 'cat'\n58: 'hot dog'",
    "2: hot dog\n1: cat",
    "1. cat, 2. hot dog",
    "cat = 1\nhot dog = 2",
    "cat . hot dog .",
    "cat. hot dog.",
    "cat\thot dog",
    "cat\uff0chot dog",
    "cat;\nhot dog;",
    "['cat' 'hot dog']",
    "1. cat\n1. hot dog",
    "(1) cat\n(2) hot dog",
    "[0] cat\n[1] hot dog",
    "a) cat\nb) hot dog",
    "-cat\n-hot dog",
    "- [ ] cat\n- [x] hot dog",
    "- **cat**\n- `hot dog`",
    "```text\ncat\nhot dog\n```",
    "Pets:\n- cat\nFood:\n- hot dog",
]


def labels(classes):
    return [entry.label for entry in classes]


@pytest.mark.parametrize("text", TYPED)
def test_typed_list_gives_the_bare_names_in_a_file_and_in_the_flag(tmp_path, text):
    assert labels(read_classes(put(tmp_path / "a.txt", text))) == labels(parse_classes(text)) == ["cat", "hot dog"]


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("a.csv", "1,cat\n2,hot dog"),
        ("a.csv", "cat,1\nhot dog,2"),
        ("a.csv", "# pets, and food\n'cat'\n'hot dog'"),
        ("a.csv", "#,name\n1,cat\n2,hot dog"),
        ("a.txt", "id,name\n1,cat\n2,hot dog"),
        ("a.txt", "cat\u200b\nhot dog"),
        ("a.tsv", "id\tname\n1\tcat\n2\thot dog"),
        ("a.yaml", "cat\nhot dog"),
        ("a.yaml", "names: cat, hot dog"),
        ("a.yaml", "num_classes: 2\nclasses: [cat, hot dog]"),
        ("a.yaml", "- 1: cat\n- 2: hot dog"),
        ("a.json", [{"id": 1, "label": "cat"}, {"id": 2, "label": "hot dog"}]),
        ("a.json", {"id2label": {"0": "cat", "1": "hot dog"}, "label2id": {"cat": 0, "hot dog": 1}}),
        ("a.json", [{"image": "a.jpg", "annotations": [{"label": "hot dog"}, {"label": "cat"}, {"label": "cat"}]}]),
    ],
)
def test_other_programs_lists_give_the_bare_names(tmp_path, name, saved):
    assert [entry.names for entry in read_classes(put(tmp_path / name, saved))] == [["cat"], ["hot dog"]]


@pytest.mark.parametrize(
    "names",
    [
        ["1 euro", "2 euro"],
        ["1 star", "2 stars"],
        ["10 cents", "2 euro"],
        ["1 euro"],
        ["St. Bernard"],
        ["-ve", "+ve"],
        ["0,5 l", "1,5 l"],
        ["1.5 litre", "2.5 gallon"],
        ["class 0", "class 1"],
        ["tench, Tinca tinca", "goldfish"],
        ["#8 screw", "C#", "#", "size # 2"],
        ["(background)", "bow (weapon)"],
        ["men's shoe", '6" nail', "boys' toys"],
        ["+", ",", ";", "*", ":"],
    ],
)
def test_numbers_and_marks_that_belong_to_names_stay(tmp_path, names):
    assert labels(read_classes(put(tmp_path / "a.txt", "\n".join(names)))) == names


def test_and_before_the_last_name_is_dropped_unless_it_is_a_gate():
    assert labels(parse_classes("cat, dog, and bird")) == ["cat", "dog", "bird"]
    assert labels(parse_classes("not gate, or gate, and gate")) == ["not gate", "or gate", "and gate"]


def test_file_is_not_taken_for_a_name(tmp_path):
    with pytest.raises(DecoError, match="--classes-file"):
        parse_classes(put(tmp_path / "pets.txt", "cat").name)


def test_quotes_keep_a_comma_in_a_name():
    assert labels(parse_classes("'nut, hex', men's shoe, boys' toys")) == ["nut, hex", "men's shoe", "boys' toys"]


@pytest.mark.parametrize(
    ("name", "saved", "cause"),
    [
        ("a.txt", "cat\nLöwe".encode("cp1252"), "line 2: it is not UTF-8"),
        ("a.csv", "pet,cat\nfarm,cow", "line 1 has several cells"),
        ("a.pbtxt", "item {\n id: 1\n name: 'cat'\n}", "is no class name"),
        ("a.txt", "{\\rtf1\\ansi\ncat}", "is no class name"),
        ("a.txt", "# label:color_rgb:parts:actions\ncat:1,2,3::", "is no class name"),
        ("a.csv", "name\n", "only a header"),
        ("a.csv", "id,Label\n", "only a header"),
        ("a.txt", "# nothing yet\n", "empty"),
        ("a.csv", "class,description\n0,cat\n1,dog", "line 1 has several cells"),
        ("a.yaml", "0: cat\n1: dog\n1: cup", "line 3 .*repeats the key 1"),
        ("a.csv", "Our animals\n\nname\ncat", "line 3 may be a heading"),
        ("a.yaml", "- cat\n\t- dog", "line 2 is not valid YAML"),
        ("a.json", '["cat",\n]', "line [12]"),
        ("a.json", "[1, 2]", "is not text"),
        ("a.xlsx", b"PK\x03\x04\x14\x00\x06\x00\x08\x00\xff\xfe", "not UTF-8"),
    ],
)
def test_ambiguous_list_is_named_with_the_line_and_the_cause(tmp_path, name, saved, cause):
    with pytest.raises(DecoError, match=rf"(?s){name}.*{cause}"):
        read_classes(put(tmp_path / name, saved))
