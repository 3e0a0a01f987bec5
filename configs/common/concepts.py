"""The offline stage: the region store and the concept pool."""

from detectron2.config import LazyCall as L

from deco.concepts.clustering import Hierarchy
from deco.concepts.regions import RegionChooser
from deco.concepts.stage import OfflineStage
from deco.modeling import DetrLocalizer
from deco.pretrained.captioner import Captioner

concepts = L(OfflineStage)(
    localizer=L(DetrLocalizer)(network="${model.localizer.network}", frozen=True),
    input_size="${input_size}",
    name_encoder="${name_encoder}",
    chooser=L(RegionChooser)(per_photo=5),
    crop_size=160,
    captioner=L(Captioner)(name="HuggingFaceTB/SmolVLM-256M-Instruct"),
    num_captions=300,
    min_similarity="${model.semantic.pool.min_similarity}",
    hierarchy=L(Hierarchy)(num_coarse=1203, num_fine=4800),
)
