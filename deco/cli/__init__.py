"""The `deco` command: parse, call, print. Commands import torch only once they run."""

import argparse
import logging
from collections.abc import Sequence

from deco.cli import pool
from deco.errors import plain_errors


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="deco", description="DeCo-DETR: open-vocabulary object detection.")
    pool.add_commands(parser.add_subparsers(required=True, metavar="COMMAND"))
    args = parser.parse_args(arguments)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("deco").setLevel(logging.INFO)
    with plain_errors():
        args.run(args)
