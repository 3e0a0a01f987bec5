"""Running the offline stage that a training config describes."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import lru_cache, partial

import torch
from omegaconf import DictConfig

from deco.checkpoint.model_file import BUNDLED, ModelFile
from deco.concept_pool.forecast import announced
from deco.concept_pool.pool import Pool
from deco.concept_pool.proposal_cache import KEPT_IN_MEMORY, ProposalCache
from deco.concept_pool.stage import OfflineStage
from deco.concept_pool.store import RegionStore, StoredRegions
from deco.d2.config import build
from deco.d2.data.benchmarks import Setting, get_split
from deco.d2.data.federated import FederatedClasses
from deco.d2.data.image_texts import ImageTexts
from deco.d2.data.supervision import Supervision
from deco.d2.data.weak_labels import weak_labels
from deco.d2.proposer import Proposer
from deco.data.examples import Example
from deco.modeling import ConceptPool
from deco.utils.errors import DecoError, listing
from deco.utils.paths import user_path
from deco.vocabulary.names import distinct, readable


class OfflineWork:
    """Builds a run's region store and pool. It checks its inputs when it is made, before any long work starts.

    `teachers` records the pretrained networks and the settings that decide the results.
    """

    def __init__(self, cfg: DictConfig, examples: Sequence[Example]) -> None:
        self.cfg, self.examples = cfg, examples
        self.split, self.setting = get_split(cfg.dataloader.train), Setting.named(cfg.train.setting)
        self.classes, further = self.split.benchmark.allowed_names(cfg.train.setting)
        self.names = distinct([*self.classes, *further])
        self.weak_labels = weak_labels(self.split, examples, self.setting)
        self.proposer = Proposer(cfg, examples) if cfg.get("proposer") else None
        localizer = {"localizer": self.proposer.untrained()} if self.proposer else {}
        self.stage: OfflineStage = build(cfg.concepts, **localizer)
        if cfg.train.pool_file or cfg.train.init_checkpoint:  # They bring a pool, so nothing is captioned.
            self.stage = replace(self.stage, num_captions=0)
        self.teachers = self.stage.identity() | {"chooser": asdict(self.stage.chooser), "setting": cfg.train.setting}
        if self.stage.patch_teacher:
            self.teachers["patch_teacher"] = self.stage.patch_teacher.identity()
        self.given_pool = self._given_pool(cfg.train.pool_file) if cfg.train.pool_file else None

    def _given_pool(self, source: str) -> Pool:
        """Read and check a pool file, or the pool of the bundled model with this name."""
        path, encoder = BUNDLED.get(source) or user_path(source), self.stage.text_encoder
        if source in BUNDLED:
            file = ModelFile.open(source)
            pool = Pool.of_model(file.weights, file.provenance["pool"])
        else:
            pool = Pool.load(path)
        if pool.provenance["clip"] != encoder.fingerprint:
            raise DecoError(f"{path} was made with another CLIP than {encoder.clip}. Build it again with that.")
        if self.proposer and not pool.provenance["regions_from"][0].startswith(self.proposer.recipe):
            raise DecoError(
                f"The regions of {path} come from another localizer than this recipe's proposer, and it may have seen "
                "novel boxes. Leave train.pool_file empty, and training builds its own pool."
            )
        allowed = set(map(readable, self.names))
        forbidden = [name for name in pool.provenance["names"] if readable(name) not in allowed]
        if forbidden and not self.setting.novel_names:
            setting = self.cfg.train.setting
            raise DecoError(f"{setting} allows base names only. Build {path} again without\n{listing(forbidden)}")
        return pool

    def run(self, device: torch.device, build_pool: bool) -> tuple[RegionStore, Pool | None]:
        """Return the region store and, if asked, the pool. Only what the cache lacks is computed."""
        cfg, stage, proposer = self.cfg, self.stage, self.proposer
        trained_on = proposer.steps * cfg.dataloader.batch_size if proposer and not proposer.is_trained else 0
        with announced(stage, [example.image for example in self.examples], self.teachers, device, trained_on):
            if proposer:
                stage = replace(stage, localizer=proposer.trained(device))
            store = stage.build_store(self.examples, device)
            pool = stage.build_pool(store, self.names, device) if build_pool else None
            if teacher := stage.patch_teacher:
                self._patches = ProposalCache(store.images, stage.localizer, teacher.features, stage.input_size, device)
                teacher.features.cpu()
        stage.localizer.cpu()
        return store, pool

    def supervision(self, store: RegionStore, pool: ConceptPool, device: torch.device) -> Supervision:
        """Return the source of each image's training targets. `run` must have been called."""
        cfg, stage = self.cfg, self.stage

        @lru_cache(KEPT_IN_MEMORY)
        def regions(index: int) -> StoredRegions:
            example, cropped, teacher = self.examples[index], store.regions(index), stage.patch_teacher
            return teacher(example, cropped, self._patches[example.image]) if teacher else cropped

        supervision = Supervision(self.examples, regions, pool.textual.cpu().mean(dim=0))
        supervision.without_crowds = cfg.model.semantic.criterion.get("complete_labels", False)
        if pseudo_boxes := build(cfg.dataloader.pseudo_boxes):
            prompts = pseudo_boxes.prompts(stage.text_encoder, self.classes)
            supervision.pseudo_boxes = partial(pseudo_boxes, prompts=prompts)
        if self.setting.captions or self.setting.image_labels:
            supervision.texts = ImageTexts(self.weak_labels, stage.text_encoder, device)
        if (sampled := cfg.dataloader.federated_classes) is not None:
            supervision.federated = FederatedClasses(self.examples, len(self.split.classes), sampled)
        return supervision
