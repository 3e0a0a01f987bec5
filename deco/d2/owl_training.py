"""What a recipe on an OWL-ViT needs before it trains."""

from collections.abc import Callable
from typing import Any

from omegaconf import DictConfig
from torch import Tensor

from deco.d2.data.benchmarks import Setting, get_split
from deco.modeling import DeCoDETR, LocalizerTextHead, OwlLocalizer
from deco.utils.errors import DecoError
from deco.vocabulary.names import readable


def check_owl(cfg: DictConfig, model: DeCoDETR) -> None:
    """Refuse an OWL-ViT whose fixed names the setting forbids, and a head that the stream would not be trained for."""
    if not isinstance(model.localizer, OwlLocalizer):
        return
    split, criterion = get_split(cfg.dataloader.train), model.semantic.criterion
    novel = set(map(readable, split.benchmark.novel)).intersection(model.localizer.owl.network.object_names)
    if novel and not Setting.named(cfg.train.setting).novel_names:
        raise DecoError(
            f"{cfg.train.setting} allows no novel names, and OWL-ViT's objectness uses {min(novel)!r}. Set "
            "train.setting=G-OVD, or give model.localizer.network other object_names."
        )
    for index, head in enumerate(model.heads):
        if not (isinstance(head, LocalizerTextHead) and head.labelled):
            continue
        if unlabelled := sorted(set(head.labelled) - set(map(readable, split.classes))):
            raise DecoError(
                f"{cfg.dataloader.train} has no labels for {unlabelled[0]!r}. Set model.heads.{index}.labelled to "
                "its classes."
            )
        if not (criterion.complete_labels and criterion.every_query) or cfg.dataloader.federated_classes is not None:
            raise DecoError(
                f"model.heads.{index}.labelled needs the criterion's complete_labels and every_query, and no federated "
                "loss. Otherwise the semantic stream does not learn to correct OWL-ViT."
            )


def fit_localizer_texts(model: Any, embed: Callable[[list[str]], Tensor]) -> None:
    """Fit the regression of any head that carries text embeddings into the localizer's space."""
    for head in model.heads:
        if isinstance(head, LocalizerTextHead):
            texts, own = embed(model.localizer.owl.network.object_names), model.localizer.object_texts
            if (head.keys.shape, head.values.shape) != (texts.shape, own.shape):
                sizes = f"num_names={len(texts)}, text_dim={texts.shape[1]} and localizer_dim={own.shape[1]}"
                raise DecoError(f"For these networks, the {type(head).__name__} in model.heads needs {sizes}.")
            head.fit(texts.to(model.device), own)
