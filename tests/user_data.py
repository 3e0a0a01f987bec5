"""One generated data set of boxes and balls, as each kind of labelling tool would export it, and a video of it."""

import json
from fractions import Fraction

import av
import numpy as np
from PIL import Image, ImageDraw

NAMES = ["box", "ball"]
WIDTH, HEIGHT = 96, 64


def scene(number):
    """A photo, and each object's name and corners."""
    random = np.random.default_rng(number)
    photo = Image.fromarray(random.integers(100, 140, (HEIGHT, WIDTH, 3), dtype=np.uint8))
    objects = []
    for name, half in zip(NAMES, random.permutation(2).tolist(), strict=True):
        x, y, w, h = (*random.integers(0, 18, 2).tolist(), *random.integers(18, 30, 2).tolist())
        corners = (x + 48 * half, 2 * y, x + 48 * half + w, 2 * y + h)
        canvas = ImageDraw.Draw(photo)
        canvas.rectangle(corners, fill="red") if name == "box" else canvas.ellipse(corners, fill="blue")
        objects.append((name, corners))
    return photo, objects


def numbers(split, count):
    start = 0 if split.lower().startswith("train") else 1000
    return range(start, start + count)


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Image.Image):
        content.save(path)
    else:
        path.write_text(content if isinstance(content, str) else json.dumps(content))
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
            photo, objects = scene(number)
            put(root / images.format(split) / f"{number}.png", photo)
            put(root / labels.format(split) / f"{number}.txt", yolo_rows(objects))
    if description != "":
        put(root / "data.yaml", description or f"train: ../train/images\nval: ../valid/images\nnames: {NAMES}\n")
    return root


def coco_content(indices, ids=(1, 2), prefix=""):
    content = {
        "images": [],
        "annotations": [],
        "categories": [{"id": i, "name": n} for i, n in zip(ids, NAMES, strict=True)],
    }
    for number in indices:
        content["images"].append({"id": number, "file_name": f"{prefix}{number}.png", "width": WIDTH, "height": HEIGHT})
        for name, (x1, y1, x2, y2) in scene(number)[1]:
            box = {"id": len(content["annotations"]) + 1, "image_id": number, "category_id": ids[NAMES.index(name)]}
            size = {"bbox": [x1, y1, x2 - x1, y2 - y1], "area": (x2 - x1) * (y2 - y1), "iscrowd": 0}
            content["annotations"].append(box | size)
    return content


def write_coco(root, images="{}", file="{}/_annotations.coco.json", ids=(1, 2), prefix="", **splits):
    for split, count in splits.items():
        for number in numbers(split, count):
            put(root / images.format(split) / f"{number}.png", scene(number)[0])
        put(root / file.format(split), {"info": {}} | coco_content(numbers(split, count), ids, prefix))
    return root


def write_voc(root, images="JPEGImages", labels="Annotations", lists=True, **splits):
    for split, count in splits.items():
        for number in numbers(split, count):
            photo, objects = scene(number)
            put(root / images.format(split) / f"{number}.png", photo)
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


def edit(path, change):
    """`change` alters a JSON file's content in place."""
    change(content := json.loads(path.read_text()))
    path.write_text(json.dumps(content))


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
