#!/usr/bin/env python
"""On a labelled data set, in one pass: AP50, how many objects 100 boxes cover, and what the threshold lets through.

A pair of a photo and a class fires if any box scores at least the threshold for it. It is present if the photo has a
box or a crowd of the class, and absent otherwise.
"""

import argparse

import torch
from tabulate import tabulate
from torchvision.ops import box_iou
from tqdm import tqdm

from deco import Detector
from deco.data.labels.data_set import DataSet
from deco.evaluation.results import Results
from deco.evaluation.scoring import average_precisions
from deco.modeling import ProposalHead
from deco.modeling.structures import to_pixels
from deco.utils.errors import plain_errors

_BOXES = 100
_THRESHOLDS = (0.1, 0.2, 0.3, 0.4, 0.5)


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="a data set that `deco eval` reads")
    parser.add_argument("--model", default="default")
    parser.add_argument("--split", help="train, val or test; settings are chosen on train")
    args = parser.parse_args()
    labelled = DataSet(args.data, []).for_scoring(args.split)
    detector = Detector(args.model, labelled.classes)
    model, truth = detector.model, labelled.ground_truth()

    present = torch.zeros(len(labelled.images), len(labelled.classes), dtype=torch.bool)
    for box in truth["annotations"]:
        present[box["image_id"] - 1, box["category_id"] - 1] = True
    ranked, best, covered = [], [], []
    for example in tqdm(labelled.examples(), "Scoring"):
        size = (example.image.height, example.image.width)
        (features,) = model.extract(detector.prepare(example.image.path).pixels[None].to(model.device))
        boxes, scores = model.score(features, detector.vocabulary)
        ranked.append(detector.backend.select(boxes, scores, size, detector.vocabulary, 0))
        best.append(scores.amax(dim=0).cpu())
        queries = (features.proposals.boxes[0], features.proposals.objectness[0])
        head = next((head for head in model.heads if isinstance(head, ProposalHead)), None)
        parts = [
            (box_iou(example.boxes, to_pixels(own.cpu(), size)) >= 0.5, objectness.cpu())
            for own, objectness in (queries, head.propose(features, model.scoring) if head else queries)
        ]
        covered.append(
            torch.stack([hits[:, sure.argsort(descending=True)[:_BOXES]].any(dim=1) for hits, sure in parts])
        )

    figures = average_precisions(Results(labelled, ranked).precision)
    print(f"{args.model} on {len(labelled.images)} photos: AP50 {figures['AP50']:.1f}, AP {figures['AP']:.1f}")
    by_queries, with_proposals = torch.cat(covered, dim=1).float().mean(dim=1)
    print(f"Objects covered at IoU 0.5 by the queries' best {_BOXES} boxes: {by_queries:.1%}")
    if head:
        print(f"The same by the best {_BOXES} of the queries' and the proposals together: {with_proposals:.1%}")
    rows = []
    for threshold in sorted({*_THRESHOLDS, detector.threshold}):
        fires = torch.stack(best) >= threshold
        by_class = (fires & present).sum(dim=0) / present.sum(dim=0)
        shares = (fires[~present].float().mean(), fires[present].float().mean(), by_class.nanmean())
        rows.append([f"{threshold}{' (default)' * (threshold == detector.threshold)}", *(f"{x:.2%}" for x in shares)])
    print(
        tabulate(rows, ("Threshold", "Absent pairs that fire", "Present pairs", "The same, mean of classes"), "github")
    )


if __name__ == "__main__":
    with plain_errors():
        main()
