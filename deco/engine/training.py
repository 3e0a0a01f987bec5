"""A training run, from the offline stage to the model file and its figures."""

import logging

from detectron2.config import LazyConfig
from detectron2.engine import hooks
from detectron2.utils import comm
from detectron2.utils.events import CommonMetricPrinter, JSONWriter
from omegaconf import DictConfig

from deco.checkpoints import load_checkpoint
from deco.data.benchmarks import get_split
from deco.data.examples import load_examples
from deco.data.loading import TrainingSet, check_batch_size, training_batches
from deco.engine import run_folder
from deco.engine.config import build, plain
from deco.engine.experiment import Experiment, Figures
from deco.engine.hooks import LearningRate
from deco.engine.offline import run_offline_stage
from deco.engine.trainer import Trainer

logger = logging.getLogger(__name__)


def train(cfg: DictConfig, resume: bool = False) -> Figures:
    """Returns the last evaluation's figures."""
    check_batch_size(cfg.dataloader.batch_size)
    split = get_split(cfg.dataloader.train)
    names, _ = split.benchmark.allowed_names(cfg.train.setting)
    examples = load_examples(cfg.dataloader.train)
    experiment = Experiment(cfg)
    model, folder = experiment.model, experiment.folder
    optimizer = build(cfg.optimizer, model=model)
    # The config's rates, read before a checkpoint's optimizer state replaces them.
    learning_rate = LearningRate(build(cfg.lr_multiplier), [group["lr"] for group in optimizer.param_groups])

    start = 0
    if resume and (found := run_folder.checkpoints(folder)):
        experiment.load(str(found[-1]))
        checkpoint = load_checkpoint(found[-1])
        optimizer.load_state_dict(checkpoint["optimizer"])
        start = checkpoint["steps_done"]
    elif cfg.train.init_checkpoint:
        experiment.load(str(cfg.train.init_checkpoint))
    if resume:
        logger.info(f"Resuming after step {start}." if start else f"{folder} has no checkpoint; starting at step 0.")

    store, pool = run_offline_stage(cfg, examples, experiment.device)
    if not len(model.semantic.pool):
        model.semantic.pool.load_state_dict(pool.state)
    model.semantic.set_classes(experiment.name_encoder(names), num_labelled=len(split.classes))
    # From here on the weights are this run's own, and may be scored.
    model.has_weights = True

    steps = range(start, cfg.train.max_iter)
    data = TrainingSet(
        examples, store.regions, experiment.cached_proposals(examples), build(cfg.dataloader.augmentations)
    )
    batches = training_batches(data, cfg.dataloader.batch_size, cfg.train.seed, steps, cfg.dataloader.num_workers)
    trainer = Trainer(model, batches, optimizer, cfg.train.clip_norm, cfg.train.seed)
    trainer.register_hooks([hooks.IterationTimer(), learning_rate, *build(list(plain(cfg.hooks).values()))])

    if comm.is_main_process():
        if not start:
            run_folder.set_aside_earlier_run(folder)
        pool.save(folder / run_folder.POOL_NAME)
        LazyConfig.save(cfg, str(folder / "config.yaml"))
        provenance = {
            "dataset": cfg.dataloader.train,
            "photos": len(examples),
            "setting": cfg.train.setting,
            "labelled_classes": split.classes,
            "steps": cfg.train.max_iter,
            "pool": pool.provenance,
        }
        trainer.register_hooks([run_folder.SaveRun(experiment, names, provenance)])

    figures: Figures = {}

    def evaluate() -> Figures:
        figures.update(experiment.evaluate())
        return figures

    trainer.register_hooks([hooks.EvalHook(cfg.train.eval_period, evaluate)])
    if comm.is_main_process():
        writers = [CommonMetricPrinter(cfg.train.max_iter), JSONWriter(str(folder / "metrics.json"))]
        trainer.register_hooks([hooks.PeriodicWriter(writers, cfg.train.log_period)])
    if not steps:
        logger.info(f"The run has already done its {cfg.train.max_iter} steps.")
        return evaluate()
    trainer.train(start, cfg.train.max_iter)
    return figures
