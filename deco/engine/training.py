"""A training run, from the offline stage to the model file and its figures."""

import logging
from pathlib import Path
from typing import Any

from detectron2.config import LazyConfig
from detectron2.engine import hooks
from detectron2.utils import comm
from omegaconf import DictConfig

from deco.data.benchmarks import Setting, get_split
from deco.data.examples import load_examples
from deco.data.loading import TrainingSet
from deco.data.sampling import check_batch_size
from deco.engine import run_folder
from deco.engine.config import build, plain
from deco.engine.experiment import Experiment, Figures
from deco.engine.launch import check_shared
from deco.engine.loop import Loop, load_backbone, num_steps, sampler_of
from deco.engine.offline import OfflineWork
from deco.engine.pictures import SamplePictures
from deco.errors import DecoError
from deco.model_file import MODEL_NAME, ModelFile, describe, identities
from deco.storage import cache_root

logger = logging.getLogger(__name__)


def _start(experiment: Experiment, teachers: dict[str, Any], resume: bool) -> tuple[Path | None, dict[str, Any]]:
    """Load the first weights. Returns the checkpoint to resume from, if any, and where the weights came from."""
    settings = experiment.cfg.train
    if resume and (found := run_folder.checkpoints(experiment.folder)):
        file = ModelFile.open(found[-1])
        if changed := [key for key, value in teachers.items() if file.provenance["teachers"][key] != value]:
            raise DecoError(
                f"{file.path} was trained on a store and pool with another {', '.join(changed)}. To resume, use the "
                f"run's own {experiment.folder / 'config.yaml'}; to start anew, leave out --resume."
            )
        file.load_into(experiment.model, experiment.name_encoder)
        return file.path, file.provenance["started_from"]
    if resume:
        logger.info(f"{experiment.folder} has no checkpoint; starting at step 0.")
    if not settings.init_checkpoint:
        load_backbone(experiment.model.localizer, settings.backbone_weights)
        return None, {"backbone": settings.backbone_weights}
    file = ModelFile.open(str(settings.init_checkpoint))
    if Setting.named(file.provenance["teachers"]["setting"]).exceeds(Setting.named(settings.setting)):
        setting = file.provenance["teachers"]["setting"]
        raise DecoError(f"{file.path} knows more than {settings.setting} allows. Set train.setting={setting}.")
    file.load_into(experiment.model, experiment.name_encoder)
    return None, {"model": file.provenance}


def train(cfg: DictConfig, resume: bool = False) -> Figures:
    """Returns the last evaluation's figures."""
    check_batch_size(cfg.dataloader.batch_size)
    check_shared(cache_root(), "DECO_CACHE")
    check_shared(Path(cfg.train.output_dir), "train.output_dir")
    split = get_split(cfg.dataloader.train)
    names, _ = split.benchmark.allowed_names(cfg.train.setting)
    examples = load_examples(cfg.dataloader.train)
    experiment = Experiment(cfg)
    model, folder, sampler = experiment.model, experiment.folder, sampler_of(cfg, examples)
    offline = OfflineWork(cfg, examples)
    checkpoint, started_from = _start(experiment, offline.teachers, resume)
    loop = Loop(cfg, model, sampler, num_steps(cfg.train, sampler), folder)
    if checkpoint:
        loop.resume(checkpoint)
        logger.info(f"Resuming after step {loop.steps.start}.")

    figures: Figures = {}

    def evaluate() -> Figures:
        with loop.trainer.average.applied():
            figures.update(experiment.evaluate())
        return figures

    if not loop.steps:
        logger.info(f"The run has already done its {loop.steps.stop} steps.")
        return evaluate()

    supervision, pool = offline.run(experiment.device)
    if not len(model.semantic.pool):
        model.semantic.pool.load_state_dict(pool.state)
    model.semantic.set_classes(experiment.name_encoder(names), num_labelled=len(split.classes))
    # From here on the weights are this run's own, and may be scored.
    model.has_weights = True
    data = TrainingSet(
        examples, supervision, experiment.cached_proposals(examples), build(cfg.dataloader.augmentations)
    )

    provenance = {
        "dataset": cfg.dataloader.train,
        "photos": len(examples),
        "labelled_classes": split.classes,
        "steps": loop.steps.stop,
        "started_from": started_from,
        "teachers": offline.teachers,
        "pool": pool.provenance,
    }
    config = {key: describe(plain(cfg[key])) for key in ("model", "input_size", "name_encoder")}
    made_with = identities(model, experiment.name_encoder)
    file = ModelFile(folder / MODEL_NAME, {}, config, made_with, names, cfg.train.threshold, provenance)
    before_saving, after_saving = build(list(plain(cfg.hooks).values())), []
    if comm.is_main_process():
        if not checkpoint:
            run_folder.set_aside_earlier_run(folder)
        pool.save(folder / run_folder.POOL_NAME)
        LazyConfig.save(cfg, str(folder / "config.yaml"))
        before_saving.append(run_folder.SaveModel(file))
        if period := cfg.train.picture_period:
            after_saving.append(SamplePictures(supervision.store.photos, experiment.input_size, names, period))
    after_saving.append(hooks.EvalHook(cfg.train.eval_period, evaluate))
    loop.run(data, before_saving, after_saving, {"description": file.description})
    return figures
