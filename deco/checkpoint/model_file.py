"""A trained model as one safetensors file: its weights, how to build it, and where it came from."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, Self

from torch import Tensor

from deco import modeling
from deco.checkpoint.coco_sample import is_in_sample, trained_on_sample
from deco.checkpoint.localizers import pretrained_localizer
from deco.checkpoint.migration import upgrade_description, upgrade_weights
from deco.checkpoint.parts import build_part, describe
from deco.checkpoint.training_state import load_checkpoint
from deco.data.images import ImageInfo, InputSize
from deco.export_formats import EXPORT_SUFFIXES
from deco.modeling import DeCoDETR, WeightsError
from deco.modeling.frozen import fingerprints
from deco.modeling.heads.proposal import REGION_CALIBRATION
from deco.modeling.localizers.detr import DetrBackbone
from deco.modeling.scoring import OWL_SCORING, ScoringConfig
from deco.pretrained.hub import TRANSFORMERS_FILES, fingerprint
from deco.pretrained.text_encoder import TextEncoder
from deco.utils.errors import DecoError, first_line
from deco.utils.isolation import PrivateGenerator
from deco.utils.paths import user_path
from deco.utils.storage import file_digest, load_tensors, save_tensors, well_formed
from deco.vocabulary.classes import Class, Classes, check_classes, defined

MODEL_NAME = "model.safetensors"
BUNDLED_FOLDER = Path(__file__).parent.parent / "weights"
BUNDLED = {name: BUNDLED_FOLDER / f"{name}.safetensors" for name in ("default", "fast", "everyday")}
# This much of an image's digest is enough to recognise it.
_DIGEST_DIGITS = 12


def identities(model: DeCoDETR, text_encoder: TextEncoder) -> dict[str, str]:
    """Return the fingerprints of the pretrained networks that a model's weights are fitted to."""
    return fingerprints(model) | {"name_encoder": text_encoder.fingerprint}


def check_threshold(threshold: float) -> float:
    if isinstance(threshold, str) or not 0 <= threshold <= 1:
        raise DecoError(f"The threshold is a score from 0 to 1, not {threshold!r}.")
    return float(threshold)


def find_model(model: str | os.PathLike[str]) -> Path:
    """Return the file that a bundled name, a run folder or a path stands for."""
    if isinstance(model, str) and model in BUNDLED:
        return BUNDLED[model]
    path = user_path(model)
    if path.is_dir():
        path = path / MODEL_NAME
        exports = [export for suffix in EXPORT_SUFFIXES if (export := path.with_suffix(suffix)).is_file()]
        # An export in a run's folder must not answer for a run that has yet to finish.
        if exports and not path.exists() and not any(path.parent.glob("*.pth")):
            if len(exports) > 1:
                raise DecoError(f"{path.parent} has two exports. Name one: {' or '.join(map(str, exports))}.")
            (path,) = exports
    if not path.is_file():
        raise DecoError(
            f"There is no model at {path}. Give a model file, a checkpoint, a finished run's folder, an export, "
            f"or one of {sorted(BUNDLED)}."
        )
    return path


def only_detects(path: Path) -> DecoError:
    return DecoError(f"{path} is an export, which only detects. Give the model that it was made from.")


