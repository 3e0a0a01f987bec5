#!/usr/bin/env python
"""Train or score a LazyConfig. It takes Detectron2's flags and key=value overrides; see docs/training.md."""

import argparse
import logging

import torch
from detectron2.engine import default_argument_parser, launch
from detectron2.utils import comm
from detectron2.utils.logger import setup_logger

from deco.engine.config import load_config
from deco.engine.experiment import evaluate_only
from deco.engine.training import train
from deco.errors import DecoError, plain_errors

_EXAMPLES = """examples:
  %(prog)s --config-file configs/deco_ovcoco_sample.py train.max_iter=500
  %(prog)s --config-file configs/deco_ovcoco_sample.py --eval-only train.init_checkpoint=default
"""


def _is_not_ours(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], DecoError))


def main(args: argparse.Namespace) -> None:
    with plain_errors():
        cfg = load_config(args.config_file, args.opts)
        for name in ("detectron2", "deco"):
            setup_logger(cfg.train.output_dir, comm.get_rank(), name=name, abbrev_name=name)
        # Detectron2's loop logs a traceback for every error; ours are reported once, as a message.
        logging.getLogger("detectron2.engine.train_loop").addFilter(_is_not_ours)
        if args.eval_only:
            evaluate_only(cfg)
        else:
            train(cfg, args.resume)


if __name__ == "__main__":
    parser = default_argument_parser(_EXAMPLES)
    args = parser.parse_args()
    if args.num_gpus > max(torch.cuda.device_count(), 1):
        parser.error(f"--num-gpus is {args.num_gpus}, but PyTorch sees {torch.cuda.device_count()} GPUs. Lower it.")
    # Detectron2's default port follows from the user id, so two jobs on one machine would collide.
    automatic = args.num_machines == 1 and args.dist_url == parser.get_default("dist_url")
    launch(main, args.num_gpus, args.num_machines, args.machine_rank, "auto" if automatic else args.dist_url, (args,))
