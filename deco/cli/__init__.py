"""The `deco` command. Each subcommand imports PyTorch only when it runs, so that `--help` is quick."""

import argparse
import gc
import logging
import warnings
from collections.abc import Sequence

from deco.cli import detect, evaluate, export, pool, recipe, train
from deco.utils.errors import plain_errors, printable


class _Plain(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(super().format(record))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="deco", description="DeCo-DETR: open-vocabulary object detection.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (detect, train, evaluate, export, pool, recipe):
        module.add_commands(commands)
    args = parser.parse_args(arguments)
    # While PyTorch is imported, the collector would keep searching among objects that all stay.
    gc.set_threshold(100_000)
    (handler := logging.StreamHandler()).setFormatter(_Plain())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("deco").setLevel(logging.INFO)
    # On a full disk, each line for the log file would add a traceback to the one message that matters.
    logging.raiseExceptions = False
    warnings.filterwarnings("ignore", "Image size")  # Pillow warns of a huge image just before deco refuses it.
    with plain_errors():
        args.run(args)
