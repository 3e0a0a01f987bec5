"""Class lists as editors, spreadsheets and other tools save them."""

import json

import pytest

from deco import DecoError, read_classes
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


def test_numbers_from_one_and_commas_in_lines_belong_to_the_names(tmp_path):
    for names in (["1 euro", "2 euro"], ["0,5 l", "1,5 l"], ["tench, Tinca tinca", "goldfish"]):
        assert [entry.label for entry in read_classes(put(tmp_path / "a.txt", "\n".join(names)))] == names


@pytest.mark.parametrize(
    ("name", "saved", "cause"),
    [
        ("a.txt", "cat\nLöwe".encode("cp1252"), "line 2: it is not UTF-8"),
        ("a.csv", "0,cat\n1,dog", "line 1 has several cells"),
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
