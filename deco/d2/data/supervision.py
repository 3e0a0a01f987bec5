"""An image's training targets, from its labels and the offline stage."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from detectron2.structures import Boxes, Instances
from torch import Tensor

from deco.concept_pool.store import StoredRegions
from deco.d2.data.federated import FederatedClasses
from deco.d2.data.image_texts import ImageTexts, best_regions
from deco.data.examples import Example
from deco.modeling.structures import in_crowd
from deco.modeling.targets import UNLABELLED


@dataclass
class Supervision:
    """Assembles the targets of each example.

    Attributes:
        regions: maps an example's index to its regions and their teacher embeddings.
        mean_text: (d,) the mean of the pool's textual prototypes.
        pseudo_boxes: maps an image's regions and labelled boxes to its pseudo-boxes and the boxes to ignore.
        without_crowds: leave out the regions in a crowd, which have no label and yet may be of a labelled class.
    """

    examples: Sequence[Example]
    regions: Callable[[int], StoredRegions]
    mean_text: Tensor
    pseudo_boxes: Callable[[StoredRegions, Tensor], tuple[Tensor, Tensor]] | None = None
    texts: ImageTexts | None = None
    federated: FederatedClasses | None = None
    without_crowds: bool = False

    def __call__(self, index: int, seed: int) -> dict[str, Instances]:
        """Return the keys that `deco.modeling.targets.Targets` reads, in the image's pixels."""
        example, regions = self.examples[index], self.regions(index)
        if self.without_crowds:
            outside = ~in_crowd(regions.boxes, example.crowds)
            regions = StoredRegions(*(column[outside] for column in regions))
        size = (example.image.height, example.image.width)
        targets = {"regions": Instances(size, boxes=Boxes(regions.boxes), embeddings=regions.embeddings)}
        if self.without_crowds:
            targets["crowds"] = Instances(size, boxes=Boxes(example.crowds))
        boxes, labels = example.boxes, example.labels
        if self.pseudo_boxes:
            pseudo, ignored = self.pseudo_boxes(regions, boxes)
            boxes, labels = torch.cat([boxes, pseudo]), F.pad(labels, (0, len(pseudo)), value=UNLABELLED)
            targets["ignored"] = Instances(size, boxes=Boxes(ignored))
        targets["instances"] = Instances(size, gt_boxes=Boxes(boxes), gt_classes=labels)
        if self.federated:
            targets["instances"].known = self.federated(example, labels, seed)
        if self.texts:
            targets["texts"] = targets["regions"][:0]
            if len(regions.boxes) and len(texts := self.texts[index]):
                chosen = regions.boxes[best_regions(texts, regions.embeddings, self.mean_text)]
                targets["texts"] = Instances(size, boxes=Boxes(chosen), embeddings=texts)
        return targets
