"""A training run, from the offline stage to the model file and its metrics."""

import logging
from contextlib import nullcontext
from pathlib import Path

from detectron2.engine import EvalHook
from omegaconf import DictConfig

from deco.checkpoint.model_file import MODEL_NAME, ModelFile, check_threshold, identities
from deco.checkpoint.parts import describe, unlisted_parts
from deco.d2.config import build, plain, save_config
from deco.d2.data.benchmarks import get_split
from deco.d2.data.examples import load_examples
from deco.d2.data.loading import TrainingSet
from deco.d2.data.sampling import check_batch_size
from deco.d2.experiment import Experiment, Metrics
from deco.d2.hooks import SaveModel
from deco.d2.initialization import check_no_leak, check_resumable
from deco.d2.launch import check_shared
from deco.d2.loop import Loop, load_backbone, num_steps, sampler_of
from deco.d2.offline import OfflineWork
from deco.d2.owl_training import check_owl, fit_localizer_texts
from deco.d2.pictures import SamplePictures
from deco.d2.proposal_training import check_proposal_head, proposal_head_of, train_proposal_head
from deco.training import run_folder
from deco.utils.distributed import from_all_ranks, from_first_rank, rank, world_size
from deco.utils.outputs import job_folder, matching, set_aside
from deco.utils.paths import user_path
from deco.utils.storage import cache_root

logger = logging.getLogger(__name__)


def _first_weights(experiment: Experiment, file: ModelFile, resume: bool) -> Path | None:
    """Load the starting weights and record their origin in `file`. Return the checkpoint to resume from, if any."""
    cfg, provenance, checkpoint = experiment.cfg, file.provenance, None
    if resume and (checkpoint := run_folder.newest_checkpoint(experiment.folder)):
        check_resumable(start := ModelFile.open(checkpoint), file.config, provenance)
        provenance["started_from"] = start.provenance["started_from"]
    elif cfg.train.init_checkpoint:
        start = ModelFile.open(cfg.train.init_checkpoint)
        check_no_leak(start, get_split(cfg.dataloader.train).benchmark, cfg.train.setting)
        provenance["started_from"] = {"model": start.provenance}
    else:
        load_backbone(experiment.model.localizer, cfg.train.backbone_weights)
        provenance["started_from"] = {"backbone": cfg.train.backbone_weights}
        return None
    start.load_into(experiment.model, experiment.text_encoder)
    experiment.leave_out_seen(start)
    provenance.update({key: start.provenance[key] for key in ("pool", "proposal_training") if key in start.provenance})
    return checkpoint


def _model_file(experiment: Experiment, offline: OfflineWork, steps: int) -> ModelFile:
    """Return the model file that the run will save, still without weights."""
    cfg = experiment.cfg
    provenance = {
        "dataset": cfg.dataloader.train,
        "photos": len(offline.examples),
        "labelled_classes": offline.split.classes,
        "steps": steps,
        "batch_size": cfg.dataloader.batch_size,
        "seed": cfg.train.seed,
        "teachers": offline.teachers,
    }
    if proposal_head_of(cfg):
        provenance["proposal_training"] = {key: describe(value) for key, value in plain(cfg.proposal_training).items()}
    config = {key: describe(plain(cfg[key])) for key in ("model", "input_size", "name_encoder")}
    if unlisted := unlisted_parts(config):
        logger.warning(
            f"Only --eval-only with this config will open this run's model, as model files cannot name {unlisted[0]}. "
            "For Detector and `deco detect`, add it to PARTS in deco/checkpoint/parts.py before you train."
        )
    made_with, threshold = identities(experiment.model, experiment.text_encoder), check_threshold(cfg.train.threshold)
    return ModelFile(experiment.folder / MODEL_NAME, {}, config, made_with, offline.classes, threshold, provenance)


def train(cfg: DictConfig, resume: bool = False) -> Metrics:
    """Train the config's model in `train.output_dir`, and return the metrics of the last evaluation."""
    check_batch_size(cfg.dataloader.batch_size)
    check_shared(cache_root(), "DECO_CACHE")
    check_shared(folder := user_path(cfg.train.output_dir), "train.output_dir")
    with job_folder(folder) if rank() == 0 else nullcontext():
        return _train(cfg, resume)


def _train(cfg: DictConfig, resume: bool) -> Metrics:
    examples = load_examples(cfg.dataloader.train)
    experiment = Experiment(cfg)
    model, folder, sampler = experiment.model, experiment.folder, sampler_of(cfg, examples)
    check_proposal_head(cfg, model)
    check_owl(cfg, model)
    offline, steps = OfflineWork(cfg, examples), num_steps(cfg.train, sampler)
    file = _model_file(experiment, offline, steps)
    checkpoint = _first_weights(experiment, file, resume)
    loop = Loop(cfg, model, build(cfg.optimizer, model=model), sampler, steps, folder)
    if checkpoint:
        loop.resume(checkpoint)
    else:
        # This comes before the offline stage. Otherwise, --resume after a stop there would continue the earlier run.
        from_all_ranks(None)
        from_first_rank(lambda: set_aside(folder, matching(folder, run_folder.RESULTS)))
    logger.info(f"{loop.steps.start} of {steps} steps are done. Ranks: {world_size()} on {experiment.device}.")

    metrics: Metrics = {}

    def evaluate() -> Metrics:
        with loop.step.ema.applied():
            metrics.update(experiment.evaluate())
        return metrics

    if not loop.steps:
        # The run may have been stopped while it scored.
        from_first_rank(lambda: run_folder.drop_metrics_from(folder, loop.steps.start))
        return experiment.record(evaluate(), str(checkpoint))

    store, built = offline.run(experiment.device, build_pool=not (len(model.semantic.pool) or offline.given_pool))
    if not checkpoint and (pool := offline.given_pool or built):
        model.semantic.pool.load_state_dict(pool.state)
        file.provenance["pool"] = pool.provenance
        from_first_rank(lambda: pool.save(folder / run_folder.POOL_NAME))
    if proposal_head_of(cfg) and not (checkpoint or cfg.train.init_checkpoint):
        train_proposal_head(cfg, model, examples, experiment.input_size)
    if not (checkpoint or cfg.train.init_checkpoint):
        fit_localizer_texts(model, experiment.embed)
    vocabulary = experiment.training_vocabulary(file.classes, num_labelled=len(offline.split.classes))
    # The weights are now this run's own, so the hooks may run inference with them.
    model.has_weights = True
    supervision = offline.supervision(store, model.semantic.pool, experiment.device)
    proposals = experiment.cached_proposals(examples, for_training=True)
    data = TrainingSet(examples, supervision, proposals, build(cfg.dataloader.augmentations))

    hooks = build(list(plain(cfg.hooks).values()))
    if rank() == 0:
        save_config(cfg, folder / "config.yaml")
        hooks.append(SaveModel(file))
        if period := cfg.train.picture_period:
            hooks.append(SamplePictures(experiment, store.images, file.classes, period))
    hooks.append(EvalHook(cfg.train.eval_period, evaluate))
    loop.run(data, vocabulary, hooks=hooks, description=file.description)
    return metrics
