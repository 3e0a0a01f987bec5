"""One generated data set of boxes and balls, as each kind of labelling tool would export it, and a video of it."""

import json
from fractions import Fraction

import av
import numpy as np
from PIL import Image, ImageDraw

from deco.data.labels.data_set import DataSet

NAMES = ["box", "ball"]
ODD_NAMES = ["../../up", "/absolute", "=1+1", "<b>&\"'", "$(id) `id`", "${oc.env:HOME}", "{0} %s", "a: [b", "\x1b[2Jx"]
WIDTH, HEIGHT = 96, 64
SIZES = {"train": 4, "valid": 2}
TRAIN_JSON = "train/_annotations.coco.json"
# From a file's text to its bytes.
EDITORS = {
    "Notepad": lambda text: f"{text}\n\n".replace("\n", "\r\n").encode("utf-8-sig"),
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "blank lines and spaces": lambda text: f"\n{text}".replace("\n", "  \n\n").encode(),
}


def scene(number):
    """Return an image, and each object's name and corners."""
    random = np.random.default_rng(number)
    image = Image.fromarray(random.integers(100, 140, (HEIGHT, WIDTH, 3), dtype=np.uint8))
    objects = []
    for name, half in zip(NAMES, random.permutation(2).tolist(), strict=True):
        x, y, w, h = (*random.integers(0, 18, 2).tolist(), *random.integers(18, 30, 2).tolist())
        corners = (x + 48 * half, 2 * y, x + 48 * half + w, 2 * y + h)
        canvas = ImageDraw.Draw(image)
        canvas.rectangle(corners, fill="red") if name == "box" else canvas.ellipse(corners, fill="blue")
        objects.append((name, corners))
    return image, objects


def numbers(split, count):
    start = 0 if split.lower().startswith("train") else 1000
    return range(start, start + count)


def put(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(value, Image.Image):
        value.save(path)
    elif isinstance(value, bytes):
        path.write_bytes(value)
    else:
        path.write_text(value if isinstance(value, str) else json.dumps(value))
    return path


def yolo_rows(objects):
    return "".join(
        f"{NAMES.index(name)} {(x1 + x2) / 2 / WIDTH} {(y1 + y2) / 2 / HEIGHT} "
        f"{(x2 - x1) / WIDTH} {(y2 - y1) / HEIGHT}\n"
        for name, (x1, y1, x2, y2) in objects
    )


def write_yolo(root, images="{}/images", labels="{}/labels", description=None, **splits):
    for split, count in splits.items():
        for number in numbers(split, count):
            image, objects = scene(number)
            put(root / images.format(split) / f"{number}.png", image)
            put(root / labels.format(split) / f"{number}.txt", yolo_rows(objects))
    if description != "":
        put(root / "data.yaml", description or f"train: ../train/images\nval: ../valid/images\nnames: {NAMES}\n")
    return root


def coco_content(indices, ids=(1, 2), prefix=""):
    file = {
        "images": [],
        "annotations": [],
        "categories": [{"id": i, "name": n} for i, n in zip(ids, NAMES, strict=True)],
    }
    for number in indices:
        file["images"].append({"id": number, "file_name": f"{prefix}{number}.png", "width": WIDTH, "height": HEIGHT})
        for name, (x1, y1, x2, y2) in scene(number)[1]:
            box = {"id": len(file["annotations"]) + 1, "image_id": number, "category_id": ids[NAMES.index(name)]}
            size = {"bbox": [x1, y1, x2 - x1, y2 - y1], "area": (x2 - x1) * (y2 - y1), "iscrowd": 0}
            file["annotations"].append(box | size)
    return file


def write_coco(root, images="{}", file="{}/_annotations.coco.json", ids=(1, 2), prefix="", **splits):
    for split, count in splits.items():
        for number in numbers(split, count):
            put(root / images.format(split) / f"{number}.png", scene(number)[0])
        put(root / file.format(split), {"info": {}} | coco_content(numbers(split, count), ids, prefix))
    return root


def write_voc(root, images="JPEGImages", labels="Annotations", lists=True, **splits):
    for split, count in splits.items():
        for number in numbers(split, count):
            image, objects = scene(number)
            put(root / images.format(split) / f"{number}.png", image)
            rows = "".join(
                f"<object><name>{name}</name><difficult>0</difficult><bndbox><xmin>{x1}</xmin><ymin>{y1}</ymin>"
                f"<xmax>{x2}</xmax><ymax>{y2}</ymax></bndbox></object>"
                for name, (x1, y1, x2, y2) in objects
            )
            head = f"<filename>IMG_{number}.jpg</filename><size><width>{WIDTH}</width><height>{HEIGHT}</height></size>"
            put(root / labels.format(split) / f"{number}.xml", f"<annotation>{head}{rows}</annotation>")
        if lists:
            put(root / f"ImageSets/Main/{split}.txt", "\n".join(map(str, numbers(split, count))))
    return root


def content(labelled):
    return {
        image.path.stem: sorted((box.name, tuple(round(v) for v in box.corners)) for box in boxes)
        for image, boxes in zip(labelled.images, labelled.boxes, strict=True)
    }


def clean(*numbers):
    return {str(number): sorted(scene(number)[1]) for number in numbers}


def assert_clean(path):
    train, val = DataSet(path).for_training()
    assert (content(train), content(val)) == (clean(0, 1, 2, 3), clean(1000, 1001))
    assert sorted(train.classes) == sorted(val.classes) == sorted(NAMES)


def edit(path, change):
    """`change` alters a JSON file's content in place."""
    change(file := json.loads(path.read_text()))
    path.write_text(json.dumps(file))


def write_video(path, frames, size=(WIDTH, HEIGHT), rotation=0, **options):
    with av.open(str(path), "w", options=options) as container:
        stream = container.add_stream("libx264", Fraction(10), {"preset": "ultrafast"})
        stream.codec_context.width, stream.codec_context.height = size
        stream.codec_context.pix_fmt = "yuv444p"
        if rotation:
            stream.set_display_rotation(rotation)
        for number in range(frames):
            container.mux(stream.encode(av.VideoFrame.from_image(scene(number)[0].resize(size))))
        container.mux(stream.encode())
    return path
