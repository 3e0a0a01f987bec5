"""deco's results in Detectron2's types."""

from detectron2.structures import Boxes, Instances

from deco.postprocess.detections import Detections


def to_instances(found: Detections) -> Instances:
    fields = {name: getattr(found, name) for name in ("scores", "pred_classes", "pred_masks", "track_ids")}
    present = {name: values for name, values in fields.items() if values is not None}
    return Instances(found.image_size, pred_boxes=Boxes(found.pred_boxes), **present)
