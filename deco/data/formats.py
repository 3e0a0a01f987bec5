"""Telling images and videos from other files, by their first bytes and by their suffixes."""

import re
from contextlib import suppress
from pathlib import Path

from deco.data.pillow import open_header

IMAGE_SUFFIXES = {".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".avif", ".heic", ".heif", ".hif", ".webp"}
IMAGE_SUFFIXES |= {".tif", ".tiff", ".bmp", ".gif", ".jp2", ".j2k", ".pbm", ".pgm", ".ppm", ".pnm"}
_MOTION_JPEG_SUFFIXES = {".mjpeg", ".mjpg"}
VIDEO_SUFFIXES = {".mp4", ".m4v", ".mov", ".qt", ".3gp", ".3g2", ".f4v", ".avi", ".mkv", ".webm", ".flv", ".ogv"}
VIDEO_SUFFIXES |= {".mpg", ".mpeg", ".m1v", ".m2v", ".vob", ".m2ts", ".m2t", ".mxf", ".dv", ".wmv", ".asf", ".wtv"}
VIDEO_SUFFIXES |= {".h264", ".264", ".h265", ".265", ".hevc", ".h263", ".obu", ".ivf", ".y4m", ".dav", ".rmvb"}
VIDEO_SUFFIXES |= _MOTION_JPEG_SUFFIXES
# These are MPEG transport streams, unless they hold text.
_TYPESCRIPT_SUFFIXES = {".ts", ".mts"}
# Many cameras' raw files are TIFFs whose first image is a thumbnail.
UNSUPPORTED_SUFFIXES = {".dng", ".cr2", ".cr3", ".nef", ".nrw", ".arw", ".orf", ".raf", ".rw2", ".pef", ".srw", ".raw"}
UNSUPPORTED_SUFFIXES |= {".jxl", ".psd", ".pdf", ".dcm", ".czi", ".nd2", ".lif", ".oib", ".vsi", ".exr", ".tga", ".pcx"}
UNSUPPORTED_SUFFIXES |= {".svg", ".eps", ".ico", ".dds", ".qoi", ".xcf", ".jxr", ".hdr", ".fits", ".r3d", ".braw"}
UNSUPPORTED_SUFFIXES |= {".swf", ".m3u8", ".mpd", ".ffconcat"}

START_BYTES = 2048
_IMAGE_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "AVIF": rb"....ftyp(avi[fs]|m[is]f1(....){1,8}avi[fs])",
    "HEIF": rb"....ftyp(hei[cxms]|hev[cxms]|m[is]f1)",
    "BMP": rb"BM.{12}[\x0c-\x7c]\0\0\0",
    "JPEG2000": rb"\0\0\0\x0cjP  |\xff\x4f\xff\x51",
    "PPM": rb"P[1-6f](\s+|#[^\n]*\n){1,40}+\d+\s+\d",
}
_VIDEO_SIGNATURES = (
    rb"\0...(ftyp(?!M4[ABP] )|moov)|....mdat|\0\0\0\x08(wide|free)",  # MP4 and QuickTime
    rb"\x1a\x45\xdf\xa3",  # Matroska and WebM
    rb"RIFF....(AVI |CDXA)|FLV\x01|\.RMF\0|DKIF\0|DHAV|YUV4MPEG2 |nut/multimedia",
    rb"\x30\x26\xb2\x75\x8e\x66\xcf\x11",  # ASF
    rb"\x06\x0e\x2b\x34\x02\x05",  # MXF
    rb"OggS.*\x80theora",
    rb"\0?\0\0\x01([\xba\xb3\xb0]|[\x27\x47\x67][\x42-\xf4]|\x40\x01\x0c|\x09.\0\0)",  # MPEG-PS and bare streams
    rb"(?=.*\0).{0,191}((G.{187}){4}G|(G.{191}){4}G)",  # MPEG-TS, whose packets start with G
)


def read_start(path: Path) -> bytes:
    """Return a file's first bytes, or none if it cannot be read. A pipe is not opened, because that would block."""
    with suppress(OSError):  # Decoding reports the cause.
        if path.is_file():
            with path.open("rb") as file:
                return file.read(START_BYTES)
    return b""


def image_format(start: bytes) -> str | None:
    """Return the image format that a file's first bytes announce, if any."""
    return next((name for name, pattern in _IMAGE_SIGNATURES.items() if re.match(pattern, start, re.DOTALL)), None)


def is_video(path: Path) -> bool:
    """Return whether a file is a video or an animation. Its suffix decides only if its content is not recognised."""
    start, suffix = read_start(path), path.suffix.lower()
    if (kind := image_format(start)) in ("GIF", "PNG"):
        return _is_animated(path)
    if kind:
        is_animated_webp = kind == "WEBP" and start[12:16] == b"VP8X" and any(flags & 2 for flags in start[20:21])
        return is_animated_webp or start[4:12] == b"ftypavis" or suffix in _MOTION_JPEG_SUFFIXES
    if suffix in _TYPESCRIPT_SUFFIXES:
        return b"\0" in start and not start.startswith((b"\xff\xfe", b"\xfe\xff"))  # UTF-16 text has zeros too.
    if suffix in UNSUPPORTED_SUFFIXES:
        return False
    return suffix in VIDEO_SUFFIXES or any(re.match(pattern, start, re.DOTALL) for pattern in _VIDEO_SIGNATURES)


def _is_animated(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return getattr(open_header(file), "is_animated", False)
    except Exception:  # The decoders' errors share no other base class. Reading the image reports them.
        return False
