"""Repairing the small flaws in JPEG and PNG files that viewers pass over. A file that lacks pixels is not repaired."""

import io
import re
import zlib

from deco.data.pillow import loaded, open_header

_JPEG_END = b"\xff\xd9"
_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_JPEG_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")  # any other
_START_OF_SCAN = b"\xff\xda"
_FILLER = b"\xe7\x96\x3c" * 64  # arbitrary compressed data
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"


def repair_jpeg(data: bytes) -> bytes:
    """Return the file with its end marker. Raise a ValueError if more than that marker is missing."""
    if data.endswith(_JPEG_END):
        return data
    position = coefficients = 0
    while marker := _JPEG_MARKER.search(data, position):
        if marker[0] == _JPEG_END:
            return data
        position = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
        if marker[0] == _START_OF_SCAN and marker.end() + 6 <= position <= len(data):
            # A progressive file holds the coefficients in several scans, and their lowest bits come last.
            first, last, bits = data[position - 3 : position]
            coefficients += data[marker.end() + 2] * (last - first + 1) * (bits & 15 == 0)
    if data.endswith(bytes(16)):  # Cameras' buffers and unfinished downloads are padded with zeros.
        data = data.rstrip(b"\0")
        data += b"\0" * data.endswith(b"\xff")
    data = data.removesuffix(b"\xff")
    # The decoder makes up what is missing, so the file is complete only if further data would change no pixel.
    next_restart = bytes([0xFF, 0xD0 + len(_RESTART.findall(data, position)) % 8])
    image, extended = (
        loaded(open_header(io.BytesIO(data + more + _JPEG_END))) for more in (b"", _FILLER + next_restart + _FILLER)
    )
    if coefficients < 64 * len(image.getbands()) or image.tobytes() != extended.tobytes():
        raise ValueError("the file is truncated")
    return data + _JPEG_END


def repair_png(data: bytes) -> bytes:
    """Return the file with its end chunk, and without optional chunks that are cut or have a wrong checksum."""
    view, position = memoryview(data), 8
    chunks = [view[:position]]
    while len(kind := data[position + 4 : position + 8]) == 4 and kind != b"IEND":
        chunk = view[position : position + 12 + int.from_bytes(view[position : position + 4])]
        position += len(chunk)
        if kind[:1].isupper() or zlib.crc32(chunk[4:-4]) == int.from_bytes(chunk[-4:]):
            chunks.append(chunk)
        if position == len(data) and kind == b"IDAT" and len(chunk) < 12 + int.from_bytes(chunk[:4]):
            return data  # An end chunk would be taken for pixels.
    return b"".join([*chunks, _PNG_END])
