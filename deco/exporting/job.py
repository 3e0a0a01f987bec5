"""`deco.export`: check the request, trace the model, compare the graph with the model, quantise it, and save it."""

import json
import logging
import os
import zipfile
from collections.abc import Sequence
from dataclasses import asdict, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import torch

from deco.backends import exported
from deco.backends.backend import labelled_names
from deco.backends.exported import ExportFile, FixedSize, vocabulary_inputs
from deco.backends.loading import open_model
from deco.checkpoint.model_file import MODEL_NAME, ModelFile, check_threshold
from deco.data.images import InputSize
from deco.export_formats import FORMATS
from deco.export_formats.interface import IMAGE, Arrays, Writer
from deco.export_formats.libraries import library
from deco.exporting.calibration import calibration_images
from deco.exporting.graph import to_onnx
from deco.exporting.quantising import quantise
from deco.exporting.stem import round_stem
from deco.inference.detector import fitted_classes
from deco.modeling import DeCoDETR, DetrLocalizer
from deco.modeling.localizers.detr import DetrBackbone
from deco.modeling.structures import to_corners
from deco.utils.errors import DecoError, first_line
from deco.utils.isolation import default_torch_settings
from deco.utils.outputs import set_aside
from deco.utils.paths import StrPath, user_path
from deco.utils.storage import format_header
from deco.utils.writing import atomic_path, work_files
from deco.vocabulary.classes import Class, Classes, check_classes

logger = logging.getLogger(__name__)

SUFFIXES = {name: format.suffixes for name, format in FORMATS.items()} | {"vocabulary": (".npz",)}
_MIN_SIDE, _MAX_SIDE = 32, 4096
_PREPROCESSING = (
    "image: (1, height, width, 3) uint8 RGB, upright, resized to input_size with an antialiased bilinear filter. With "
    "shortest and longest, zoom by min(shortest / short side, longest / long side). The graph does the rest."
)
_SCORE_TOLERANCE, _BOX_TOLERANCE = 0.02, 0.01


@default_torch_settings(keep_random_state=True)
def export(
    output: StrPath,
    model: StrPath = "default",
    classes: Classes | None = None,
    format: str | None = None,
    *,
    int8: bool = False,
    calibration: StrPath | Sequence[StrPath] = (),
    open_vocabulary: bool = False,
    size: Sequence[int] | None = None,
    threshold: float | None = None,
    localizer: StrPath | None = None,
    overwrite: bool = False,
) -> Path:
    """Write `model` as one graph from an image's pixels to its detections, and return the file's path.

    Args:
        output: a file name that ends in .onnx, .xml or .npz, or else a folder.
        format: "onnx", "openvino", or "vocabulary" for the inputs of an open-vocabulary export. By default it follows
            the suffix of `output`; a folder gets the first format whose runtime is installed.
        calibration: images or folders on which to measure the ranges of int8. By default a few sample images are used.
        open_vocabulary: make the classes an input of the graph, so that they can be changed later.
        size: a width and a height to which every image is stretched. By default the graph takes any size.
        overwrite: move an earlier export to `earlier/` beside it. Otherwise an earlier export is an error.
    """
    format, path = _destination(user_path(output), format, overwrite)
    sources = [calibration] if isinstance(calibration, str | os.PathLike) else calibration
    if sources and not int8:
        raise DecoError("Only int8 is calibrated. Add --int8, or leave out --calibration.")
    if format == "vocabulary":
        if int8 or size or localizer or threshold is not None:
            raise DecoError("A vocabulary has only classes. Give the other flags when you export the model.")
        return _save_vocabulary(path, open_model(model), classes)
    if size and not (len(size) == 2 and all(_MIN_SIDE <= side <= _MAX_SIDE for side in size)):
        raise DecoError(f"The size is a width and a height from {_MIN_SIDE} to {_MAX_SIDE}, not {size}.")
    for name in (FORMATS[format].package, "onnxscript", *["nncf"] * int8):
        library(name)  # A missing one is reported before the long work.

    file = _configured(open_model(model), classes, threshold, localizer)
    inputs = _inputs(file, check_classes(file.classes)) if open_vocabulary else {}
    input_size = FixedSize(height=size[1], width=size[0]) if size else file.input_size
    images = calibration_images(sources, input_size)
    logger.info(f"Tracing {model}. It takes about a minute.")
    writer = _checked_graph(file, _network(file, int8), FORMATS[format].writer, input_size, inputs, images[0])
    if int8:
        logger.info(f"Calibrating int8 on {len(images)} images.")
        quantise(writer, [{IMAGE: image} | inputs for image in images])
    set_aside(path.parent, _existing_files(path, format))
    writer.save(path, _metadata(file, size, int8, open_vocabulary))
    return path