@dataclass
class ModelFile:
    """A model as it is stored.

    Attributes:
        config: `describe` of the config's "model", "input_size" and "name_encoder".
        made_with: the model's `identities`.
        classes: those to detect when the user gives none, each as `deco.Class.stored` gives it.
        threshold: the default score threshold.
        provenance: the data, labels and teachers that it was trained on.
    """

    path: Path
    weights: dict[str, Tensor]
    config: dict[str, Any]
    made_with: dict[str, str]
    classes: list[Any]
    threshold: float
    provenance: dict[str, Any]

    @property
    def description(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key not in ("path", "weights")}

    def require_weights(self) -> None:
        """Refuse an export, which has no weights."""
        if self.path.suffix.lower() in EXPORT_SUFFIXES:
            raise only_detects(self.path)

    def save(self) -> None:
        save_tensors(self.path, "model", self.weights, self.description)

    @staticmethod
    def open(model: str | os.PathLike[str]) -> "ModelFile":
        """Read a bundled name, a model file, a run folder or a checkpoint."""
        path = find_model(model)
        if path.suffix.lower() in EXPORT_SUFFIXES:
            raise only_detects(path)
        if path.suffix == ".pth":
            checkpoint = load_checkpoint(path)
            if "description" not in checkpoint:
                raise DecoError(f"{path} holds only a part of a model. Give its run's folder, once the run has ended.")
            return ModelFile.described(path, checkpoint["model"], checkpoint["description"])
        file = ModelFile.described(path, *load_tensors(path, "model"))
        # `fast` stores only its settings, and the digest of the file that has its weights.
        if (shared := file.provenance.pop("weights_digest", None)) is not None:
            if shared != file_digest(BUNDLED["default"]):
                raise DecoError(f"{path} needs the weights of another release's `default`. Use the name `fast`.")
            file.weights = ModelFile.open("default").weights
        return file

    @classmethod
    def described(cls, path: Path, weights: dict[str, Tensor], description: Any, **more: Any) -> Self:
        """Check and upgrade what a file says of its model."""
        with well_formed(path):
            file = cls(path, upgrade_weights(weights), **upgrade_description(description), **more)
            if not all(isinstance(part, dict) for part in (file.config["model"], file.made_with, file.provenance)):
                raise TypeError("its config or its provenance is no map")
            # Examples are paths, and a file must not choose which of the user's images are read.
            if not 0 <= file.threshold <= 1 or any(entry.examples for entry in check_classes(file.classes)):
                raise ValueError("its threshold or its classes")
        return file

    def resolve_classes(self, classes: Classes | None) -> list[Class]:
        """Return the classes, or by default the model's own. A bare name gets what was saved under that label."""
        saved = check_classes(self.classes)
        return saved if classes is None else defined(check_classes(classes), saved)

    @property
    def heads(self) -> list[dict[str, Any]]:
        """The description of each head."""
        return self.config["model"]["heads"]

    @property
    def _by_example(self) -> list[Class]:
        """The saved classes that were fitted to examples, with those that saved phrases name."""
        return [own for entry in check_classes(self.classes) for own in (entry, *entry.terms) if own.exemplar_weights]

    def with_localizer(self, name: str) -> "ModelFile":
        """Return the model with a pretrained DETR or OWL-ViT as its localizer.

        The semantic stream cannot read the new queries, and a proposal head cannot read the new maps. So region
        features classify the boxes, together with an OWL-ViT's own classifier.
        """
        self.require_weights()
        model, found = self.config["model"], fingerprint(name, TRANSFORMERS_FILES)
        made_with = {part: own for part, own in self.made_with.items() if not part.startswith("localizer.")}
        if any(own == found for part, own in self.made_with.items() if part not in made_with):
            return self
        if not model["region_features"]:
            raise DecoError(f"{self.path} has no region feature, so it can name only its own localizer's boxes.")
        if any(head.get("classes") for head in self.heads) or self._by_example:
            raise DecoError(f"What {self.path} learned from images fits its own localizer only. Leave that as it is.")
        semantic, query_dim = model["semantic"], model["semantic"]["aggregation"]["query_dim"]
        changes, weights, part = pretrained_localizer(name, query_dim, self.input_size.longest, self.text_encoder)
        for_detr = {key: describe(getattr(ScoringConfig, key)) for key in OWL_SCORING}
        changes["scoring"] = model["scoring"] | (OWL_SCORING if part == "localizer.owl" else for_detr)
        if not semantic["aggregation"]["use_regions"]:
            changes["semantic"] = semantic | {"region_weight": 1.0, "calibration": list(REGION_CALIBRATION)}
        kept = {key: value for key, value in self.weights.items() if not key.startswith(("localizer.", "heads."))}
        config = self.config | {"model": model | changes}
        return replace(self, weights=kept | weights, config=config, made_with=made_with | {part: found})

    def with_backbone_of(self, source: "ModelFile") -> "ModelFile":
        """Return the model with the backbone of the frozen DETR in `source`, for fine-tuned heads to read."""
        detr = source.config["model"]["localizer"]
        backbone = {"part": DetrBackbone.__name__} | {key: detr[key] for key in ("network", "int8_ranges")}
        return replace(
            self,
            config=self.config | {"model": self.config["model"] | {"backbone": backbone}},
            made_with=self.made_with | {"backbone.detr": source.made_with["localizer.detr"]},
        )

    def with_tuned_head(
        self, arguments: dict[str, Any], weights: Mapping[str, Tensor], images: Sequence[ImageInfo], run: dict[str, Any]
    ) -> "ModelFile":
        """Return the model with one more `FineTunedHead(**arguments)`, which the `run` fitted to `images`."""
        model = self.config["model"]
        heads = [*self.heads, {"part": modeling.FineTunedHead.__name__} | arguments]
        run = run | {"photos": sorted(image.digest[:_DIGEST_DIGITS] for image in images)}
        return replace(
            self,
            weights=self.weights | {f"heads.{len(self.heads)}.{k}": value for k, value in weights.items()},
            config=self.config | {"model": model | {"heads": heads}},
            provenance=self.provenance | {"tuning": [*self.provenance.get("tuning", ()), run]},
        )

    def has_not_seen(self, images: Sequence[ImageInfo]) -> list[bool]:
        """Return whether each image is new to the model's tuning runs, its examples, and the bundled weights."""
        seen = {image for run in self.provenance.get("tuning", ()) for image in run["photos"]}
        seen |= {image[:_DIGEST_DIGITS] for entry in self._by_example for image in entry.exemplar_sources}
        from_sample = trained_on_sample(self.provenance)
        return [not (own.digest[:_DIGEST_DIGITS] in seen or (from_sample and is_in_sample(own))) for own in images]

    def part(self, *keys: str) -> Any:
        """Build what the config has under the `keys`, with random weights."""
        try:
            with PrivateGenerator():
                return build_part(reduce(getitem, keys, self.config))
        except (LookupError, TypeError, ValueError, AttributeError, RuntimeError) as error:
            raise DecoError(f"Cannot build the model in {self.path}: {first_line(error)}.") from error

    @property
    def input_size(self) -> InputSize:
        return self.part("input_size")

    @property
    def text_encoder(self) -> TextEncoder:
        return self.part("name_encoder")

    def build(self) -> DeCoDETR:
        """Build the model with its weights, in eval mode and on the CPU."""
        self.require_weights()
        model = self.part("model")
        self.load_into(model, self.text_encoder)
        return model.eval()

    def check_networks(self, model: DeCoDETR, text_encoder: TextEncoder) -> None:
        """Refuse pretrained networks other than those that the weights are fitted to."""
        if changed := [
            part for part, now in identities(model, text_encoder).items() if self.made_with.get(part) != now
        ]:
            raise DecoError(
                f"{self.path} was trained with another pretrained {' and '.join(changed)} than the one here, so its "
                "scores would be wrong. Use the pretrained models that it was trained with, or train it again."
            )

    def load_into(self, model: DeCoDETR, text_encoder: TextEncoder) -> None:
        """Load all of the weights, or refuse them."""
        self.check_networks(model, text_encoder)
        try:
            model.load_state_dict(self.weights)
        except WeightsError as error:
            raise DecoError(f"{self.path}: {error}") from error
