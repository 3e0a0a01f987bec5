"""Images as phones, scanners and microscopes write them, under any name."""

import io
import json
import os
import subprocess
import sys

import imagecodecs
import numpy as np
import pillow_heif
import pytest
import tifffile
import torch
from PIL import Image, ImageCms, ImageFile, PngImagePlugin, features

from deco import DecoError, Detector, detect
from deco.data.files import find_files
from deco.data.images import InputSize, crop, is_read_alike_everywhere, read_image
from deco.data.labels.data_set import DataSet
from tests.stand_ins import ROOT
from tests.user_data import put, scene, write_video

# The tests write these formats with Pillow.
pillow_heif.register_heif_opener()
if not features.check("avif"):
    import pillow_avif  # noqa: F401

# Smooth, so that lossy formats keep it, and unlike its own mirror images.
_ACROSS, _DOWN = np.meshgrid(np.linspace(0, 255, 96), np.linspace(0, 255, 64))
RGB = np.stack([_ACROSS, _DOWN, 255 - _ACROSS / 2 - _DOWN / 4], axis=2).round().astype(np.uint8)
GREY = RGB[..., 0]
LOSSY = 4


def pillow(suffix, mode="RGB", pixels=RGB, **options):
    return suffix, lambda path: Image.fromarray(pixels).convert(mode).save(path, **options)


def tiff(levels, **options):
    return ".tif", lambda path: tifffile.imwrite(path, levels, **options)


def png(levels):
    return ".png", lambda path: path.write_bytes(imagecodecs.png_encode(levels))


def deep(pixels, bits):
    return (pixels / 255 * (2**bits - 1)).round().astype(np.uint16)


def with_preview(path):
    with tifffile.TiffWriter(path) as file:
        file.write(RGB)
        file.write(RGB[::8, ::8], subfiletype=1)


def with_channel(pixels, value):
    return np.dstack([pixels, np.full_like(pixels[..., 0], value)])


IN_COLOUR = {
    "JPEG": pillow(".jpg", quality=95),
    "progressive JPEG": pillow(".jpeg", quality=95, progressive=True),
    "CMYK JPEG": pillow(".jpg", "CMYK", quality=95),
    "JPEG with a depth map": pillow(".mpo", quality=95, save_all=True, append_images=[Image.new("RGB", (8, 8))]),
    "HEIC": pillow(".heic", quality=95),
    "AVIF": pillow(".avif", quality=95),
    "WebP": pillow(".webp", lossless=True),
    "JPEG 2000": pillow(".jp2"),
    "BMP": pillow(".bmp"),
    "BMP with padding for alpha": pillow(".bmp", "RGBA", with_channel(RGB, 0)),
    "16-bit JP2": (".jp2", lambda path: path.write_bytes(imagecodecs.jpeg2k_encode(deep(RGB, 16), level=0))),
    "WebP in a TIFF": tiff(RGB, compression="webp"),
    "JP2 in a TIFF": tiff(RGB, compression="jpeg2000"),
    "PPM": pillow(".ppm"),
    "PNG with alpha": pillow(".png", "RGBA"),
    "16-bit PNG": png(deep(RGB, 16)),
    "16-bit PNG with alpha": png(with_channel(deep(RGB, 16), 65535)),
    "12 bits in a PNG": png(deep(RGB, 12)),
    "LZW TIFF": pillow(".tiff", compression="tiff_lzw"),
    "JPEG in a TIFF": pillow(".tif", compression="jpeg", quality=95),
    "CMYK TIFF": pillow(".tif", "CMYK"),
    "Lab TIFF": (".tif", lambda path: Image.fromarray(RGB).convert("LAB").save(path)),
    "48-bit TIFF": tiff(deep(RGB, 16), compression="zlib"),
    "big-endian TIFF of 14 bits": tiff(deep(RGB, 14), byteorder=">"),
    "tiled BigTIFF": tiff(RGB, bigtiff=True, tile=(32, 32)),
    "planar TIFF": tiff(np.moveaxis(deep(RGB, 16), 2, 0), photometric="rgb", planarconfig="separate"),
    "TIFF with a preview": (".tif", with_preview),
    "scan with infrared": tiff(with_channel(deep(RGB, 16), 7), photometric="rgb", extrasamples=["unspecified"]),
    "ImageJ's channels": tiff(np.moveaxis(deep(RGB, 12), 2, 0), imagej=True, metadata={"axes": "CYX"}),
    "OME channels": tiff(np.moveaxis(RGB, 2, 0), ome=True, photometric="minisblack", metadata={"axes": "CYX"}),
    "float TIFF": tiff((RGB / 255).astype(np.float32), photometric="rgb"),
}
IN_GREY = {
    "grey JPEG": pillow(".jpg", "L", GREY, quality=95),
    "grey PNG with alpha": pillow(".png", "LA", GREY),
    "grey TIFF with alpha": pillow(".tif", "LA", GREY),
    "palette PNG": pillow(".png", "P", GREY),
    "GIF": pillow(".gif", "L", GREY),
    "16-bit grey PNG": png(deep(GREY, 16)),
    "16-bit PGM": pillow(".pgm", "I", deep(GREY, 16)),
    "10 bits in a TIFF": tiff(deep(GREY, 10)),
    "white as zero": tiff(255 - GREY, photometric="miniswhite"),
    "white as zero, in 16 bits": tiff(deep(255 - GREY, 16), photometric="miniswhite"),
    "thermal camera": tiff(GREY.astype(np.uint16) * 2 + 29_000),
    "signed levels": tiff(GREY.astype(np.int16) * 8 - 1000),
    "32-bit levels": tiff(GREY.astype(np.uint32) * 100_000),
    "heights as doubles": tiff(GREY * 3.5 - 20),
}


