"""The `deco` command: parse, call, print. Commands import torch only once they run."""

import argparse
import logging
from collections.abc import Sequence

from deco.cli import detect, evaluate, export, pool, train
from deco.errors import plain_errors


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="deco", description="DeCo-DETR: open-vocabulary object detection.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (detect, train, evaluate, export, pool):
        module.add_commands(commands)
    args = parser.parse_args(arguments)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("deco").setLevel(logging.INFO)
    with plain_errors():
        args.run(args)
