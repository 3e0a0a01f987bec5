"""The export formats. To add one, write its `Writer` and `Runtime` in a file here, and give it a line in `FORMATS`.

`deco --help` reads this package, so its files must not import NumPy, PyTorch or a runtime at their top.
"""

from pathlib import Path

from deco.export_formats.interface import Format, Runtime, reading
from deco.export_formats.onnx import OnnxRuntime, OnnxWriter
from deco.export_formats.openvino import OpenVinoRuntime, OpenVinoWriter

FORMATS = {
    "onnx": Format((".onnx",), "onnxruntime", OnnxWriter, OnnxRuntime),
    "openvino": Format((".xml", ".bin"), "openvino", OpenVinoWriter, OpenVinoRuntime),
}
EXPORT_SUFFIXES = {format.suffixes[0]: format for format in FORMATS.values()}


def open_runtime(path: Path) -> Runtime:
    """Open an export with the runtime that its suffix stands for."""
    with reading(path):
        return EXPORT_SUFFIXES[path.suffix.lower()].runtime(path)
