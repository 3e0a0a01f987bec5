"""The bundled models `default` and `fast`: the semantic stream on a frozen OWL-ViT, with COCO's 80 labels.

It trains on smaller images and fewer queries than it detects with; tools/bundle_model.py has those settings.
"""

from detectron2.config import LazyCall as L

from deco import modeling as M
from deco.modeling.scoring import OWL_SCORING
from deco.pretrained.owl_vit import OBJECT_NAMES, OWL_VIT, load_owl
from deco.vocabulary.builtin import COCO_NAMES

from .deco_ovcoco_sample import concepts, dataloader, hooks, input_size, lr_multiplier, model, name_encoder, optimizer, train

input_size.update(shortest=640, longest=640)
model.localizer = L(M.OwlLocalizer)(network=L(load_owl)(name=OWL_VIT), size=640, num_queries=100)
model.heads = [L(M.EnsembleHead)(num_names=len(OBJECT_NAMES), text_dim=768, localizer_dim=512, labelled=COCO_NAMES)]
model.scoring.update(OWL_SCORING)
model.semantic.update(region_weight=0.0, calibration=[1.0, 0.7])
model.semantic.aggregation.update(query_dim=768, hidden_dim=512)
model.semantic.criterion.every_query = True

concepts.update(localizer="${model.localizer}", patch_teacher=None)
concepts.chooser.update(per_photo=1, min_objectness=0.1)

dataloader.update(train="coco_80_train", batch_size=8)
dataloader.evaluator.dataset = "coco_80_val"
train.update(output_dir="output/default", pool_file="everyday", max_iter=700)
