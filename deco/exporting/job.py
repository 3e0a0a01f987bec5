"""`deco.export`, from end to end."""

import json
import logging
import os
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import torch

from deco.backends import exported
from deco.backends.exported import ExportFile, FixedSize, vocabulary_inputs
from deco.backends.loading import open_model
from deco.backends.runtimes import library
from deco.checkpoint.model_file import MODEL_NAME, ModelFile, check_threshold
from deco.data.images import InputSize
from deco.exporting.calibration import calibration_images
from deco.exporting.formats import FORMATS, Format
from deco.exporting.graph import to_onnx
from deco.exporting.quantising import quantise
from deco.exporting.stem import round_stem
from deco.inference.detector import fitted_classes
from deco.modeling import DeCoDETR, DetrLocalizer
from deco.modeling.structures import to_corners
from deco.utils.errors import DecoError, first_line
from deco.utils.isolation import default_torch_settings
from deco.utils.outputs import set_aside
from deco.utils.paths import StrPath, user_path
from deco.utils.storage import format_header
from deco.utils.writing import atomic_path, partial_path
from deco.vocabulary.classes import Classes, check_classes

logger = logging.getLogger(__name__)

SUFFIXES = {name: format.suffixes for name, format in FORMATS.items()} | {"vocabulary": (".npz",)}
_LEAST_SIDE, _MOST_SIDE = 32, 4096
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
    """Write `model` as one graph, from a photo's pixels to its detections. Returns the file.

    Args:
        output: a name that ends in .onnx, .xml or .npz; or else a folder.
        format: "onnx", "openvino", or "vocabulary" for the inputs of an `open_vocabulary`. By default as `output` ends.
        calibration: photos or folders to measure int8's ranges on. By default they are everyday photos.
        open_vocabulary: make the classes an input of the graph, so that they can change.
        size: a width and a height to which every photo is stretched. By default the graph takes any.
        overwrite: move an earlier export to `earlier/` beside it. Without it, that is an error.
    """
    format, path = _destination(user_path(output), format, overwrite)
    sources = [calibration] if isinstance(calibration, str | os.PathLike) else calibration
    if sources and not int8:
        raise DecoError("Only int8 is calibrated. Add --int8, or leave out --calibration.")
    if size and not (len(size) == 2 and all(_LEAST_SIDE <= side <= _MOST_SIDE for side in size)):
        raise DecoError(f"The size is a width and a height from {_LEAST_SIDE} to {_MOST_SIDE}, not {size}.")
    if format == "vocabulary" and (int8 or size or localizer or threshold is not None):
        raise DecoError("A vocabulary has only classes. Give the other flags when you export the model.")
    if format != "vocabulary":
        library(FORMATS[format].runtime)  # A missing one is reported before the long work.
    file = open_model(model)
    if format != "vocabulary":
        file.require_weights()
    elif isinstance(file, ExportFile) and not file.export["open_vocabulary"]:
        raise DecoError(f"The classes of {file.path} are baked in. Export the model with --open-vocabulary.")
    threshold = check_threshold(file.threshold if threshold is None else threshold)
    fitted = fitted_classes(file, classes, "cpu", localizer)
    inputs = {}
    if open_vocabulary or format == "vocabulary":
        inputs = vocabulary_inputs(file, exported.open_vocabulary(file, fitted))
    labels = [entry.label for entry in fitted]
    if format == "vocabulary":
        set_aside(path.parent, _earlier(path, format))
        with atomic_path(path) as partial:
            np.savez(partial, classes=labels, allow_pickle=False, **inputs)
            with zipfile.ZipFile(partial, "a") as archive:  # Programs hand every array but the classes to the graph.
                archive.comment = json.dumps(format_header("vocabulary")).encode()
        return path

    file = file if localizer is None else file.with_localizer(str(localizer))
    file = replace(file, classes=[entry.stored() for entry in fitted], threshold=threshold)
    input_size = FixedSize(height=size[1], width=size[0]) if size else file.input_size
    images = [{"image": image} | inputs for image in calibration_images(sources, input_size)]
    logger.info(f"Tracing {model}. It takes about a minute.")
    network = _in_fp32(file)
    if int8:
        round_stem(network.localizer)
    graph = _checked_graph(file, network, FORMATS[format], input_size, inputs, images[0]["image"])
    if int8:
        logger.info(f"Measuring the ranges of int8 on {len(images)} photos.")
        quantise(graph, images)
    settings = {"int8": int8, "open_vocabulary": open_vocabulary, "size": list(size[::-1]) if size else None}
    metadata = {
        "classes": labels,
        "input_size": {"width": size[0], "height": size[1]} if size else asdict(input_size),
        "threshold": threshold,
        "deco": format_header("export") | {"metadata": file.description | {"export": settings}},
    }
    set_aside(path.parent, _earlier(path, format))
    graph.save(path, {key: json.dumps(value) for key, value in metadata.items()} | {"preprocessing": _PREPROCESSING})
    return path


