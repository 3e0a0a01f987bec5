"""A tuning run from end to end."""

import logging
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import torch

from deco.backends.backend import with_phrases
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
from deco.training.dense_head import own_checkpoint, train_dense_head
from deco.tuning.comparison import TuningReport, before_and_after
from deco.tuning.from_labels import targets_from_labels
from deco.tuning.progress import Validation, plot_training
from deco.tuning.pseudo_labels import targets_from_pseudo_labels
from deco.tuning.training_set import TrainingData, read_training_data
from deco.utils.errors import DecoError
from deco.utils.hardware import fast_dtype
from deco.utils.isolation import default_torch_settings
from deco.utils.outputs import EVERYTHING, claim, job_folder, marked_patterns, matching, set_aside
from deco.utils.paths import StrPath, user_path
from deco.utils.storage import digest
from deco.vocabulary.classes import Class, Classes, check_classes
from deco.vocabulary.names import readable

logger = logging.getLogger(__name__)

_WIDTH = 96
# A model without feature maps gets the backbone of this one, with its int8 ranges.
_BACKBONE_MODEL: StrPath = "everyday"
# These multiply the square root of the number of images. Pseudo-labels are noisy, so they repay fewer steps.
_STEPS, _STEPS_WITHOUT_LABELS = 160, 90
# The whole starting model runs on this many images, or on one for every few steps of a long run.
_BASE_IMAGES, _STEPS_PER_BASE_IMAGE = 300, 8
_SAMPLES = 8
_FINAL_FILES = (MODEL_NAME, *report.RESULTS, "training.png", "samples")
_RESULTS = (*_FINAL_FILES, *run_folder.LOOP_FILES)


@dataclass
class Run:
    """A finished run. `report` holds the metrics on the validation images, and is None if there are none."""

    folder: Path
    model: Path
    report: TuningReport | None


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
    """Tune `model` on a data set or a folder of images, and return the `Run`. Calling it again resumes a stopped run.

    Args:
        output: a folder; by default a new one under `output/`. An earlier run there moves to its `earlier/`.
        classes: for images without labels, what to find. For a data set, the classes to learn; by default all.
        steps: by default it follows from the number of images.
        use_labels: if False, train on pseudo-labels, and use the labels only to score the result.
        flip: also train on mirror images, unless a class has "left" or "right" in its name.
    """
    if steps is not None and steps < 1:
        raise DecoError(f"A run of {steps} steps trains nothing.")
    folder, start = user_path(output) if output else None, ModelFile.open(model)
    if folder and start.path.resolve().parent == folder.resolve():
        raise DecoError(f"The starting model lies in {folder}. Choose another --output.")
    asked = [] if classes is None else check_classes(classes)
    given = read_training_data(DataSet(data, [entry.label for entry in asked]), asked, use_labels)
    if given.validation:
        given = given._replace(validation=report.unseen_images(given.validation, start, keep_all=False))
    if not given.labels and (phrases := with_phrases(start, given.classes)):
        raise DecoError(
            f"Pseudo-labels cannot tell {phrases[0]!r} from its opposite. Tune on its subject and its object as "
            "classes of their own; the tuned model then combines their boxes."
        )
    detector = Detector(start, given.classes, device=device, localizer=localizer)
    if not detector.model.feature_extractor.strides:
        _add_backbone(detector)
    steps = steps or round((_STEPS if given.labels else _STEPS_WITHOUT_LABELS) * math.sqrt(len(given.images)))
    flip = flip and not any(re.search(r"\b(left|right)\b", readable(name)) for name in detector.classes)
    labels = given.labels and given.labels.ground_truth()
    job = digest(detector.identity(), [image.digest for image in given.images], labels, steps, flip, seed)
    with job_folder(folder, "train", lambda old: bool(own_checkpoint(old, job))) as folder:
        claim(folder, _RESULTS)
        _tune(detector, given, folder, job, steps, flip, seed)
        classes = detector.vocabulary.classes
        del detector  # The saved model is scored, and two models would double the memory.
        metrics = _evaluate(Detector(folder, classes, device=device), given, folder)
        for checkpoint in run_folder.checkpoints(folder):
            checkpoint.unlink()
    return Run(folder, folder / MODEL_NAME, metrics)


