"""Running a detector over many files: one thread decodes, this one detects, and a third draws and writes."""

import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import batched
from pathlib import Path
from typing import Any, NamedTuple

from torchvision.ops import nms
from tqdm import tqdm

from deco.data.files import find_files
from deco.data.video import Moment
from deco.inference.detector import Detector, Prepared, check_tile
from deco.labelling.folder import DRAWN, OutputFolder, is_unfinished, unfinished_results
from deco.labelling.formats import FORMATS, IMAGES, LABELS, Format, Record
from deco.labelling.sources import Source, common_folder, name_sources
from deco.labelling.writer import ResultWriter
from deco.utils.background import read_ahead, write_behind
from deco.utils.errors import DecoError
from deco.utils.outputs import job_folder
from deco.utils.paths import StrPath
from deco.utils.storage import digest

logger = logging.getLogger(__name__)


@dataclass
class Summary:
    """What a job found, and where it wrote it.

    Attributes:
        folder: the output folder.
        labels: the file that holds or describes the detections.
        drawn: the folder of the pictures and videos with boxes on them, if there are any.
        photos, frames: how many still images and how many video frames have results.
        counts: the number of detections of each class.
        skipped: a message for each image or video that could not be read to its end, or that changed meanwhile.
    """

    folder: Path
    labels: Path
    drawn: Path | None
    photos: int
    frames: int
    counts: dict[str, int]
    skipped: list[str]


class _Step(NamedTuple):
    """An image or a frame to detect in. A step without an image marks the end of its source."""

    source: Source
    image: Prepared | None = None
    moment: Moment | None = None
    source_digest: str | None = None
    error: str = ""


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
    """Detect objects in images and videos, write the results to a folder, and return a summary.

    If the job is stopped, the same call resumes it.

    Args:
        sources: files, folders, or patterns such as "photos/**/*.jpg".
        output: the folder for the results. By default it is a new one under `output/`.
        format: "json", or "coco" or "yolo" for a data set that includes its images.
        tile: also search large images in tiles, as `Detector` does.
        every: take only every n-th frame of a video.
        draw: also write pictures and videos with the boxes on them.
        one_name: keep only the best class of each object.
        overwrite: move another job's results in `output` to its `earlier/`. Without it they are an error.
    """
    if format not in FORMATS:
        raise DecoError(f"The format must be one of {', '.join(FORMATS)}, not {format!r}.")
    if every < 1:
        raise DecoError(f"`every` must be a whole number from 1 up, not {every}.")
    check_tile(tile)
    given = [sources] if isinstance(sources, str | os.PathLike) else list(sources)
    job = digest(detector.identity(), list(map(os.path.abspath, given)), format, tile, every, draw, one_name)
    paths = find_files(given, with_videos=True)
    with job_folder(output, "detect", lambda old: is_unfinished(old, job)) as path:
        # A stopped job's own pictures and copies may lie among its sources.
        own = set(_inside(paths, unfinished_results(path, job)))
        paths = [file for file in paths if file not in own] or paths
        named_sources, in_place = _named_sources(paths, common_folder(given, paths), path, FORMATS[format])
        folder = OutputFolder(path, job, FORMATS[format], detector.classes, draw, in_place)
        folder.start(named_sources, overwrite)
        writer = ResultWriter(folder)
        todo = [source for source in named_sources if not writer.is_done(source)]
        if len(todo) < len(paths):
            logger.info(f"{len(paths) - len(todo)} of {len(paths)} files were done before the job was stopped.")
        with writer.writing():
            _run(todo, detector, writer, tile, every, one_name)
        valid, skipped = writer.check(named_sources)
        summary = _summary(folder, writer.records(valid), skipped)
        label_files = folder.format.files(folder.classes, lambda: writer.records(valid))
        folder.finish(named_sources, label_files, writer.written_files(valid))
    return summary


def _summary(folder: OutputFolder, records: Iterable[Record], skipped: list[str]) -> Summary:
    drawn = folder.path / DRAWN if folder.draw and (folder.path / DRAWN).exists() else None
    counts = dict.fromkeys(folder.classes, 0)
    summary = Summary(folder.path, folder.path / folder.format.file, drawn, 0, 0, counts, skipped)
    for record in records:
        summary.frames += "frame" in record
        summary.photos += "frame" not in record
        for detection in record["detections"]:
            counts[detection["class"]] += 1
    return summary


def _inside(paths: Sequence[Path], folders: Sequence[Path]) -> list[Path]:
    """Return the `paths` that lie under any of the `folders`."""
    resolved = [folder.resolve() for folder in folders]
    return [path for path in paths if resolved and any(map(path.resolve().is_relative_to, resolved))]


def _named_sources(paths: Sequence[Path], root: Path, output: Path, format: Format) -> tuple[list[Source], bool]:
    """Name the sources, and return whether they already lie in the output's `images/` and so need no copies."""
    output = Path(os.path.abspath(output))
    if root.is_relative_to(output / IMAGES):
        sources = name_sources(paths, output / IMAGES)
        for source in sources if format.is_data_set else ():
            if source.is_video or Path(os.path.abspath(source.path)).with_suffix("") != output / IMAGES / source.name:
                raise DecoError(
                    f"{source.path} cannot be labelled in place, because it is a video or because a data set needs "
                    "another name for it. Choose another --output."
                )
        return sources, True
    results = [output / name for name in ([DRAWN, IMAGES, LABELS] if format.is_data_set else [DRAWN])]
    if inside := _inside(paths, results + unfinished_results(output)):
        raise DecoError(f"{inside[0]} lies where this job would write. Choose an --output outside of the sources.")
    return name_sources(paths, root, format.is_flat), False


def _steps(sources: Sequence[Source], detector: Detector, writer: ResultWriter, every: int) -> Iterator[_Step]:
    """Decode and resize the images and frames of each source. An error ends only its own source."""
    for source in sources:
        end = _Step(source, source_digest=writer.source_digest(source))
        try:
            for image, moment in source.frames(every):
                yield _Step(source, detector.prepare(image), moment)
            yield end
        except DecoError as error:
            yield end._replace(error=str(error))


def _detected(steps: Iterator[_Step], detector: Detector, tile: bool | int) -> Iterator[tuple[_Step, Any]]:
    """Yield each step with the detections of its image, or with None if it has no image."""
    # Each still image is followed by the end of its source, so a full batch of them takes this many steps.
    size = 2 * detector.batch_size - 1
    for batch in batched(read_ahead(steps, size), size):
        found = detector.each([step.image for step in batch if step.image], tile)
        yield from ((step, step.image and next(found)) for step in batch)


def _run(
    sources: Sequence[Source], detector: Detector, writer: ResultWriter, tile: bool | int, every: int, one_name: bool
) -> None:
    """Detect in the `sources` and hand the results to `writer`, with a progress bar."""
    images = sum(not source.is_video for source in sources)  # A video adds its frames once it is open.
    with write_behind() as write, tqdm(desc="Detecting", total=images, unit="image", delay=1) as bar:
        steps = _steps(sources, detector, writer, every)
        for (source, image, moment, source_digest, error), found in _detected(steps, detector, tile):
            if image is None:
                bar.update(bool(error) and not source.is_video)
                write(writer.end, source, source_digest, error)
                continue
            if one_name:
                found = found[nms(found.pred_boxes, found.scores, detector.backend.scoring.same_object_iou)]
            write(writer.add, source, image.image, moment, found)
            if moment:
                bar.total += moment.frames if moment.frame == 0 else 0
                bar.total += not moment.frames  # Some videos do not state their length.
            bar.update()
