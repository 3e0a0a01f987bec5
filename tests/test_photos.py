import numpy as np
import pytest
from PIL import Image

from deco import DecoError
from deco.data.files import find_files
from deco.data.photos import InputSize, read_photo

GREY = np.arange(0, 240, 10, dtype=np.uint8).reshape(4, 6)


@pytest.mark.parametrize(
    ("image", "suffix"),
    [
        (Image.fromarray(GREY), ".png"),
        (Image.fromarray(GREY.astype(np.uint16) * 257), ".png"),
        (Image.fromarray(GREY.astype(np.float32) / 255), ".tif"),
        (Image.fromarray(GREY).convert("RGBA"), ".png"),
        (Image.fromarray(GREY).convert("P"), ".png"),
        (Image.fromarray(GREY).convert("CMYK"), ".tif"),
    ],
)
def test_colour_modes_read_alike(tmp_path, image, suffix):
    image.save(path := tmp_path / f"photo{suffix}")
    assert np.array_equal(read_photo(path), np.stack([GREY] * 3, axis=2))


def test_exif_rotation_is_applied(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(GREY)).save(tmp_path / "photo.png", exif=exif)
    assert np.array_equal(np.array(read_photo(tmp_path / "photo.png"))[..., 0], GREY)


def test_transparency_lies_over_white():
    assert read_photo(Image.new("RGBA", (1, 1))).getpixel((0, 0)) == (255, 255, 255)


def test_unreadable_photo_is_named_with_the_cause(tmp_path):
    (tmp_path / "text.jpg").write_text("no photo")
    with pytest.raises(DecoError, match=r"text.jpg: not an image"):
        read_photo(tmp_path / "text.jpg")
    with pytest.raises(DecoError, match=r"gone.jpg: No such file"):
        read_photo(tmp_path / "gone.jpg")
    with pytest.raises(DecoError, match=r"Image.fromarray"):
        read_photo(GREY)


def test_a_sliver_keeps_one_row():
    assert InputSize()(Image.new("RGB", (4000, 1))).shape == (3, 1, 736)


def test_folders_are_searched_for_photos_only(tmp_path):
    (tmp_path / "inner").mkdir()
    for name in ("a.JPG", "inner/b.png", "._a.jpg", "notes.txt"):
        (tmp_path / name).touch()
    assert find_files([tmp_path, tmp_path / "a.JPG"]) == [tmp_path / "a.JPG", tmp_path / "inner/b.png"]
