"""What test_distributed.py runs on two ranks. One launch serves all its tests, as a launch takes seconds."""

import torch
from detectron2.utils import comm

from deco import DecoError
from deco.d2.config import load_config
from deco.d2.data.loading import TrainingSet
from deco.d2.experiment import evaluate_only
from deco.d2.launch import check_shared
from deco.d2.trainer import Trainer
from deco.d2.training import train
from tests.stand_ins import NO_NOISE

SHORT = ["train.max_iter=3", "dataloader.batch_size=4", "train.picture_period=0"]
ONE_AT_A_TIME = "train.photos_per_pass=1"


def refusal(call):
    try:
        call()
    except DecoError as error:
        return str(error)


def scenarios(paper, frozen, folder):
    rank, results = comm.get_rank(), {}
    run_step, get_item = Trainer.run_step, TrainingSet.__getitem__
    seen = []

    def watched(trainer):
        run_step(trainer)
        seen.append((trainer, trainer.step.skipped, [inputs["file_name"] for inputs in trainer.batch]))

    def run(name, config, *overrides, change=lambda inputs: inputs):
        seen.clear()
        TrainingSet.__getitem__ = lambda data, draw: change(get_item(data, draw))
        train(load_config(config, [f"train.output_dir={folder / name}", *SHORT, *overrides]))
        results[name] = {"weights": seen[-1][0].model.state_dict(), "steps": [step[1:] for step in seen[-3:]]}

    def emptied(inputs):
        return inputs | {key: inputs[key][:0] for key in ("instances", "regions", "texts", "ignored") if rank}

    def poisoned(inputs):
        return inputs | {"image": inputs["image"] * torch.nan} if rank and len(seen) == 1 else inputs

    Trainer.run_step = watched
    run("plain", paper, ONE_AT_A_TIME)
    run("empty", paper, "train.setting=WS-OVD", change=emptied)
    run("nan", paper, change=poisoned)
    run("frozen", frozen, *NO_NOISE)
    for dataset in ("ov_coco_holdout", "ov_coco_val"):
        source = [f"train.init_checkpoint={paper.parent}", f"dataloader.evaluator.dataset={dataset}"]
        results[dataset] = evaluate_only(load_config(paper, [*source, f"train.output_dir={folder / 'scored'}"]))
    results["odd batch"] = refusal(lambda: train(load_config(paper, ["dataloader.batch_size=3"])))
    results["own disks"] = refusal(lambda: check_shared(folder / f"disk {rank}", "DECO_CACHE"))
    torch.save(results, folder / f"rank{rank}.pt")
