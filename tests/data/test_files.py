"""Finding images and videos among files, folders and patterns."""

import os

import av
import pytest
from PIL import Image

from deco.data.files import find_files
from deco.data.formats import is_video
from deco.utils.outputs import output_folder
from tests.user_data import put, scene, write_video


def test_folders_are_searched_for_images_only(tmp_path, caplog):
    for name in ("a.JPG", "a.CR3", "inner/b.png", "c.dng", "._a.jpg", "notes.txt", "__MACOSX/a.jpg", "Thumbs.db"):
        put(tmp_path / name, "")
    os.mkfifo(tmp_path / "pipe.jpg")
    assert find_files([tmp_path, tmp_path / "a.JPG"]) == [tmp_path / "a.JPG", tmp_path / "inner/b.png"]
    assert "c.dng" in caplog.text
    assert "a.CR3" not in caplog.text


def test_file_that_is_reached_by_several_paths_is_given_once_under_its_real_name(tmp_path):
    first, second = (put(tmp_path / "set/real" / name, scene(0)[0]) for name in ("b.png", "c.png"))
    (tmp_path / "set/a.png").symlink_to(first)
    (tmp_path / "set/latest").symlink_to(first.parent)
    (tmp_path / "set/real/hard.png").hardlink_to(second)
    sources = [tmp_path / "set", tmp_path / "set/real/../real/b.png", tmp_path / "set/*/*.png"]
    assert find_files(sources) == [first, second]


def test_pattern_skips_what_a_folder_does_unless_it_matches_nothing_else(tmp_path):
    output_folder(tmp_path / "out")
    mine, drawn, _ = (put(tmp_path / name, "") for name in ("a.jpg", "out/drawn/a.jpg", "@eaDir/a.jpg/thumb.jpg"))
    assert find_files([tmp_path / "**/*.jpg"]) == [mine]
    assert find_files([tmp_path / "*/drawn/*.jpg"]) == [drawn]


def test_broken_links_stay_to_be_reported(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.jpg").symlink_to(tmp_path / f"gone {name}")
    assert find_files([tmp_path]) == [tmp_path / "a.jpg", tmp_path / "b.jpg"]


def test_source_code_sound_and_copies_are_no_media(tmp_path, caplog):
    video = write_video(tmp_path / "clip.mp4", 1)
    for name in ("clip.mp4~", "clip.mp4.bak", "next.mp4.part", "clip.LRV"):
        put(tmp_path / name, video.read_bytes())
    for name, encoding in [("app.ts", "utf-8"), ("wide.ts", "utf-16"), ("lib.mts", "utf-8"), ("go.mod", "utf-8")]:
        put(tmp_path / name, ("G" * 2000 + " // const a = 1;").encode(encoding))
    put(tmp_path / "cars.csv", "BMW,3,blue\n" * 9)
    for name, codec in [("song.m4a", "aac"), ("song.ogg", "flac"), ("song.mka", "aac"), ("song.wav", "pcm_s16le")]:
        with av.open(str(tmp_path / name), "w") as container:
            container.add_stream(codec, 44_100)
            container.start_encoding()
    assert find_files([tmp_path], with_videos=True) == [video]
    assert not caplog.text


def test_media_that_is_left_out_is_named(tmp_path, caplog):
    put(tmp_path / "a.png", scene(0)[0])
    put(tmp_path / "live.m3u8", "#EXTM3U")
    write_video(tmp_path / "clip.mp4", 1)
    assert find_files([tmp_path]) == [tmp_path / "a.png"]
    assert "live.m3u8" in caplog.text
    assert "clip.mp4" in caplog.text


@pytest.mark.parametrize("format", ["GIF", "PNG", "WEBP", "JPEG"])
def test_still_image_is_no_video_under_any_name(tmp_path, format):
    for name in (f"a.{format}", "a.mp4"):
        Image.new("RGB", (8, 8)).save(tmp_path / name, format)
        assert not is_video(tmp_path / name)
    assert len(find_files([tmp_path])) == 2
