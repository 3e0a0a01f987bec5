"""Building a config's model and evaluating it, during training or with --eval-only."""

import json
import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import compress

import torch
from detectron2.evaluation import inference_on_dataset
from detectron2.structures import Instances
from omegaconf import DictConfig

from deco.checkpoint.model_file import BUNDLED, ModelFile
from deco.concept_pool.proposal_cache import KEPT_IN_MEMORY, ProposalCache
from deco.d2.config import build
from deco.d2.data.examples import load_examples
from deco.d2.data.loading import CachedProposals, EvaluationSet, batches
from deco.d2.evaluator import OpenVocabularyEvaluator
from deco.d2.structures import to_instances
from deco.data.examples import Example
from deco.data.images import InputSize
from deco.modeling import DeCoDETR, ImageFeatures, LocalizerTextHead, QueryHead, Vocabulary
from deco.modeling.ops.batching import by_size
from deco.modeling.targets import Batch
from deco.postprocess.detections import Detections
from deco.pretrained.text_encoder import TextEncoder
from deco.training import run_folder
from deco.utils.distributed import own_share, rank
from deco.utils.errors import DecoError
from deco.utils.hardware import fast_dtype, pick_device
from deco.utils.paths import user_path
from deco.vocabulary.classes import check_classes, embed_names
from deco.vocabulary.names import readable

logger = logging.getLogger(__name__)

Metrics = dict[str, dict[str, float]]


class Experiment:
    """Holds a config's model and test data. It checks the data when it is made, before any long work starts."""

    def __init__(self, cfg: DictConfig) -> None:
        self.cfg, self.folder = cfg, user_path(cfg.train.output_dir)
        self.device = pick_device(cfg.train.device)
        self.input_size: InputSize = build(cfg.input_size)
        self.text_encoder: TextEncoder = build(cfg.name_encoder)
        self.embed = partial(self.text_encoder, device=self.device)
        self.evaluator: OpenVocabularyEvaluator = build(cfg.dataloader.evaluator)
        self.test_examples = load_examples(self.evaluator.dataset)

    @cached_property
    def model(self) -> DeCoDETR:
        torch.manual_seed(self.cfg.train.seed)
        try:
            model = build(self.cfg.model)
        except ValueError as error:
            raise DecoError(f"The config's model is not valid: {error}") from error
        if model.region_features and model.region_features.tower.network.fingerprint != self.text_encoder.fingerprint:
            raise DecoError("The region features and the names use different CLIP models. Set only name_encoder.clip.")
        return model.to(self.device)

    def load(self, source: str) -> None:
        """Load the weights, heads and scoring constants of a checkpoint, a model file or a run folder.

        A bundled model detects with other settings than any config's, so all of it takes the config's place.
        """
        file = ModelFile.open(source)
        if source in BUNDLED:
            self.model, self.input_size = file.build().to(self.device), file.input_size
            self.embed = partial(file.text_encoder, device=self.device)
        else:
            self.model.heads = torch.nn.ModuleList(file.part("model", "heads"))
            self.model.scoring = file.part("model", "scoring")
            file.load_into(self.model.to(self.device), self.text_encoder)
        self.leave_out_seen(file)

    def leave_out_seen(self, file: ModelFile) -> None:
        """Leave out the validation images that the model in `file` learned from, unless none would remain."""
        examples = self.test_examples
        unseen = list(compress(examples, file.has_not_seen([example.image for example in examples])))
        if not unseen:
            logger.warning(f"{file.path} learned from these images, so it scores higher than it would on new ones.")
        elif len(unseen) < len(examples):
            logger.warning(f"{file.path} learned from some images. Only {len(unseen)} of {len(examples)} are scored.")
            self.test_examples = unseen
            self.evaluator.keep_only({example.image_id for example in unseen})

    def training_vocabulary(self, names: Sequence[str], num_labelled: int) -> Vocabulary:
        """Return the vocabulary of a run whose labels index the first `num_labelled` of the names."""
        classes = check_classes(names)
        texts = embed_names(classes, self.embed).to(self.device)
        return replace(Vocabulary.of(classes, texts), num_labelled=num_labelled)

    def vocabulary(self, names: Sequence[str]) -> Vocabulary:
        """Put the model in eval mode, and encode a data set's names. Each is read whole, also if it has "with"."""
        return self.model.eval().encode(check_classes(names), self.embed, set(map(readable, names)))

    def detect(self, batch: Batch, vocabulary: Vocabulary) -> list[dict[str, Instances]]:
        """Return each image's ranked detections as Detectron2's evaluators take them. The model is in eval mode."""
        model, results = self.model, []
        if "proposals" in batch[0]:
            features = [ImageFeatures(model.localizer.calibrated(own["proposals"].to(self.device))) for own in batch]
        else:
            features = by_size(model.extract, [own["image"] for own in batch], self.device)
        for inputs, own in zip(batch, features, strict=True):
            size = (inputs["height"], inputs["width"])
            selected = model.selector(*model.score(own, vocabulary), size, 0, model.scoring)
            results.append({"instances": to_instances(Detections(*selected, vocabulary.labels, size))})
        return results

    def cached_proposals(self, examples: Sequence[Example], for_training: bool = False) -> CachedProposals | None:
        """Return a lookup of each image's proposals, or None if the localizer trains or the config turns this off."""
        model = self.model
        if model.localizer.trainable or not self.cfg.dataloader.cache_frozen:
            return None
        images = [example.image for example in examples]
        features = None if for_training and not model.semantic.aggregation.use_regions else model.region_features
        cache = ProposalCache(
            images, model.localizer, features, self.input_size, self.device, model.scoring.roi_samples
        )
        return lru_cache(KEPT_IN_MEMORY)(cache.__getitem__)

    def evaluate(self) -> Metrics:
        """Score the model's present weights. Only the first rank gets the metrics."""
        model, was_training = self.model, self.model.training
        # Other heads read the backbone's feature maps, which are too large to cache.
        if reads_maps := not all(isinstance(head, QueryHead | LocalizerTextHead) for head in model.heads):
            model.accelerate(fast_dtype(self.device))
        proposals = None if reads_maps else self.cached_proposals(self.test_examples)
        data = EvaluationSet(self.test_examples, proposals, self.input_size)
        detect = partial(self.detect, vocabulary=self.vocabulary(self.evaluator.classes))
        draws = [[index] for index in own_share(range(len(self.test_examples)))]
        metrics = inference_on_dataset(detect, batches(data, draws, self.cfg.dataloader.num_workers), self.evaluator)
        model.train(was_training)
        if metrics:
            summary = " ".join(f"{name}={value:.2f}" for name, value in metrics["bbox"].items())
            logger.info(f"{self.evaluator.dataset}: {summary}")
        return metrics

    def record(self, metrics: Metrics, weights: str) -> Metrics:
        """Append metrics from outside the training loop to metrics.json."""
        if rank() == 0:
            row = {f"bbox/{name}": value for name, value in metrics["bbox"].items()}
            self.folder.mkdir(parents=True, exist_ok=True)
            with (self.folder / run_folder.METRICS).open("a") as file:
                scored = {"weights": weights, "dataset": self.evaluator.dataset, "images": len(self.test_examples)}
                print(json.dumps(scored | row), file=file)
        return metrics


def evaluate_only(cfg: DictConfig) -> Metrics:
    """Score `train.init_checkpoint`, or else the run in `train.output_dir`. No region store or pool is built."""
    experiment = Experiment(cfg)
    source = str(cfg.train.init_checkpoint or experiment.folder)
    experiment.load(source)
    return experiment.record(experiment.evaluate(), source)
