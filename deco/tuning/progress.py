"""The progress of a tuning run: AP50 on some validation images, and the plot of that and of the losses."""

from pathlib import Path

from tqdm import tqdm

from deco.backends.loading import in_pytorch
from deco.data.labels.checked import LabelledImages
from deco.evaluation.plots import figure
from deco.evaluation.results import Results
from deco.evaluation.scoring import average
from deco.inference.detector import Detector
from deco.training.dense_head import VALIDATION_AP
from deco.training.run_folder import read_metrics

_IMAGES = 32
_LOSSES = ("loss_objectness", "loss_box", "loss_class")


class Validation:
    """Scores the model on a few images, whose features are extracted once. The result is only logged."""

    def __init__(self, labelled: LabelledImages, detector: Detector) -> None:
        every = -(-len(labelled.images) // _IMAGES)
        self.labelled = labelled.where([index % every == 0 for index in range(len(labelled.images))])
        self.backend, self.classes = in_pytorch(detector.backend), detector.vocabulary.classes
        self._features = [
            self.backend.extract([detector.prepare(image.path).pixels])[0]
            for image in tqdm(self.labelled.images, "Reading validation images", delay=2, leave=False)
        ]

    def __call__(self) -> float:
        """Return the model's AP50 with the heads that it has now."""
        backend, vocabulary = self.backend, self.backend.encode(self.classes)
        found = [
            backend.select(*backend.score(features, vocabulary), (image.height, image.width), vocabulary, 0)
            for features, image in zip(self._features, self.labelled.images, strict=True)
        ]
        return average(Results(self.labelled, found).precision[0])


def plot_training(folder: Path, path: Path, untuned: float | None) -> None:
    """Plot the metrics.json of `folder`. `untuned` is the AP50 before the first step, if there is a validation set."""
    curves: dict[str, dict[int, float]] = {name: {} for name in (*_LOSSES, VALIDATION_AP)}
    for row in read_metrics(folder):
        for name in curves.keys() & row.keys():
            curves[name][row["iteration"] + 1] = row[name]
    with figure(path, (6 if untuned is None else 11, 4)) as drawing:
        losses, *others = drawing.subplots(1, 1 if untuned is None else 2, squeeze=False)[0]
        for name in _LOSSES:
            losses.plot(list(curves[name]), list(curves[name].values()), label=name.removeprefix("loss_"))
        losses.set(title="Loss", xlabel="step", ylim=(0, None))
        losses.legend()
        for axes in others:
            axes.plot([0, *curves[VALIDATION_AP]], [untuned, *curves[VALIDATION_AP].values()], marker="o")
            axes.set(title=f"AP50 on up to {_IMAGES} validation images", xlabel="step", ylim=(0, 100))
        for axes in (losses, *others):
            axes.grid(alpha=0.3)