def difference(path, pixels):
    return np.abs(np.asarray(read_image(path), dtype=float) - np.atleast_3d(pixels)).mean()


@pytest.mark.parametrize("kind", IN_COLOUR | IN_GREY)
def test_formats_and_colour_modes_read_alike_under_any_suffix(tmp_path, kind):
    suffix, write = (IN_COLOUR | IN_GREY)[kind]
    write(path := tmp_path / f"photo{suffix}")
    is_lossy = any(word in kind for word in ("JPEG", "HEIC", "AVIF", "Lab"))
    for name in (path.name, "PHOTO.JPG", "photo"):
        path = path.rename(tmp_path / name)
        assert find_files([tmp_path]) == [path]
        assert difference(path, RGB if kind in IN_COLOUR else GREY) <= LOSSY * is_lossy
    assert difference(path.read_bytes(), read_image(path)) == 0


def test_stray_levels_do_not_flatten_the_image(tmp_path):
    (hot := deep(GREY, 10))[0, 0], (mapped := GREY.astype(np.float32))[:, :1] = 65535, -9999
    tifffile.imwrite(tmp_path / "hot.tif", hot)
    tifffile.imwrite(tmp_path / "mapped.tif", mapped, extratags=[(42113, "s", 0, "-9999")])
    assert max(difference(tmp_path / name, GREY) for name in ("hot.tif", "mapped.tif")) < 0.5


def test_ome_file_that_names_others_is_read_by_itself(tmp_path):
    planes = "".join(
        f'<TiffData FirstC="{n}" PlaneCount="1"><UUID FileName="{n}.ome.tif">urn:uuid:{n}</UUID></TiffData>'
        for n in "01"
    )
    sizes = 'DimensionOrder="XYCZT" Type="uint8" SizeX="96" SizeY="64" SizeC="2" SizeZ="1" SizeT="1"'
    for number, pixels in enumerate([GREY, 255 - GREY]):
        text = (
            f'<?xml version="1.0"?><OME UUID="urn:uuid:{number}"><Image><Pixels {sizes}>{planes}</Pixels></Image></OME>'
        )
        tifffile.imwrite(tmp_path / f"{number}.ome.tif", pixels, description=text, metadata=None)
    assert difference(tmp_path / "0.ome.tif", GREY) == difference(tmp_path / "1.ome.tif", 255 - GREY) == 0


