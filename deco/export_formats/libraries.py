"""Importing the libraries that exports need, once they are needed."""

import logging
import os
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from deco.utils.errors import DecoError
from deco.utils.extras import needs_extra


def library(name: str) -> Any:
    """Import a package of the extra `export`, with the usage reports to its makers switched off."""
    for variable in ("OPENVINO_TELEMETRY_OPTOUT", "ORT_DISABLE_TELEMETRY"):
        os.environ.setdefault(variable, "1")
    if name == "onnxruntime" and sys.version_info >= (3, 15) and not find_spec(name):
        raise DecoError("ONNX Runtime has no build for this Python. Use the format openvino, or Python 3.14.")
    # On import, NNCF replaces the logger class, and ONNX Runtime's quantiser configures a root logger without handlers.
    logger_class, placeholder = logging.getLoggerClass(), logging.NullHandler()
    logging.root.addHandler(placeholder)
    try:
        with needs_extra("export"):
            return import_module(name)
    finally:
        logging.setLoggerClass(logger_class)
        logging.root.removeHandler(placeholder)


def num_threads() -> int:
    """Return PyTorch's number of threads, which the runtimes use too."""
    import torch

    return torch.get_num_threads()
