"""Videos are read with the frames, geometry and colours that a player shows."""

import io
import struct
from fractions import Fraction

import av
import numpy as np
import pytest
from av.stream import Disposition
from PIL import Image

from deco import DecoError
from deco.data.files import find_files
from deco.data.formats import is_video
from deco.data.video import VideoWriter, read_video
from tests.user_data import put

# Four coloured quarters, which tell every orientation and colour matrix from the others.
COLOURS = np.array([[(200, 30, 40), (30, 190, 50)], [(40, 50, 200), (220, 200, 60)]], np.uint8)
BT_601, BT_709, BT_2020 = (0.299, 0.587, 0.114), (0.2126, 0.7152, 0.0722), (0.2627, 0.678, 0.0593)


def quarters(width=96, height=64):
    return Image.fromarray(COLOURS).resize((width, height), Image.Resampling.NEAREST)


def colour_error(image, expected=COLOURS):
    """Return the largest error at the centres of the quarters."""
    return np.abs(np.asarray(image.resize((2, 2), Image.Resampling.NEAREST), float) - expected).max()


def write(path, frames, codec="libx264", options=None, prepare=lambda stream: None, format=None, **settings):
    frames = [av.VideoFrame.from_image(own) if isinstance(own, Image.Image) else own for own in frames]
    with av.open(str(path), "w", format) as container:
        stream = container.add_stream(codec, 25, options or {})
        for name, value in (
            {"width": frames[0].width, "height": frames[0].height, "pix_fmt": "yuv420p"} | settings
        ).items():
            setattr(stream.codec_context, name, value)
        prepare(stream)
        for frame in [*frames, None]:
            container.mux(stream.encode(frame))
    return path


def first(path):
    return next(read_video(path, 1))[0]


def read_all(path, every=1):
    """Return the images, their moments, and the message of the error that followed them."""
    images, moments = [], []
    try:
        for image, moment in read_video(path, every):
            images.append(image)
            moments.append(moment)
    except DecoError as error:
        return images, moments, str(error)
    return images, moments, ""


CONTAINERS = {
    **dict.fromkeys(["mp4", "mov", "3gp", "mkv", "avi", "ts", "m2ts", "flv", "nut", "h264"], "libx264"),
    **dict.fromkeys(["mpg", "vob", "m2v", "mxf"], "mpeg2video"),
    **{"asf": "wmv2", "wmv": "wmv2", "webm": "libvpx-vp9", "ogv": "libvpx", "ivf": "libvpx", "y4m": "rawvideo"},
    **{"rm": "rv20", "hevc": "libx265"},
}


@pytest.mark.parametrize("suffix", CONTAINERS)
def test_containers_are_found_and_read_under_any_name(tmp_path, suffix):
    path = write(tmp_path / f"clip.{suffix}", [quarters()] * 8, CONTAINERS[suffix])
    for name in (path.name, *["clip", "clip.jpg", "clip.dat"] * (suffix != "ogv")):
        path = path.rename(tmp_path / name)
        assert find_files([tmp_path], with_videos=True) == [path]
        assert is_video(path)
        images, moments, fault = read_all(path)
        assert not fault
        assert [moment.seconds for moment in moments] == pytest.approx(np.arange(8) / 25)
        assert max(map(colour_error, images)) < 8


def test_screen_recordings_empty_alpha_is_ignored(tmp_path):
    frame = av.VideoFrame.from_ndarray(np.pad(quarters(), ((0, 0), (0, 0), (0, 1))), "rgba")
    assert colour_error(first(write(tmp_path / "a.avi", [frame], "rawvideo", pix_fmt="bgra"))) == 0


def test_motion_jpeg_is_a_video(tmp_path):
    path = write(tmp_path / "camera.mjpeg", [quarters()] * 3, "mjpeg", pix_fmt="yuvj420p")
    assert is_video(path)
    assert [colour_error(image) < 5 for image, _ in read_video(path, 1)] == [True] * 3


