"""Reading and writing video, one frame at a time."""

import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import av
from av.stream import Disposition
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc
from PIL import Image, ImageOps

from deco.data.formats import IMAGE_SUFFIXES
from deco.data.frames import FrameConverter
from deco.utils import limits
from deco.utils.errors import DecoError, cause_of

_TICK = Fraction(1, 90_000)
_DEFAULT_RATE = Fraction(25)
# A file that stops this many seconds before its declared end has been cut.
_END_TOLERANCE = 1.0
# In a broadcast format, a longer jump in seconds is a joint between two recordings. FFmpeg uses the same limit.
_MAX_GAP = 10
# In these formats, the bytes between two packets are fewer than this.
_DENSE_FORMATS, _MAX_OVERHEAD = ("matroska,webm", "flv"), 200
_MAX_READ_ERRORS = 1000
# FFmpeg goes by content, and would follow a playlist that is called clip.mp4 to any file or address.
_DEMUXERS = (
    "mov,matroska,avi,mpeg,mpegts,asf,flv,live_flv,ogg,mxf,dv,rm,wtv,nut,ivf,dhav,yuv4mpegpipe,gif,apng,webp_anim,"
    "mpegvideo,m4v,h263,h264,hevc,vvc,av1,obu,mjpeg,mpjpeg,jpeg_pipe"
)
_OPTIONS = {"format_whitelist": _DEMUXERS, "max_pixels": str(limits.PIXELS)}


class Moment(NamedTuple):
    """A frame's place in its video."""

    frame: int  # counted from 0
    seconds: float  # since the first frame
    rate: Fraction  # of the frames that are read
    frames: int  # how many will be read; 0 if the file does not say


def read_video(path: Path, every: int) -> Iterator[tuple[Image.Image, Moment]]:
    """Yield each `every`th frame as a player shows it, with its place in the video.

    Damaged parts are passed over. A DecoError reports them, or a cut end, after all readable frames have been yielded.
    """
    number = -1
    try:
        with _open(path) as container:
            decoder = _Decoder(container)
            to_image, total = FrameConverter(decoder.stream), math.ceil(decoder.stream.frames / every)
            for number, seconds, frame in decoder.frames():
                if number % every == 0:
                    yield to_image(frame), Moment(number, seconds, decoder.rate / every, total)
    except (av.FFmpegError, OSError, ValueError) as error:
        where = f" after frame {number}" if number >= 0 else ""
        raise DecoError(f"Cannot read the video {path}{where}: {cause_of(error)}.") from error
    if number < 0:
        raise DecoError(f"Cannot read the video {path}: it has no frame that can be decoded.")
    if loss := decoder.loss():
        raise DecoError(f"The video {path} {loss}. All frames that could be decoded were read.")


@contextmanager
def _open(path: Path) -> Iterator[Any]:
    # Given a name, FFmpeg would take a colon in it for a protocol.
    with io.FileIO(path) as file:
        # It prefers an image's suffix to the content, and by default it makes up times in the wrong order for AVI.
        file.name = path.stem if path.suffix.lower() in IMAGE_SUFFIXES else path.name
        with av.open(file, "r", options=_OPTIONS, container_options={"fflags": "-genpts"}) as container:
            yield container


def _main_stream(container: Any) -> Any:
    """Return the video stream that a player would choose, which is never cover art or a track of thumbnails."""
    streams = [
        stream
        for stream in container.streams.video
        if stream.codec_context and not stream.disposition & (Disposition.attached_pic | Disposition.timed_thumbnails)
    ]
    if not streams:
        raise ValueError("it has no video stream that can be decoded")
    stream = max(
        streams,
        key=lambda own: (
            own.frames != 1,
            Disposition.default in own.disposition,
            own.codec_context.width * own.codec_context.height,
        ),
    )
    limits.check_image_size(stream.codec_context.width, stream.codec_context.height)
    return stream


