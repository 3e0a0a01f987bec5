"""OV-COCO: labels for 48 base classes, scored on those and 17 novel ones."""

from detectron2.config import LazyCall as L
from detectron2.data import transforms as T

from deco.d2.evaluator import OpenVocabularyEvaluator

dataloader = dict(
    train="ov_coco_train",
    batch_size=32,  # over all ranks
    num_workers=0,
    # A frozen localizer runs once for each image, and training reads its cached outputs, without augmentation.
    cache_frozen=True,
    augmentations=[
        L(T.RandomFlip)(),
        L(T.ResizeShortestEdge)(short_edge_length="${input_size.shortest}", max_size="${input_size.longest}"),
    ],
    pseudo_boxes=None,
    repeat_threshold=0.0,  # an image is repeated if it shows a class that a smaller share of all images show
    federated_classes=None,  # how many classes the federated loss samples; None uses every labelled class
    evaluator=L(OpenVocabularyEvaluator)(dataset="ov_coco_val", output_dir="${train.output_dir}", scorer="hotcoco"),
)
