"""Reading and writing video, a frame at a time."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import av
from PIL import Image

from deco.data.decoding import check_size
from deco.utils import limits
from deco.utils.errors import DecoError, cause_of

_TICK = Fraction(1, 90_000)
_USUAL_RATE = Fraction(25)
_BT_601 = 6
# A file that stops this many seconds before its stated end has been cut.
_SLACK = 1.0
# FFmpeg goes by content, and would follow a playlist that is called clip.mp4 to any file or address.
_READING = {"format_whitelist": "mov,matroska,avi,mpeg,mpegts,mpegvideo,asf,flv,gif,h264,hevc"}
_READING |= {"max_pixels": str(limits.PIXELS)}


class Moment(NamedTuple):
    frame: int
    seconds: float
    rate: Fraction  # of the frames that are read
    frames: int  # how many will be read; 0 if the file does not say


def read_video(path: Path, every: int) -> Iterator[tuple[Image.Image, Moment]]:
    """Each `every`th frame, upright. A fault is raised after the frames that came before it."""
    number, start = -1, None
    try:
        # As an open file: FFmpeg would take a name with a colon for a protocol.
        with path.open("rb") as file, av.open(file, "r", options=_READING) as container:
            if not container.streams.video:
                raise DecoError(f"Cannot read the video {path}: it has no picture.")
            stream = container.streams.video[0]
            check_size(stream.codec_context.width, stream.codec_context.height)
            rate = stream.average_rate or stream.guessed_rate or _USUAL_RATE
            for number, frame in enumerate(_frames(container, path)):
                seconds = float(number / rate) if frame.time is None else frame.time
                start = seconds if start is None else start
                if number % every == 0:
                    moment = Moment(number, seconds - start, rate / every, -(-stream.frames // every))
                    yield frame.to_image().rotate(frame.rotation, expand=True), moment
    except (av.FFmpegError, OSError, ValueError) as error:
        where = f" after frame {number}" if number >= 0 else ""
        raise DecoError(f"Cannot read the video {path}{where}: {cause_of(error)}.") from error
    if number < 0:
        raise DecoError(f"Cannot read the video {path}: it has no frames.")


def _frames(container: Any, path: Path) -> Iterator[Any]:
    """FFmpeg ends a cut file without a word, so its end is compared with the stated one, which the sound may set."""
    stream, stated, end = container.streams.video[0], (container.duration or 0) / av.time_base, None
    for packet in container.demux():
        if packet.pts is not None:
            end = max(end or 0.0, float((packet.pts + (packet.duration or 0)) * packet.time_base))
        if packet.stream is stream:
            yield from packet.decode()
    if end is not None and end < stated - _SLACK:
        raise DecoError(f"The video {path} is cut short: it ends after {end:.1f} of {stated:.1f} seconds.")


class VideoWriter:
    """H.264 in MP4, which browsers play. Frames keep their times, so a varying rate stays as it was."""

    def __init__(self, path: Path, size: tuple[int, int], rate: Fraction) -> None:
        self._container = av.open(str(path.absolute()), "w")
        options = {"preset": "veryfast", "crf": "21"}
        self._stream: Any = self._container.add_stream("libx264", Fraction(rate).limit_denominator(1001), options)
        # 4:2:0 colour needs even sides.
        codec = self._stream.codec_context
        codec.width, codec.height = (side + side % 2 for side in size)
        codec.pix_fmt, codec.time_base, codec.colorspace = "yuv420p", _TICK, _BT_601
        self._last = -1

    def write(self, picture: Image.Image, seconds: float) -> None:
        frame = av.VideoFrame.from_image(picture)
        self._last = max(self._last + 1, round(seconds / _TICK))
        frame.pts, frame.time_base = self._last, _TICK
        self._container.mux(self._stream.encode(frame))

    def close(self) -> None:
        with self._container:
            self._container.mux(self._stream.encode())
