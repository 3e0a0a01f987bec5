"""Boxes in another convention are refused with the cause, and valid boxes never are."""

import pytest

from deco import DecoError
from deco.data.labels.data_set import DataSet
from tests.user_data import (
    HEIGHT,
    NAMES,
    SIZES,
    TRAIN_JSON,
    WIDTH,
    assert_clean,
    clean,
    content,
    edit,
    numbers,
    put,
    scene,
    write_coco,
    write_yolo,
)

# Corners of boxes near each border and in the middle.
BOXES = [(x, y, x + 20, y + 16) for x in (1, 30, 60, 75) for y in (1, 20, 47)]
CONVENTIONS = {
    "two corners": lambda x1, y1, x2, y2: (x1, y1, x2, y2),
    "the top left corner": lambda x1, y1, x2, y2: (x1, y1, x2 - x1, y2 - y1),
    "the centre": lambda x1, y1, x2, y2: ((x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1),
}


def fractions(values):
    return [value / side for value, side in zip(values, (WIDTH, HEIGHT) * 2, strict=True)]


def coco(root, boxes, **more):
    rows = [{"image_id": 0, "category_id": 1, "bbox": list(box)} | more for box in boxes]
    edit(write_coco(root, train=1) / TRAIN_JSON, lambda file: file.update(annotations=rows))
    return root


def yolo(root, boxes):
    return yolo_rows(root, *(" ".join(map(str, [0, *fractions(box)])) for box in boxes))


def yolo_rows(root, *rows):
    put(write_yolo(root, train=1) / "train/labels/0.txt", "\n".join(rows))
    return root


def voc(root, boxes):
    box = (
        "<object><name>box</name><bndbox><xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax></bndbox></object>"
    )
    put(root / "0.xml", f"<annotation>{''.join(box.format(*own) for own in boxes)}</annotation>")
    return put(root / "0.png", scene(0)[0]).parent


OWN = {coco: "the top left corner", yolo: "the centre", voc: "two corners"}


def corners_in(root):
    return [corners for _, corners in content(DataSet(root).for_scoring())["0"]]


@pytest.mark.parametrize("write", OWN)
@pytest.mark.parametrize("convention", CONVENTIONS)
def test_each_format_takes_its_own_convention_and_names_any_other(tmp_path, write, convention):
    write(tmp_path, [CONVENTIONS[convention](*box) for box in BOXES])
    if convention == OWN[write]:
        assert corners_in(tmp_path) == BOXES
    else:
        with pytest.raises(DecoError, match=f"They would .*as {convention}"):
            corners_in(tmp_path)


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda root: coco(root, map(fractions, BOXES)), "fractions of the image"),
        (lambda root: voc(root, map(fractions, BOXES)), "fractions of the image"),
        (lambda root: voc(root, [(y1, x1, y2, x2) for x1, y1, x2, y2 in BOXES]), "y before x"),
        (lambda root: coco(root, [(10, 10, 30, 25)], area=300), "two corners"),
        (lambda root: coco(root, [(10 * x, 10 * y, 200, 160) for x, y, _, _ in BOXES]), "for larger images"),
        (lambda root: voc(root, [[1.4 * value for value in box] for box in BOXES]), "for larger images"),
        (lambda root: coco(root, [(x, y, 0, 0) for x, y, _, _ in BOXES]), "most of its boxes"),
        (lambda root: yolo_rows(root, "0 .5 .5 .2 .1 32.5"), "without an angle"),
    ],
)
def test_other_units_and_orders_are_named(tmp_path, write, cause):
    with pytest.raises(DecoError, match=cause):
        corners_in(write(tmp_path))


@pytest.mark.parametrize("write", OWN)
@pytest.mark.parametrize(
    "boxes",
    [
        [(x - 12, y - 10, x + 12, y + 10) for x in (2, 48, 94) for y in (2, 32, 62)],
        [(85, 20, 105, 40), (30, 55, 50, 71)],
        [(10, 8, 100, 66)],
        [(x, x, 97, 65) for x in range(9)],
        [(x, 2, 40 + x, 30) for x in range(30)],
    ],
    ids=["over all borders", "two over the far borders", "one large", "a pixel too far", "all near the origin"],
)
def test_valid_boxes_are_clipped_and_never_refused(tmp_path, write, boxes):
    write(tmp_path, [CONVENTIONS[OWN[write]](*box) for box in boxes])
    clipped = [(max(x1, 0), max(y1, 0), min(x2, WIDTH), min(y2, HEIGHT)) for x1, y1, x2, y2 in boxes]
    assert corners_in(tmp_path) == sorted(clipped)