@pytest.mark.parametrize("suffix", ["gif", "png", "webp"])
def test_animation_keeps_its_times_and_lies_over_white(tmp_path, suffix):
    frames = [Image.new("RGBA", (32, 32)) for _ in range(3)]
    for frame, colour in zip(frames, ("red", "lime", "blue"), strict=True):
        frame.paste(colour, (0, 0, 16, 32))
    path = tmp_path / f"a.{suffix}"
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=[100, 300, 100], loop=0, lossless=True)
    images, moments, fault = read_all(path)
    assert is_video(path)
    assert not fault
    assert [moment.seconds for moment in moments] == pytest.approx([0, 0.1, 0.4])
    assert [image.getpixel((4, 4)) for image in images] == [(255, 0, 0), (0, 255, 0), (0, 0, 255)]
    assert {image.getpixel((28, 4)) for image in images} == {(255, 255, 255)}


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize("turns", range(4))
def test_display_matrix_is_applied_after_the_pixel_aspect_ratio(tmp_path, turns, mirror):
    def prepare(stream):
        stream.set_display_rotation(90 * turns, hflip=mirror)

    image = first(write(tmp_path / "a.mp4", [quarters()], prepare=prepare, sample_aspect_ratio=Fraction(4, 3)))
    assert image.size == ((64, 128) if turns % 2 else (128, 64))
    assert colour_error(image, np.rot90(COLOURS, turns)[:, :: -1 if mirror else 1]) < 5


def test_containers_aspect_ratio_and_crop_are_applied(tmp_path):
    (bordered := Image.new("RGB", (128, 96))).paste(quarters(), (16, 16))
    content = bytearray(write(tmp_path / "a.mov", [bordered], sample_aspect_ratio=Fraction(1)).read_bytes())
    struct.pack_into(">II", content, content.rindex(b"pasp") + 4, 2, 1)
    # A clean aperture of 96 x 64 around the centre goes after that box, and each enclosing box grows.
    clap = struct.pack(">I4s8I", 40, b"clap", 96, 1, 64, 1, 0, 1, 0, 1)
    content[(end := content.rindex(b"pasp") + 12) : end] = clap
    for box in (b"moov", b"trak", b"mdia", b"minf", b"stbl", b"stsd", b"avc1"):
        at = content.rindex(box) - 4
        struct.pack_into(">I", content, at, int.from_bytes(content[at : at + 4]) + len(clap))
    image = first(put(tmp_path / "b.mov", bytes(content)))
    assert image.size == (192, 64)
    assert np.abs(np.asarray(image, float) - quarters(192, 64)).mean() < 6


def yuv_frame(signal, weights, is_full_range=False, bits=8):
    """Convert (H, W, 3) R'G'B' in 0-1 by the standard's formula, so that FFmpeg is not checked against itself."""
    luma = signal @ weights
    chroma = [(signal[..., index] - luma) / (2 - 2 * weights[index]) for index in (2, 0)]
    black, luma_span, chroma_span = (0, 255, 255) if is_full_range else (16, 219, 224)
    planes = np.stack([black + luma_span * luma, *(128 + chroma_span * own for own in chroma)]) * 2 ** (bits - 8)
    if bits == 8:
        return av.VideoFrame.from_ndarray(planes.round().astype(np.uint8), "yuv444p")
    return av.VideoFrame.from_ndarray(np.dstack(planes).round().astype(np.uint16), "yuv444p16le")


def tagged(path, frame, pix_fmt="yuv444p", **tags):
    for name, value in tags.items():
        setattr(frame, name, value)
    return write(path, [frame], options={"crf": "8", "preset": "ultrafast"}, pix_fmt=pix_fmt, **tags)


