"""A tuning run from end to end."""

import logging
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch

from deco.checkpoint.model_file import MODEL_NAME, ModelFile
from deco.data.images import save_jpeg
from deco.data.labels.data_set import DataSet
from deco.evaluation import report
from deco.evaluation.pictures import save_samples
from deco.evaluation.results import Results
from deco.inference.detector import Detector
from deco.modeling import FineTunedHead
from deco.training import run_folder
from deco.training.augmentation import Augmentation, AugmentedCrops
from deco.training.dense_head import stopped_at, train_dense_head
from deco.tuning.from_labels import course_from_labels
from deco.tuning.from_teachers import course_from_teachers
from deco.tuning.progress import Validation, plot_training
from deco.tuning.samples import TuningTargets
from deco.tuning.training_set import TrainingData, read_training_data
from deco.utils.errors import DecoError
from deco.utils.hardware import fast_dtype
from deco.utils.isolation import default_torch_settings
from deco.utils.outputs import claim, job_folder, matching, set_aside
from deco.utils.paths import StrPath, user_path
from deco.utils.storage import digest
from deco.vocabulary.classes import Class, Classes, check_classes, defined
from deco.vocabulary.names import readable

logger = logging.getLogger(__name__)

_WIDTH = 96
# Times the root of the number of photos. The teachers' boxes are noisy, so there is less to learn from them.
_STEPS, _STEPS_WITHOUT_LABELS = 160, 90
# The starting model studies this many photos, or one for every few steps of a long run.
_STUDIED, _STEPS_PER_STUDIED = 300, 8
_SAMPLES = 8
_RESULTS = (MODEL_NAME, *run_folder.LOOP_FILES, *report.RESULTS, "training.png", "samples")


@dataclass
class Run:
    """`report` is the score on the validation photos, if there are any."""

    folder: Path
    model: Path
    report: report.Report | None


@default_torch_settings(keep_random_state=True)
def train(
    data: StrPath,
    output: StrPath | None = None,
    classes: Classes | None = None,
    model: StrPath = "default",
    *,
    steps: int | None = None,
    use_labels: bool = True,
    flip: bool = True,
    seed: int = 0,
    device: str | None = None,
    localizer: StrPath | None = None,
) -> Run:
    """Tune `model` on a data set, or on a folder of photos. Calling it again finishes a stopped run.

    Args:
        output: a folder; by default a new one under `output/`. An earlier run there moves to its `earlier/`.
        classes: for photos without labels, what to find. For a data set, the classes to learn; by default all.
        steps: by default it follows from the number of photos.
        use_labels: if False, the teachers stand in for the labels, which only score the result.
        flip: also learn from mirror images, unless a class has "left" or "right" in its name.
    """
    if steps is not None and steps < 1:
        raise DecoError(f"A run of {steps} steps trains nothing.")
    folder, start = user_path(output) if output else None, ModelFile.open(model)
    if folder and start.path.resolve().parent == folder.resolve():
        raise DecoError(f"The starting model lies in {folder}. Choose another --output.")
    asked = [] if classes is None else check_classes(classes)
    given = read_training_data(DataSet(data, [entry.label for entry in asked]), asked, use_labels)
    detector = Detector(model, given.classes, device=device, localizer=localizer)
    if not detector.model.localizer.strides:
        raise DecoError("This localizer has no backbone with feature maps, which tuning needs. Choose another.")
    per_root = _STEPS if given.labels else _STEPS_WITHOUT_LABELS
    steps = steps or round(per_root * math.sqrt(len(given.images)))
    flip = flip and not any(re.search(r"\b(left|right)\b", readable(name)) for name in detector.classes)
    labels = given.labels and [[box._replace(origin="") for box in own] for own in given.labels.boxes]
    job = digest(detector.identity(), [image.digest for image in given.images], labels, steps, flip, seed)
    with job_folder(folder, "train", lambda old: bool(stopped_at(old, job))) as folder:
        claim(folder, _RESULTS)
        vocabulary = detector.vocabulary.classes
        _tune(detector, given, folder, job, steps, flip, seed)
        del detector
        run = _score(Detector(folder, vocabulary, device=device), given, folder)
        for checkpoint in run_folder.checkpoints(folder):
            checkpoint.unlink()
    return run


