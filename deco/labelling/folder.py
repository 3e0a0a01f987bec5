"""The output folder of `deco detect`. A file that is in the way, or out of date, moves to its `earlier/`."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from deco.labelling.formats import CLASS_LIST, FORMATS, IMAGES, LABELS, File, Format
from deco.labelling.sources import Source
from deco.utils.errors import DecoError, listing
from deco.utils.outputs import OUTPUT_MARK, check_no_links, matching, output_folder, set_aside
from deco.utils.storage import file_digest
from deco.utils.text_files import read_filled_lines, read_yaml
from deco.utils.writing import atomic_path, write_text
from deco.vocabulary.names import yolo_names

DRAWN = "drawn"
# Until a job ends, .unfinished/<job>/ has the records of its finished sources and a list of the folders that it fills.
_UNFINISHED, _FOLDER_LIST = ".unfinished", "folders.txt"


def is_unfinished(folder: Path, job: str) -> bool:
    """Return whether `folder` holds the job with the digest `job`, stopped before its end."""
    return (folder / _UNFINISHED / job).is_dir()


def unfinished_results(folder: Path, job: str = "*") -> list[Path]:
    """Return the subfolders of `folder` that the stopped job `job` was filling, or by default any stopped job."""
    lists = folder.glob(f"{_UNFINISHED}/{job}/{_FOLDER_LIST}")
    return matching(folder, [name for path in lists for name in read_filled_lines(path)])


class OutputFolder:
    """Creates the files of one job, and never replaces or deletes a file that it finds.

    Args:
        job: a digest of the model, the classes, the sources' paths and the settings.
        draw: whether the job writes pictures with boxes on them.
        in_place: whether the images already lie in this folder's `images/`, so that they need no copies.
    """

    def __init__(
        self, path: Path, job: str, format: Format, classes: Sequence[str], draw: bool, in_place: bool
    ) -> None:
        self.path, self.format, self.classes, self.draw, self.in_place = path, format, classes, draw, in_place
        self.work = path / _UNFINISHED / job
        # The subfolders that hold only this job's results.
        self._folders = [DRAWN] * draw + [IMAGES, LABELS] * (format.is_data_set and not in_place)
        self._earlier: Path | None = None

    def start(self, sources: Sequence[Source], overwrite: bool) -> None:
        """Begin or resume the job. The results of another job are an error, unless `overwrite` moves them away."""
        check_no_links(self.path, [_UNFINISHED, *self._folders, *[LABELS] * self.format.is_data_set])
        taken = self._results_in_the_way(sources)
        if not self.work.is_dir():
            if taken and not overwrite:
                raise DecoError(
                    f"{self.path} already has the results of another job, finished or stopped:\n{listing(taken)}\n"
                    "Choose another --output, or add --overwrite, which moves them to its earlier/."
                )
            set_aside(output_folder(self.path), taken and sorted({*taken, *self._related_results(taken)}))
            shutil.rmtree(self.work.parent, ignore_errors=True)
        write_text(self.work / _FOLDER_LIST, "\n".join(self._folders))

    def _results_in_the_way(self, sources: Sequence[Source]) -> list[Path]:
        names = [*self._folders, *[self.format.file] * (not self._extends_data_set(sources))]
        if IMAGES in self._folders:
            names += [format.file for format in FORMATS.values() if format.is_data_set]
        if any(self.work.parent.glob("*/*.jsonl")):
            names.append(_UNFINISHED)
        return matching(self.path, names) + list(filter(Path.exists, self._labels_in_place(sources)))

    def _related_results(self, taken: Sequence[Path]) -> list[Path]:
        """Return the other results of an earlier job, which would pass for this job's if they stayed."""
        names = [FORMATS["json"].file, *[DRAWN] * (self.path / DRAWN / OUTPUT_MARK).exists()]
        names += [name for format in FORMATS.values() if self.path / format.file in taken for name in format.side_files]
        paths = matching(self.path, names) + unfinished_results(self.path)
        return [path for path in paths if not (self.in_place and path.name in (IMAGES, LABELS))]

    def _labels_in_place(self, sources: Sequence[Source]) -> list[Path]:
        """Return the YOLO label files that the job will write for images that it labels where they lie."""
        is_yolo_in_place = self.in_place and self.format is FORMATS["yolo"]
        return [self.path / LABELS / f"{source.name}.txt" for source in sources if is_yolo_in_place]

    def _extends_data_set(self, sources: Sequence[Source]) -> bool:
        """Return whether other images here have YOLO labels. Their class numbers must then be this job's too."""
        own, data_yaml = set(self._labels_in_place(sources)), self.path / self.format.file
        if not own or own.issuperset((self.path / LABELS).rglob("*.txt")):
            return False
        if not data_yaml.exists() or list(yolo_names(data_yaml, read_yaml(data_yaml)).values()) != list(self.classes):
            raise DecoError(
                f"{self.path / LABELS} has labels of other images, and {data_yaml} does not list the same classes "
                "in the same order. Give the same classes, or choose another --output."
            )
        return True

    @contextmanager
    def create(self, name: str) -> Iterator[Path]:
        """Yield a path to write to, which becomes the file `name` of this folder when the block ends."""
        if name.startswith(f"{DRAWN}/"):
            output_folder(self.path / DRAWN)
        with atomic_path(path := self.path / name) as partial:
            yield partial
            # A resumed job writes some files a second time, and an equal file is not worth keeping.
            if path.exists() and not (path.is_file() and file_digest(path) == file_digest(partial)):
                self._earlier = set_aside(self.path, [path], self._earlier)

    def finish(self, sources: Sequence[Source], label_files: Iterable[File], written: Iterable[str]) -> None:
        """Write the `label_files`, and set aside what is neither among them nor among the `written` files."""
        current, users_own = set(written), [self.format.file, CLASS_LIST] * self._extends_data_set(sources)
        for name, chunks in label_files:
            current.add(name)
            if not (name in users_own and (self.path / name).exists()):
                with self.create(name) as partial, partial.open("wb") as file:
                    file.writelines(chunks)
        paths = sorted(path for name in self._folders for path in (self.path / name).rglob("*"))
        files = (path for path in paths if not path.is_dir() and path.name != OUTPUT_MARK)
        stale = [path for path in files if path.relative_to(self.path).as_posix() not in current]
        set_aside(self.path, stale, self._earlier)
        for path in reversed(paths):
            if path.is_dir() and not path.is_symlink() and not any(path.iterdir()):
                path.rmdir()
        shutil.rmtree(self.work.parent)