def _destination(output: Path, format: str | None, overwrite: bool) -> tuple[str, Path]:
    by_suffix = next((name for name, suffixes in SUFFIXES.items() if output.suffix.lower() == suffixes[0]), None)
    if (format := format or by_suffix or "onnx") not in SUFFIXES:
        raise DecoError(f"The format is one of {', '.join(SUFFIXES)}, not {format!r}.")
    if by_suffix not in (None, format):
        raise DecoError(f"The name of an export for {format} ends in {SUFFIXES[format][0]}, and {output} does not.")
    path = output if by_suffix else (output / MODEL_NAME).with_suffix(SUFFIXES[format][0])
    if path.is_dir() or any(folder.is_file() for folder in path.parents):
        raise DecoError(f"{output} is in the way of {path}. Choose another --output.")
    # A killed export may have left its weights without their graph.
    if (taken := _earlier(path, format)) and not overwrite and (path.exists() or not partial_path(path).exists()):
        raise DecoError(f"{taken[0]} exists. Choose another --output, or add --overwrite.")
    return format, path


def _earlier(path: Path, format: str) -> list[Path]:
    return list(filter(Path.exists, [path, *map(path.with_suffix, SUFFIXES[format][1:])]))


def _in_fp32(file: ModelFile) -> DeCoDETR:
    model = file.build()
    if isinstance(model.localizer, DetrLocalizer):
        model.localizer.int8_ranges = ()
    model.accelerate(torch.float32)
    return model


def _checked_graph(
    file: ModelFile,
    model: DeCoDETR,
    format: type[Format],
    input_size: InputSize,
    inputs: Mapping[str, np.ndarray],
    image: np.ndarray,
) -> Format:
    """The graph in fp32, once it has given PyTorch's scores for `image`, at a size that it was not traced at."""
    any_size = not isinstance(input_size, FixedSize)
    if any_size:
        image = np.ascontiguousarray(image[:, :, : image.shape[2] * 2 // 3 + 1])
    path, vocabulary = file.path, model.encode(check_classes(file.classes), file.text_encoder)
    boxes, scores = model.score(model.extract(torch.from_numpy(image).permute(0, 3, 1, 2))[0], vocabulary)
    advice = "Give it a fixed size, such as --size 640 480." if any_size else "Use it in PyTorch."
    try:
        graph = format(to_onnx(model, vocabulary, inputs, input_size.of(3, 4), any_size, file.threshold))
        corners, found = (torch.tensor(own[0]) for own in graph.run({"image": image, **inputs})[:2])
    except DecoError:
        raise
    except Exception as error:  # The exporter's and the runtimes' errors share no other base class.
        raise DecoError(f"{path} cannot be exported ({first_line(error)}). {advice}") from error
    # By each class's best box, as equal boxes may come in any order; and by ratio, as it may score next to nothing.
    best, rows = found.max(dim=1)
    misplaced = torch.cdist(corners[rows[best > 0]], to_corners(boxes).clamp(0, 1), p=1).amin(dim=1) > _BOX_TOLERANCE
    if misplaced.any() or not torch.allclose(best, scores.amax(dim=0), rtol=_SCORE_TOLERANCE, atol=1e-6):
        raise DecoError(f"An export of {path} would give other scores or boxes than the model does. {advice}")
    return graph
