"""A stopped `deco detect` that is run again must lose nothing, and must keep nothing that is out of date."""

import json
import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest
from PIL import Image

from deco import DecoError, detect
from deco.data.video import read_video
from deco.labelling import folder, sources
from deco.labelling.writer import ResultWriter
from tests.user_data import put, scene, write_video

OUT = Path("out")
FORMATS = ("json", "coco", "yolo")


@pytest.fixture(autouse=True)
def media(own_folder):
    """Six sources, which are read in this order. BMP files of equal size have equally many bytes."""
    for number, name in enumerate(["0.bmp", "1.png", "2/a.png", "z/4.png", "z/5.png"]):
        put(Path("media", name), scene(number)[0])
    write_video(Path("media/2/b.mp4"), 4)


@contextmanager
def watching(owner, name, before_call):
    """Call `before_call` with the call's number, from 1, before each call of a function."""
    function = getattr(owner, name)

    def watched(*arguments, **options):
        before_call(spy.call_count)
        return function(*arguments, **options)

    with mock.patch.object(owner, name, side_effect=watched, autospec=True) as spy:
        yield spy


@contextmanager
def stopped(at=8, owner=ResultWriter, name="add"):
    """Press Ctrl-C at a call of a function. By default that is when three images and the video are done."""

    def stop(number):
        if number == at:
            raise KeyboardInterrupt

    with watching(owner, name, stop), pytest.raises(KeyboardInterrupt):
        yield


def contents(root):
    """A video stands for its number of frames, as x264 does not give the same bytes twice."""

    def content(path):
        if path.is_dir():
            return None
        return len(list(read_video(path, 1))) if path.suffix == ".mp4" else path.read_bytes()

    return {path.relative_to(root).as_posix(): content(path) for path in root.rglob("*")}


def assert_as_if_never_stopped(detector, output=OUT, **options):
    found = {name: content for name, content in contents(output).items() if not name.startswith("earlier")}
    assert found == contents(detect("media", detector, **options).folder)


def resume(*arguments, **options):
    """Return the summary, and the names of the sources that were read."""
    with watching(sources.Source, "frames", lambda _: None) as spy:
        summary = detect(*arguments, **options)
    return summary, [call.args[0].path.name for call in spy.call_args_list]


@pytest.mark.parametrize("format", FORMATS)
def test_only_unfinished_sources_are_read_again(detector, format):
    for at in (6, 5):  # in the video, and then at the image after it
        with stopped(at):
            detect("media", detector, format=format)
        assert not list(Path("output").rglob("*.partial*"))
    summary, read = resume("media", detector, format=format)
    assert (summary.folder, read) == (Path("output/detect"), ["4.png", "5.png"])
    assert not (summary.folder / "earlier").exists()
    assert_as_if_never_stopped(detector, summary.folder, format=format)


def replace_unnoticeably(path=Path("media/0.bmp")):
    before = path.stat()
    Image.new("RGB", scene(0)[0].size).save(path)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size


def swap(first=Path("media/1.png"), second=Path("media/2/a.png")):
    content = first.read_bytes()
    first.write_bytes(second.read_bytes())
    second.write_bytes(content)


# Each has the finished sources that it makes the job read again.
CHANGES = {
    "replaced, with the same size and date": (replace_unnoticeably, ["0.bmp"]),
    "swapped": (swap, ["1.png", "a.png"]),
    "only touched": (lambda: os.utime("media/1.png", (0, 0)), []),
    "removed": (lambda: os.remove("media/1.png"), []),
    "a folder removed": (lambda: shutil.rmtree("media/2"), []),
    "renamed": (lambda: os.rename("media/1.png", "media/10.png"), ["10.png"]),
    "added": (lambda: put(Path("media/00.png"), scene(9)[0]), ["00.png"]),
    "a namesake added": (lambda: put(Path("media/1.jpg"), scene(9)[0]), ["1.jpg", "1.png"]),
    "damaged": (lambda: put(Path("media/1.png"), "no image"), ["1.png"]),
    "the video shortened": (lambda: write_video(Path("media/2/b.mp4"), 2), ["b.mp4"]),
    "the video removed": (lambda: os.remove("media/2/b.mp4"), []),
    "a picture deleted": (lambda: os.remove("out/drawn/1.jpg"), ["1.png"]),
    "a copy deleted": (lambda: os.remove("out/images/1.png"), ["1.png"]),
    "a copy edited": (lambda: put(OUT / "images/1.png", scene(9)[0]), ["1.png"]),
    "an image put among the copies": (lambda: put(OUT / "images/mine.png", scene(9)[0]), []),
    "an image put where a copy will go": (lambda: put(OUT / "images/z_5.png", scene(9)[0]), []),
    "labels written meanwhile": (lambda: [put(OUT / name, "mine") for name in ("labels/1.txt", "data.yaml")], []),
}


@pytest.mark.parametrize(("change", "read_again"), CHANGES.values(), ids=CHANGES)
def test_changes_between_the_runs_are_followed_and_no_file_is_lost(detector, change, read_again):
    with stopped():
        detect("media", detector, OUT, "yolo")
    change()
    before = {content for name, content in contents(OUT).items() if not name.startswith(".")}
    assert sorted(resume("media", detector, OUT, "yolo")[1]) == sorted([*read_again, "4.png", "5.png"])
    assert before <= set(contents(OUT).values())
    assert len(list(OUT.glob("earlier/[0-9]*"))) <= 1
    assert_as_if_never_stopped(detector, format="yolo")