class _Decoder:
    """Decodes a container's main video stream past any damage, and records what was lost."""

    def __init__(self, container: Any) -> None:
        self._container, self.stream = container, _main_stream(container)
        self.rate = Fraction(self.stream.average_rate or self.stream.guessed_rate or _DEFAULT_RATE)
        is_guessed = container.duration_estimation_method == "bitrate"
        self._duration = 0 if is_guessed else (container.duration or 0) / av.time_base
        if container.format.name == "avi":  # FFmpeg shortens a cut file's duration, but not its count of frames.
            self._duration = float(self.stream.frames * self.stream.time_base)
        self._seconds = -1 / self.rate  # the time of the latest frame
        self._end: float | None = None  # the end of the latest packet of any stream
        self._damage: list[float] = []  # when each fault was met

    def frames(self) -> Iterator[tuple[int, float, av.VideoFrame]]:
        """Yield each frame with its number and its time. Times always rise, even where the file's clock restarts."""
        can_jump = self._container.format.flags & av.format.Flags.ts_discont.value
        max_gap, offset = _MAX_GAP if can_jump else math.inf, None
        for number, frame in self._decoded():
            stamp = frame.best_effort_timestamp
            time = None if stamp is None else stamp * Fraction(self.stream.time_base)
            if time is not None and offset is not None and 0 < time - offset - self._seconds <= max_gap:
                self._seconds = time - offset
            else:
                self._seconds += 1 / self.rate
                offset = offset if time is None else time - self._seconds
            yield number, float(self._seconds), frame

    def loss(self) -> str:
        """Describe what was lost, after all frames have been read."""
        losses = []
        if self._damage:
            places = "one place, at" if len(self._damage) == 1 else f"{len(self._damage)} places, first at"
            losses.append(f"is damaged in {places} about {self._damage[0]:.1f} seconds")
        # FFmpeg ends a cut file silently. The declared duration may be that of the sound, so all streams count.
        if self._end is not None and self._end < self._duration - _END_TOLERANCE:
            losses.append(f"is cut short: it ends after {self._end:.1f} of {self._duration:.1f} seconds")
        return ", and ".join(losses)

    def _note_damage(self) -> None:
        self._damage.append(max(float(self._seconds), 0))

    def _decoded(self) -> Iterator[tuple[int, av.VideoFrame]]:
        """Yield each frame with its number. A frame that is lost keeps its number, so later ones keep theirs."""
        number, has_key_frame = 0, False
        lost: list[int | None] = []
        for packet in self._packets():
            has_key_frame = has_key_frame or not packet or packet.is_keyframe
            try:
                frames = self.stream.decode(packet)
            except av.FFmpegError:
                # A recording of a live stream starts anywhere, and nothing before its first key frame can be shown.
                if has_key_frame:
                    self._note_damage()
                    lost.append(packet and packet.pts)
                continue
            if (packet and packet.is_corrupt) or any(frame.is_corrupt for frame in frames):
                self._note_damage()
            for frame in frames:
                later = [pts for pts in lost if pts is not None and frame.pts is not None and pts > frame.pts]
                number, lost = number + len(lost) - len(later), list(later)
                yield number, frame
                number += 1

    def _packets(self) -> Iterator[Any]:
        """Yield the stream's packets, and at last None, which makes the decoder give up the frames that it holds."""
        is_dense, position = self._container.format.name in _DENSE_FORMATS, math.inf
        for _ in range(_MAX_READ_ERRORS):
            try:
                for packet in self._container.demux():
                    if (stamp := packet.dts if packet.pts is None else packet.pts) is not None:
                        start = float(stamp * packet.time_base)
                        # FFmpeg silently skips a damaged stretch, which leaves a gap in bytes and in time.
                        if is_dense and packet.pos - position > _MAX_OVERHEAD and start > (self._end or 0) + 0.01:
                            self._note_damage()
                        self._end = max(self._end or 0, start + float((packet.duration or 0) * packet.time_base))
                    if is_dense and packet.size:
                        position = packet.pos if position == math.inf else max(position, packet.pos)
                        position += packet.size + sum(data.buffer_size for data in packet.iter_sidedata())
                    if packet.stream is self.stream and packet.size:
                        yield packet
                break
            except av.FFmpegError:
                self._note_damage()
        yield None


class VideoWriter:
    """Writes H.264 in MP4, which browsers play. Frames keep their times, so a varying frame rate is preserved."""

    def __init__(self, path: Path, size: tuple[int, int], rate: Fraction) -> None:
        self._container = av.open(str(path.absolute()), "w")
        options = {"preset": "veryfast", "crf": "21"}
        self._stream: Any = self._container.add_stream("libx264", Fraction(rate).limit_denominator(1001), options)
        codec = self._stream.codec_context
        codec.width, codec.height = (side + side % 2 for side in size)  # 4:2:0 chroma needs even sides.
        codec.pix_fmt, codec.time_base = "yuv420p", _TICK
        # Players guess at whatever is not tagged.
        codec.colorspace, codec.color_range = Colorspace.ITU709, ColorRange.MPEG
        codec.color_primaries, codec.color_trc = ColorPrimaries.BT709, ColorTrc.IEC61966_2_1
        self._size, self._last_pts = size, -1

    def write(self, image: Image.Image, seconds: float) -> None:
        """Add a frame at this time. An image of another size is scaled to fit, between black bars."""
        frame = av.VideoFrame.from_image(image if image.size == self._size else ImageOps.pad(image, self._size))
        codec = self._stream.codec_context
        frame = frame.reformat(
            codec.width, codec.height, "yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG
        )
        self._last_pts = max(self._last_pts + 1, round(seconds / _TICK))
        frame.pts, frame.time_base = self._last_pts, _TICK
        self._container.mux(self._stream.encode(frame))

    def close(self) -> None:
        """Write the frames that the encoder still holds, and close the file."""
        with self._container:
            self._container.mux(self._stream.encode())