def _tune(detector: Detector, given: TrainingData, folder: Path, job: str, steps: int, flip: bool, seed: int) -> None:
    """Writes the model and its curves."""
    boxes = f" with {given.labels.counts().total()} boxes" if given.labels else ""
    logger.info(f"Tuning on {len(given.images)} photos{boxes} for {steps} steps, into {folder}.")

    course = _course(given, detector, max(_STUDIED, steps // _STEPS_PER_STUDIED))
    if not stopped_at(folder, job):
        set_aside(folder, matching(folder, _RESULTS))
    arguments, specialist = _specialist(course, detector, seed)
    vocabulary, validation = (
        detector.vocabulary.classes,
        Validation(given.validation, detector) if given.validation else None,
    )
    untuned = validation() if validation else None
    detector.model.heads.append(specialist)
    views = AugmentedCrops(
        course.lessons, detector.model.localizer, detector.input_size, Augmentation(mirrored=flip / 2), seed
    )
    train_dense_head(specialist.dense, detector.model.scoring, views, steps, folder, job, validation)

    settings = {"classes": course.classes, "steps": steps, "seed": seed, "from_labels": bool(given.labels)}
    file = detector.file.with_tuned_head(arguments, specialist.state_dict(), given.images, settings)
    kept = [entry.stored() for entry in _kept(vocabulary, detector.file)]
    replace(file, path=folder / MODEL_NAME, classes=kept).save()
    plot_training(folder, folder / "training.png", untuned)


def _course(given: TrainingData, detector: Detector, max_images: int) -> TuningTargets:
    if not given.labels:
        if len(given.images) > max_images:
            logger.info(f"The teachers look at {max_images} of the photos. A run of more --steps takes more.")
        return course_from_teachers(sorted(given.images, key=lambda image: image.digest)[:max_images], detector)
    vocabulary = detector.vocabulary.classes
    detector.set_classes(defined(check_classes(given.labels.classes), vocabulary))
    course = course_from_labels(given.labels, detector, max_images)
    detector.set_classes(vocabulary)
    return course


def _specialist(course: TuningTargets, detector: Detector, seed: int) -> tuple[dict[str, Any], FineTunedHead]:
    """With all but its finder fitted, and the arguments that build it."""
    localizer, device = detector.model.localizer, detector.model.device
    arguments: dict[str, Any] = {"classes": list(map(readable, course.classes)), "width": _WIDTH}
    arguments |= {"channels": localizer.channels, "strides": localizer.strides}
    arguments |= {"roi_dim": course.namer.linear.in_features, "region_dim": course.namer.centres.shape[1]}
    torch.manual_seed(seed)
    specialist = FineTunedHead(**arguments)
    specialist.probe, specialist.base_weight, specialist.head_weight = course.namer, course.trust, course.say
    specialist.dense.accelerate(fast_dtype(device))
    return arguments, specialist.to(device)


def _kept(vocabulary: Sequence[Class], start: ModelFile) -> list[Class]:
    """The tuned model's own classes: this run's, then those that earlier runs and examples gave the starting model."""
    new = {readable(entry.label) for entry in vocabulary}
    tuned = {readable(name) for run in start.provenance.get("tuning", ()) for name in run["classes"]}
    earlier = [entry for entry in check_classes(start.classes) if readable(entry.label) in tuned or not entry.is_plain]
    return [*vocabulary, *(entry for entry in earlier if readable(entry.label) not in new)]


def _score(detector: Detector, given: TrainingData, folder: Path) -> Run:
    if not given.validation:
        for number, image in enumerate(given.images[:: max(1, len(given.images) // _SAMPLES)][:_SAMPLES], start=1):
            picture = detector(image.path).draw(image.path)
            save_jpeg(picture, folder / "samples" / f"{number:02d}.jpg", quality=88)
        return Run(folder, folder / MODEL_NAME, None)
    outcome = Results(given.validation, report.ranked_detections(detector, given.validation.images))
    written = report.write_report(outcome, detector.threshold, folder)
    save_samples(outcome, written.figures["suggested_threshold"], folder / "samples", _SAMPLES)
    return Run(folder, folder / MODEL_NAME, written)
