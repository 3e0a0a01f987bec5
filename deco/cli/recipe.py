"""`deco recipe`, which tools/lazyconfig_train_net.py runs too. It has the flags of Detectron2's training scripts."""

import argparse
from typing import Any

_EXAMPLES = """examples:
  %(prog)s --config-file deco_ovlvis_swin --num-gpus 8
  %(prog)s --config-file configs/deco_ovcoco_sample.py train.max_iter=500
  %(prog)s --config-file deco_ovcoco_sample --eval-only train.init_checkpoint=default
"""


def add_commands(commands: Any) -> None:
    parser = commands.add_parser(
        "recipe",
        help="train or score a LazyConfig, such as the paper's",
        description="Train or score a LazyConfig, such as the paper's. This needs Detectron2 and a POSIX system.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--config-file", required=True, metavar="FILE", help="a path, or the name of a bundled config")
    parser.add_argument("--resume", action="store_true", help="continue from the newest checkpoint")
    parser.add_argument("--eval-only", action="store_true", help="score train.init_checkpoint, or the finished run")
    parser.add_argument("--num-gpus", type=int, default=1, metavar="N", help="ranks on each machine (%(default)s)")
    parser.add_argument("--num-machines", type=int, default=1, metavar="M", help="machines in the run (%(default)s)")
    parser.add_argument("--machine-rank", type=int, default=0, metavar="R", help="this machine's number, from 0")
    parser.add_argument("--dist-url", default="auto", metavar="URL", help="tcp://HOST:PORT of the first machine")
    parser.add_argument(
        "overrides", nargs=argparse.REMAINDER, metavar="key=value", help="config keys to set, after the flags"
    )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    from deco.d2.main import run_recipe

    url = None if args.dist_url == "auto" else args.dist_url
    place = (args.num_gpus, args.num_machines, args.machine_rank, url)
    run_recipe(args.config_file, args.overrides, args.resume, args.eval_only, *place)
