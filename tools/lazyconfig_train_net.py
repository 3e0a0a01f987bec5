#!/usr/bin/env python
"""Train or score a LazyConfig. It takes Detectron2's flags and key=value overrides; see docs/training.md."""

import argparse
import logging
import math
from functools import partial

from detectron2.engine import default_argument_parser
from detectron2.utils import comm
from detectron2.utils.logger import setup_logger

from deco.engine.config import load_config
from deco.engine.experiment import evaluate_only
from deco.engine.launch import launch
from deco.engine.training import train
from deco.errors import DecoError, plain_errors

_EXAMPLES = """examples:
  %(prog)s --config-file configs/deco_ovlvis_swin.py --num-gpus 8
  %(prog)s --config-file configs/deco_ovcoco_sample.py train.max_iter=500
  %(prog)s --config-file configs/deco_ovcoco_sample.py --eval-only train.init_checkpoint=default
"""
_HEADLINE = ("AP50_base", "AP50_novel", "AP_r", "AP_c", "AP_f")


def _is_not_ours(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], DecoError))


def main(args: argparse.Namespace) -> None:
    cfg = load_config(args.config_file, args.opts)
    for name in ("detectron2", "deco"):
        setup_logger(cfg.train.output_dir, comm.get_rank(), name=name, abbrev_name=name)
    # Detectron2's loop logs a traceback for every error; ours are reported once, as a message.
    logging.getLogger("detectron2.engine.train_loop").addFilter(_is_not_ours)
    if figures := evaluate_only(cfg) if args.eval_only else train(cfg, args.resume):
        scored = {name: value for name, value in figures["bbox"].items() if not math.isnan(value)}
        print(" ".join(f"{name}={scored[name]:.1f}" for name in _HEADLINE if name in scored))


if __name__ == "__main__":
    parser = default_argument_parser(_EXAMPLES)
    # Detectron2's default port follows from the user id, so two jobs on one machine would collide.
    parser.set_defaults(dist_url="auto")
    args = parser.parse_args()
    with plain_errors():
        device = load_config(args.config_file, args.opts).train.device
        url = None if args.dist_url == "auto" else args.dist_url
        launch(partial(main, args), device, args.num_gpus, args.num_machines, args.machine_rank, url)