def _destination(output: Path, format: str | None, overwrite: bool) -> tuple[str, Path]:
    """Return the format and the path to write, or refuse them."""
    by_suffix = next((name for name, suffixes in SUFFIXES.items() if output.suffix.lower() == suffixes[0]), None)
    installed = (name for name, own in FORMATS.items() if find_spec(own.package))
    # With no runtime at all, the error should name one that pip can install for every Python.
    if (format := format or by_suffix or next(installed, "openvino")) not in SUFFIXES:
        raise DecoError(f"The format is one of {', '.join(SUFFIXES)}, not {format!r}.")
    if by_suffix not in (None, format):
        raise DecoError(f"The name of an export for {format} ends in {SUFFIXES[format][0]}, and {output} does not.")
    path = output if by_suffix else (output / MODEL_NAME).with_suffix(SUFFIXES[format][0])
    if path.is_dir() or any(folder.is_file() for folder in path.parents):
        raise DecoError(f"{output} is in the way of {path}. Choose another --output.")
    # A killed export may have left its weights without their graph, and then it may be run again.
    was_killed = any(map(Path.exists, work_files(path))) and not path.exists()
    if (taken := _existing_files(path, format)) and not (overwrite or was_killed):
        raise DecoError(f"{taken[0]} exists. Choose another --output, or add --overwrite.")
    return format, path


def _existing_files(path: Path, format: str) -> list[Path]:
    return list(filter(Path.exists, [path, *map(path.with_suffix, SUFFIXES[format][1:])]))


def _inputs(file: ModelFile, classes: Sequence[Class]) -> Arrays:
    return vocabulary_inputs(file, exported.open_vocabulary(file, classes))


def _save_vocabulary(path: Path, file: ModelFile, classes: Classes | None) -> Path:
    if isinstance(file, ExportFile) and not file.export["open_vocabulary"]:
        raise DecoError(f"The classes of {file.path} are baked in. Export the model with --open-vocabulary.")
    resolved = file.resolve_classes(classes)
    arrays: dict[str, Any] = {"classes": [entry.label for entry in resolved]} | _inputs(file, resolved)
    set_aside(path.parent, _existing_files(path, "vocabulary"))
    with atomic_path(path) as partial:
        np.savez(partial, allow_pickle=False, **arrays)
        # The header cannot be an array, because programs pass every array but the classes to the graph.
        with zipfile.ZipFile(partial, "a") as archive:
            archive.comment = json.dumps(format_header("vocabulary")).encode()
    return path


def _configured(
    file: ModelFile, classes: Classes | None, threshold: float | None, localizer: StrPath | None
) -> ModelFile:
    """Return the model file with these settings as its own."""
    file.require_weights()
    threshold = check_threshold(file.threshold if threshold is None else threshold)
    fitted = fitted_classes(file, classes, "cpu", localizer)
    file = file if localizer is None else file.with_localizer(str(localizer))
    return replace(file, classes=[entry.stored() for entry in fitted], threshold=threshold)


def _network(file: ModelFile, int8: bool) -> DeCoDETR:
    """Build the model to trace. It computes in fp32, as quantising is done on the graph."""
    model = file.build()
    for part in (model.localizer, model.backbone):
        if isinstance(part, DetrLocalizer | DetrBackbone):
            part.int8_ranges = ()
    model.accelerate(torch.float32)
    if int8 and model.feature_extractor.strides:
        round_stem(model.feature_extractor)
    return model


def _checked_graph(
    file: ModelFile, model: DeCoDETR, convert: type[Writer], input_size: InputSize, inputs: Arrays, image: np.ndarray
) -> Writer:
    """Trace the model, and refuse a graph that does not give PyTorch's scores and boxes for `image`."""
    if any_size := not isinstance(input_size, FixedSize):
        image = np.ascontiguousarray(image[:, :, : image.shape[2] * 2 // 3 + 1])  # Another size than the traced one.
    vocabulary = model.encode(check_classes(file.classes), file.text_encoder, labelled_names(file))
    boxes, scores = model.score(model.extract(torch.from_numpy(image).permute(0, 3, 1, 2))[0], vocabulary)
    advice = "Give it a fixed size, such as --size 640 480." if any_size else "Use it in PyTorch."
    try:
        writer = convert(to_onnx(model, vocabulary, inputs, input_size.of(3, 4), any_size, file.threshold))
        found = writer.compile()({IMAGE: image} | inputs)
    except DecoError:
        raise
    except Exception as error:  # The exporter's and the runtimes' errors share no other base class.
        raise DecoError(f"{file.path} cannot be exported ({first_line(error)}). {advice}") from error
    # Only each class's best box is compared, as tied boxes come in any order. Its score may be tiny, hence the ratio.
    corners, (best, rows) = torch.tensor(found["boxes"][0]), torch.tensor(found["scores"][0]).max(dim=1)
    misplaced = torch.cdist(corners[rows[best > 0]], to_corners(boxes).clamp(0, 1), p=1).amin(dim=1) > _BOX_TOLERANCE
    if misplaced.any() or not torch.allclose(best, scores.amax(dim=0), rtol=_SCORE_TOLERANCE, atol=1e-6):
        raise DecoError(f"An export of {file.path} would give other scores or boxes than the model does. {advice}")
    return writer


def _metadata(file: ModelFile, size: Sequence[int] | None, int8: bool, open_vocabulary: bool) -> dict[str, str]:
    settings = {"int8": int8, "open_vocabulary": open_vocabulary, "size": list(size[::-1]) if size else None}
    metadata = {
        "classes": [entry.label for entry in check_classes(file.classes)],
        "input_size": {"width": size[0], "height": size[1]} if size else asdict(file.input_size),
        "threshold": file.threshold,
        "deco": format_header("export") | {"metadata": file.description | {"export": settings}},
    }
    return {key: json.dumps(value) for key, value in metadata.items()} | {"preprocessing": _PREPROCESSING}
