"""Watching a tuning run: a progress bar, AP on some validation photos, and the curves of both."""

from dataclasses import replace
from pathlib import Path

import torch
from detectron2.engine import HookBase
from tqdm import tqdm

from deco.data.labels.checked import LabelledImages
from deco.evaluation.plots import figure
from deco.evaluation.results import Results
from deco.evaluation.scoring import average
from deco.inference.detector import Detector
from deco.training.run_folder import read_metrics

_PHOTOS = 32
_POINTS = 6
_LOSSES = ("loss_objectness", "loss_box", "loss_class")
_AP = "validation/AP50"


class Validation:
    """A few photos, which the frozen networks look at once. It only informs: nothing is chosen by it."""

    def __init__(self, labelled: LabelledImages, detector: Detector) -> None:
        every = -(-len(labelled.images) // _PHOTOS)
        self.labelled = labelled.where([index % every == 0 for index in range(len(labelled.images))])
        self.model = detector.model
        self._sights = [
            self.model.see(detector.prepare(image.path).pixels)
            for image in tqdm(self.labelled.images, "Looking at validation photos", delay=2, leave=False)
        ]

    @torch.no_grad()
    def __call__(self) -> float:
        """The model's AP50 as it is now."""
        ranked = replace(self.model.selector, threshold=0)
        found = [
            ranked(*self.model.scores(sight), (image.height, image.width)).to("cpu")
            for sight, image in zip(self._sights, self.labelled.images, strict=True)
        ]
        return average(Results(self.labelled, found).precision[0])


class Progress(HookBase):
    def __init__(self, validation: Validation | None) -> None:
        self.validation = validation

    def before_train(self) -> None:
        trainer = self.trainer
        self._bar = tqdm(
            desc="Training", initial=trainer.start_iter, total=trainer.max_iter, unit="step", mininterval=1
        )

    def after_step(self) -> None:
        trainer = self.trainer
        self._bar.update()
        if self.validation and (trainer.max_iter - trainer.iter - 1) % -(-trainer.max_iter // _POINTS) == 0:
            trainer.model.eval()
            trainer.storage.put_scalar(_AP, figure := self.validation(), smoothing_hint=False)
            trainer.model.train()
            self._bar.set_postfix(AP50=f"{figure:.1f}")

    def after_train(self) -> None:
        self._bar.close()


def plot_training(folder: Path, path: Path, untuned: float | None) -> None:
    curves: dict[str, dict[int, float]] = {name: {} for name in (*_LOSSES, _AP)}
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
            axes.plot([0, *curves[_AP]], [untuned, *curves[_AP].values()], marker="o")
            axes.set(title=f"AP50 on up to {_PHOTOS} validation photos", xlabel="step", ylim=(0, 100))
        for axes in (losses, *others):
            axes.grid(alpha=0.3)
