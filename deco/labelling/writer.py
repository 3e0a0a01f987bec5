"""Writing the results of each image or video as soon as it is done, so that a stopped job can be resumed.

Each source gets a JSON Lines file with a record for each of its frames. The last line is a `_Manifest`.
"""

import io
import json
import shutil
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import IO, NamedTuple

from PIL import Image

from deco.data.images import is_read_alike_everywhere
from deco.data.video import Moment, VideoWriter
from deco.labelling.folder import DRAWN, OutputFolder
from deco.labelling.formats import IMAGES, Record
from deco.labelling.sources import Source
from deco.postprocess.detections import Detections
from deco.utils.storage import digest, file_digest
from deco.utils.writing import atomic_path


class _Manifest(NamedTuple):
    source_digest: str | None  # of the source's bytes, before it was read
    error: str  # why it could not be read to its end, if so
    files: dict[str, str]  # the digest of each picture and copy that was written for it, by name


class ResultWriter:
    """Writes the records, copies and pictures of one source after another into `folder`."""

    def __init__(self, folder: OutputFolder) -> None:
        self.folder = folder
        self._cached_digest = cache(lambda path, *status: file_digest(path))
        self._open_records, self._open_video = ExitStack(), ExitStack()
        self._records: IO[str] | None = None
        self._video: VideoWriter | None = None
        self._names: list[str] = []

    def source_digest(self, source: Source) -> str | None:
        """Return a digest of the source's bytes, or None if it cannot be read. An untouched file is read only once."""
        try:
            status = source.path.stat()
            return self._cached_digest(source.path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        except OSError:
            return None

    def _records_path(self, source: Source) -> Path:
        return self.folder.work / f"{digest(source.name, source.copy_name, source.path.suffix)}.jsonl"

    def _manifest(self, source: Source) -> _Manifest:
        with self._records_path(source).open() as file:
            return _Manifest(*json.loads("".join(deque(file, maxlen=1))))

    def is_done(self, source: Source) -> bool:
        """Return whether a stopped run read all of this source, and neither it nor its results have changed since."""
        try:
            source_digest, error, files = self._manifest(source)
            is_intact = all(file_digest(self.folder.path / name) == stored for name, stored in files.items())
        except (OSError, ValueError, TypeError):
            return False
        return is_intact and not error and source_digest == self.source_digest(source)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Enclose the calls of `add` and `end`. An error drops the half-written files of the current source."""
        with self._open_records, self._open_video:
            yield

    def add(self, source: Source, image: Image.Image, moment: Moment | None, found: Detections) -> None:
        """Write the results of an image, or of the next frame of a video."""
        record: Record = {"width": image.width, "height": image.height}
        if moment:
            record |= {"frame": moment.frame, "seconds": round(moment.seconds, 3)}
        if self.folder.format.is_data_set:
            record["image"] = self._copy(source, image, moment)
        record["detections"] = found.to_records()
        self._write_line(source, record)
        if self.folder.draw:
            self._save_drawn(source, found.draw(image), moment)

    def end(self, source: Source, source_digest: str | None, error: str) -> None:
        """Close the source's files. `error` says why it could not be read to its end, and is empty if it could."""
        self._open_video.close()
        files = {name: file_digest(self.folder.path / name) for name in self._names}
        self._write_line(source, _Manifest(source_digest, error, files))
        self._open_records.close()
        self._records, self._video, self._names = None, None, []

    def _write_line(self, source: Source, content: Record | _Manifest) -> None:
        if not self._records:
            partial = self._open_records.enter_context(atomic_path(self._records_path(source)))
            self._records = self._open_records.enter_context(partial.open("w"))
        print(json.dumps(content), file=self._records)

    @contextmanager
    def _create(self, name: str) -> Iterator[Path]:
        with self.folder.create(name) as partial:
            yield partial
        self._names.append(name)

    def _save_jpeg(self, image: Image.Image, name: str, quality: int) -> None:
        # When Pillow writes to a file itself, it does not notice that a full disk took only a part.
        image.save(encoded := io.BytesIO(), "JPEG", quality=quality)
        with self._create(name) as partial:
            partial.write_bytes(encoded.getvalue())

    def _copy(self, source: Source, image: Image.Image, moment: Moment | None) -> str:
        """Put the image into the data set, and return its path from the output folder."""
        if self.folder.in_place:
            return f"{IMAGES}/{source.name}{source.path.suffix}"
        stem = f"{IMAGES}/{source.copy_name}" + (f"{moment.frame:06d}" if moment else "")
        # Other tools differ on EXIF tags and rarer formats, so those images are saved as the detector saw them.
        if moment or not is_read_alike_everywhere(source.path, image):
            self._save_jpeg(image, name := f"{stem}.jpg", quality=95)
        else:
            # Label Studio's converter passes over a file that ends in .JPG.
            with self._create(name := stem + source.path.suffix.lower()) as partial:
                shutil.copyfile(source.path, partial)
        return name

    def _save_drawn(self, source: Source, picture: Image.Image, moment: Moment | None) -> None:
        if not moment:
            self._save_jpeg(picture, f"{DRAWN}/{source.name}.jpg", quality=90)
            return
        if not self._video:
            partial = self._open_video.enter_context(self._create(f"{DRAWN}/{source.name}.mp4"))
            self._video = VideoWriter(partial, picture.size, moment.rate)
            self._open_video.callback(self._video.close)
        self._video.write(picture, moment.seconds)

    def check(self, sources: Sequence[Source]) -> tuple[list[Source], list[str]]:
        """Return the sources whose results still hold, and a message for each that changed or could not be read."""
        valid, errors = [], []
        for source in sources:
            source_digest, error, _ = self._manifest(source)
            if source_digest == self.source_digest(source):
                valid.append(source)
            else:
                error = f"{source.path} was changed or removed while the job ran, so it has no results."
            errors += [error] * bool(error)
        return valid, errors

    def written_files(self, sources: Sequence[Source]) -> Iterator[str]:
        """Yield the names of the pictures and copies of finished sources."""
        for source in sources:
            yield from self._manifest(source).files

    def records(self, sources: Sequence[Source]) -> Iterator[Record]:
        """Yield the record of each image and frame of finished sources."""
        for source in sources:
            with self._records_path(source).open() as file:
                yield from ({"file": str(source.path)} | json.loads(line) for line in file if line.startswith("{"))
