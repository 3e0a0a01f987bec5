"""What training and evaluation share: a config's model and its evaluation."""

import json
import logging
from collections.abc import Sequence
from functools import cached_property, lru_cache

import torch
from detectron2.evaluation import inference_on_dataset
from detectron2.utils import comm
from omegaconf import DictConfig

from deco.checkpoint.model_file import ModelFile
from deco.concept_pool.proposal_cache import KEPT_IN_MEMORY, ProposalCache
from deco.d2.config import build
from deco.d2.data.loading import CachedProposals, EvaluationSet, batches
from deco.d2.evaluator import OpenVocabularyEvaluator
from deco.data.examples import Example, load_examples
from deco.data.images import InputSize
from deco.inference.detector import give_classes
from deco.modeling import DeCoDETR
from deco.pretrained.text_encoder import NameEncoder
from deco.training import run_folder
from deco.utils.distributed import own_share
from deco.utils.errors import DecoError
from deco.utils.hardware import fast_dtype, pick_device
from deco.utils.paths import user_path
from deco.vocabulary.classes import check_classes

logger = logging.getLogger(__name__)

Figures = dict[str, dict[str, float]]


class Experiment:
    """Checks the test data on construction, so that a fault in it shows before any long work."""

    def __init__(self, cfg: DictConfig) -> None:
        self.cfg, self.folder = cfg, user_path(cfg.train.output_dir)
        self.device = pick_device(cfg.train.device)
        self.input_size: InputSize = build(cfg.input_size)
        self.name_encoder: NameEncoder = build(cfg.name_encoder)
        self.evaluator: OpenVocabularyEvaluator = build(cfg.dataloader.evaluator)
        self.test_examples = load_examples(self.evaluator.dataset)
        self._vocabulary: tuple[Sequence[str], int] | None = None

    @cached_property
    def model(self) -> DeCoDETR:
        torch.manual_seed(self.cfg.train.seed)
        try:
            model = build(self.cfg.model)
        except ValueError as error:
            raise DecoError(f"The config's model is not valid: {error}") from error
        if model.region_features and model.region_features.tower.network.fingerprint != self.name_encoder.fingerprint:
            raise DecoError("The region features and the names use different CLIP models. Set only name_encoder.clip.")
        return model.to(self.device)

    def load(self, source: str) -> None:
        """Weights from a checkpoint, a model file, a run folder or a bundled name. It has a scout if they do."""
        file = ModelFile.open(source)
        self.model.scout = file.scout
        file.load_into(self.model.to(self.device), self.name_encoder)

    def set_classes(self, names: Sequence[str], num_labelled: int = 0) -> None:
        """In training, labels index the first `num_labelled`."""
        give_classes(self.model, self.name_encoder, check_classes(names))
        self.model.semantic.num_labelled, self._vocabulary = num_labelled, (names, num_labelled)

    def cached_proposals(self, examples: Sequence[Example], for_training: bool = False) -> CachedProposals | None:
        """The model's proposals for these photos, if they cannot change and the config lets them be cached."""
        model = self.model
        if model.localizer.trainable or not self.cfg.dataloader.cache_frozen:
            return None
        images = [example.image for example in examples]
        features = None if for_training and not model.semantic.aggregation.use_regions else model.region_features
        cache = ProposalCache(images, model.localizer, features, self.input_size, self.device)
        return lru_cache(KEPT_IN_MEMORY)(cache.__getitem__)

    def evaluate(self) -> Figures:
        """Score the model as it is now. Ranks other than the first get no figures."""
        vocabulary, was_training = self._vocabulary, self.model.training
        if self.model.scout is not None:  # It reads the backbone's maps, which are too large to cache.
            self.model.accelerate(fast_dtype(self.device))
        proposals = None if self.model.scout else self.cached_proposals(self.test_examples)
        data = EvaluationSet(self.test_examples, proposals, self.input_size)
        self.set_classes(self.evaluator.classes)
        draws = [[index] for index in own_share(range(len(self.test_examples)))]
        figures = inference_on_dataset(
            self.model, batches(data, draws, self.cfg.dataloader.num_workers), self.evaluator
        )
        if vocabulary:
            self.set_classes(*vocabulary)
        self.model.train(was_training)
        if figures:
            summary = " ".join(f"{name}={value:.2f}" for name, value in figures["bbox"].items())
            logger.info(f"{self.evaluator.dataset}: {summary}")
        return figures

    def record(self, figures: Figures, weights: str) -> Figures:
        """Add figures from outside of the training loop to metrics.json."""
        if comm.is_main_process():
            row = {f"bbox/{name}": value for name, value in figures["bbox"].items()}
            self.folder.mkdir(parents=True, exist_ok=True)
            # Appended, as the run may still be writing to it.
            with (self.folder / run_folder.METRICS).open("a") as file:
                print(json.dumps({"weights": weights, "dataset": self.evaluator.dataset} | row), file=file)
        return figures


def evaluate_only(cfg: DictConfig) -> Figures:
    """Score `train.init_checkpoint`, or else the run in `train.output_dir`. No region store or pool is built."""
    experiment = Experiment(cfg)
    source = str(cfg.train.init_checkpoint or experiment.folder)
    experiment.load(source)
    return experiment.record(experiment.evaluate(), source)