def test_black_and_white_scan(tmp_path):
    Image.fromarray(GREY > 99).save(tmp_path / "scan.tif", compression="group4")
    assert difference(tmp_path / "scan.tif", (GREY > 99) * 255) == 0


# What a camera stores for each value of EXIF's tag.
STORED = {
    2: np.fliplr,
    3: lambda pixels: np.rot90(pixels, 2),
    4: np.flipud,
    5: lambda pixels: pixels.swapaxes(0, 1),
    6: np.rot90,
    7: lambda pixels: np.rot90(pixels, 2).swapaxes(0, 1),
    8: lambda pixels: np.rot90(pixels, -1),
}


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".tif", ".heic", ".avif", "16-bit TIFF", "16-bit PNG"])
def test_each_exif_orientation_is_applied_once(tmp_path, suffix):
    for tag, stored in STORED.items():
        (exif := Image.Exif())[0x0112], path = tag, tmp_path / "photo"
        if suffix == "16-bit TIFF":
            tifffile.imwrite(path, deep(stored(RGB), 16), extratags=[(0x0112, "H", 1, tag)])
        elif suffix == "16-bit PNG":
            Image.fromarray(deep(stored(GREY), 16)).save(path, "PNG", exif=exif)
        else:
            Image.fromarray(stored(RGB)).save(path := path.with_suffix(suffix), exif=exif.tobytes(), quality=95)
        assert difference(path, GREY if suffix == "16-bit PNG" else RGB) < LOSSY, tag
        assert difference(path.read_bytes(), read_image(path)) == 0