@pytest.mark.parametrize(
    ("size", "weights", "tags"),
    [
        ((96, 64), BT_601, {}),
        ((1280, 720), BT_709, {}),
        ((1280, 720), BT_601, {"colorspace": 6}),
        ((96, 64), BT_709, {"colorspace": 1}),
        ((96, 64), BT_2020, {"colorspace": 9}),
        ((96, 64), BT_709, {"colorspace": 1, "color_range": 2}),
        ((1280, 720), BT_709, {"color_range": 2}),
    ],
)
def test_colour_matrix_and_range(tmp_path, size, weights, tags):
    frame = yuv_frame(np.asarray(quarters(*size)) / 255, weights, "color_range" in tags)
    assert colour_error(first(tagged(tmp_path / "a.mp4", frame, **tags))) < 4


def pq(light):
    power = (light * 203 / 10_000) ** (2610 / 16384)
    return ((107 + 2413 * power) / (128 + 2392 * power)) ** (2523 / 32)


def hlg(light):
    display = light * 203 / 1000
    scene = display / (display @ BT_2020)[..., None] ** (1 / 6)
    return np.where(
        scene > 1 / 12, 0.17883277 * np.log(np.abs(12 * scene - 0.28466892)) + 0.55991073, (3 * scene) ** 0.5
    )


@pytest.mark.parametrize(("curve", "transfer"), [(pq, 16), (hlg, 18)])
def test_hdr_keeps_its_colours_and_its_highlights(tmp_path, curve, transfer):
    to_bt_2020 = [(0.627, 0.069, 0.016), (0.329, 0.920, 0.088), (0.043, 0.011, 0.896)]
    light = ((np.asarray(quarters()) / 255 + 0.055) / 1.055) ** 2.4 @ to_bt_2020
    # Greys as multiples of reference white, above the colours. The first two are 63 and 188 in sRGB.
    light[:8] = np.repeat([0.05, 0.5, 1, 1.5, 2.5, 4.5], 16)[:, None]
    tags = {"colorspace": 9, "color_primaries": 9, "color_trc": transfer, "color_range": 1}
    path = tagged(tmp_path / "a.mp4", yuv_frame(curve(light), BT_2020, bits=16), "yuv420p10le", **tags)
    image = first(path)
    assert colour_error(image) < 22  # FFmpeg's gamut mapping moves saturated colours by up to 19 levels.
    greys = np.asarray(image, float)[3, 8::16, 1]
    assert greys[:2] == pytest.approx([63, 188], abs=3)
    assert 220 < greys[2] < greys[3] < greys[4] < greys[5]


def test_interlaced_frame_shows_one_moment(tmp_path):
    pixels = np.zeros((64, 96, 3), np.uint8)
    pixels[::2, 16:32] = pixels[1::2, 48:64] = 255
    options = {"x264-params": "tff=1", "crf": "5"}
    shown = np.asarray(first(write(tmp_path / "a.ts", [Image.fromarray(pixels)] * 9, options=options)), float)
    assert np.abs(np.diff(shown[8:-8], axis=0)).mean() < 3
    assert sorted([shown[8:-8, 20:28].mean(), shown[8:-8, 52:60].mean()]) == pytest.approx([0, 255], abs=15)


def test_joined_recordings_keep_their_sizes_and_their_times_go_on(tmp_path):
    parts = [
        write(tmp_path / "a.ts", [quarters()] * 6),
        write(tmp_path / "b.ts", [quarters(48, 80)] * 6, sample_aspect_ratio=Fraction(1)),
    ]
    images, moments, _ = read_all(put(tmp_path / "both.ts", b"".join(part.read_bytes() for part in parts)))
    assert [image.size for image in images] == [(96, 64)] * 6 + [(48, 80)] * 6
    assert [moment.seconds for moment in moments] == pytest.approx(np.arange(12) / 25)


@pytest.mark.parametrize(("suffix", "disposition"), [("mp4", Disposition.attached_pic), ("mov", Disposition(0))])
def test_cover_art_is_not_taken_for_the_video(tmp_path, suffix, disposition):
    with av.open(str(path := tmp_path / f"a.{suffix}"), "w") as container:
        cover = container.add_stream("mjpeg", 25, width=320, height=320, pix_fmt="yuvj420p")
        cover.disposition = disposition
        stream = container.add_stream("libx264", 25, width=96, height=64)
        container.mux(cover.encode(av.VideoFrame.from_image(quarters(320, 320))))
        for image in [quarters()] * 3 + [None]:
            container.mux(stream.encode(image and av.VideoFrame.from_image(image)))
    assert [image.size for image, _ in read_video(path, 1)] == [(96, 64)] * 3


