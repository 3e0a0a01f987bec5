"""The offline stage: the region store and the concept pool."""

from detectron2.config import LazyCall as L

from deco.concept_pool.clustering import Hierarchy
from deco.concept_pool.patch_teacher import PatchTeacher
from deco.concept_pool.regions import RegionChooser
from deco.concept_pool.stage import OfflineStage
from deco.modeling import DetrLocalizer, RegionFeatures
from deco.pretrained.captioner import Captioner
from deco.pretrained.clip import load_image_tower

concepts = L(OfflineStage)(
    localizer=L(DetrLocalizer)(network="${model.localizer.network}", frozen=True),
    input_size="${input_size}",
    text_encoder="${name_encoder}",
    chooser=L(RegionChooser)(per_photo=5),
    crop_size=160,
    captioner=L(Captioner)(name="HuggingFaceTB/SmolVLM-256M-Instruct"),
    num_captions=300,
    min_similarity="${model.semantic.pool.min_similarity}",
    hierarchy=L(Hierarchy)(num_coarse=1203, num_fine=4800),
    patch_teacher=L(PatchTeacher)(
        features=L(RegionFeatures)(tower=L(load_image_tower)(name="${name_encoder.clip}"), size=320)
    ),
)
