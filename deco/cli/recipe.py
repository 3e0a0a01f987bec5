"""`deco recipe`, which tools/lazyconfig_train_net.py runs too. It has the flags of Detectron2's training scripts."""

import argparse
import logging
import math
from functools import partial
from typing import Any

from deco.utils.errors import DecoError, first_line

_EXAMPLES = """examples:
  %(prog)s --config-file deco_ovlvis_swin --num-gpus 8
  %(prog)s --config-file configs/deco_ovcoco_sample.py train.max_iter=500
  %(prog)s --config-file deco_ovcoco_sample --eval-only train.init_checkpoint=default
"""
_HEADLINE = ("AP50_base", "AP50_novel", "AP_r", "AP_c", "AP_f")


def add_commands(commands: Any) -> None:
    parser = commands.add_parser(
        "recipe",
        help="train or score a LazyConfig, such as the paper's",
        description="Train or score a LazyConfig, such as the paper's.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--config-file", required=True, metavar="FILE", help="a path, or the name of a bundled config")
    parser.add_argument("--resume", action="store_true", help="go on from the newest checkpoint")
    parser.add_argument("--eval-only", action="store_true", help="score train.init_checkpoint, or else the run")
    parser.add_argument("--num-gpus", type=int, default=1, metavar="N", help="ranks on each machine (%(default)s)")
    parser.add_argument("--num-machines", type=int, default=1, metavar="M", help="(%(default)s)")
    parser.add_argument("--machine-rank", type=int, default=0, metavar="R", help="this machine's number, from 0")
    parser.add_argument("--dist-url", default="auto", metavar="URL", help="tcp://HOST:PORT of the first machine")
    parser.add_argument("overrides", nargs=argparse.REMAINDER, metavar="key=value", help="after all flags")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    from deco.d2.config import load_config
    from deco.d2.launch import launch

    device = load_config(args.config_file, args.overrides).train.device
    url = None if args.dist_url == "auto" else args.dist_url
    launch(partial(_run_rank, args), device, args.num_gpus, args.num_machines, args.machine_rank, url)


def _is_a_bug(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], DecoError | OSError))


def _run_rank(args: argparse.Namespace) -> None:
    from detectron2.utils import comm
    from detectron2.utils.logger import setup_logger

    from deco.d2.config import load_config
    from deco.d2.experiment import evaluate_only
    from deco.d2.training import train
    from deco.training.run_folder import METRICS
    from deco.utils.outputs import check_no_links
    from deco.utils.paths import user_path

    cfg = load_config(args.config_file, args.overrides)
    check_no_links(folder := user_path(cfg.train.output_dir), ["log.txt*", METRICS, "proposer", "scout"])
    for name in ("detectron2", "deco"):
        setup_logger(str(folder / "log.txt"), comm.get_rank(), name=name, abbrev_name=name)
    # Detectron2's loop logs a traceback for every error; users' faults are reported once, as a message.
    logging.getLogger("detectron2.engine.train_loop").addFilter(_is_a_bug)
    try:
        figures = evaluate_only(cfg) if args.eval_only else train(cfg, args.resume)
    except (DecoError, OSError) as error:
        logging.getLogger("deco").error(f"Stopped: {first_line(error)}")  # The other ranks' messages point to this log.
        raise
    if figures:
        scored = {name: value for name, value in figures["bbox"].items() if not math.isnan(value)}
        print(" ".join(f"{name}={scored[name]:.1f}" for name in _HEADLINE if name in scored))