def counting(path, frames=30):
    """Write noisy frames whose brightness gives their number, with a key frame every five."""
    noise = np.random.default_rng(0).integers(0, 40, (64, 96, 3))
    images = [Image.fromarray((noise + 6 * number).astype(np.uint8)) for number in range(frames)]
    return write(path, images, options={"g": "5", "bf": "0", "sc_threshold": "0", "crf": "12"})


def numbers(images):
    return [round((np.mean(image) - 19) / 6) for image in images]


def positions(path):
    with av.open(str(path)) as container:
        return [packet.pos for packet in container.demux(video=0)]


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "ts", "avi", "flv"])
def test_frames_after_damage_are_read_and_the_loss_is_reported(tmp_path, suffix):
    content = bytearray((path := counting(tmp_path / f"a.{suffix}")).read_bytes())
    start = positions(path)[10] + {"ts": 188, "avi": 4, "flv": 16}.get(suffix, 0)
    content[start : start + 200] = b"\xff" * 200
    images, moments, fault = read_all(put(path, bytes(content)))
    assert numbers(images[:9] + images[-10:]) == [*range(9), *range(20, 30)]
    assert moments[-1].seconds == pytest.approx(29 / 25)
    assert f"a.{suffix} is damaged" in fault


@pytest.mark.parametrize("suffix", ["avi", "flv", "mkv"])
def test_cut_video_is_reported_after_its_frames(tmp_path, suffix):
    path = counting(tmp_path / f"a.{suffix}", 35)
    images, _, fault = read_all(put(path, path.read_bytes()[: positions(path)[6] - 8]))
    assert numbers(images[:5]) == list(range(5))
    assert "is cut short" in fault


def test_lost_frame_keeps_its_number(tmp_path):
    content = bytearray((path := counting(tmp_path / "a.mp4")).read_bytes())
    content[positions(path)[12]] = 255
    images, moments, _ = read_all(put(path, bytes(content)), every=5)
    assert numbers(images) == [moment.frame for moment in moments] == [0, 5, 10, 15, 20, 25]


def test_recording_that_starts_between_key_frames_is_no_fault(tmp_path):
    path = counting(tmp_path / "a.ts")
    images, _, fault = read_all(put(path, path.read_bytes()[positions(path)[2] + 50 :]))
    assert (numbers(images), fault) == (list(range(5, 30)), "")


def test_varying_frame_rate_is_no_damage(tmp_path):
    frames = [av.VideoFrame.from_image(quarters()) for _ in range(4)]
    for frame, pts in zip(frames, (0, 1, 50, 2000), strict=True):
        frame.pts = pts
    _, moments, fault = read_all(write(tmp_path / "a.mkv", frames))
    assert ([moment.seconds for moment in moments], fault) == ([0, 0.04, 2, 80], "")


@pytest.mark.parametrize("size", [(95, 63), (1280, 720)])
def test_written_video_states_its_colours_and_does_not_stretch_frames(tmp_path, size):
    writer = VideoWriter(path := tmp_path / "a.mp4", size, Fraction(25))
    writer.write(quarters(*size), 0)
    writer.write(Image.new("RGB", (30, 60), "white"), 0.5)
    writer.close()
    with av.open(io.BytesIO(path.read_bytes())) as container:
        frames = list(container.decode(video=0))
    assert [(frame.time, frame.colorspace, frame.color_range) for frame in frames] == [(0, 1, 1), (0.5, 1, 1)]
    assert colour_error(frames[0].to_image()) < 6
    assert np.mean(frames[1].to_image()) / 255 == pytest.approx(size[1] / 2 / size[0], abs=0.03)