def _add_backbone(detector: Detector) -> None:
    """Give the detector's model and file a frozen CNN. A head on a ViT's tokens, without augmentation, is worse."""
    detector.file, model = detector.file.with_backbone_of(ModelFile.open(_BACKBONE_MODEL)), detector.model
    backbone = detector.file.part("model", "backbone")
    backbone.accelerate(fast_dtype(model.device))
    model.backbone = backbone.to(model.device)
    detector.file.check_networks(model, detector.file.text_encoder)


def _outdated(folder: Path, job: str, given: TrainingData) -> Sequence[str]:
    """Return the patterns of the files in `folder` that this run cannot continue from."""
    if checkpoint := own_checkpoint(folder, job):
        # The weights do not depend on the validation set, but the AP in the logs does.
        is_same = checkpoint["validated_on"] == given.validation_digest()
        return _FINAL_FILES if is_same else (*_FINAL_FILES, *run_folder.LOGS)
    # A recipe's config and pool belong with its model. In a folder that the user made, they may be the user's.
    holds_recipe = (folder / "config.yaml").exists() and EVERYTHING in marked_patterns(folder)
    return (*_RESULTS, *run_folder.RESULTS) if holds_recipe else _RESULTS


def _tune(detector: Detector, given: TrainingData, folder: Path, job: str, steps: int, flip: bool, seed: int) -> None:
    """Add a head to the detector's model and train it, then write the model file and the curves."""
    boxes = f" with {given.labels.counts().total()} boxes" if given.labels else ""
    logger.info(f"Tuning on {len(given.images)} images{boxes} for {steps} steps, into {folder}.")
    max_images = max(_BASE_IMAGES, steps // _STEPS_PER_BASE_IMAGE)
    if given.labels:
        targets = targets_from_labels(given.labels, detector, max_images)
    else:
        targets = targets_from_pseudo_labels(given.images, detector, max_images)
    set_aside(folder, matching(folder, _outdated(folder, job, given)))

    model, extractor, probe = detector.model, detector.model.feature_extractor, targets.probe
    arguments = {"classes": list(map(readable, targets.classes)), "width": _WIDTH}
    arguments |= {"channels": extractor.channels, "strides": extractor.strides}
    arguments |= {"roi_dim": probe.linear.in_features, "region_dim": probe.centres.shape[1]}
    torch.manual_seed(seed)
    head = FineTunedHead(**arguments)  # type: ignore[arg-type]
    head.probe, head.base_weight, head.head_weight = probe, targets.base_weight, targets.head_weight
    head.dense.accelerate(fast_dtype(model.device))

    validate = Validation(given.validation, detector) if given.validation else None
    untuned = validate() if validate else None
    model.heads.append(head.to(model.device))
    crops = AugmentedCrops(targets.samples, extractor, detector.input_size, Augmentation(mirrored=flip / 2), seed)
    train_dense_head(head.dense, model.scoring, crops, steps, folder, job, validate, given.validation_digest())

    settings = {"classes": targets.classes, "steps": steps, "seed": seed, "from_labels": bool(given.labels)}
    file = detector.file.with_tuned_head(arguments, head.state_dict(), given.images, settings)
    classes = [entry.stored() for entry in _own_classes(detector.vocabulary.classes, detector.file)]
    replace(file, path=folder / MODEL_NAME, classes=classes).save()
    plot_training(folder, folder / "training.png", untuned)


def _own_classes(classes: Sequence[Class], start: ModelFile) -> list[Class]:
    """Return this run's classes, and then those that the starting model got from earlier runs and from examples."""
    new = {readable(entry.label) for entry in classes}
    tuned = {readable(name) for run in start.provenance.get("tuning", ()) for name in run["classes"]}
    earlier = [entry for entry in check_classes(start.classes) if readable(entry.label) in tuned or not entry.is_plain]
    return [*classes, *(entry for entry in earlier if readable(entry.label) not in new)]


def _evaluate(detector: Detector, given: TrainingData, folder: Path) -> TuningReport | None:
    """Write sample pictures and, if there are validation images, the report."""
    if not given.validation:
        for number, image in enumerate(given.images[:: max(1, len(given.images) // _SAMPLES)][:_SAMPLES], start=1):
            save_jpeg(detector(image.path).draw(image.path), folder / "samples" / f"{number:02d}.jpg", quality=88)
        return None
    before, results = (Results(given.validation, own) for own in before_and_after(detector, given.validation.images))
    written = report.write_report(results, detector.threshold, folder)
    save_samples(results, written.figures["suggested_threshold"], folder / "samples", _SAMPLES)
    return TuningReport(folder, written.figures, before.metrics(before.best_threshold(detector.threshold)))
