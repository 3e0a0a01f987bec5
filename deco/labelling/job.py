"""Running a detector over many files: one thread decodes, this one detects, and a third draws and writes."""

import logging
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from torchvision.ops import nms
from tqdm import tqdm

from deco.data.files import find_files
from deco.data.video import Moment
from deco.inference.detector import Detector, Prepared, check_tile
from deco.labelling.folder import DRAWN, RESULTS, OutputFolder, is_unfinished
from deco.labelling.formats import FORMATS, IMAGES
from deco.labelling.sources import Source, common_folder, named
from deco.utils.background import chunks, read_ahead, write_behind
from deco.utils.errors import DecoError
from deco.utils.outputs import job_folder
from deco.utils.paths import StrPath
from deco.utils.storage import digest

logger = logging.getLogger(__name__)

_SAME_OBJECT_IOU = 0.8


@dataclass
class Summary:
    """
    Attributes:
        labels: the file that holds or describes the detections.
        drawn: the folder of the pictures and videos, if there are any.
        counts: detections by class.
        skipped: a message for each photo or video that could not be read, or not to its end.
    """

    folder: Path
    labels: Path
    drawn: Path | None
    photos: int
    frames: int
    counts: dict[str, int]
    skipped: list[str]


class _Step(NamedTuple):
    """A photo or a frame; or, without one, the end of a source."""

    source: Source
    image: Prepared | None = None
    moment: Moment | None = None
    fault: str = ""


def detect(
    sources: StrPath | Sequence[StrPath],
    detector: Detector,
    output: StrPath | None = None,
    format: str = "json",
    tile: bool | int = False,
    every: int = 1,
    draw: bool = True,
    one_name: bool = False,
    overwrite: bool = False,
) -> Summary:
    """Detect in photos and videos, given as files, folders or patterns. Calling it again finishes a stopped job.

    Args:
        output: a folder; by default a new one under `output/`.
        format: "json", or "coco" or "yolo" for a data set that holds its photos.
        tile: as for `Detector`.
        every: take only each n-th frame of a video.
        draw: also write pictures and videos with the boxes on them.
        one_name: keep only the best name of each object.
        overwrite: move earlier results in `output` to its `earlier/`. Without it they are an error.
    """
    if format not in FORMATS:
        raise DecoError(f"The format is one of {', '.join(FORMATS)}, not {format!r}.")
    if every < 1:
        raise DecoError(f"`every` is a whole number from 1 up, not {every}.")
    check_tile(tile)
    given = [sources] if isinstance(sources, str | os.PathLike) else list(sources)
    job = digest(detector.identity(), list(map(os.path.abspath, given)), format, tile, every, draw, one_name)
    paths = find_files(given, with_videos=True)
    with job_folder(output, "detect", lambda old: is_unfinished(old, job)) as path:
        found, in_place = _sources(paths, common_folder(given, paths), path, FORMATS[format].is_data_set)
        folder = OutputFolder(path, job, format, detector.classes, draw, in_place)
        folder.prepare(found, overwrite)
        todo = [source for source in found if not folder.has(source)]
        if len(todo) < len(found):
            logger.info(f"{len(found) - len(todo)} of {len(found)} files were done before the job was stopped.")
        with folder.writing():
            _run(todo, detector, folder, tile, every, one_name)
        summary = _summary(folder, found)
        folder.finish(found)
    return summary


def _summary(folder: OutputFolder, sources: Sequence[Source]) -> Summary:
    drawn = folder.path / DRAWN if (folder.path / DRAWN).exists() else None
    summary = Summary(folder.path, folder.path / folder.format.file, drawn, 0, 0, dict.fromkeys(folder.classes, 0), [])
    for record in folder.records(sources):
        if "fault" in record:
            summary.skipped.append(record["fault"])
            continue
        summary.frames += "frame" in record
        summary.photos += "frame" not in record
        for detection in record["detections"]:
            summary.counts[detection["class"]] += 1
    return summary


def _sources(paths: Sequence[Path], root: Path, output: Path, for_data_set: bool) -> tuple[list[Source], bool]:
    """The sources, and whether they are labelled where they lie."""
    output = Path(os.path.abspath(output))
    if root.is_relative_to(output / IMAGES):
        sources = named(paths, output / IMAGES)
        places = [Path(os.path.abspath(source.path)).with_suffix("") for source in sources]
        moved = [s.path for s, at in zip(sources, places, strict=True) if s.is_video or at != output / IMAGES / s.name]
        if moved and for_data_set:
            raise DecoError(f"{moved[0]} cannot be labelled where it lies. Choose another --output.")
        return sources, True
    results = [(output / name).resolve() for name in (RESULTS if for_data_set else [DRAWN])]
    if inside := [path for path in paths if any(map(path.resolve().is_relative_to, results))]:
        raise DecoError(f"{inside[0]} lies where this job would write. Choose an --output outside of the sources.")
    return named(paths, root), False


def _steps(sources: Sequence[Source], detector: Detector, every: int) -> Iterator[_Step]:
    for source in sources:
        try:
            for image, moment in source.frames(every):
                yield _Step(source, detector.prepare(image), moment)
            yield _Step(source)
        except DecoError as error:
            yield _Step(source, fault=str(error))


def _detected(steps: Iterator[_Step], detector: Detector, tile: bool | int) -> Iterator[tuple[_Step, Any]]:
    """Each step, with its photo's detections if it has a photo."""
    # A file's end is a step too.
    size = 2 * detector.batch_size - 1
    for batch in chunks(read_ahead(steps, size), size):
        found = detector.each([step.image for step in batch if step.image], tile)
        yield from ((step, step.image and next(found)) for step in batch)


def _run(
    sources: Sequence[Source], detector: Detector, folder: OutputFolder, tile: bool | int, every: int, one_name: bool
) -> None:
    images = sum(not source.is_video for source in sources)  # A video adds its frames once it is open.
    with write_behind() as write, tqdm(desc="Detecting", total=images, unit="photo", delay=1) as bar:
        for (source, image, moment, fault), found in _detected(_steps(sources, detector, every), detector, tile):
            if image is None:
                bar.update(bool(fault) and not source.is_video)
                write(folder.end, source, fault)
                continue
            if one_name:
                found = found[nms(found.pred_boxes.tensor, found.scores, _SAME_OBJECT_IOU)]
            write(folder.add, source, image.image, moment, found)
            if moment:
                bar.total += moment.frames if moment.frame == 0 else 0
                bar.total += not moment.frames
            bar.update()
