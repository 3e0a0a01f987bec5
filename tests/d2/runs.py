"""Starting runs as users do, and reading what they leave."""

import json
import subprocess
import sys

from deco.checkpoint.model_file import ModelFile
from tests.stand_ins import ROOT

SCRIPT = ROOT / "tools/lazyconfig_train_net.py"


def script(*arguments, launcher=()):
    command = [sys.executable, *launcher, SCRIPT, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=1800)


def metrics(folder):
    return [json.loads(line) for line in (folder / "metrics.json").read_text().splitlines()]


def weights(source):
    return ModelFile.open(source).weights
