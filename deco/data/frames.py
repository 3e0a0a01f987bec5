"""Converting decoded video frames to the images that a player shows."""

import math
import struct
from fractions import Fraction
from typing import Any

import av
from av.filter import Graph
from av.video.reformatter import ColorPrimaries, Colorspace, ColorTrc
from PIL import Image

from deco.data.colours import to_srgb
from deco.utils.limits import check_image_size

_UNSPECIFIED_MATRIX = 2
_ANIMATION_CODECS = ("gif", "apng", "webp_anim")
# For PQ and HLG, the signal at 120 cd/m², where highlights start to be compressed, and at BT.2408's reference white.
_HDR_LEVELS: dict[int, tuple[float, float]] = {ColorTrc.SMPTE2084: (0.526, 0.58), ColorTrc.ARIB_STD_B67: (0.662, 0.75)}
_WIDE_GAMUTS = (ColorPrimaries.BT2020, ColorPrimaries.SMPTE431, ColorPrimaries.SMPTE432)
# This intent maps HDR's reference white to white. FFmpeg's perceptual one darkens the whole image by a quarter or more.
_TO_SRGB = "out_primaries=bt709:intent=relative_colorimetric"


class FrameConverter:
    """Converts the frames of one video stream to upright 8-bit sRGB images with square pixels."""

    def __init__(self, stream: Any) -> None:
        self._codec = stream.codec_context
        # A container's aspect ratio overrides the codec's, which may change from frame to frame.
        is_overridden = stream.sample_aspect_ratio != self._codec.sample_aspect_ratio
        self._aspect = stream.sample_aspect_ratio if is_overridden else None
        self._crop = struct.unpack("<4I", self._codec.coded_side_data.get("frame_cropping", bytes(16)))
        self._colour_graph: tuple[tuple, Graph] | None = None

    def __call__(self, frame: av.VideoFrame) -> Image.Image:
        image = self._to_rgb(_deinterlaced(frame) if frame.interlaced_frame else frame)
        top, bottom, left, right = self._crop
        width, height = image.width - left - right, image.height - top - bottom
        size = max(round(width * float(self._aspect or self._codec.sample_aspect_ratio or 1)), 1), height
        check_image_size(*size)
        if size != image.size or any(self._crop):
            image = image.resize(size, Image.Resampling.BICUBIC, (left, top, left + width, top + height))
        if (matrix := frame.side_data.get("DISPLAYMATRIX")) is not None:
            # The matrix maps (x, y) to (ax + cy, bx + dy). A negative determinant means that it mirrors.
            a, b, _, c, d, *_ = struct.unpack("9i", bytes(matrix))
            image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if a * d < b * c else image
            image = image.rotate(-round(math.degrees(math.atan2(b, a))), Image.Resampling.BICUBIC, expand=True)
        return image

    def _to_rgb(self, frame: av.VideoFrame) -> Image.Image:
        if frame.color_trc in _HDR_LEVELS or frame.color_primaries in _WIDE_GAMUTS:
            # FFmpeg takes seconds to build its lookup table, so the graph is kept while the frames stay alike.
            key = (frame.width, frame.height, frame.format.name, frame.color_trc, frame.color_primaries)
            if not self._colour_graph or self._colour_graph[0] != key:
                self._colour_graph = key, _graph(frame, *_srgb_filters(frame.color_trc), ("format", "rgb24"))
            self._colour_graph[1].vpush(frame)
            return self._colour_graph[1].vpull().to_image()
        # Players take an untagged frame for BT.709 if it is of high definition, and FFmpeg always for BT.601.
        is_untagged_hd = frame.colorspace == _UNSPECIFIED_MATRIX and (frame.width >= 1280 or frame.height > 576)
        matrix = Colorspace.ITU709 if is_untagged_hd else None
        # In other videos, players ignore alpha, which screen recorders leave at zero.
        if self._codec.name in _ANIMATION_CODECS:
            return to_srgb(Image.fromarray(frame.to_ndarray(format="rgba", src_colorspace=matrix)))
        return frame.to_image(src_colorspace=matrix)


def _srgb_filters(transfer: int) -> list[tuple[str, str]]:
    if transfer not in _HDR_LEVELS:
        return [("scale", _TO_SRGB)]
    # FFmpeg would clip all that is brighter than reference white, so Reinhard's curve first brings it below that.
    knee, white = (f"lerp(minval,maxval,{level})" for level in _HDR_LEVELS[transfer])
    roll_off = f"y='if(gt(val,{knee}),{knee}+1/(1/(val-{knee})+1/({white}-{knee})),val)'"
    return [("lutyuv", roll_off), ("scale", f"{_TO_SRGB}:out_transfer=iec61966-2-1")]


def _graph(frame: av.VideoFrame, *filters: tuple[str, str]) -> Graph:
    """Return a chain of FFmpeg's filters, each a name and its options, for frames like this one."""
    graph = Graph()
    source = graph.add_buffer(frame, time_base=Fraction(1))
    graph.link_nodes(source, *(graph.add(*own) for own in filters), graph.add("buffersink")).configure()
    return graph


def _deinterlaced(frame: av.VideoFrame) -> av.VideoFrame:
    """Interpolate a frame from its top field. This needs no other frames, so those passed over cost nothing."""
    graph = _graph(frame, ("field", "top"), ("scale", f"iw:{frame.height}"))
    graph.vpush(frame)
    return graph.vpull()
