"""A job's output folder. Each finished source leaves its records there, so a stopped job goes on where it was."""

import json
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import IO

from detectron2.structures import Instances
from PIL import Image

from deco.data.images import is_read_alike_everywhere, save_jpeg
from deco.data.video import Moment, VideoWriter
from deco.inference.drawing import draw
from deco.labelling.formats import FORMATS, IMAGES, LABELS, Record
from deco.labelling.sources import Source
from deco.utils.errors import DecoError, listing
from deco.utils.outputs import check_no_links, matching, output_folder, set_aside
from deco.utils.text_files import read_yaml
from deco.utils.writing import atomic_path
from deco.vocabulary.names import yolo_names

DRAWN = "drawn"
_DATA_SET = (IMAGES, LABELS, *(format.file for format in FORMATS.values() if format.is_data_set))
RESULTS = (DRAWN, IMAGES, LABELS)
_UNFINISHED = ".unfinished"


def is_unfinished(folder: Path, job: str) -> bool:
    return (folder / _UNFINISHED / job).is_dir()


class OutputFolder:
    """
    Args:
        job: a digest of the model and the settings.
        in_place: the photos already lie in this folder's `images`, and get their labels beside them.
    """

    def __init__(self, path: Path, job: str, format: str, classes: Sequence[str], drawn: bool, in_place: bool) -> None:
        self.path, self.format, self.classes = path, FORMATS[format], classes
        self.drawn, self.in_place = drawn, in_place
        self._job, self._work = job, path / _UNFINISHED / job
        self._open = ExitStack()
        self._records: IO[str] | None = None
        self._video: VideoWriter | None = None

    def prepare(self, sources: Sequence[Source], overwrite: bool) -> None:
        written = [_UNFINISHED, *[DRAWN] * self.drawn, *[LABELS] * self.format.is_data_set]
        check_no_links(self.path, written + [IMAGES] * (self.format.is_data_set and not self.in_place))
        earlier = self._earlier_labels(sources)
        if is_unfinished(self.path, self._job):
            return
        if self.format.is_data_set and not self.in_place:
            earlier = matching(self.path, _DATA_SET)
        if (taken := earlier + matching(self.path, [DRAWN] * self.drawn)) and not overwrite:
            raise DecoError(
                f"{self.path} already has\n{listing(taken)}\nChoose another --output, or add --overwrite, which moves "
                "them to its earlier/."
            )
        set_aside(output_folder(self.path), taken)
        shutil.rmtree(self._work.parent, ignore_errors=True)
        self._work.mkdir(parents=True)

    def _earlier_labels(self, sources: Sequence[Source]) -> list[Path]:
        """What `finish` would replace."""
        paths = [self.path / self.format.file]
        if self.format is FORMATS["yolo"]:
            paths += [self.path / LABELS / (s.name if s.is_video else f"{s.name}.txt") for s in sources]
        if self.format is FORMATS["yolo"] and self.in_place and set((self.path / LABELS).rglob("*.txt")) - set(paths):
            # The other photos' labels go by its numbers.
            if not paths[0].exists() or list(yolo_names(paths[0], read_yaml(paths[0])).values()) != list(self.classes):
                raise DecoError(
                    f"{self.path / LABELS} has labels of other photos, and {paths[0]} does not list these very "
                    "classes. Give the same classes, or choose another --output."
                )
            del paths[0]
        return list(filter(Path.exists, paths))

    def _part(self, source: Source) -> Path:
        return self._work / f"{source.key()}.jsonl"

    def has(self, source: Source) -> bool:
        return self._part(source).exists()

    def add(self, source: Source, image: Image.Image, moment: Moment | None, found: Instances) -> None:
        """One photo, or the next frame of a video."""
        record: Record = {"file": str(source.path), "width": image.width, "height": image.height}
        if moment:
            record |= {"frame": moment.frame, "seconds": round(moment.seconds, 3)}
        if self.format.is_data_set:
            record["image"] = self._copy(source, image, moment).relative_to(self.path).as_posix()
        fields = (found.pred_classes, found.scores, found.pred_boxes.tensor)
        record["detections"] = [
            {
                "class": self.classes[index],
                "class_index": index,
                "score": round(score, 5),
                "box": [round(v, 2) for v in box],
            }
            for index, score, box in zip(*(field.tolist() for field in fields), strict=True)
        ]
        self._write(source, record)
        if self.drawn:
            self._draw(source, draw(image, found, self.classes), moment)

    def end(self, source: Source, fault: str) -> None:
        if fault:
            self._write(source, {"fault": fault})
        self._open.close()
        self._records = self._video = None

    def writing(self) -> ExitStack:
        """An error in its block drops the half-written files of the source in hand."""
        return self._open

    def _write(self, source: Source, record: Record) -> None:
        if not self._records:
            # It opens first and so closes last: the source counts as done only when its video is whole.
            partial = self._open.enter_context(atomic_path(self._part(source)))
            self._records = self._open.enter_context(partial.open("w"))
        print(json.dumps(record), file=self._records)

    def _copy(self, source: Source, image: Image.Image, moment: Moment | None) -> Path:
        if self.in_place:
            return self.path / os.path.relpath(source.path, self.path)
        # Other tools differ on EXIF tags and rarer formats, so those photos are saved as the detector saw them.
        copied = not moment and is_read_alike_everywhere(source.path, image)
        name = f"{source.name}/{moment.frame:06d}" if moment else source.name
        target = self.path / IMAGES / (name + (source.path.suffix if copied else ".jpg"))
        if copied:
            with atomic_path(target) as partial:
                shutil.copyfile(source.path, partial)
        else:
            save_jpeg(image, target, quality=95)
        return target

    def _draw(self, source: Source, picture: Image.Image, moment: Moment | None) -> None:
        if not moment:
            save_jpeg(picture, output_folder(self.path / DRAWN) / f"{source.name}.jpg", quality=90)
            return
        if not self._video:
            partial = self._open.enter_context(atomic_path(output_folder(self.path / DRAWN) / f"{source.name}.mp4"))
            self._video = VideoWriter(partial, picture.size, moment.rate)
            self._open.callback(self._video.close)
        self._video.write(picture, moment.seconds)

    def records(self, sources: Sequence[Source]) -> Iterator[Record]:
        """With a record that has only a "fault" for each source that could not be read to its end."""
        for source in sources:
            if not self.has(source):
                yield {"fault": f"{source.path} changed while it was read."}
                continue
            with self._part(source).open() as file:
                yield from map(json.loads, file)

    def finish(self, sources: Sequence[Source]) -> None:
        # Someone may have written labels here since the job began.
        set_aside(self.path, self._earlier_labels(sources))
        self.format.write(self.path, self.classes, lambda: (r for r in self.records(sources) if "fault" not in r))
        shutil.rmtree(self._work.parent)