def test_percentages_are_refused_but_not_whole_pixels_in_a_corner(tmp_path):
    boxes, large = [(x, x, x + 20, x + 20) for x in range(0, 80, 8)], scene(0)[0].resize((300, 300))
    put(voc(tmp_path, boxes) / "0.png", large)
    assert corners_in(tmp_path) == boxes
    put(voc(tmp_path, [[value + 0.25 for value in box] for box in boxes]) / "0.png", large)
    with pytest.raises(DecoError, match="percentages"):
        corners_in(tmp_path)


def test_corners_that_a_coco_file_declares_are_read(tmp_path):
    assert corners_in(coco(tmp_path, BOXES, bbox_mode=0)) == BOXES


SQUARE = "0 .25 .25 .5 .25 .5 .5 .25 .5"


@pytest.mark.parametrize(
    ("rows", "corners"),
    [
        ([f"{SQUARE} 0.87 1"], (24, 16, 48, 32)),
        ([f"{SQUARE} 0.87 12"], (24, 16, 48, 32)),
        ([f"{SQUARE} 12"], (24, 16, 48, 32)),
        ([f"{SQUARE} 0.1 1", f"{SQUARE} 0.87 2"], (24, 16, 48, 32)),
        (["0 .375 .375 .25 .25 7"], (24, 16, 48, 32)),
        (["0 .25 .5 .25 .25 .5 .25 .5 .5 .375 1"], (24, 16, 48, 64)),
    ],
)
def test_score_and_track_id_are_told_from_a_vertex_on_the_bottom_edge(tmp_path, rows, corners):
    assert corners_in(yolo_rows(tmp_path, *rows)) == [corners]


@pytest.mark.parametrize(
    ("names", "first"),
    [
        ("['box', 'ball']", 0),
        ('# toys\n"box"\n"ball"  # blue', 0),
        ("box, ball", 0),
        ("1: box\n2: ball", 0),
        ("1: box\n2: ball", 1),
        ("1: ball\n0: box", 0),
    ],
)
def test_typed_classes_txt_names_the_right_numbers(tmp_path, names, first):
    for path in write_yolo(tmp_path, description="", **SIZES).rglob("*.txt"):
        put(path, "".join(f"{int(row[0]) + first}{row[1:]}\n" for row in path.read_text().splitlines()))
    assert_clean(put(tmp_path / "classes.txt", names).parent)


def test_classes_txt_from_one_is_an_error_if_the_labels_do_not_settle_it(tmp_path):
    (yolo_rows(tmp_path, "1 .5 .5 .2 .2") / "data.yaml").unlink()
    with pytest.raises(DecoError, match=r"classes.txt counts from 1"):
        corners_in(put(tmp_path / "classes.txt", "1: box\n2: ball").parent)


def createml_row(number):
    keys = ("x", "y", "width", "height")
    boxes = [
        {"label": name, "coordinates": dict(zip(keys, CONVENTIONS["the centre"](*box), strict=True))}
        for name, box in scene(number)[1]
    ]
    return {"image": f"{number}.png", "annotations": boxes}


def test_createml_is_read_from_a_file_for_each_split_or_for_each_image(tmp_path):
    for split, count in SIZES.items():
        put(tmp_path / f"a/{split}/_annotations.createml.json", list(map(createml_row, numbers(split, count))))
        for number in numbers(split, count):
            put(tmp_path / f"a/{split}/{number}.png", scene(number)[0])
            put(
                put(tmp_path / f"b/{split}/{number}.png", scene(number)[0]).with_suffix(".json"), [createml_row(number)]
            )
    assert_clean(tmp_path / "a")
    assert_clean(tmp_path / "b")
    labelled = DataSet(tmp_path / "a/valid/_annotations.createml.json").for_scoring()
    assert (content(labelled), labelled.classes) == (clean(1000, 1001), sorted(NAMES))
