"""A Detectron2 evaluator for the open-vocabulary benchmarks."""

import io
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np
from detectron2.evaluation import DatasetEvaluator
from detectron2.utils import comm

from deco.d2.data.benchmarks import get_split
from deco.evaluation.scoring import check_scorer, detection_rows, score
from deco.postprocess.detections import Detections
from deco.utils.paths import user_path
from deco.utils.writing import write_bytes


class OpenVocabularyEvaluator(DatasetEvaluator):
    """Gives AP50_novel, AP50_base and AP50 on OV-COCO, and AP_r, AP_c, AP_f and AP on OV-LVIS.

    `pred_classes` must index `classes`. With an `output_dir`, the detections are saved there before they are scored,
    as `<dataset>_detections.npy`.
    """

    def __init__(self, dataset: str, output_dir: str | None = None, scorer: str = "hotcoco") -> None:
        self.dataset, self.output_dir, self.scorer = dataset, output_dir, scorer
        split = get_split(dataset)
        check_scorer(scorer, split.benchmark.protocol)
        self.classes, self._benchmark, self._truth = split.classes, split.benchmark, split.ground_truth()
        self._category_ids = np.array([category["id"] for category in self._truth["categories"]])
        self.reset()

    def keep_only(self, image_ids: Collection[int]) -> None:
        """Score against the labels of these images alone."""
        images = [image for image in self._truth["images"] if image["id"] in image_ids]
        annotations = [box for box in self._truth["annotations"] if box["image_id"] in image_ids]
        self._truth = self._truth | {"images": images, "annotations": annotations}

    def reset(self) -> None:
        self._rows = [np.zeros((0, 7))]

    def process(self, inputs: Sequence[Mapping[str, Any]], outputs: Sequence[Mapping[str, Any]]) -> None:
        for image, output in zip(inputs, outputs, strict=True):
            own = output["instances"].to("cpu")
            found = Detections(own.pred_boxes.tensor, own.scores, own.pred_classes, self.classes, own.image_size)
            self._rows.append(detection_rows(image["image_id"], found, self._category_ids))

    def evaluate(self) -> dict[str, dict[str, float]]:
        comm.synchronize()  # This has a longer timeout than the gather.
        gathered = comm.gather(np.concatenate(self._rows))
        if not comm.is_main_process():
            return {}
        detections = np.concatenate(gathered)
        if self.output_dir:
            np.save(saved := io.BytesIO(), detections)
            write_bytes(user_path(self.output_dir) / f"{self.dataset}_detections.npy", saved.getvalue())
        return {"bbox": score(self._truth, detections, self._benchmark.protocol, self._benchmark.novel, self.scorer)}
