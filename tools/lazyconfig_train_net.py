#!/usr/bin/env python
"""Train or score a LazyConfig. It takes Detectron2's flags and key=value overrides; see docs/training.md."""

import sys

from deco.cli import main

if __name__ == "__main__":
    main(["recipe", *sys.argv[1:]])