def test_colour_profile_is_applied_and_a_damaged_one_passed_over(tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    # sRGB under another name, with red and blue changing places.
    swapped = profile.replace("sRGB".encode("utf-16-be"), "BGR8".encode("utf-16-be"))
    swapped = swapped.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    Image.fromarray(RGB[..., ::-1]).save(tmp_path / "swapped.png", icc_profile=swapped)
    Image.fromarray(RGB).save(tmp_path / "damaged.png", icc_profile=swapped[:90])
    assert difference(tmp_path / "swapped.png", RGB) < 0.5
    assert difference(tmp_path / "damaged.png", RGB) == 0


def test_transparency_lies_over_white(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", deep(with_channel(RGB // 2, 128), 16), extrasamples=["assocalpha"])
    assert difference(tmp_path / "a.tif", RGB // 2 + 127) < 0.5
    assert read_image(Image.new("RGBA", (1, 1))).getpixel((0, 0)) == (255, 255, 255)


@pytest.mark.parametrize(
    ("suffix", "write", "cause"),
    [
        (".jpg", lambda path: path.write_text("no photo"), "not an image"),
        (".jpg", lambda path: path.touch(), "not an image"),
        (".jpg", lambda _: None, "No such file"),
        (".png", lambda path: os.truncate(put(path, scene(0)[0]), 500), "truncated"),
        (*tiff(deep(RGB, 16), photometric="cielab"), "CIELAB of over 8 bits"),
        (".NEF", lambda path: tifffile.imwrite(path, RGB), "does not read this format"),
        (*tiff(np.stack([GREY] * 5), imagej=True, metadata={"axes": "ZYX"}), "stack of 5 pages"),
        (*pillow(".tif", save_all=True, append_images=[Image.fromarray(GREY)]), "stack of 2 pages"),
        (*tiff(np.stack([GREY] * 5), imagej=True, metadata={"axes": "CYX"}), "has 5 channels"),
    ],
)
def test_unreadable_or_ambiguous_image_is_named_with_the_cause(tmp_path, suffix, write, cause):
    write(path := tmp_path / f"photo{suffix}")
    with pytest.raises(DecoError, match=f"photo{suffix}: .*{cause}"):
        read_image(path)


def test_buffers_and_binary_files_are_read_whatever_the_channels():
    Image.fromarray(RGB).save(written := io.BytesIO(), "PNG")
    for source in (written, bytearray(written.getvalue()), written.getbuffer(), Image.fromarray(RGB)):
        assert np.array_equal(read_image(source, "bgr"), RGB)


ARRAYS = {
    "uint8": lambda pixels: pixels,
    "read-only": lambda pixels: np.broadcast_to(pixels, pixels.shape),
    "channels first": lambda pixels: np.moveaxis(np.atleast_3d(pixels), 2, 0),
    "16 bits": lambda pixels: deep(pixels, 16),
    "int64": lambda pixels: pixels.astype(np.int64),
    "floats to 1": lambda pixels: pixels / 255,
    "floats to 255": lambda pixels: pixels.astype(np.float32),
    "overshoot": lambda pixels: np.where(pixels == 255, 1.1, np.where(pixels == 0, -0.05, pixels / 255)),
    "tensor": lambda pixels: (torch.tensor(np.atleast_3d(pixels).copy()).permute(2, 0, 1) / 255).requires_grad_(),
    "bfloat16": lambda pixels: torch.tensor(pixels.copy()).bfloat16(),
}


@pytest.mark.parametrize("kind", ARRAYS)
def test_arrays_and_tensors_give_the_same_pixels(kind):
    for channels, pixels in [("rgb", RGB), ("bgr", RGB[..., ::-1])]:
        for stored in (pixels, with_channel(pixels, 255), with_channel(pixels, 0)):
            assert np.array_equal(read_image(ARRAYS[kind](stored), channels), RGB)
    assert difference(ARRAYS[kind](GREY), GREY) == 0


@pytest.mark.parametrize(
    ("source", "channels", "cause"),
    [
        (RGB, None, 'channels="bgr"'),
        (RGB, "hsv", "not 'hsv'"),
        (RGB[None], "rgb", "batch"),
        (RGB[:3], "rgb", "could be"),
        (RGB[..., :2], "rgb", "1, 3 or 4 channels"),
        (RGB[:0], "rgb", "shape"),
        (RGB.ravel(), "rgb", "shape"),
        (RGB / 127.5 - 1, "rgb", "from -1 to 1"),
        (RGB / 128 + 0.5, "rgb", "normalisation"),
        (RGB - 114.0, "bgr", "from -114 to 141"),
        (RGB * 9.0, "rgb", "to 2295"),
        (RGB * np.nan, "rgb", "nan"),
        (RGB.astype(complex), "rgb", "complex"),
        (b"text", None, "given as bytes: not an image"),
        (io.StringIO("text"), None, "binary mode"),
        (None, None, "given as NoneType"),
    ],
)
def test_source_that_is_no_image_is_refused_with_the_cause(source, channels, cause):
    with pytest.raises(DecoError, match=cause):
        read_image(source, channels)


def test_a_sliver_keeps_one_row():
    assert InputSize()(Image.new("RGB", (4000, 1))).shape == (3, 1, 736)


NOISE = np.random.default_rng(0).integers(0, 256, RGB.shape, dtype=np.uint8)


def encoded(format, pixels=NOISE, **options):
    Image.fromarray(pixels).save(buffer := io.BytesIO(), format, **options)
    return buffer.getvalue()


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_blocks": 2}, {"optimize": True}])
@pytest.mark.parametrize("pixels", [NOISE, RGB, GREY], ids=["noise", "smooth", "grey"])
def test_jpeg_is_read_without_its_end_marker_but_never_with_pixels_missing(pixels, options):
    whole = encoded("JPEG", pixels, **options)
    expected = read_image(whole)
    for flawed in (whole[:-2], whole[:-1], whole[:-2] + bytes(5000), whole + b"trailer", whole + whole[:700]):
        assert difference(flawed, expected) == 0
    markers = [at for at in range(3, len(whole) - 2) if whole[at] == 0xFF and whole[at + 1]]
    for end in [*markers, *range(3, len(whole) - 8, 37)]:
        for padding in (b"", bytes(5000)):
            with pytest.raises(DecoError):
                read_image(whole[:end] + padding)


def test_png_is_read_past_flaws_outside_of_its_pixels(tmp_path):
    (text := PngImagePlugin.PngInfo()).add_text("Comment", "right")
    whole = encoded("PNG", pnginfo=text)
    cut_chunk = whole[:-12] + b"\0\0\1\0tEXtComm"
    for flawed in (whole[:-12], whole[:-5], whole[:-16], whole.replace(b"right", b"wrong"), cut_chunk, whole + b"more"):
        assert difference(flawed, NOISE) == 0
    assert difference(imagecodecs.png_encode(deep(RGB, 16))[:-12], RGB) == 0


def test_repaired_file_is_not_passed_on_to_other_tools(tmp_path):
    for content, expected in [(encoded("JPEG"), True), (encoded("JPEG")[:-2], False)]:
        path = put(tmp_path / "a.jpg", content)
        assert is_read_alike_everywhere(path, read_image(path)) == expected


def test_damaged_exif_is_passed_over_and_an_orientation_is_applied_only_once():
    assert difference(encoded("PNG", RGB, exif=b"Exif\0\0not a TIFF header"), RGB) == 0
    (exif := Image.Exif())[0x0112] = 6
    assert difference(read_image(encoded("PNG", np.rot90(RGB), exif=exif)), RGB) == 0


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF", "HEIF", "AVIF"])
@pytest.mark.filterwarnings("error::PIL.Image.DecompressionBombWarning")
def test_pillows_settings_do_not_change_what_is_read(monkeypatch, format):
    whole = encoded(format)
    expected = read_image(whole)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 10)
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", True)
    monkeypatch.setattr(Image, "OPEN", {})
    assert type(image := read_image(whole)) is Image.Image
    assert difference(image, expected) == 0
    with pytest.raises(DecoError):
        read_image(whole[: len(whole) * 2 // 3])


def test_crop_is_pillows_without_its_limit(monkeypatch):
    boxes = [(3, 4, 50, 60), (-9, -3, 120, 70), (1.2, 2.7, 30.6, 9.1)]
    expected = [Image.fromarray(NOISE).crop(box) for box in boxes]
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 10)
    assert [crop(Image.fromarray(NOISE), box) for box in boxes] == expected


def test_reading_changes_no_setting_of_pillow_or_ffmpeg(tmp_path):
    program = """
import sys, av
from PIL import Image, ImageFile
Image.init()
def settings():
    return Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES, dict(Image.OPEN), av.logging.get_level()
before = settings()
from pathlib import Path
from deco.data.images import read_image
from deco.data.video import read_video
assert [read_image(path).size for path in sys.argv[2:]] == [(96, 64)] * 2
assert len(list(read_video(Path(sys.argv[1]), 1))) == 2
assert settings() == before
"""
    images = put(tmp_path / "a.heic", encoded("HEIF")), put(tmp_path / "a.jpg", encoded("JPEG")[:-2])
    subprocess.run([sys.executable, "-c", program, write_video(tmp_path / "a.mp4", 2), *images], check=True, cwd=ROOT)


NAMES = ["with space", "Löwe 猫 🐈", "-rf", "~old", "a[1]*?", "a:b", "a\\b", "a.b.c", "100%41", "#1", "two\nlines"]
NAMES += ["$(x) `y` 'z\"", "e\u0301", "x" * 251, os.fsdecode(b"caf\xe9")]


@pytest.mark.parametrize("format", ["coco", "yolo"])
def test_images_under_any_name_are_labelled_and_read_back(tuned, tmp_path, format):
    paths = [put(tmp_path / "photos" / f"{name}.png", scene(number)[0]) for number, name in enumerate(NAMES)]
    detector = Detector(tuned[1].model)
    records = json.loads(detect(paths, detector).labels.read_text())["photos"]
    assert [record["file"] for record in records] == list(map(str, paths))
    labelled = DataSet(detect(tmp_path / "photos", detector, format=format).folder).for_scoring()
    found = {image.path.read_bytes(): len(boxes) for image, boxes in zip(labelled.images, labelled.boxes, strict=True)}
    assert found == {path.read_bytes(): len(own["detections"]) for path, own in zip(paths, records, strict=True)}
    assert all(found.values())