def test_frames_of_a_half_read_video_go_with_it(detector):
    with stopped(6):
        detect("media", detector, OUT, "coco")
    assert (OUT / "images/2/b/000001.jpg").exists()
    os.remove("media/2/b.mp4")
    detect("media", detector, OUT, "coco")
    assert_as_if_never_stopped(detector, format="coco")


def test_records_that_a_power_cut_emptied_are_made_again(detector):
    with stopped():
        detect("media", detector, OUT)
    for path in OUT.rglob("*.jsonl"):
        path.write_bytes(b"")
    assert len(resume("media", detector, OUT)[1]) == 6
    assert_as_if_never_stopped(detector)


def test_source_that_could_not_be_read_is_tried_again(detector):
    """Its bytes, size and date stay the same, as they do when a network drive comes back."""

    def fail(number):
        if number == 1:
            raise DecoError("Input/output error")

    with watching(sources, "read_image", fail), stopped(7):
        detect("media", detector, OUT)
    summary, read = resume("media", detector, OUT)
    assert (summary.skipped, read) == ([], ["0.bmp", "4.png", "5.png"])
    assert_as_if_never_stopped(detector)


def test_source_that_changes_during_the_run_is_named_and_leaves_no_results(detector):
    with watching(ResultWriter, "add", lambda number: number == 8 and replace_unnoticeably()):
        (message,) = detect("media", detector, OUT, "yolo").skipped
    assert message.startswith("media/0.bmp was changed")
    os.remove("media/0.bmp")
    assert_as_if_never_stopped(detector, format="yolo")


@pytest.mark.parametrize("format", FORMATS)
def test_stop_after_the_labels_are_written_leaves_no_second_copy(detector, format):
    with stopped(2, folder.shutil, "rmtree"):
        detect("media", detector, OUT, format)
    written = contents(OUT)
    summary, read = resume("media", detector, OUT, format)
    assert (summary.labels.name in written, read) == (True, [])
    assert contents(OUT) == {name: content for name, content in written.items() if not name.startswith(".unfinished")}


def test_of_labels_from_a_stopped_last_step_only_the_corrected_and_the_stale_are_set_aside(detector):
    with stopped(2, folder.shutil, "rmtree"):
        detect("media", detector, OUT, "yolo", draw=False)
    put(OUT / "labels/0.txt", "corrected")
    os.remove("media/1.png")
    detect("media", detector, OUT, "yolo", draw=False)
    assert sorted(path.name for path in (OUT / "earlier/1/labels").iterdir()) == ["0.txt", "1.txt"]
    assert (OUT / "earlier/1/labels/0.txt").read_text() == "corrected"
    assert_as_if_never_stopped(detector, format="yolo", draw=False)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"draw": False}, {"draw": False, "one_name": True}),
        ({}, {"draw": False}),
        ({"format": "yolo"}, {"format": "json"}),
        ({"format": "coco", "draw": False}, {"format": "yolo", "every": 2}),
    ],
)
def test_another_job_needs_overwrite_and_the_stopped_one_can_go_on_from_earlier(detector, first, second):
    with stopped():
        detect("media", detector, OUT, **first)
    before = contents(OUT)
    with pytest.raises(DecoError, match="--overwrite"):
        detect("media", detector, OUT, **second)
    assert contents(OUT) == before
    detect("media", detector, OUT, overwrite=True, **second)
    assert_as_if_never_stopped(detector, **second)
    assert resume("media", detector, OUT / "earlier/1", **first)[1] == ["4.png", "5.png"]


def test_another_job_without_an_output_gets_another_folder(detector):
    with stopped():
        detect("media", detector)
    assert detect("media/2", detector).folder == Path("output/detect-2")
    assert resume("media", detector)[1] == ["4.png", "5.png"]


@pytest.mark.parametrize(
    ("first", "second"), [({}, {"draw": False}), ({}, {"format": "coco"}), ({"format": "yolo"}, {"format": "coco"})]
)
def test_overwrite_leaves_nothing_of_a_finished_job(detector, first, second):
    detect("media", detector, OUT, **first)
    assert bool(detect("media", detector, OUT, overwrite=True, **second).drawn) == second.get("draw", True)
    assert_as_if_never_stopped(detector, **second)


@pytest.mark.parametrize("source", ["media", "media/**/*.*"])
def test_job_that_writes_among_its_sources_does_not_take_its_results_for_them(detector, source):
    with stopped():
        detect(source, detector, "media", "yolo")
    summary, read = resume(source, detector, "media", "yolo")
    assert (summary.photos, summary.frames, read) == (5, 4, ["4.png", "5.png"])


def test_sources_may_be_spelled_differently_the_second_time(detector):
    with stopped():
        detect("media", detector, OUT)
    summary, read = resume(media := Path("media").absolute(), detector, OUT)
    assert read == ["4.png", "5.png"]
    assert all(
        Path(record["file"]).is_relative_to(media) for record in json.loads(summary.labels.read_text())["photos"]
    )


def test_images_that_are_labelled_in_place_never_move(detector):
    os.remove("media/2/b.mp4")
    originals = contents(images := shutil.copytree("media", OUT / "images"))
    with stopped(3):
        detect(images, detector, OUT, "yolo")
    put(OUT / "labels/z/5.txt", "mine")
    detect(images, detector, OUT, "yolo")
    assert (OUT / "earlier/1/labels/z/5.txt").read_text() == "mine"
    detect(images, detector, OUT, "coco", overwrite=True)
    assert contents(images) == originals
